"""What came of a run, as the kit reads it."""

import sys

from errors import both_causes, missing_library, report_error, report_problem


def tell(word, text=""):
    print(f"\n@kata {word} {text}", file=sys.__stdout__)


class Results:
    def __init__(self):
        self.tests = {}
        self.has_problem = False

    def start(self, name=""):
        tell("running", name)

    def add(self, key, name, failure=None, is_skipped=False):
        """A test counts once, and with its first failure, however many subtests and teardowns report."""
        if not self.tests.get(key, (None, None))[1]:
            self.tests[key] = (name, failure, is_skipped)

    def raised(self, error):
        """A test may import a library only when it runs. Returns what to add to the failure's message."""
        if missing_library(error):
            self.cannot_load(error)
        return both_causes(error)

    def cannot_load(self, error):
        report_error(error)
        self.has_problem = True

    def refuse(self, message, file="", line=0):
        report_problem(message, file, line)
        self.has_problem = True

    def has_failure(self):
        return any(failure for _, failure, _ in self.tests.values())

    def as_tap(self):
        lines = [f"1..{len(self.tests)}"]
        for name, failure, is_skipped in self.tests.values():
            escaped = name.replace("\\", "\\\\").replace("#", "\\#")
            lines.append(f"{'not ok' if failure else 'ok'} - {escaped}{' # SKIP' * is_skipped}")
            lines.extend(f"# {line}" for line in (failure or "").splitlines())
        return "\n".join(lines)
