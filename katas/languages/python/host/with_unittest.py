"""Runs unittest's own tests, and those of pytest's plain functions and classes that need nothing of pytest."""

import contextlib
import importlib.util
import inspect
import os
import platform
import sys
import traceback
import unittest

import sources
from interpreter import install_command, is_in
from passed_over import Found, place_of, why_body_is_not_run
from results import tell

HOOKS_OF_PYTEST = [f"{when}_{what}" for when in ("setup", "teardown") for what in ("module", "function", "class")]


def run(save, results):
    tell("frameworks", f"unittest {platform.python_version()}")
    save.wait()
    tests, found = [], Found()
    for file in test_files():
        try:
            helpers = sources.read(file).helpers
            tests += [test for test in tests_in(load(file)) if not (isinstance(test, PlainTest) and test.name in helpers)]
        except unittest.SkipTest:
            found.skipped_files.add(os.path.abspath(file))
            results.add(file, file.as_posix(), is_skipped=True)
        except (Exception, SystemExit) as error:
            results.cannot_load(error)
    for test in tests:
        check(test, found, results)
    if not results.has_problem:
        found.compare(save.sources, results)
    if not results.has_problem:
        unittest.TestSuite([test for test in tests if save.wants(name_of(test))]).run(Reporter(results))


def import_path(before_own_code):
    before_own_code()
    for file in test_files():
        with contextlib.suppress(Exception, SystemExit):
            load(file)
    return list(sys.path)


def test_files():
    usual = ("test*.py", "*_test.py")
    return [each.file for each in sources.readable_sources() if each.has_tests or any(map(each.file.match, usual))]


def load(file):
    sys.path.append(str(file.parent.resolve()))
    parts = file.with_suffix("").parts
    # Python has a package named test of its own, which wins over a folder without an __init__.py.
    top = importlib.util.find_spec(parts[0]) if len(parts) > 1 else None
    is_hidden = top and top.origin and not is_in(os.getcwd(), top.origin)
    return importlib.import_module(file.stem if is_hidden else ".".join(parts))


def tests_in(module):
    yield from flattened(unittest.defaultTestLoader.loadTestsFromModule(module))
    for name, value in list(vars(module).items()):
        if name.startswith("test") and inspect.isfunction(value):
            yield PlainTest(name, module, module, name)
        elif is_plain_class(name, value):
            yield from tests_in_class(name, module, value)


def flattened(suite):
    for each in suite:
        yield from flattened(each) if isinstance(each, unittest.TestSuite) else [each]


def is_plain_class(name, value):
    is_class = name.startswith("Test") and inspect.isclass(value) and not issubclass(value, unittest.TestCase)
    return is_class and value.__init__ is object.__init__


def tests_in_class(title, module, owner):
    for name, value in inspect.getmembers(owner):
        if is_plain_class(name, value):
            yield from tests_in_class(f"{title} > {name}", module, value)
        elif name.startswith("test") and callable(value):
            yield PlainTest(f"{title} > {name}", module, owner(), name)


class PlainTest(unittest.FunctionTestCase):
    def __init__(self, title, module, owner, name):
        self.module, self.owner, self.name, self.function = module, owner, name, getattr(owner, name)
        super().__init__(self.function, lambda: self.call("setup_method"), lambda: self.call("teardown_method"), title)

    def call(self, hook_name):
        hook = getattr(self.owner, hook_name, lambda: None)
        return hook(self.function) if inspect.signature(hook).parameters else hook()

    def needs_of_pytest(self):
        parameters = inspect.signature(self.function, follow_wrapped=False).parameters.values()
        required = [each for each in parameters if each.default is each.empty and "VAR" not in each.kind.name]
        yield from (f"the fixture {each.name}" for each in required)
        yield from (hook for hook in HOOKS_OF_PYTEST if hasattr(self.module, hook) or hasattr(self.owner, hook))
        yield from (hook for hook in ("setUpModule", "tearDownModule") if hasattr(self.module, hook))
        conftests = [file for file in sources.own_files() if file.name == "conftest.py"]
        yield from (file.as_posix() for file in conftests if file.read_bytes().strip())


def check(test, found, results):
    is_plain = isinstance(test, PlainTest)
    name = test.name if is_plain else test._testMethodName
    function = test.function if is_plain else getattr(test, name)
    found.add(name, function, type(test.owner if is_plain else test))
    reason = why_body_is_not_run(function, type(test))
    need = is_plain and next(test.needs_of_pytest(), None)
    if need and not reason:
        reason = f"needs pytest for {need}. Run `{install_command('pytest')}` in the workbench."
    if reason:
        results.refuse(f"{name_of(test)} {reason}", *place_of(function))


def name_of(test):
    if isinstance(test, PlainTest):
        return test.shortDescription()
    return " > ".join(test.id().split(".")[-2:]) if isinstance(test, unittest.TestCase) else test.id()


class Reporter(unittest.TestResult):
    def __init__(self, results):
        super().__init__()
        self.results = results
        self.has_passing_subtest = False

    def add(self, test, failure=None, is_skipped=False):
        self.results.add((id(test), test.id()), name_of(test), failure, is_skipped)

    def startTest(self, test):
        self.has_passing_subtest = False
        self.results.start(name_of(test))

    def addSuccess(self, test):
        self.add(test)

    def addSkip(self, test, reason):
        if not isinstance(test, unittest.case._SubTest):
            self.add(test, is_skipped=True)
        elif not self.has_passing_subtest:
            self.add(test.test_case, is_skipped=True)

    def addFailure(self, test, failure):
        _, error, trace = failure
        places = [f"at {frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(trace)]
        self.add(test, "\n".join([f"{type(error).__name__}: {error}{self.results.raised(error)}", *places[::-1]]))

    def addSubTest(self, test, subtest, failure):
        if failure:
            self.addFailure(test, failure)
        else:
            self.has_passing_subtest = True
            self.add(test)

    def addUnexpectedSuccess(self, test):
        self.add(test, "This test was expected to fail.")

    addError = addFailure
    addExpectedFailure = addSkip
