"""Runs the tests with pytest, its installed plugins and the project's own settings."""

import contextlib
import fnmatch
import glob
import importlib
import io
import os
import sys
import unittest
from pathlib import Path

import pytest

import libraries
import sources
from passed_over import Found, place_of, why_body_is_not_run
from results import tell

# What a project may set to stop early, to leave tests out, or to run them where the kit cannot follow.
EVERY_TEST_HERE = {
    "maxfail": 0,
    "stepwise": False,
    "lf": False,
    "keyword": "",
    "markexpr": "",
    "deselect": None,
    "numprocesses": 0,
    "usepdb": False,
}
NO_LOAD_TESTS = (
    "pytest never calls load_tests in {}, so the tests that it adds would not run. Remove it. "
    "For doctests, write `addopts = --doctest-modules` under [pytest] in pytest.ini."
)


def start(*plugins):
    options = ["-s", "--tb=short", "--color=no", "-p", "no:faulthandler", "--rootdir", os.getcwd()]
    return pytest.main([*options, "-o", f"cache_dir={os.getcwd()}.pytest"], plugins=list(plugins))


def run(save, results):
    collector = Collector(save.wait)
    try:
        status = start(collector, Reporter(save, results))
    except (Exception, SystemExit) as error:
        save.wait(must_start_again=True)
        return results.cannot_load(error)
    save.wait(must_start_again=True)
    is_explained = results.has_problem or (status == pytest.ExitCode.TESTS_FAILED and results.has_failure())
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED) and not is_explained:
        print(collector.terminal.getvalue()[-2000:])
        results.has_problem = True


def import_path(before_own_code):
    """As it is once pytest has read its settings, each conftest.py and the test files."""
    keeper = PathKeeper()
    start(Collector(before_own_code), keeper)
    return keeper.path


class PathKeeper:
    def __init__(self):
        self.path = list(sys.path)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self):
        yield
        self.path = list(sys.path)

    def pytest_collection_finish(self, session):
        self.path = list(sys.path)
        session.items.clear()


class Collector:
    """Makes pytest take every file that declares tests, and keeps it quiet."""

    def __init__(self, before_own_code):
        self.before_own_code = before_own_code
        self.files = []
        self.helpers = {}
        self.terminal = io.StringIO()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self):
        if any(file.name == "conftest.py" for file in sources.own_files()):
            self.before_own_code()
        yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_cmdline_main(self, config):
        # Nobody reads the summary, and Hypothesis loads all of itself to add to it.
        vars(config.option).update(EVERY_TEST_HERE, no_summary=True)
        yield

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config):
        # The assertions need pytest's terminal, and the pair needs only their own prints.
        config.get_terminal_writer()._file = self.terminal

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection(self, session):
        load_libraries_of_plugins(session.config)
        self.before_own_code()
        with_tests = {each.file.absolute(): each for each in sources.readable_sources() if each.has_tests}
        self.files = list(with_tests)
        patterns, places = session.config.getini("python_files"), session.config.args
        for file in self.files:
            if not any(fnmatch.fnmatch(file.name, pattern) for pattern in patterns):
                patterns.append(glob.escape(str(file)))
                self.helpers[str(file)] = with_tests[file].helpers
            if not any(holds(Path(place).absolute(), file) for place in places):
                places.append(str(file))
        yield

    def pytest_collection_modifyitems(self, items):
        """pytest alone would not have looked into these files."""
        items[:] = [item for item in items if item.name not in self.helpers.get(os.path.abspath(item.location[0]), ())]

    # An older pytest refuses a hook with this argument. A file that it leaves out is still named.
    if int(pytest.__version__.split(".")[0]) >= 7:

        @pytest.hookimpl(hookwrapper=True)
        def pytest_ignore_collect(self, collection_path):
            outcome = yield
            if any(holds(collection_path, file) for file in self.files):
                outcome.force_result(False)


def load_libraries_of_plugins(config):
    """Hypothesis's plugin leaves it to the tests to import Hypothesis, which takes longer than most runs."""
    plugins = {each.project_name for _, each in config.pluginmanager.list_plugin_distinfo()}
    for name in plugins & {name for source in sources.readable_sources() for name in source.imports}:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def holds(place, file):
    return place == file or place in file.parents


def name_of(nodeid):
    return " > ".join(nodeid.split("::")[1:]) or nodeid


def unwrapped(error):
    is_wrapped = type(error).__name__ in ("CollectError", "ConftestImportFailure")
    # Of two files with one name, only pytest's own words tell the way out.
    is_told_better = type(error.__cause__).__name__ == "ImportPathMismatchError"
    return error.__cause__ if is_wrapped and error.__cause__ and not is_told_better else error


class Reporter:
    def __init__(self, save, results):
        self.save = save
        self.results = results
        self.found = Found()

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_cmdline_parse(self):
        outcome = yield
        error = outcome.excinfo and unwrapped(outcome.excinfo[1])
        if error and self.save.has_come:
            self.blame_plugin(isinstance(error, pytest.UsageError))
            self.results.cannot_load(error)

    def blame_plugin(self, may_need_one):
        message = may_need_one and libraries.why_no_plugin()
        if message:
            self.results.refuse(message)

    def pytest_sessionstart(self, session):
        installed = session.config.pluginmanager.list_plugin_distinfo()
        plugins = {f"{each.project_name} {each.version}" for _, each in installed}
        tell("frameworks", ", ".join([f"pytest {pytest.__version__}", *sorted(plugins)]))

    def pytest_collectreport(self, report):
        if report.skipped:
            self.found.skipped_files.add(os.path.abspath(report.fspath))
            self.results.add(report.nodeid, name_of(report.nodeid), is_skipped=True)

    def pytest_itemcollected(self, item):
        function, owner = getattr(item, "function", None), getattr(item, "cls", None)
        self.found.add(item.name, function, owner)
        self.found.names[os.path.abspath(item.location[0])].add(item.name)
        reason = owner and issubclass(owner, unittest.TestCase) and why_body_is_not_run(function, owner)
        if reason:
            self.results.refuse(f"{name_of(item.nodeid)} {reason}", *place_of(function))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        for source in self.save.sources:
            if source.load_tests:
                self.results.refuse(NO_LOAD_TESTS.format(source.file.as_posix()), source.file, source.load_tests.lineno)
        if not self.results.has_problem:
            self.found.compare(self.save.sources, self.results)
        items[:] = [item for item in items if self.save.wants(name_of(item.nodeid)) and not self.results.has_problem]

    def pytest_exception_interact(self, call, report):
        if report.when == "collect":
            self.results.cannot_load(unwrapped(call.excinfo.value))

    def pytest_runtest_logstart(self, nodeid):
        self.results.start(name_of(nodeid))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        report = (yield).get_result()
        if report.failed and call.excinfo:
            report.kata_causes = self.results.raised(call.excinfo.value)
            lacks_fixture = call.excinfo.typename == "FixtureLookupError"
            self.blame_plugin(lacks_fixture or "async def functions are not" in str(call.excinfo.value))

    def pytest_runtest_logreport(self, report):
        is_subtest = hasattr(report, "context")
        if report.failed:
            self.results.add(report.nodeid, name_of(report.nodeid), describe(report))
        elif not is_subtest and (report.skipped or report.when == "call"):
            self.results.add(report.nodeid, name_of(report.nodeid), is_skipped=report.skipped)


def describe(report):
    lines = report.longreprtext.splitlines()
    message = "\n".join([line[4:] for line in lines if line.startswith("E ")] or lines) or "The test failed."
    places = [f"at {line.split(': in ')[0]}" for line in lines if ": in " in line]
    return "\n".join([message + getattr(report, "kata_causes", ""), *places[::-1]])
