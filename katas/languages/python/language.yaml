title: Python
needs:
  python:
    try: [[python3], [python], [py, '-3']]
    with: [-c, 'import sys; sys.exit(sys.version_info < (3, 8))']
    otherwise: Install Python 3.8 or later from python.org, and open a new terminal.
files:
  source: ['*.py']
  tests:
    [
      test*.py,
      Test*.py,
      '*_test.py',
      '*_tests.py',
      '*_spec.py',
      '*Test.py',
      '*Tests.py',
      '*TestCase.py',
    ]
  declaration: '^[ \t]*(async +)?def test'
  helpers: [conftest.py, test/, tests/]
  adapter: adapter.py
  config:
    [
      pyproject.toml,
      pytest.ini,
      pytest.toml,
      setup.cfg,
      tox.ini,
      '*requirements*.txt',
      /requirements/*.txt,
    ]
  output:
    [
      __pycache__/,
      '*.egg-info/',
      '/.*_cache/',
      /.hypothesis/,
      /.tox/,
      /.coverage,
      /.benchmarks/,
      /htmlcov/,
    ]
  libraries: [/.venv/, /venv/]
env: { PYTHONUTF8: '1', PYTHONUNBUFFERED: '1' }
test:
  command: ['{python}', -B, '{language}/host/run_tests.py', '{workbench}', '{report}']
  warm: true
  report: tap
  seconds: 5
  running: '^@kata running ?(?<name>.*)'
errors: '^@kata error (?<file>.*?):(?<line>\d+): (?<message>.*)'
unwritten: '^(ImportError: cannot import name|ModuleNotFoundError|NameError|AttributeError)'
unwrittenImport: Either you have not written it yet
adapter:
  command: ['{python}', -B, '{language}/host/call_adapter.py', '{workbench}']
  twist: In Python, a value with named fields arrives as a dict, such as `size["width"]`, and `undefined` is `None`.
program: python3 {file}
coverage: Run `python3 -m pip install pytest-cov` once, and then `python3 -m pytest --cov=. --cov-report=term-missing`.
comments: ['#.*', '^[ \t]*"""[^]*?"""']
grammar: python
