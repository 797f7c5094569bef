import importlib
import inspect
import sys
import traceback
import unittest

from paths import own_files


def warm_up():
    pass


def run(results, wanted):
    tests = []
    for file in sorted(file for file in own_files() if file.match("test*.py") or file.match("*_test.py")):
        try:
            tests += tests_in(load(file))
        except Exception as error:
            results.cannot_load(error)
    if not results.has_failed:
        chosen = [test for test in tests if wanted in name_of(test).lower()]
        unittest.TestSuite(chosen).run(Reporter(results))


def load(file):
    sys.path.append(str(file.parent.resolve()))
    return importlib.import_module(".".join(file.with_suffix("").parts))


def tests_in(module):
    """unittest's own tests, and the plain functions and classes that pytest would run."""
    for suite in unittest.defaultTestLoader.loadTestsFromModule(module):
        yield from suite
    for name, value in list(vars(module).items()):
        if name.startswith("test") and inspect.isfunction(value):
            yield unittest.FunctionTestCase(value, description=name)
        elif is_plain_class(name, value):
            yield from tests_in_class(name, value)


def is_plain_class(name, value):
    return name.startswith("Test") and inspect.isclass(value) and not issubclass(value, unittest.TestCase)


def tests_in_class(title, owner):
    for name, value in inspect.getmembers(owner):
        if is_plain_class(name, value):
            yield from tests_in_class(f"{title} > {name}", value)
        elif name.startswith("test") and callable(value):
            yield method_test(f"{title} > {name}", owner(), name)


def method_test(title, instance, name):
    method = getattr(instance, name)

    def call(hook_name):
        hook = getattr(instance, hook_name, lambda: None)
        return hook(method) if inspect.signature(hook).parameters else hook()

    return unittest.FunctionTestCase(method, lambda: call("setup_method"), lambda: call("teardown_method"), title)


def name_of(test):
    if isinstance(test, unittest.FunctionTestCase):
        return test.shortDescription()
    return " > ".join(test.id().split(".")[-2:])


class Reporter(unittest.TestResult):
    def __init__(self, results):
        super().__init__()
        self.results = results

    def startTest(self, test):
        self.results.start(name_of(test))

    def addSuccess(self, test):
        self.results.add(name_of(test))

    def addSkip(self, test, reason):
        self.results.add(name_of(test), is_skipped=True)

    def addFailure(self, test, failure):
        _, error, trace = failure
        places = [f"at {frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(trace)]
        self.results.add(name_of(test), "\n".join([f"{type(error).__name__}: {error}", *places[::-1]]))

    def addSubTest(self, test, subtest, failure):
        if failure:
            self.addFailure(test, failure)

    def addUnexpectedSuccess(self, test):
        self.results.add(name_of(test), "This test was expected to fail.")

    addError = addFailure
    addExpectedFailure = addSkip
