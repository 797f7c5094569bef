"""The pair's Python files, and the tests that they declare. Nothing here runs their code."""

import ast
import functools
import glob
import hashlib
import os
import re
import warnings
from pathlib import Path

NAMED_FOR_TESTS = re.compile(r"^[Tt]est|_(tests?|spec)$|Test(s|Case)?$")
TAKEN_BY_PYTEST = re.compile(r"^test_|_test$")
NAME_MAY_BE_CHANCE = re.compile(r"^[Tt]est(?!s?$|s?[_A-Z])")
CHECKS = re.compile(r"assert|raises|verify|expect|fail")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def own_folders():
    """Each folder of the copy with its files, but for hidden folders and installed libraries."""
    for folder, folders, files in os.walk("."):
        folders[:] = sorted(name for name in folders if is_own(Path(folder, name)))
        yield Path(folder), sorted(files)


def is_own(folder):
    is_output = folder.name[0] == "." or folder.name in ("__pycache__", "node_modules")
    return not is_output and not (folder / "pyvenv.cfg").exists()


def own_files():
    return [folder / name for folder, names in own_folders() for name in names if name.endswith(".py")]


def forget_stale_bytecode():
    """Python trusts it as long as the source has the same size and the same second. This goes by the text."""
    record = Path(f"{os.getcwd()}.checksums")
    before = set(record.read_text(encoding="utf-8").splitlines()) if record.exists() else set()
    lines = {file: f"{hashlib.sha256(file.read_bytes()).hexdigest()} {ascii(file.as_posix())}" for file in own_files()}
    for file in (file for file in lines if lines[file] not in before):
        for bytecode in glob.glob(glob.escape(str(file.parent / "__pycache__" / file.stem)) + ".*"):
            os.remove(bytecode)
    record.write_text("\n".join(lines.values()), encoding="utf-8")


def read(file):
    """Raises a SyntaxError for a file that does not compile."""
    return read_once(file, file.read_bytes())


@functools.lru_cache(maxsize=None)
def read_once(file, text):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        compile(text, str(file), "exec")
        return Source(file, ast.parse(text))


def readable_sources():
    for file in own_files():
        try:
            yield read(file)
        except (SyntaxError, ValueError, OSError):
            continue


class Source:
    def __init__(self, file, tree):
        self.file = file
        self.imports = imports_in(tree)
        is_named = bool(NAMED_FOR_TESTS.search(file.stem))
        has_framework = bool(self.imports & {"pytest", "unittest", "hypothesis"})
        classes = [each for each in tree.body if isinstance(each, ast.ClassDef)]
        cases = [each for each in classes if any("TestCase" in ast.dump(base) for base in each.bases)]

        def is_test(function, owner):
            """In production code, `test_cell(cell)` may be an ordinary function."""
            takes_nothing = len(function.args.args) == int(owner is not tree)
            if owner in cases or TAKEN_BY_PYTEST.search(file.stem):
                return True
            if not is_named:
                return checks(function) and (has_framework or takes_nothing)
            looks_like_test = checks(function) or takes_nothing or function.decorator_list
            return not gives_value(function) and (looks_like_test or not NAME_MAY_BE_CHANCE.search(file.stem))

        owners = [] if file.name == "conftest.py" else [tree, *classes]
        functions = [(each, owner) for owner in owners for each in owner.body if has_test_name(each)]
        self.tests = [each for each, owner in functions if is_test(each, owner)]
        # Such as `test_world(size)` in testdata.py.
        self.helpers = {each.name for each, _ in functions if is_named} - {each.name for each in self.tests}
        self.load_tests = next(filter(is_load_tests, tree.body), None)
        may_inherit_tests = cases or (is_named and any(each.bases for each in classes))
        adds_tests = self.load_tests and file.stem != "__init__"
        self.has_tests = bool(owners and (self.tests or may_inherit_tests or adds_tests))


def has_test_name(node):
    is_named = isinstance(node, FUNCTIONS) and node.name.startswith("test")
    return is_named and not any("fixture" in ast.dump(each) for each in node.decorator_list)


def is_load_tests(node):
    """unittest calls it with a loader, the file's tests and a pattern."""
    if isinstance(node, ast.FunctionDef):
        return node.name == "load_tests" and (len(node.args.args) == 3 or node.args.vararg)
    return isinstance(node, ast.Assign) and any(getattr(each, "id", "") == "load_tests" for each in node.targets)


def gives_value(function):
    last = function.body[-1]
    return isinstance(last, ast.Return) and last.value is not None and not checks(last)


def checks(function):
    nodes = list(ast.walk(function))
    called = (ast.dump(node.func) for node in nodes if isinstance(node, ast.Call))
    return any(isinstance(node, ast.Assert) for node in nodes) or any(map(CHECKS.search, called))


def imports_in(tree):
    nodes = list(ast.walk(tree))
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.split(".")[0] for name in names}
