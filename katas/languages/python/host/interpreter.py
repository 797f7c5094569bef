"""Which Python runs the pair's code, and where it looks for modules."""

import os
import subprocess
import sys
from pathlib import Path

HOST = Path(__file__).parent
WORKBENCH = Path(sys.argv[1]).resolve()


def virtual_environment():
    """The workbench's own, whatever its name. Of several, .venv comes first."""
    return min((file.parent for file in WORKBENCH.glob("*/pyvenv.cfg")), default=None)


def python_in(environment):
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def use_virtual_environment():
    """Only the first process has the laptop's Python, which is needed again if the environment is deleted."""
    if "KATA_PYTHON" not in os.environ:
        os.environ["KATA_PYTHON"] = sys.executable
        if virtual_environment():
            start_again()


def start_again(*flags, request=None):
    """Leaves the work to a new process. Windows cannot put one in the place of this one."""
    environment = virtual_environment()
    python = python_in(environment) if environment else os.environ["KATA_PYTHON"]
    try:
        os._exit(subprocess.run([str(python), "-B", *sys.argv, *flags], input=request).returncode)
    except OSError:
        print(f"\n@kata error :0: {python} does not start. Delete its virtual environment, or make it again.")
        os._exit(1)


def install_command(library):
    environment = virtual_environment()
    python = str(python_in(Path(environment.name)) if environment else sys.executable)
    is_by_uv = environment and "\nuv = " in (environment / "pyvenv.cfg").read_text()
    quoted = f'"{python}"' if " " in python else python
    return f"uv pip install {library}" if is_by_uv else f"{quoted} -m pip install {library}"


def put_copy_first():
    """An editable install leads to the workbench, whose files may have changed since the save."""
    inside = [path for path in map(os.path.realpath, sys.path[1:]) if is_in(WORKBENCH, path)]
    sys.path[0:1] = [os.getcwd(), *(str(Path.cwd() / os.path.relpath(path, WORKBENCH)) for path in inside)]
    # The pair may have a module with the name of one of the host's.
    for name in modules_in(HOST):
        del sys.modules[name]
    # The host's folder stays clean, but libraries and tests load several times faster from bytecode.
    sys.dont_write_bytecode = False


def is_in(folder, path):
    """Installed libraries do not count."""
    return str(path).startswith(f"{folder}{os.sep}") and "site-packages" not in str(path)


def modules_in(folder):
    """The names of those that are loaded. A lazy module must not be asked for its file, since it would load."""
    files = {name: object.__getattribute__(each, "__dict__").get("__file__") for name, each in modules()}
    return [name for name, file in files.items() if name != "__main__" and is_in(folder, file)]


def modules():
    return [(name, each) for name, each in list(sys.modules.items()) if isinstance(each, type(sys))]
