"""The calls, structs and enumerations of the public headers, as every language's writer sees them.

The C++ headers say what a thing means: its types, defaults and documentation. denizen.h says how it
crosses a foreign-function interface, so a language that loads the C library starts from `C`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tools.bindings.headers import ROOT, Declaration, declared_in
from tools.bindings.headers import Value as Value

NOTICE = "Written by tools/bindings from the public headers. Do not edit."
# The types of an index, which languages other than C know by its id.
INDICES = ("floor", "way", "kind")


@dataclass(frozen=True)
class Call:
    owner: str
    name: str
    parameters: list[Value]
    result: Value
    doc: str
    const: bool
    static: bool

    @property
    def title(self) -> str:
        return f"{self.owner}.{self.name}".removeprefix(".")

    @property
    def is_property(self) -> bool:
        plain = self.result.type in ("bool", "int", "double", "GameTime") and not self.result.many
        return self.const and plain and not self.parameters


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Value] = field(default_factory=list)


@dataclass
class Enum:
    name: str
    doc: str
    words: list[str] = field(default_factory=list)
    docs: list[str] = field(default_factory=list)
    first: int = 0


class Surface:
    def __init__(self, declarations: Iterable[Declaration]) -> None:
        self.calls: list[Call] = []
        self.structs: dict[str, Struct] = {}
        self.enums: dict[str, Enum] = {}
        self.aliases: dict[str, Declaration] = {}
        for it in declarations:
            if it.kind == "function" and it.value:
                call = Call(
                    it.holder, it.name, it.parameters, it.value, it.doc, it.const, it.static
                )
                self.calls.append(call)
            elif it.kind == "struct":
                self.structs[it.name] = Struct(it.name, it.doc)
            elif it.kind == "field" and it.value and it.holder in self.structs:
                self.structs[it.holder].fields.append(replace(it.value, doc=it.doc))
            elif it.kind in ("enum", "alias"):
                # The enumerators of C have no type, and follow the typedef that stands for one.
                enum = Enum(it.name, it.doc)
                self.aliases |= {it.name: it} if it.kind == "alias" else {}
            elif it.kind == "enumerator" and it.holder not in ("BodyId", "PackId"):
                self.enums[enum.name] = enum
                enum.first = enum.first if enum.words else it.number
                enum.words.append(it.name)
                enum.docs.append(it.doc)

    def methods(self, owner: str) -> list[Call]:
        """One for each name. Where one overload takes a thing and another a list, it is that."""
        chosen: dict[str, Call] = {}
        for call in self.calls:
            fills_list = any(each.written and each.many for each in call.parameters)
            if call.owner != owner or fills_list:
                continue
            if first := chosen.get(call.name):
                pairs = list(zip(first.parameters, call.parameters, strict=False))
                alike = len(pairs) == max(len(first.parameters), len(call.parameters))
                if owner and not (alike and all(a.type == b.type for a, b in pairs)):
                    raise ValueError(f"only C++ has overloads, so give each {call.title} a name")
                parameters = [replace(later, name=earlier.name) for earlier, later in pairs]
                call = replace(call, parameters=parameters, doc=f"{first.doc} {call.doc}".strip())
            chosen[call.name] = call
        return list(chosen.values())

    def all_methods(self) -> list[Call]:
        """Those that every language has, unless ELSEWHERE says otherwise."""
        return [c for owner in ("", "Dungeon", "Pathfinder", "World") for c in self.methods(owner)]

    def entries(self) -> dict[str, Value]:
        """For each struct that is an entry of a table by name, the field that is its value."""
        values = [each for struct in self.structs.values() for each in struct.fields]
        values += [each for call in self.calls for each in (*call.parameters, call.result)]
        return {it.type: self.structs[it.type].fields[1] for it in values if it.means("ByName")}

    def flattened(self, struct: Struct) -> Struct:
        """With the fields of its traits as its own, as they are in a file."""
        traits = [replace(each, inside="traits.") for each in self.structs["Traits"].fields]
        fields = [f for own in struct.fields for f in (traits if own.type == "Traits" else [own])]
        return replace(struct, fields=fields)

    def spoken_enums(self) -> list[Enum]:
        """Not the choices of rules, which every language learns from `rule_table`."""
        choices = {each.type for each in self.structs["Rules"].fields}
        return [enum for enum in self.enums.values() if enum.name not in choices]

    def reached_from(
        self, types: Iterable[str], apart: Iterable[str], left_out: Iterable[str] = ()
    ) -> list[Struct]:
        """The structs among these and all that they hold, but for some structs and fields."""
        found: dict[str, Struct] = {}
        waiting = sorted(types)
        while waiting:
            name = waiting.pop(0)
            if name in self.structs and name not in found and name not in apart:
                found[name] = self.structs[name]
                waiting += [
                    f.type for f in found[name].fields if f"{name}.{f.name}" not in left_out
                ]
        return list(found.values())


def written_by_hand(files: str, pattern: str) -> set[str]:
    """What a language's own sources define, and its writer therefore leaves out."""
    texts = (path.read_text(encoding="utf-8") for path in ROOT.glob(files))
    return {
        name
        for text in texts
        if NOTICE not in text
        for name in re.findall(pattern, text, re.MULTILINE)
    }


CPP = Surface(declared_in("*.hpp"))
C = Surface(declared_in("denizen.h"))

# The C++ calls that a language has under another name, or with None, does without.
SWEEPS: dict[str, str | None] = dict.fromkeys(["run_trial", "summarize"])
PLUMBING: dict[str, str | None] = dict.fromkeys(
    ["name_of", "import_formats", "is_save", "get_rule", "set_rule", "Dungeon.def"]
)
OWN_TIMES: dict[str, str | None] = dict.fromkeys(["seconds", "to_seconds"])
ELSEWHERE: dict[str, dict[str, str | None]] = {
    "c": {**PLUMBING, **SWEEPS, "World.rules": "get_rule"},
    "python": {
        **PLUMBING,
        **OWN_TIMES,
        **dict.fromkeys(["World.create", "Dungeon.create"], "__init__"),
        **dict.fromkeys(["World.floor_count", "World.floor_id"], "floors"),
        **dict.fromkeys(["World.find_floor", "Dungeon.find_floor"], "floors"),
        **dict.fromkeys(["World.find_way", "Dungeon.find_way"], "ways"),
        "Dungeon.find_kind": "kinds",
        **dict.fromkeys(["World.find_layer", "Pathfinder.find_layer"], "layer"),
        "World.load_adapting": "load",
        "read_save_adapting": "read_save",
    },
    "javascript": {
        **PLUMBING,
        **OWN_TIMES,
        **SWEEPS,
        # A page has no disk, and would have to download the code for pictures.
        **dict.fromkeys(["read_dungeon", "read_floors", "read_scenario", "read_save"]),
        **dict.fromkeys(["write_dungeon", "write_save", "render_svg", "distance"]),
        "read_save_adapting": None,
        # No call takes an index, so there is none to find.
        **dict.fromkeys(["World.find_way", "Dungeon.find_way"], "ways"),
        "World.find_floor": "floor_id",
        "Dungeon.find_floor": "floors",
        "Dungeon.find_kind": "kinds",
        **dict.fromkeys(["World.find_layer", "Pathfinder.find_layer"], "layer"),
        "World.load_adapting": "load",
        "World.create": "constructor",
        "Dungeon.create": "parse",
        "parse_dungeon": "parse",
        "format_dungeon": "format",
        "parse_scenario": "simulate",
    },
}
