"""A framework starts ahead of a save, and waits here before it touches the pair's code."""

import gc
import importlib
import io
import os
import site
import sys
from pathlib import Path

import libraries
import sources
from interpreter import WORKBENCH, modules_in, start_again, virtual_environment
from results import tell

IS_AFTER_SAVE = "--after-save" in sys.argv
CONFIGS = (".toml", ".ini", ".cfg", ".coveragerc")


def setting():
    """All that a framework may have gone by when it started."""
    folders = list(sources.own_folders())
    try:
        return (
            virtual_environment(),
            os.path.exists(site.getusersitepackages()),
            [os.stat(path).st_mtime_ns for path in sys.path if path.endswith("-packages")],
            [(folder, "conftest.py" in names) for folder, names in folders],
            [(name, Path(name).read_bytes()) for _, names in folders[:1] for name in names if name.endswith(CONFIGS)],
        )
    except OSError:
        # Something is changing at this moment, so this equals no other.
        return object()


class Save:
    def __init__(self, results):
        self.results = results
        self.has_come = False
        self.setting = setting()
        self.wanted = ""
        self.sources = []

    def wait(self, must_start_again=False):
        if self.has_come:
            return
        # Most files will be the same after the save.
        list(sources.readable_sources())
        has_own_code = modules_in(os.getcwd()) or modules_in(WORKBENCH)
        # pytest collects garbage several times at its end, and need not look at what is loaded by now.
        gc.freeze()
        request = sys.__stdin__.buffer.readline()
        if not request:
            os._exit(0)
        if not IS_AFTER_SAVE and (must_start_again or has_own_code or setting() != self.setting):
            start_again("--after-save", request=request)
        self.has_come = True
        self.wanted = request.decode().strip().lower()
        sys.stdin, sys.argv = io.StringIO(), sys.argv[:1]
        self.read_project()

    def read_project(self):
        self.results.start()
        importlib.invalidate_caches()
        sources.forget_stale_bytecode()
        for notice in libraries.notices():
            tell("notice", notice)
        for file in sources.own_files():
            try:
                self.sources.append(sources.read(file))
            except SyntaxError as error:
                self.results.cannot_load(error)
                os._exit(1)
            except ValueError as error:
                self.results.refuse(f"This is no Python: {error}", file, 1)
                os._exit(1)

    def wants(self, name):
        return self.wanted in name.lower()
