"""Finds the tests that a framework would leave out, or call passed without running them."""

import inspect
import os
import sys
import unittest
from collections import defaultdict

from results import tell

HOW_TESTS_ARE_FOUND = "A test's class must extend unittest.TestCase, or be named Test… and have no __init__."


class Found:
    """The names of the tests that the framework found, by each file that may have declared them."""

    def __init__(self):
        self.names = defaultdict(set)
        self.skipped_files = set()

    def add(self, name, function, owner=None):
        for each in [function, *getattr(owner, "__mro__", ())]:
            module = sys.modules.get(getattr(each, "__module__", None))
            self.names[getattr(module, "__file__", None)].add(name)

    def compare(self, sources, results):
        for source in sources:
            path = os.path.abspath(source.file)
            names = self.names[path]
            # A library that makes several tests of one adds to its name.
            left = [test for test in source.tests if not any(name.startswith(test.name) for name in names)]
            if not left or path in self.skipped_files:
                continue
            message = f"{left[0].name} in {source.file.as_posix()} does not run. {HOW_TESTS_ARE_FOUND}"
            if names:
                tell("notice", message)
            else:
                results.refuse(message, source.file, left[0].lineno)


def why_body_is_not_run(function, owner=None):
    """To call such a function only makes an object, which unittest takes for a pass."""
    if inspect.isgeneratorfunction(inspect.unwrap(function)) or inspect.isasyncgenfunction(function):
        return "has a yield, so its body would not run. Use a loop with assertions."
    if inspect.iscoroutinefunction(function) and getattr(owner, "run", unittest.TestCase.run) is unittest.TestCase.run:
        return "is async, so its body would not run. Put it in a unittest.IsolatedAsyncioTestCase."
    return None


def place_of(function):
    code = getattr(inspect.unwrap(function), "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else ()
