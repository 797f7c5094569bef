import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['katas/workbench', '.kata', '**/dist', '**/.turbo']),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // TypeScript already knows which names exist, in JavaScript files too.
      'no-undef': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-properties': [
        'error',
        {
          object: 'vi',
          property: 'mock',
          message: 'Test files share their modules. Pass a fake in.',
        },
      ],
    },
  },
  {
    name: "The workbench's globals stay out of the kit's own program",
    files: ['packages/runner/editor/*.d.ts'],
    extends: [tseslint.configs.disableTypeChecked],
  },
  {
    name: 'The engines also run in a page',
    files: ['packages/{life,pegs}/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document'],
      // Their inner loops index typed arrays, where a check on each read would cost too much.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    name: 'What runs on a Windows laptop',
    ignores: ['**/*.test.ts', '**/testing/**', 'packages/{benchmarks,scratch,system-tests}/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: 'node:fs',
          importNames: ['cpSync', 'rmSync'],
          message:
            "On Windows, some Nodes crash in it if a path has an accent. Use node:fs/promises, or the store's removeFile.",
        },
      ],
    },
  },
  {
    name: 'Tests need no type annotations',
    files: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
      '@typescript-eslint/restrict-plus-operands': 'off',
      '@typescript-eslint/restrict-template-expressions': 'off',
    },
  },
);
