"""Tells the kit why the pair's code does not load."""

import os
import sys
import traceback

from interpreter import install_command, is_in
from libraries import why_not_installed


def report_problem(message, file="", line=0):
    print(f"\n@kata error {file}:{line}: {' '.join(message.split())}", file=sys.__stdout__)


def report_error(error):
    file, line = place_of(error)
    # What goes wrong outside the pair's code is never something that they have yet to write.
    message = describe(error) if file else f"The tests cannot start. {describe(error)}"
    report_problem(missing_library(error) or message, file, line)


def describe(error):
    text = error.msg if isinstance(error, SyntaxError) else str(error).split(" (" + os.getcwd())[0]
    return f"{type(error).__name__}: {text}{both_causes(error)}"


def both_causes(error):
    module = missing_module(error)
    library = f"it is a library that no requirements.txt or pyproject.toml names: `{install_command(module)}`"
    return f". Either you have not written it yet, or {library}." if module else ""


def missing_library(error):
    module = missing_module(error)
    return module and why_not_installed(module)


def missing_module(error):
    """With a dot in its name, it is a part of a package that was found."""
    return isinstance(error, ModuleNotFoundError) and "." not in (error.name or ".") and error.name


def place_of(error):
    """The innermost line of the pair's own code."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((os.path.abspath(error.filename or ""), error.lineno or 1))
    own = [place for place in places if is_in(os.getcwd(), place[0])]
    return own[-1] if own else ("", 0)
