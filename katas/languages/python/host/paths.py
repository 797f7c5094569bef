"""Where the pair's code is."""

import os
import sys
from pathlib import Path


def put_copy_first(workbench):
    """An editable install leads to the workbench, whose files may have changed since the save."""
    top = Path(workbench).resolve()
    inside = [path.relative_to(top) for path in map(real, sys.path[1:]) if top in path.parents]
    sys.path[0:1] = [os.getcwd(), *(str(Path.cwd() / path) for path in inside if "site-packages" not in path.parts)]


def real(path):
    return Path(path).resolve()


def own_files():
    """The Python files in the copy, without hidden folders and virtual environments."""
    for folder, folders, files in os.walk("."):
        folders[:] = [name for name in folders if name[0] != "." and not Path(folder, name, "pyvenv.cfg").exists()]
        yield from (Path(folder, name) for name in files if name.endswith(".py"))
