"""Checks that modules and the site's files import one way, and that the core stands alone."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each module may import these, and whatever they may.
IMPORTS: dict[str, list[str]] = {
    "core": [],
    "map": ["core"],
    "nav": ["map"],
    "author": ["nav"],
    "motion": ["nav"],
    "mind": ["motion"],
    "packs": ["mind"],
    "world": ["packs", "author"],
    "io": ["author", "world"],
    "import": ["io"],
    "c": ["import"],
}

# The module of each public header. body.hpp and event.hpp hold plain values that all may use.
HEADERS: dict[str, str] = {
    "export.h": "core",
    "geometry.hpp": "core",
    "result.hpp": "core",
    "rules.hpp": "core",
    "dungeon.hpp": "map",
    "body.hpp": "map",
    "event.hpp": "map",
    "pathfinder.hpp": "nav",
    "author.hpp": "author",
    "world.hpp": "world",
    "denizen.hpp": "world",
    "io.hpp": "io",
    "import.hpp": "import",
    "scenario.hpp": "io",
    "picture.hpp": "io",
    "sweep.hpp": "io",
    "denizen.h": "c",
}

# Headers that only the source files under these paths may include.
PRIVATE: dict[str, tuple[str, ...]] = {
    "motion/owner.hpp": ("src/motion/", "src/world/save/motion_sections.cpp"),
}

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def allowed(module: str) -> set[str]:
    """The module itself and all that lie below it."""
    return {module}.union(*(allowed(lower) for lower in IMPORTS[module]))


def fault(module: str, bracket: str, name: str) -> str | None:
    """What is wrong with one include in a file of the module, if anything."""
    folder, _, rest = name.partition("/")
    if ".." in name.split("/"):
        return "includes are written from src/, without .."
    if folder == "denizen":
        other = HEADERS.get(rest)
    elif bracket == '"' or (rest and folder in IMPORTS):
        other = folder if folder in IMPORTS else None
    elif module in allowed("world") and ("." in name or "/" in name):
        return f"{module} may use only the standard library, not {name}"
    else:
        return None
    if other is None:
        return f"{name} belongs to no known module"
    return None if other in allowed(module) else f"{module} may not import {other} ({name})"


def may_see(file: Path, name: str) -> bool:
    """A header that included a private one would hand it on."""
    return name not in PRIVATE or (
        file.suffix == ".cpp" and file.as_posix().startswith(PRIVATE[name])
    )


def faults(root: Path) -> Iterator[str]:
    """A line for each include under src/ that breaks the rules."""
    for path in sorted((root / "src").rglob("*.[ch]*")):
        shown = path.relative_to(root)
        module = shown.parts[1]
        if module not in IMPORTS:
            yield f"{shown}: the module {module} is not in tools/check_imports.py"
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if include and (cause := fault(module, include[1], include[2])):
                yield f"{shown}:{number}: {cause}"
            elif include and not may_see(shown, include[2]):
                yield f"{shown}:{number}: {include[2]} is private"


def circles(root: Path) -> Iterator[str]:
    """A circle among the imports of the site's files, if there is one. Types count too."""
    graph = {
        path.resolve(): [
            (path.parent / f"{name}.ts").resolve()
            for name in re.findall(r"from '(\.[^']*)'", path.read_text(encoding="utf-8"))
        ]
        for path in sorted((root / "web/site").rglob("*.ts"))
    }
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        names = (path.relative_to(root.resolve()).as_posix() for path in reversed(error.args[1]))
        yield "a circle of imports: " + " -> ".join(names)


if __name__ == "__main__":
    ROOT = Path(__file__).resolve().parent.parent
    sys.exit("\n".join([*faults(ROOT), *circles(ROOT)]) or None)
