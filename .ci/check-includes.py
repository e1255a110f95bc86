"""check-includes.py SRC prints each include that breaks the order of the folders, and each cycle of includes.

The order is that of the subdir() calls in the meson.build files. A folder's own files come after its subfolders.
"""

import graphlib
import pathlib
import re
import sys

SUBDIR = re.compile(r"^ *subdir\('(.*)'\)$", re.MULTILINE)
INCLUDE = re.compile(r'^ *# *include *[<"](.*)[>"]', re.MULTILINE)
GTK = re.compile(r"(gtk|gdk|gsk)/|adwaita")


def list_folders(folder: pathlib.Path) -> list[pathlib.Path]:
    names = SUBDIR.findall((folder / "meson.build").read_text(encoding="utf-8"))
    return [found for name in names for found in list_folders(folder / name)] + [folder]


def find_module(path: pathlib.Path) -> pathlib.Path:
    """A source file, its header and its private header are one module."""
    return path.with_name(path.stem.removesuffix("-private"))


def find_cycles(uses: dict[pathlib.Path, set[pathlib.Path]]) -> list[list[pathlib.Path]]:
    cycles = []
    while True:
        try:
            graphlib.TopologicalSorter(uses).prepare()
            return cycles
        except graphlib.CycleError as error:
            cycle = error.args[1][::-1]
            cycles.append(cycle)
            uses[cycle[0]].remove(cycle[1])


def find_faults(src: pathlib.Path) -> list[str]:
    ranks = {folder: rank for rank, folder in enumerate(list_folders(src))}
    uses: dict[pathlib.Path, set[pathlib.Path]] = {}
    faults = []

    for path in sorted(src.rglob("*.[ch]")):
        if path.parent not in ranks:
            faults.append(f"{path}: no meson.build lists its folder")
            continue
        for name in INCLUDE.findall(path.read_text(encoding="utf-8")):
            header = src / name
            if GTK.match(name) and not path.is_relative_to(src / "app"):
                faults.append(f"{path}: only app may include {name}")
            elif not header.is_file():
                if (path.parent / name).is_file():
                    faults.append(f"{path}: {name} must be named by its path from src")
            elif ranks.get(header.parent, 0) > ranks[path.parent]:
                faults.append(f"{path}: {name} is in a later folder")
            elif find_module(header) != find_module(path):
                uses.setdefault(find_module(path), set()).add(find_module(header))
    return faults + [
        "cycle of includes: " + " → ".join(str(module.relative_to(src)) for module in cycle)
        for cycle in find_cycles(uses)
    ]


if __name__ == "__main__":
    found = find_faults(pathlib.Path(sys.argv[1]))
    for fault in found:
        print(fault)
    sys.exit(bool(found))
