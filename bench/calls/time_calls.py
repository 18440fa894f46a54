"""Times the World's calls through each language, and lists the worst ratios to C++.

time_calls.py write FOLDER     the scenes, and a program for each language from its template
time_calls.py report FOLDER    from what each program has printed to LANGUAGE.times
"""

import json
import re
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.bindings.model import CPP, ELSEWHERE, Call, Value

SCENES = {"small": (64, 10), "large": (1024, 10), "crowded": (1024, 10_000)}
# Each template has a variable of each of these names, in its own form.
BY_TYPE = {"BodyId": "who", "BodyId[]": "crowd", "floor": "floor", "way": "way", "text": "layer"}
BY_TYPE |= {"Place": "place", "Area": "area", "Goal": "goal", "Goal[]": "goal", "Kind": "kind"}
BY_TYPE |= {"Point": "point", "Point[]": "points", "Position": "position", "Size": "size"}
BY_TYPE |= {"Position[]": "positions", "Side": "side", "Driver": "driver", "Glyph": "glyph"}
BY_TYPE |= {"bool": "yes", "double": "one", "GameTime": "frame", "uint64_t": "handle"}
BY_TYPE |= {"double[]": "values", "uint8_t[]": "save", "World": "start", "Traits": "traits"}
BY_NAME = {"member": "member", "range": "six", "leader": "member", "quarry": "member"}
BY_NAME |= {"report_position.who": "solid", "set_kind.kind": "rat", "find_body.name": "name"}
BY_NAME |= {
    "field.goals": "goals",
    "set_party.at": "post",
    "path.from": "post",
    "visible.radius": "six",
}
# These cannot be made again and again on one world, or take what no template has.
LEFT_OUT = re.compile(r"add_|remove|kill|loot|spawn_pack|rest$|find_[flw]|floor_id|set_pack")
PYTHON = {
    "set_seen": "world.set_seen(member, mask)",
    "set_lit": "world.set_lit(floor, mask)",
    "path": "world.path(post, goal)",
    "field": "world.field(goal)",
    "visible": "world.visible(area, radius=six)",
    **{name: f"world.{name}" for name in ("dungeon", "rules", "kinds", "ways")},
}
# Or a call would be timed with the memory that its results take, until they are collected.
FREE = {"lua": ":free()", "mjs": ".free()", "cs": ".Dispose()"}
# What a language has beside the calls of C++, and which of those it is held against.
EXTRAS = {
    "body_arrays": ("C bodies_on", "floor", ("py", "lua", "mjs", "gd")),
    "reachable_places": ("reachable", "who, six", ("py",)),
    "terrain_grid": ("", "floor", ("py",)),
}


def argument(call: Call, value: Value) -> str | None:
    named = BY_NAME.get(f"{call.name}.{value.name}") or BY_NAME.get(value.name)
    return named or BY_TYPE.get(value.type + "[]" * value.many)


def plain_calls() -> Iterator[tuple[Call, str]]:
    for call in CPP.methods("World"):
        needed = (p for p in call.parameters if not p.default or p.name == "radius")
        given = [argument(call, each) for each in needed]
        if all(given) and not call.static and not LEFT_OUT.match(call.name):
            yield call, ", ".join(map(str, given))


def spelt(language: str, name: str, arguments: str, is_property: bool = False) -> str:
    camel = re.sub(r"_([a-z])", lambda found: found[1].upper(), name)
    method = {"mjs": camel, "cs": camel[0].upper() + camel[1:]}.get(language, name)
    if is_property and language in ("py", "mjs", "cs"):
        return f"world.{method}"
    return f"world{':' if language == 'lua' else '.'}{method}({arguments})"


def lines(language: str) -> Iterator[str]:
    elsewhere = ELSEWHERE.get({"py": "python", "mjs": "javascript"}.get(language, ""), {})
    lacks = {"lua": ("rules", "floor_count"), "cs": ("rules", "set_clock_running")}
    form = {
        "cpp": 'time("{}", [&] {{ return {}; }});',
        "py": 'time("{}", lambda: {})',
        "lua": 'time("{}", function() return {} end)',
        "mjs": "time('{}', () => {});",
        "cs": 'Time("{}", () => {});',
        "gd": 'time("{}", func(): {})',
    }[language]
    for call, arguments in plain_calls():
        if call.title not in elsewhere and call.name not in lacks.get(language, ()):
            made = spelt(language, call.name, arguments, call.is_property)
            made = PYTHON.get(call.name, made) if language == "py" else made
            made += FREE.get(language, "") if call.result.type in ("World", "Dungeon") else ""
            yield form.format(
                call.name, f"_ = {made}" if language == "cs" and call.is_property else made
            )
    for name, (_, arguments, languages) in EXTRAS.items():
        if language in languages:
            yield form.format(name, spelt(language, name, arguments))


def dungeon(side: int, bodies: int) -> dict[str, object]:
    rats = [
        {"id": f"m{i}", "kind": "rat", "at": [30 + i % 100 * 2, 30 + i // 100 * 2]}
        for i in range(bodies - 1)
    ]
    floors = [{"id": "a", "rows": ["." * side] * side, "monsters": rats}]
    floors.append({"id": "b", "rows": ["..."]})
    ways = [{"id": "up", "kind": "ladder", "ends": [["a", 5, 5], ["b", 1, 0]]}]
    return {"format": 1, "kinds": {"rat": {}}, "floors": floors, "ways": ways}


def write(folder: Path) -> None:
    for scene, (side, bodies) in SCENES.items():
        (folder / f"{scene}.json").write_text(json.dumps(dungeon(side, bodies)))
    for template in Path(__file__).parent.glob("calls.*.in"):
        language, text = template.suffixes[0][1:], template.read_text()
        indent = re.findall(r"^(\s*)@CALLS@", text, re.MULTILINE)[0].lstrip("\n")
        (folder / template.stem).write_text(
            text.replace("@CALLS@", f"\n{indent}".join(lines(language)))
        )


def times_in(file: Path) -> dict[tuple[str, str], float]:
    rows = (line.split("\t") for line in file.read_text().splitlines() if line)
    return {(scene, name): float(microseconds) for scene, name, microseconds in rows}


def report(folder: Path) -> None:
    cpp = times_in(folder / "cpp.times")
    for file in sorted(set(folder.glob("*.times")) - {folder / "cpp.times"}):
        times = times_in(file)
        base = {key: cpp.get((key[0], EXTRAS.get(key[1], key[1:])[0])) for key in times}
        # A call that takes C++ a few nanoseconds would lead any list by the cost of calling alone.
        ratios = {key: times[key] / max(0.1, under) for key, under in base.items() if under}
        usual = statistics.median(times[key] - under for key, under in base.items() if under)
        count = len(times) // len(SCENES)
        print(f"\n{file.stem}: {count} calls, usually {usual:.2f} µs more than C++")
        worst = {key[1]: key for key in sorted(ratios, key=ratios.__getitem__)}
        shown = sorted(worst.values(), key=ratios.__getitem__, reverse=True)[:12]
        for key in shown + [
            key for key in times if key[1] in (*EXTRAS, "bodies_on") and key not in shown
        ]:
            over = f"{ratios[key]:9.1f} times" if key in ratios else ""
            print(f"  {key[1]:18}{key[0]:9}{times[key]:12.2f} µs{over}")


if __name__ == "__main__":
    {"write": write, "report": report}[sys.argv[1]](Path(sys.argv[2]))
