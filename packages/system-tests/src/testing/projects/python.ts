// Model-written projects, each over the starter of Life.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../differential.ts';

type Projects = Readonly<Record<string, Project>>;

const life = { 'life.py': 'def lives(n):\n    return n == 3\n' };
const three = 'from life import lives\n\ndef test_three():\n    assert lives(3)\n';
const four = 'from life import lives\n\ndef test_four():\n    assert lives(4)\n';
const testCase = (body: string, base = 'TestCase'): string =>
  `import unittest\nfrom life import lives\n\nclass Cell(unittest.${base}):\n${body}\n`;
const passing = '    def test_three(self):\n        self.assertTrue(lives(3))';
const failing = '    def test_four(self):\n        self.assertTrue(lives(4))';
const green = { ...life, 'test_life.py': testCase(passing) };

const withDoctest = {
  'life.py': `"""\n>>> lives(4)\nTrue\n"""\n${life['life.py']}`,
  'test_life.py': `${testCase(passing)}
def load_tests(loader, tests, pattern):
    import doctest, life
    tests.addTests(doctest.DocTestSuite(life))
    return tests\n`,
};

const onePasses = { passes: true, passed: 1, failed: 0 };
const oneOfTwoFails = { passes: false, passed: 1, failed: 1 };
/** The usual command leaves a failing test out. */
const everyTestRuns = { kit: oneOfTwoFails, usual: onePasses };
const refused = (usual: NonNullable<Project['differs']>['usual']) => ({
  kit: { passes: false },
  usual,
});

/** Debian's Python has pytest-mock and Hypothesis, and an environment can borrow them. */
const environment =
  (name: string, ...options: readonly string[]) =>
  (workbench: string): void => {
    const words = ['-m', 'venv', '--without-pip', ...options, join(workbench, name)];
    execFileSync(process.env.PYTHON_WITH_PLUGINS ?? '/usr/bin/python3', words);
  };
const withPlugins = environment('.venv', '--system-site-packages');

const inEither: Projects = {
  'the starter': { files: {}, color: 'red' },
  'a passing and a failing method': {
    files: { ...life, 'test_life.py': testCase(`${passing}\n${failing}`) },
    color: 'red',
  },
  'a file with another name': {
    files: { ...green, 'CrowdTest.py': testCase(failing) },
    color: 'red',
    says: 'CrowdTest.py',
    differs: everyTestRuns,
  },
  'tests inside the production code': {
    files: { ...green, 'crowd.py': testCase(failing) },
    color: 'red',
    differs: everyTestRuns,
  },
  'a program and a function that only look like tests': {
    files: {
      ...green,
      'run_tests.py': 'raise SystemExit(1)\n',
      'cells.py': 'def test_cell(cell):\n    assert cell\n',
    },
    color: 'green',
  },
  'helpers in files whose names begin with test': {
    files: {
      ...green,
      'testdata.py': 'def test_world(size): return [size]\n',
      'testtools.py': 'class World(list): pass\ndef test_print(world): print(world)\n',
    },
    color: 'green',
  },
  'a class that no framework takes': {
    files: { ...green, 'test_crowd.py': 'class Crowd:\n    def test_four(self): assert False\n' },
    color: 'broken',
    says: 'test_four in test_crowd.py does not run',
    differs: refused(onePasses),
  },
  'tests that are inherited from another file': {
    files: {
      ...life,
      'contract_tests.py': `from life import lives\nclass Contract:\n${passing}\n`,
      'test_life.py':
        'import unittest\nfrom contract_tests import Contract\nclass Cell(Contract, unittest.TestCase): pass\n',
    },
    color: 'green',
  },
  'subtests count as their test': {
    files: {
      ...life,
      'test_life.py': testCase(`${passing}
    def test_many(self):
        for n in (3, 4, 5):
            with self.subTest(n=n):
                self.assertTrue(lives(n))`),
    },
    color: 'red',
  },
  'a skip and an expected failure': {
    files: {
      ...life,
      'test_life.py': testCase(`${passing}
    @unittest.skip("later")
    def test_later(self): pass
    @unittest.expectedFailure
${failing}`),
    },
    color: 'green',
  },
  'an async test with its own kind of class': {
    files: {
      ...life,
      'test_life.py': testCase(failing.replace('def', 'async def'), 'IsolatedAsyncioTestCase'),
    },
    color: 'red',
  },
  'an async test that is never awaited': {
    files: { ...life, 'test_life.py': testCase(failing.replace('def', 'async def')) },
    color: 'broken',
    says: 'test_four is async',
    differs: refused(onePasses),
  },
  'a package named env': {
    files: {
      ...green,
      'env/__init__.py': '',
      'env/board.py': 'def lives(n): return True\n',
      'life.py': 'from env.board import lives\n',
    },
    color: 'green',
  },
  "modules with the names of the host's": {
    files: {
      ...green,
      'results.py': 'from errors import lives\n',
      'errors.py': life['life.py'],
      'life.py': 'from results import lives\n',
    },
    color: 'green',
  },
  'a function that is not written': {
    files: { 'test_life.py': testCase(passing) },
    color: 'red',
    says: "cannot import name 'lives'",
  },
  'an import that nothing declares': {
    files: { ...green, 'test_board.py': 'import board\n' },
    color: 'red',
    says: /not written it yet, or it is a library/,
  },
  'such an import in production code': {
    files: { ...green, 'life.py': 'import board\n' },
    color: 'red',
    says: /not written it yet, or it is a library/,
  },
  'a declared library that is missing': {
    files: {
      ...green,
      'requirements.txt': '# For golden masters\napprovaltests==14.0.0\n',
      'test_print.py': 'from approvaltests import verify\n',
    },
    color: 'broken',
    says: /requirements.txt names approvaltests.*pip install approvaltests/,
  },
  'a missing library whose module has another name': {
    files: {
      ...green,
      'pyproject.toml': '[dependency-groups]\ndev = ["opencv-python>=4"]\n',
      'test_print.py': 'import cv2\n',
    },
    color: 'broken',
    says: 'pip install opencv-python',
  },
  'a missing library that is imported late': {
    files: {
      'requirements-dev.txt': 'approvaltests\n',
      'life.py': 'def lives(n):\n    import approvaltests\n',
      'test_life.py': testCase(passing),
    },
    color: 'broken',
    says: 'pip install approvaltests',
    differs: refused({ passes: false, passed: 0, failed: 1 }),
  },
  'a missing library that no test needs': {
    files: { ...green, 'requirements.txt': 'approvaltests\n' },
    color: 'green',
    says: 'pip install approvaltests',
  },
  'a syntax error': { files: { ...green, 'life.py': 'def (:\n' }, color: 'broken' },
};

const withPytest: Projects = {
  'parameters, a fixture, and one that fails afterwards': {
    files: {
      ...life,
      'conftest.py':
        'import pytest\n@pytest.fixture\ndef spoiled():\n    yield\n    raise OSError\n',
      'test_life.py': `import pytest\nfrom life import lives
@pytest.mark.parametrize("n", [2, 3, 4])
def test_lives(n, cache): assert lives(n)
def test_tidy(spoiled): pass\n`,
    },
    color: 'red',
  },
  'a src layout': {
    files: {
      'life.py': undefined,
      'test_life.py': undefined,
      'pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["src"]\n',
      'src/life/__init__.py': life['life.py'],
      'tests/test_rule.py': three,
    },
    color: 'green',
  },
  'a stop at the first failure': {
    files: { ...life, 'pytest.ini': '[pytest]\naddopts = -x\n', 'test_life.py': four + three },
    color: 'red',
    differs: { kit: oneOfTwoFails, usual: { passes: false, passed: 0, failed: 1 } },
  },
  'settings that choose among the tests': {
    files: {
      ...life,
      'pytest.ini': '[pytest]\ntestpaths = tests\naddopts = -k three --ignore tests/old\n',
      'tests/test_rule.py': three,
      'tests/old/test_old.py': four,
      'test_life.py': four,
    },
    color: 'red',
    differs: { kit: { passes: false, passed: 1, failed: 2 }, usual: onePasses },
  },
  'doctests, where the settings ask for them': {
    files: {
      ...green,
      'setup.cfg': '[tool:pytest]\naddopts = --doctest-modules\n',
      'crowd.py': '"""\n>>> 1 + 1\n3\n"""\n',
    },
    color: 'red',
  },
  'load_tests, which pytest never calls': {
    files: withDoctest,
    color: 'broken',
    says: 'load_tests in test_life.py',
    differs: refused(onePasses),
  },
  'a file that skips itself': {
    files: {
      ...green,
      'test_crowd.py': `import pytest\npytest.importorskip("approvaltests")\n${four}`,
    },
    color: 'green',
  },
  'a plugin of its own': {
    files: {
      ...life,
      'pytest.ini': '[pytest]\naddopts = -p counts\n',
      'counts.py': 'import pytest\n@pytest.fixture\ndef count(): return 3\n',
      'test_life.py': 'def test_three(count): assert count == 3\n',
    },
    color: 'green',
  },
  'pytest-mock and Hypothesis, in a .venv': {
    files: {
      ...life,
      'test_life.py': `import life\nfrom hypothesis import given, settings, strategies
def test_mocked(mocker):
    mocker.patch("life.lives", return_value=True)
    assert life.lives(4)
@settings(deadline=None)
@given(strategies.integers(0, 8))
def test_all_die(n): assert not life.lives(n)\n`,
    },
    prepare: withPlugins,
    color: 'red',
    says: 'n=3',
  },
  "a conftest.py that imports something unwritten, under Debian's older pytest": {
    files: { ...green, 'conftest.py': 'from life import World\n' },
    prepare: withPlugins,
    color: 'red',
    says: 'World',
  },
  'a library in another version': {
    files: { ...green, 'requirements.txt': 'pytest==2.0.0\n' },
    color: 'green',
    says: /asks for pytest==2.0.0. The tests ran with \d/,
  },
  'a declared plugin that is missing': {
    files: {
      'requirements.txt': 'pytest-datadir\n',
      'test_life.py': 'def test_data(datadir): pass\n',
    },
    color: 'broken',
    says: 'pip install pytest-datadir',
    differs: refused({ passes: false, passed: 0, failed: 1 }),
  },
  'an option that nothing knows': {
    files: { ...green, 'pytest.ini': '[pytest]\naddopts = --glider\n' },
    color: 'broken',
    says: '--glider',
  },
};

const plain = (test: string, says: string): Project => ({
  files: { ...green, 'test_crowd.py': test },
  color: 'broken',
  says,
  differs: refused(onePasses),
});

const withoutPytest: Projects = {
  'a plain function': {
    files: { ...green, 'test_crowd.py': four },
    color: 'red',
    differs: everyTestRuns,
  },
  'load_tests adds a doctest': { files: withDoctest, color: 'red' },
  'a folder named test': {
    files: { ...green, 'test/test_crowd.py': testCase(failing) },
    color: 'red',
    says: 'test/test_crowd.py',
    differs: everyTestRuns,
  },
  'a plain async function': plain('async def test_four(): assert False\n', 'is async'),
  'a generator': plain('def test_four():\n    yield\n    assert False\n', 'has a yield'),
  'a fixture': plain('def test_four(tmp_path): pass\n', 'needs pytest for the fixture tmp_path'),
  "a set-up of pytest's": plain(
    'def setup_function(): pass\ndef test_four(): pass\n',
    'needs pytest for setup_function',
  ),
  'an import of pytest': {
    files: { 'test_life.py': 'import pytest\n' },
    color: 'broken',
    says: 'bin/python -m pip install pytest',
  },
  'a class whose set-up fails': {
    files: {
      ...green,
      'test_crowd.py': testCase(`    @classmethod\n    def setUpClass(cls): 1 / 0\n${failing}`),
    },
    color: 'red',
  },
};

const inEnvironment = (name: string): Project => ({
  files: { ...green, 'life.py': 'from rule import lives\n' },
  prepare(workbench) {
    environment(name)(workbench);
    const where = ['-c', 'import site; print(site.getsitepackages()[0], end="")'];
    const packages = execFileSync(join(workbench, name, 'bin/python'), where).toString();
    writeFileSync(join(packages, 'rule.py'), life['life.py']);
  },
  color: 'green',
});

export const pytestProjects: Projects = { ...inEither, ...withPytest };

/** An empty virtual environment has no pytest. */
export const unittestProjects: Projects = {
  ...Object.fromEntries(
    Object.entries({ ...inEither, ...withoutPytest }).map(([name, project]) => [
      `without pytest, ${name}`,
      { ...project, prepare: environment('.venv') },
    ]),
  ),
  'a library in venv': inEnvironment('venv'),
  'a library in env': inEnvironment('env'),
};
