"""Loads pytest ahead of a save, runs the tests once when the kit asks, and writes TAP."""

import contextlib
import importlib
import io
import os
import sys
from pathlib import Path

from errors import report_error
from paths import own_files, put_copy_first

try:
    import with_pytest as framework
except ImportError:
    import with_unittest as framework


class Results:
    def __init__(self):
        self.lines = []
        self.has_failed = False

    def start(self, name=""):
        print(f"\n@kata running {name}", file=sys.__stdout__)

    def add(self, name, failure=None, is_skipped=False):
        escaped = name.replace("\\", "\\\\").replace("#", "\\#")
        self.lines.append(f"{'not ok' if failure else 'ok'} - {escaped}{' # SKIP' * is_skipped}")
        self.lines.extend(f"# {line}" for line in (failure or "").splitlines())

    def cannot_load(self, error):
        report_error(error)
        self.has_failed = True


def check_syntax(results):
    for file in sorted(own_files()):
        try:
            compile(file.read_bytes(), str(file), "exec")
        except SyntaxError as error:
            results.cannot_load(error)


def main():
    with contextlib.redirect_stdout(io.StringIO()):
        framework.warm_up()
    wanted = sys.stdin.readline()
    if not wanted:
        return
    sys.stdin = io.StringIO()
    workbench, report = sys.argv[1:]
    put_copy_first(workbench)
    # The pair may have a module with the name of one of these.
    for name in ("errors", "paths", framework.__name__):
        del sys.modules[name]
    importlib.invalidate_caches()

    results = Results()
    results.start()
    check_syntax(results)
    if not results.has_failed:
        framework.run(results, wanted.strip().lower())
    Path(report).write_text("\n".join(results.lines), encoding="utf-8")
    # Neither a thread that a test left nor Python's own tidying holds up the verdict.
    os._exit(int(results.has_failed))


main()
