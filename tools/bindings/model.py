"""The calls, structs and enumerations of the public headers, as every language's writer sees them.

The C++ headers say what a thing means: its types, defaults and documentation. denizen.h says how it
crosses a foreign-function interface, so a language that loads the C library starts from `C`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tools.bindings.headers import ROOT, Declaration, declared_in

NOTICE = "Written by tools/bindings from the public headers. Do not edit."
# An `int` of one of these names is an index, which languages other than C know by its id.
INDICES = ("floor", "way", "kind")

# A body in a parameter of one of these names may be none.
MAYBE_BODIES = ("quarry", "leader", "threat")


@dataclass(frozen=True)
class Value:
    """A parameter, a field or a result. `type` is that of one element, or a word of INDICES."""

    name: str
    type: str
    default: str | None = None
    doc: str = ""
    many: bool = False
    optional: bool = False
    spelling: str = ""
    length: int = 0  # Of an array in C.
    inside: str = ""  # What leads to a field that is given as one of the struct round its own.

    @property
    def nullable(self) -> bool:
        """Whether a field may stand for nothing: unset, no body, no way, or an empty id."""
        if self.optional or self.many:
            return self.optional
        if self.type in ("BodyId", "PackId"):
            return self.name != "id"
        if self.type == "text":
            return self.name in ("body", "kind", "room", "way")
        return self.type in INDICES and self.default in ("-1", "no_way")


@dataclass(frozen=True)
class Call:
    owner: str
    name: str
    parameters: list[Value]
    result: Value
    doc: str
    const: bool

    @property
    def fallible(self) -> bool:
        return "Result<" in self.result.spelling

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


def split(text: str) -> list[str]:
    """At each comma outside brackets."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "<({") - (letter in ">)}")
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip() not in ("", "void")]


def value(name: str, spelling: str, default: str | None = None, doc: str = "") -> Value:
    wrapper = r"(?:Result|std::(?:optional|vector|span|array))<"
    bare = re.sub(rf"{wrapper}|\b(const|static|constexpr) |std::|, \d+|[&>]", "", spelling)
    many = bool(re.search(r"std::(vector|span|array)<", spelling))
    bare = {"": "void", "string": "text", "string_view": "text"}.get(bare, bare)
    singular = name.removesuffix("s") if many else name
    if bare == "int" and singular in INDICES:
        bare = singular
    return Value(name, bare, default, doc, many, "std::optional<" in spelling, spelling)


def variable(text: str, doc: str = "") -> Value:
    found = re.fullmatch(r"(.+?) (\w+)(?:\[(\d+)\])?(?: = (.+)|(\{.*\}))?", text)
    if not found:
        raise ValueError(f"cannot understand the declaration: {text}")
    return replace(value(found[2], found[1], found[4] or found[5], doc), length=int(found[3] or 0))


class Surface:
    def __init__(self, declarations: Iterable[Declaration]) -> None:
        self.calls: list[Call] = []
        self.structs: dict[str, Struct] = {}
        self.enums: dict[str, Enum] = {}
        for each in declarations:
            self.add(each.holder, each.text, each.doc)

    def add(self, holder: str, text: str, doc: str) -> None:
        if found := re.fullmatch(r"enum class (\w+) : std::uint8_t \{\}", text):
            self.enums[found[1]] = Enum(found[1], doc)
        elif found := re.fullmatch(r"(?:typedef )?struct (\w+) \{\}", text):
            self.structs[found[1]] = Struct(found[1], doc)
        elif holder in self.enums:
            word, _, number = text.partition(" = ")
            self.enums[holder].first = int(number) - len(self.enums[holder].words)
            self.enums[holder].words.append(word)
            self.enums[holder].docs.append(doc)
        elif re.match(r"[^={]*\(", text):
            found = re.fullmatch(r"(.+?) (\w+)\((.*)\)( const)?", text)
            if found and found[1] != "explicit" and not text.startswith(("using", "#")):
                noun = found[2].removeprefix("add_")
                parameters = [variable(part) for part in split(found[3])]
                result = replace(value(noun, found[1]), name="")
                self.calls.append(Call(holder, found[2], parameters, result, doc, bool(found[4])))
        elif holder in self.structs and "operator" not in text:
            first, *more = split(text)
            declared = variable(first, doc)
            self.structs[holder].fields += [declared, *(replace(declared, name=n) for n in more)]

    def methods(self, owner: str) -> list[Call]:
        """One for each name: its last overload, in which what an earlier one lacks is optional."""
        chosen: dict[str, Call] = {}
        for call in self.calls:
            if call.owner != owner or any(each.name == "out" for each in call.parameters):
                continue
            earlier = chosen.get(call.name, replace(call, doc=""))
            parameters = [replace(each, default=each.default or "{}") for each in call.parameters]
            for index, old in enumerate(earlier.parameters[: len(parameters)]):
                new = call.parameters[index]
                parameters[index] = replace(new, name=old.name, default=new.default or old.default)
            doc = f"{earlier.doc} {call.doc}".strip()
            chosen[call.name] = replace(call, parameters=parameters, doc=doc)
        return list(chosen.values())

    def flattened(self, struct: Struct) -> Struct:
        """With the fields of its traits as its own, as they are in a file."""
        traits = [replace(each, inside="traits.") for each in self.structs["Traits"].fields]
        fields = [f for own in struct.fields for f in (traits if own.type == "Traits" else [own])]
        return replace(struct, fields=fields)

    def spoken_enums(self) -> list[Enum]:
        """Not the choices of rules, which every language learns from `rule_table`."""
        choices = {each.type for each in self.structs["Rules"].fields}
        return [enum for enum in self.enums.values() if enum.name not in choices]

    def reached_from(self, types: Iterable[str], apart: Iterable[str]) -> list[Struct]:
        """The structs among these and all that they hold, but none that is `apart`."""
        found: dict[str, Struct] = {}
        waiting = sorted(types)
        while waiting:
            name = waiting.pop(0)
            if name in self.structs and name not in found and name not in apart:
                found[name] = self.structs[name]
                waiting += [each.type for each in found[name].fields]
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
        "World.load_adapting": "load",
        "World.create": "constructor",
        "Dungeon.create": "parse",
        "parse_dungeon": "parse",
        "format_dungeon": "format",
        "parse_scenario": "simulate",
    },
}
