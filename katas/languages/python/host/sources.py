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
            return is_named or owner in cases or (checks(function) and (has_framework or takes_nothing))

        owners = [] if file.name == "conftest.py" else [tree, *classes]
        self.tests = [each for owner in owners for each in owner.body if has_test_name(each) and is_test(each, owner)]
        may_inherit_tests = cases or (is_named and any(each.bases for each in classes))
        self.has_tests = bool(owners and (self.tests or may_inherit_tests))


def has_test_name(node):
    is_named = isinstance(node, FUNCTIONS) and node.name.startswith("test")
    return is_named and not any("fixture" in ast.dump(each) for each in node.decorator_list)


def checks(function):
    nodes = list(ast.walk(function))
    called = (ast.dump(node.func) for node in nodes if isinstance(node, ast.Call))
    return any(isinstance(node, ast.Assert) for node in nodes) or any(map(CHECKS.search, called))


def imports_in(tree):
    nodes = list(ast.walk(tree))
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.split(".")[0] for name in names}
