"""Splits the WebAssembly in two: what a game needs to play, and the tools, which load when called.

The tools are the functions that can be reached only through one of ENTRIES, and the messages that
only those use.

    split_wasm.py keep OPTIONS NM LIBRARY...    before the link
    split_wasm.py split MODULE FOLDER           after it, which must keep the names of functions
"""

import re
import subprocess
import sys
from collections import Counter, defaultdict, deque
from pathlib import Path

ENTRIES = (
    r"generate|check|format_dungeon|parse_scenario|simulate",
    r"world::(rehouse|adapt_body|end_lost_orders|Update::note\w*)",
    r"inspect_save|find_rooms|find_spawn_points|walk_from_ways_in",
    r"importing::(grow_from_(json|text)|read_(tiled|tiled_world|ldtk|watabou|foreign_text))",
    r"io::(dungeon_of_(listed_)?maps?|read_(text|moving_ai)_map|maps_(in|among)|Notebook::tell)",
    r"io::(MapGatherer::(take|gather)|give_advice|project_of)",
    # Steering. web/glue/world_operations.cpp asks for the tools before a World can reach the first.
    r"motion::review_course|World::(steerings?|report_(positions?|climb)|set_driver)",
    r"World::(take_turn|preview_turn|move|preview|(add|remove)_(floor|way)|add_floor_of)",
    r"(World|Pathfinder)::((set_|patch_)?layer|layer_for|field|reachable|prepare)",
    # A load reaches these only while it fills a World that nobody has yet.
    r"world::(evict|erase_floor|erase_way|put_floor)|World::set_rules",
)
ENTRY = re.compile(rf"denizen::({'|'.join(ENTRIES)})\(")
# What only those call through a pointer. To misjudge one costs only a download that comes early.
INDIRECT = (
    r"importing::(?!.*any_format)|web::importer::|io::.*(Story|EventLine|Script)"
    r"|^denizen::io::read_file\(|io::(Findings|Notebook|BodySettler|offsets_within)|checked_map|__dir_stream"
    # The operations that take or give what only the tools know.
    r"|Table::runner<.*\b(CheckReport|SaveInfo|GenerateOptions|Change|Room|SpawnPoints|RuleInfo"
    r"|Steerings?|Move|TurnOptions|ReachOptions|Field|Patch|FloorDef|Position|span<denizen::Kind)\b"
    r"|::__invoke\(.*\b((Generate|Turn|Move|Reach)Options|Patch|FloorDef|Position)\b"
    r"|::__invoke\(.*basic_string.*NamedFloor const&\)"
    r"|(Table::runner<|::__invoke\().*, denizen::(Way|Rules) const&"
    # The callbacks of turns, steering and the like.
    r"|(__func|BodyObstacles)<.*\b(reachable_in_turn|motion::Turn|Depths|World::move|find_refuge"
    r"|Report|Rehousing|MapStack)\b"
)

# The first functions are the most called, and a call to one of them is a byte shorter.
MOST_CALLED = 40
# About how many instructions gzip looks back, and in how many functions a run is too common.
WINDOW = 9000
COMMON = 100


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def readable(name: str) -> str:
    return re.sub(r"\\(\w\w)", lambda escape: chr(int(escape[1], 16)), name)


def call_graph(module: Path) -> tuple[dict[str, list[str]], set[str]]:
    """Each function's callees, and those that are called from outside or through a pointer."""
    graph = output_of("wasm-opt", module, "--quiet", "--print-call-graph").partition("  }\n")[2]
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
    waiting = list(reached)
    while waiting:
        for callee in callees.get(waiting.pop(), []):
            if callee not in reached and not ENTRY.match(readable(callee)):
                reached.add(callee)
                waiting.append(callee)
    return sorted(callees.keys() - reached)


def keep(options: Path, nm: Path, *libraries: Path) -> None:
    """Writes the linker's options that keep each entry a function of its own."""
    listing: tuple[str | Path, ...] = (
        nm,
        "--defined-only",
        "--extern-only",
        "--no-sort",
        "-j",
        *libraries,
    )
    names = zip(
        output_of(*listing).splitlines(), output_of(*listing, "-C").splitlines(), strict=True
    )
    kept = [f"--undefined={symbol}" for symbol, name in names if ENTRY.match(name)]
    options.write_text("\n".join(kept), encoding="utf-8")


def leb128(number: int) -> bytes:
    """With no sign bit set, so that it reads the same as signed and unsigned."""
    return bytes([number]) if number < 64 else bytes([number & 127 | 128]) + leb128(number >> 7)


def static_data(text: str) -> bytes:
    """The memory that a module starts with, from its text."""
    letters = {"n": "\n", "t": "\t"}
    memory = bytearray()
    for start, spelt in re.findall(r'^ \(data .*?\(i32.const (\d+)\) "(.*)"\)$', text, re.M):
        plain = re.sub(
            r"\\(?:([0-9a-f]{2})|(.))",
            lambda it: chr(int(it[1], 16)) if it[1] else letters.get(it[2], it[2]),
            spelt,
        )
        memory += bytes(int(start) - len(memory)) + plain.encode("latin-1")
    return bytes(memory)


def move_messages(core: Path, tools: Path) -> None:
    """Moves each phrase whose address only the tools hold from the core to them."""
    texts = [output_of("wasm-dis", each, "--enable-mutable-globals") for each in (core, tools)]
    in_core, in_tools = (
        {*map(int, re.findall(r"(?:i32.const |offset=)(\d+)", it))} for it in texts
    )
    memory, module = static_data(texts[0]), core.read_bytes()
    in_core |= {int.from_bytes(memory[at : at + 4], "little") for at in range(0, len(memory), 4)}
    segments = []
    for found in re.finditer(rb"(?<=\0)(?=[^\0]*[a-z] )[\n -~]{8,}(?=\0)", memory):
        phrase, addresses = found[0], range(found.start(), found.end() + 1)
        whole = b"\0" + phrase + b"\0"
        is_the_tools = in_core.isdisjoint(addresses) and not in_tools.isdisjoint(addresses)
        if is_the_tools and module.count(whole) == 1:
            module = module.replace(whole, bytes(len(whole)))
            segments.append(
                b"\0\x41%s\x0b%s%s" % (leb128(found.start()), leb128(len(phrase)), phrase)
            )
    core.write_bytes(module)
    # The section of data comes last, and the tools have none of their own.
    section = leb128(len(segments)) + b"".join(segments)
    tools.write_bytes(tools.read_bytes() + b"\x0b" + leb128(len(section)) + section)


def in_order_of_likeness(functions: list[str]) -> list[str]:
    """Next comes the function that shares most runs of three instructions with the last few."""
    codes = [re.findall(r"\(([^()\n]+)", each) for each in functions]
    runs = [set(zip(code, code[1:], code[2:], strict=False)) for code in codes]
    holders = defaultdict(list)
    for index, own in enumerate(runs):
        for run in own:
            holders[run].append(index)
    in_window = Counter[tuple[str, ...]]()
    shared = [0] * len(functions)

    def count(index: int, change: int) -> None:
        for run in runs[index]:
            in_window[run] += change
            if in_window[run] == max(change, 0) and len(holders[run]) <= COMMON:
                for holder in holders[run]:
                    shared[holder] += change

    left, window, ordered = list(range(len(functions))), deque[int](), []
    while left:
        best = max(left, key=lambda index: shared[index] / (len(codes[index]) + 20))
        left.remove(best)
        ordered.append(functions[best])
        window.append(best)
        count(best, 1)
        while sum(len(codes[index]) for index in window) > WINDOW:
            count(window.popleft(), -1)
    return ordered


def put_like_with_like(module: Path, text: Path) -> None:
    """Orders the functions by their instructions, since gzip finds only repeats that are near."""
    start = "\n (func "
    whole = output_of("wasm-dis", module, "--enable-mutable-globals")
    head, *functions = whole.rstrip().removesuffix(")").split(start)
    rest = in_order_of_likeness(functions[MOST_CALLED:])
    text.write_text(start.join([head, *functions[:MOST_CALLED], *rest]) + ")", encoding="utf-8")
    output_of(
        *("wasm-opt", text, "-o", module, "--enable-mutable-globals"),
        *("--optimize-level=2", "--shrink-level=2", "--generate-stack-ir", "--optimize-stack-ir"),
    )


def split(module: Path, folder: Path) -> None:
    listed = module.with_suffix(".tools")
    listed.write_text("\n".join(tools_of(module)), encoding="utf-8")
    output_of(
        *("wasm-split", module, "--enable-mutable-globals", "--export-prefix=%"),
        f"--split-funcs=@{listed}",
        *("-o1", folder / "denizen.wasm", "-o2", folder / "denizen-tools.wasm"),
    )
    core = folder / "denizen.wasm"
    move_messages(core, folder / "denizen-tools.wasm")
    output_of(
        *("wasm-opt", core, "-o", core, "--enable-mutable-globals", "--flatten", "--rereloop"),
        *("-Oz", "-Oz", "--low-memory-unused"),
        *("--zero-filled-memory", "--one-caller-inline-max-function-size=19"),
    )
    put_like_with_like(core, module.with_suffix(".wat"))


if __name__ == "__main__":
    (keep if sys.argv[1] == "keep" else split)(*map(Path, sys.argv[2:]))
