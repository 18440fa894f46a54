"""Splits the WebAssembly in two: what a game needs to play, and the tools, which load when called.

The tools are the functions that can be reached only through one of ENTRIES.
"""

import argparse
import re
import subprocess
from pathlib import Path

ENTRIES = (
    r"generate|check|format_dungeon|parse_scenario|simulate|world::rehouse",
    r"importing::(grow_from_(json|text)|read_(tiled|tiled_world|ldtk|watabou|foreign_text))",
    r"io::(dungeon_of_maps?|read_(text|moving_ai)_map|join_way_ends|Notebook::tell)",
    r"io::MapGatherer::(take|take_bodies|note_floors_apart)",
)
# What only those call through a pointer. To misjudge one costs only a download that comes early.
INDIRECT = r"importing::(?!.*any_format)|io::.*(Story|EventLines|Narrator|Player|Script)"


def binaryen(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def readable(name: str) -> str:
    return re.sub(r"\\(\w\w)", lambda escape: chr(int(escape[1], 16)), name)


def call_graph(module: Path) -> tuple[dict[str, list[str]], set[str]]:
    """Each function's callees, and those that are called from outside or through a pointer."""
    graph = binaryen("wasm-opt", module, "--quiet", "--print-call-graph").partition("  }\n")[2]
    callees: dict[str, list[str]] = {}
    roots = set()
    for name, colour in re.findall(r'^  "(.*)" \[style="filled.*fillcolor="(\w+)"', graph, re.M):
        if colour == "white":
            callees[name] = []
        elif colour == "gray":
            roots.add(name)
    for caller, callee in re.findall(r'^  "(.*)" -> "(.*)";', graph, re.M):
        callees[caller].append(callee)
    for name in re.findall(r'^  "(.*)" \[style="filled, rounded"\]', graph, re.M):
        if not re.search(INDIRECT, readable(name)):
            roots.add(name)
    return callees, roots


def tools_of(module: Path) -> list[str]:
    callees, reached = call_graph(module)
    entry = re.compile(rf"denizen::({'|'.join(ENTRIES)})\(")
    waiting = list(reached)
    while waiting:
        for callee in callees.get(waiting.pop(), []):
            if callee not in reached and not entry.match(readable(callee)):
                reached.add(callee)
                waiting.append(callee)
    return sorted(callees.keys() - reached)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("module", type=Path, help="linked with the names of its functions")
    parser.add_argument("folder", type=Path, help="for denizen.wasm and denizen-tools.wasm")
    arguments = parser.parse_args()
    listed = arguments.module.with_suffix(".tools")
    listed.write_text("\n".join(tools_of(arguments.module)), encoding="utf-8")
    binaryen(
        *("wasm-split", arguments.module, "--enable-mutable-globals", "--export-prefix=%"),
        f"--split-funcs=@{listed}",
        *("-o1", arguments.folder / "denizen.wasm", "-o2", arguments.folder / "denizen-tools.wasm"),
    )


if __name__ == "__main__":
    main()
