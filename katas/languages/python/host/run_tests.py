"""Starts the framework ahead of a save, runs the tests once when the kit asks, and writes TAP."""

import os
import sys
from pathlib import Path

from framework import load_framework
from interpreter import put_copy_first
from results import Results
from save import IS_AFTER_SAVE, Save


def main():
    report = Path(sys.argv[2])
    results = Results()
    save = Save(results)
    framework = load_framework()
    put_copy_first()
    if IS_AFTER_SAVE:
        save.wait()
    framework.run(save, results)
    report.write_text(results.as_tap(), encoding="utf-8", errors="replace")
    # Neither a thread that a test left nor Python's own tidying holds up the verdict.
    os._exit(int(results.has_problem))


main()
