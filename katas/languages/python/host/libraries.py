"""The libraries that the project declares, and what this laptop has of them."""

import importlib
import operator
import re
from importlib import metadata
from pathlib import Path

from interpreter import install_command

REQUIREMENT = re.compile(r"\s*([A-Za-z0-9][\w.-]*)\s*(?:\[.*?\])?\s*(?=[(<>=!~;@#\\]|$)([^;#\\]*)(;)?")
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "~=": operator.ge}


class Library:
    def __init__(self, manifest, name, versions, marker):
        self.manifest = manifest.as_posix()
        self.name = name
        self.versions = versions.split(" --")[0].strip()
        # A marker such as `; python_version < "3.9"` may mean that this laptop needs none.
        self.is_optional = bool(marker)
        try:
            self.installed = metadata.version(name)
        except metadata.PackageNotFoundError:
            self.installed = None

    def how_to_install(self):
        command = install_command(self.name)
        return f"{self.manifest} names {self.name}, which is not installed. Run `{command}` in the workbench."

    def has_other_version(self):
        bounds = re.findall(r"([<>=!~]=|[<>])\s*(\d[\d.]*\*?)", self.versions)
        return not all(is_within(self.installed, sign, bound) for sign, bound in bounds)


def is_within(version, sign, bound):
    wanted = [int(number) for number in re.findall(r"\d+", bound)]
    found = [int(number) for number in re.findall(r"\d+", re.match(r"[\d.]*", version)[0])] + [0] * len(wanted)
    exact = wanted if bound.endswith("*") else wanted + [0] * (len(found) - len(wanted))
    if sign in ("==", "!="):
        return (found[: len(exact)] == exact) == (sign == "==")
    return COMPARISONS[sign](found, exact) and (sign != "~=" or found[: len(wanted) - 1] == wanted[:-1])


def declared():
    manifests = [*sorted(Path().glob("*requirements*.txt")), *sorted(Path().glob("requirements/*.txt"))]
    lines = [(file, line) for file in manifests for line in text_of(file).splitlines()]
    lines += [(Path("pyproject.toml"), line) for line in requirements_in_pyproject()]
    found = [(file, REQUIREMENT.match(line)) for file, line in lines]
    return [Library(file, *match.groups()) for file, match in found if match]


def text_of(file):
    """`pip freeze > requirements.txt` writes UTF-16 in Windows PowerShell."""
    data = file.read_bytes()
    return data.decode("utf-16" if data[:2] == b"\xff\xfe" else "utf-8-sig", "replace")


def requirements_in_pyproject():
    toml = read_toml(Path("pyproject.toml"))
    project, poetry = toml.get("project", {}), toml.get("tool", {}).get("poetry", {})
    lists = [
        project.get("dependencies", []),
        *project.get("optional-dependencies", {}).values(),
        *toml.get("dependency-groups", {}).values(),
        toml.get("tool", {}).get("uv", {}).get("dev-dependencies", []),
        poetry.get("dev-dependencies", {}),
        *(group.get("dependencies", {}) for group in [poetry, *poetry.get("group", {}).values()]),
    ]
    lines = [line for each in lists for line in each if isinstance(line, str)]
    return [line for line in lines if line.split("[")[0] not in ("python", project.get("name"))]


def read_toml(file):
    """Python reads TOML since 3.11. Before that, pytest and pip each bring a reader."""
    for reader in ("tomllib", "tomli", "pip._vendor.tomli") if file.exists() else ():
        try:
            return importlib.import_module(reader).loads(text_of(file))
        except (ImportError, ValueError):
            continue
    return {}


def missing():
    return [library for library in declared() if not library.installed]


def notices():
    for each in declared():
        if each.is_optional:
            continue
        if not each.installed:
            yield each.how_to_install()
        elif each.has_other_version():
            yield f"{each.manifest} asks for {each.name}{each.versions}. The tests ran with {each.installed}."


def why_not_installed(module):
    """How to install the library that may hold this module, if the project names one."""
    if module == "pytest":
        return f"These tests need pytest, which is not installed. Run `{install_command(module)}` in the workbench."
    libraries = missing()
    for library in libraries:
        if letters_of(module) in letters_of(library.name):
            return library.how_to_install()
    # Only an installed library tells which modules it holds: PIL is in pillow.
    for library in libraries:
        if not library.is_optional:
            return f"There is no module {module}. If it is yours, make its file. If not: {library.how_to_install()}"
    return None


def why_no_plugin():
    return next((each.how_to_install() for each in missing() if "pytest" in each.name.lower()), None)


def letters_of(name):
    return re.sub(r"[-_.]", "", name.lower())
