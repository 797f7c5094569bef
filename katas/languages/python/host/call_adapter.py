"""Answers the kit's calls to adapter.py, one line of JSON each."""

import contextlib
import inspect
import io
import json
import os
import sys
from pathlib import Path

import sources
from errors import report_error
from framework import load_framework
from interpreter import modules_in, put_copy_first
from results import tell


def answer(reply):
    # Sets and generators are as good as lists.
    print("\n@kata answer " + json.dumps(reply, default=plain, allow_nan=False), file=sys.__stdout__)


def plain(value):
    return list(value) if hasattr(value, "__iter__") else repr(value)


def with_tuples(argument):
    """The pairs in a list become tuples, which can go in a set."""
    if not isinstance(argument, list):
        return argument
    return [tuple(item) if isinstance(item, list) else item for item in argument]


def call(function, arguments):
    """A twist adds an argument, which a function need not take."""
    parameters = inspect.signature(function).parameters.values()
    takes_any = any(each.kind == each.VAR_POSITIONAL for each in parameters)
    return function(*(arguments if takes_any else arguments[: len(parameters)]))


def use_import_path_of_tests(framework):
    """Settings, a conftest.py and the tests themselves may add to it, so only loading them tells."""
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        with contextlib.suppress(Exception, SystemExit):
            sys.path[:] = framework.import_path(lambda: tell("running"))
    # The laws are about the pair's code, and not about what a test file has patched into it.
    for name in modules_in(os.getcwd()):
        del sys.modules[name]


def main():
    # First of all, since another Python may have to take over, and read the requests.
    framework = load_framework()
    requests, sys.stdin = sys.stdin, io.StringIO()
    requests.readline()
    put_copy_first()
    sources.forget_stale_bytecode()
    try:
        if sources.read(Path("adapter.py")).imports:
            use_import_path_of_tests(framework)
        tell("running")
        import adapter
    except Exception as error:
        report_error(error)
        sys.exit(1)

    exports = {name: value for name, value in vars(adapter).items() if not name.startswith("_")}
    values = {name: repr(value) for name, value in exports.items() if isinstance(value, (int, tuple))}
    values.update({name: value for name, value in exports.items() if is_record(value)})
    answer({"functions": [name for name in exports if callable(exports[name])], "values": values})
    for request in requests:
        name, *arguments = map(with_tuples, json.loads(request))
        try:
            answer({"value": call(exports[name], arguments), "arguments": arguments})
        except Exception as error:
            answer({"error": f"{type(error).__name__}: {error}"})


def is_record(value):
    if isinstance(value, (list, tuple)):
        return bool(value) and all(map(is_record, value))
    return isinstance(value, dict) and all(isinstance(key, str) for key in value)


main()
