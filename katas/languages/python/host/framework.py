"""pytest where it is installed, and else unittest."""

import importlib

from interpreter import use_virtual_environment


def load_framework():
    use_virtual_environment()
    try:
        importlib.import_module("pytest")
    except ImportError:
        return importlib.import_module("with_unittest")
    return importlib.import_module("with_pytest")
