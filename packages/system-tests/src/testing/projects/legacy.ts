// Small projects laid out as published legacy katas are: a wrong first test, and a program that prints.

interface LegacyProject {
  readonly language: string;
  readonly files: Readonly<Record<string, string>>;
  /** How many tests expect 99, where the code answers 4. */
  readonly failing: number;
}

const tsTest = (imports: string, check: string): string =>
  `${imports}import { fee } from '@/shop';\n\ndescribe('shop', () => {\n  it('charges', () => {\n    expect(fee(1)).${check}(99);\n  });\n});\n`;

export const legacyProjects: readonly LegacyProject[] = [
  {
    language: 'typescript',
    failing: 3,
    files: {
      '.gitignore': 'node_modules\napp/**/*.js\n',
      '.mocharc.js': "module.exports = { require: ['ts-node/register'] };\n",
      'README.md': '# A shop\n',
      'package.json':
        '{ "name": "shop", "scripts": { "test": "jest", "compile": "tsc" }, "devDependencies": { "jest": "^29" } }',
      'tsconfig.json':
        '{ "compilerOptions": { "module": "commonjs", "target": "es5", "baseUrl": "./", "paths": { "@/*": ["app/*"] } } }',
      'jest.config.ts': "import { pathsToModuleNameMapper } from 'ts-jest';\nexport default {};\n",
      'vitest.config.ts':
        "import { defineConfig } from 'vitest/config';\nimport paths from 'vite-tsconfig-paths';\nexport default defineConfig({ plugins: [paths()], test: { include: ['test/vitest/*'] } });\n",
      'texttest_rig.py': 'print("rig")\n',
      'app/shop.ts':
        'export function fee(sum: number) {\n  if (sum > 50) {\n    return 0;\n  }\n  return 4;\n}\n',
      'test/jest/shop.spec.ts': tsTest('', 'toBe'),
      'test/mocha/shop.spec.ts': tsTest("import { expect } from 'chai';\n", 'to.equal'),
      'test/vitest/shop.spec.ts': tsTest('', 'toBe'),
      'test/golden-master-text-test.ts':
        "import { fee } from '../app/shop';\nconsole.log(fee(Number(process.argv[2])));\n",
    },
  },
  {
    language: 'javascript',
    failing: 1,
    files: {
      'package.json': '{ "name": "shop", "jest": {}, "devDependencies": { "jest": "^29" } }',
      'src/shop.js':
        'function fee(sum) {\n  if (sum > 50) {\n    return 0;\n  }\n  return 4;\n}\nmodule.exports = { fee };\n',
      'test/shop.test.js':
        "const { fee } = require('../src/shop');\nit('charges', () => {\n  expect(fee(1)).toBe(99);\n});\n",
      'test/texttest_fixture.js': "console.log(require('../src/shop').fee(60));\n",
    },
  },
  {
    language: 'python',
    failing: 1,
    files: {
      'shop.py': 'def fee(total):\n    if total > 50:\n        return 0\n    return 4\n',
      'tests/__init__.py': '',
      'tests/test_shop.py':
        'import unittest\nfrom shop import fee\n\nclass ShopTest(unittest.TestCase):\n    def test_fee(self):\n        self.assertEqual(99, fee(1))\n',
      'texttest_fixture.py':
        'from shop import *\n\nif __name__ == "__main__":\n    print(fee(60))\n',
    },
  },
  {
    language: 'java',
    failing: 1,
    files: {
      'pom.xml':
        '<project><modelVersion>4.0.0</modelVersion><groupId>com.shop</groupId><artifactId>shop</artifactId><version>1</version><dependencies><dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.10.2</version><scope>test</scope></dependency></dependencies></project>',
      'src/main/java/com/shop/Shop.java':
        'package com.shop;\nclass Shop {\n  static int fee(int sum) { return sum > 50 ? 0 : 4; }\n}\n',
      'src/test/java/com/shop/ShopTest.java':
        'package com.shop;\nimport org.junit.jupiter.api.*;\nclass ShopTest {\n  @Test void charges() { Assertions.assertEquals(99, Shop.fee(1)); }\n}\n',
      'src/test/java/com/shop/TexttestFixture.java':
        'package com.shop;\npublic class TexttestFixture {\n  public static void main(String[] words) { System.out.println(Shop.fee(60)); }\n}\n',
    },
  },
  {
    language: 'ruby',
    failing: 2,
    files: {
      'shop.rb': 'def fee(sum)\n  if sum > 50\n    return 0\n  end\n  4\nend\n',
      'shop_spec.rb':
        "require_relative 'shop'\ndescribe 'shop' do\n  it('charges') { expect(fee(1)).to eq 99 }\nend\n",
      'shop_tests.rb':
        "require_relative 'shop'\nrequire 'test/unit'\nclass TestShop < Test::Unit::TestCase\n  def test_fee\n    assert_equal 99, fee(1)\n  end\nend\n",
      'texttest_fixture.rb': "require_relative 'shop'\nputs fee(ARGV[0].to_i)\n",
    },
  },
  {
    language: 'go',
    failing: 1,
    files: {
      'go.mod': 'module example.com/legacy\n\ngo 1.18\n',
      'shop/shop.go':
        'package shop\n\nfunc Fee(sum int) int {\n\tif sum > 50 {\n\t\treturn 0\n\t}\n\treturn 4\n}\n',
      'shop/shop_test.go':
        'package shop_test\n\nimport (\n\t"testing"\n\n\t"example.com/legacy/shop"\n)\n\nfunc Test_Fee(t *testing.T) {\n\tif shop.Fee(1) != 99 {\n\t\tt.Error("wrong")\n\t}\n}\n',
      'texttest_fixture.go':
        'package main\n\nimport "example.com/legacy/shop"\n\nfunc main() { println(shop.Fee(60)) }\n',
    },
  },
  {
    language: 'rust',
    failing: 1,
    files: {
      '.gitignore': '.idea\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2018"\n',
      'src/main.rs': 'mod shop;\n\nfn main() {\n    println!("{}", shop::fee(60));\n}\n',
      'src/shop.rs':
        'pub fn fee(sum: i32) -> i32 {\n    if sum > 50 {\n        return 0;\n    }\n    4\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn charges() {\n        assert_eq!(99, super::fee(1));\n    }\n}\n',
    },
  },
];
