"""The plain calls and records of the Python package: their nanobind code, and their dataclasses."""

import json
import re
from collections.abc import Iterator

from tools.bindings.headers import ROOT
from tools.bindings.model import (
    CPP,
    ELSEWHERE,
    MAYBE_BODIES,
    NOTICE,
    Call,
    Struct,
    Value,
    written_by_hand,
)

TYPES = {"double": "float", "GameTime": "float"}
TYPES |= dict.fromkeys(["int64_t", "uint64_t", "BodyId", "PackId"], "int")
TYPES |= dict.fromkeys(["text", "Glyph", "floor", "way", "kind"], "str")
# These gain words often, so programs must take any.
TYPES |= dict.fromkeys(["EventType", "Activity", "Refusal", "RollLoss", "ProblemType"], "str")
TYPES |= {"ChangeType": "str", "Unnoticed": "str", "StepRange": "Pair"}
ALIASES = ("Driver", "PathStatus", "Side")
# What users make as well as read. They hold tuples, so that they can be hashed.
DEFINITIONS = ("Kind", "Way", "Edge", "Traits", "Faction", "Light")
ROOTS = {*DEFINITIONS, "Change", "Event", "Terrain", "Room", "SpawnPoints"}
ROOTS |= {"CheckReport", "SaveInfo"}
# What denizen/*.py declares and src/ converts, since its form is not that of the struct.
APART = {
    "Point",
    "Place",
    "Size",
    "Position",
    "Area",
    "Goal",
    "Path",
    "Field",
    "Rules",
    "Reachable",
}
APART |= {"TerrainCost", "StepRange"}
# Fields that are None unless this holds.
ONLY_IF = {"Event.from": "has_origin(it)", "Event.status": "it.type == EventType::arrived"}
# For each type of argument: how it is declared, and how `{}` becomes the library's value.
ARGUMENTS = {
    "BodyId": ("BodyArg", "body_of(*self, {})"),
    "PackId": ("std::uint32_t", "PackId{{{}}}"),
    "GameTime": ("double", "time_of({})"),
    "Glyph": ('As<"str">', "glyph_of({})"),
    "Size": ("SizeArg", "size_of({})"),
    "Point": ("SizeArg", "point_of({})"),
    "Position": ('As<"collections.abc.Sequence[float]">', "position_of({})"),
    "Place": ("PlaceArg", "in.place({}, usual)"),
    "Area": ("AreaArg", "in.area({}, usual)"),
    "Goal": ('As<"denizen.Goal | denizen.PlaceLike">', "in.goal({}, usual)"),
    "Goal[]": ("GoalArg", "in.goals({}, usual)"),
    "floor": ("FloorArg", "in.floor({})"),
    "way": ("std::string", "in.way({})"),
    "crossing": ("CrossingArg", "in.crossing({})"),
    "StepRange": ("", "step_range_of({})"),
    "double[]": ("std::vector<double>", "{}"),
    "Light[]": ('As<"collections.abc.Iterable[denizen.Light]">', "lights_of(in, {})"),
    "quarry": ("BodyArg", "maybe_body_of(*self, {})"),
    "TerrainCost[]": ("", "costs_of({})"),
    "text": ("std::string", "{}"),
    "text[]": ("StringsArg", "strings_of({})"),
}
RENAMED = {"from": "from_", "place": "at", "duration": "seconds", "goals": "goal"}
RELEASE = (ROOT / "api/released/python.txt").read_text(encoding="utf-8")


def name_of(value: Value) -> str:
    return RENAMED.get(value.name, value.name)


def is_none_at_zero(value: Value) -> bool:
    return value.type in CPP.enums and CPP.enums[value.type].words[0] == "none"


def literal(enum: str) -> str:
    return f"Literal[{', '.join(map(repr, CPP.enums[enum].words))}]"


def typed(value: Value, prefix: str = "") -> str:
    name = TYPES.get(value.type, value.type)
    if name in CPP.enums and name not in ALIASES:
        name = prefix.replace("denizen", "typing") + literal(name)
    elif name[0].isupper():
        name = prefix + name
    return f"list[{name}]" if value.many else name


def prose(doc: str) -> str:
    return re.sub(r"\bunset\b", "None", doc, flags=re.IGNORECASE)


# ---- Records


def field_type(struct: Struct, field: Value) -> str:
    name = typed(field)
    if field.name == "user":
        return "Any"
    if field.type == "TerrainCost":
        return "Mapping[str, float | Literal['never']] | None"
    if struct.name in DEFINITIONS and field.many:
        one = name.removeprefix("list[")[:-1]
        return (
            f"tuple[{one}, {one if 'array' in field.spelling else '...'}]"
            + " | None" * field.optional
        )
    if struct.name in DEFINITIONS and field.type in ("Size", "Point"):
        return "Pair"
    nullable = field.nullable or is_none_at_zero(field) or f"{struct.name}.{field.name}" in ONLY_IF
    return name + " | None" * nullable


def default(struct: Struct, field: Value) -> str | None:
    """Definitions have them, and so must what a record gains after its release."""
    released = re.search(rf"^class {struct.name}\n((?:    .*\n)*)", RELEASE, re.MULTILINE)
    line = re.search(rf"^    {name_of(field)}: .*", released[1], re.MULTILINE) if released else None
    if line:
        needed = " = " not in line[0]
    else:
        needed = not released and (struct.name not in DEFINITIONS or field.name in ("at", "side"))
    if needed:
        return None
    if field_type(struct, field).endswith(("None", "Any")):
        return "None"
    empty = {"text": '""', "Size": "(1, 1)", "Position": "Position(0, 0, 0)"}.get(field.type, "0")
    given = re.sub(r"^\w+::(\w+)$", r'"\1"', field.default or "{}").removeprefix("U")
    if field.many:
        return "()" if struct.name in DEFINITIONS else "field(default_factory=list)"
    return {"{}": empty, "true": "True", "false": "False"}.get(given, given)


def dataclass(struct: Struct) -> Iterator[str]:
    notes = [f"{name_of(field)}: {field.doc}" for field in struct.fields if field.doc]
    yield f"\n\n@dataclass(frozen=True, slots=True)\nclass {struct.name}:"
    yield "    " + json.dumps(prose("\n".join([struct.doc, "", *notes]).strip()))
    for field in struct.fields:
        value = default(struct, field)
        yield f"    {name_of(field)}: {field_type(struct, field)}" + (
            f" = {value}" if value else ""
        )


def record(struct: Struct) -> str:
    values = []
    for field in struct.fields:
        value = f"it.{field.inside}{field.name}"
        if field.name == "user":
            value = f"user_data({value})"
        elif field.type in ("floor", "way", "kind"):
            value = f"{field.type}_id({value})"
        elif (field.type == "text" and field.nullable) or is_none_at_zero(field):
            value = f"{value} == decltype({value}){{}} ? nb::none() : (*this)({value})"
        else:
            value = f"(*this)({value})"
        if field_type(struct, field).startswith("tuple"):
            value = f"as_tuple({value})"
        if condition := ONLY_IF.get(f"{struct.name}.{field.name}"):
            value = f"{condition} ? {value} : nb::none()"
        values.append(value)
    made = f'record("{struct.name}", {", ".join(values)})'
    return f"nb::object operator()(const {struct.name}& it) const {{ return {made}; }}"


# ---- Arguments and calls


def argument(value: Value) -> tuple[str, str]:
    if value.type in CPP.enums:
        return f'As<"{typed(value, "denizen.")}">', f'word_of<{value.type}>({{}}, "{value.name}")'
    sort = "crossing" if value.type == "way" and value.default else value.type + "[]" * value.many
    sort = "quarry" if value.name in MAYBE_BODIES else sort
    if sort in ARGUMENTS:
        return ARGUMENTS[sort]
    if value.type in DEFINITIONS:
        return f'As<"denizen.{value.type}">', f"{value.type.lower()}_def(in, {{}})"
    if not value.many:
        return value.type, "{}"
    items = {"Area": "denizen.AreaLike", "BodyId": "denizen.BodyLike"}.get(value.type, "typing.Any")
    each = f"[&](nb::handle one) {{{{ return {ARGUMENTS[value.type][1].replace('{}', 'one')}; }}}}"
    return f'As<"collections.abc.Iterable[{items}]">', f'list_of({{}}, "{value.name}", {each})'


def definition(struct: Struct) -> Iterator[str]:
    name = struct.name
    parameters = "[[maybe_unused]] const Arguments& in, nb::handle given"
    yield f"inline {name} {name.lower()}_def({parameters}) {{"
    yield f'  if (!is_a(given, "{name}")) mismatch("a {name}", given);'
    yield f"  [[maybe_unused]] const std::optional<int> usual;\n  {name} it;"
    for field in struct.fields:
        read, it = f'given.attr("{field.name}")', f"it.{field.inside}{field.name}"
        if field.name == "user":
            yield "  it.user = user_of(given);"
        elif (convert := argument(field)[1]) == "{}":
            yield f'  read_field(given, "{field.name}", {it});'
        else:
            when = f"if (!{read}.is_none()) " * field.optional
            yield f"  {when}assign({it}, {convert.format(read)}, {read});"
    yield "  return it;\n}"


def keywords(call: Call) -> Iterator[tuple[Value, str]]:
    """Each argument with where its value goes. The fields of options are arguments of their own."""
    for value in call.parameters:
        if "Options" in value.type:
            yield from ((f, f"{value.name}.{f.name}") for f in CPP.structs[value.type].fields)
        else:
            yield value, f"const auto {value.name}"


def method(call: Call) -> Iterator[str]:
    declared, names = ["LockedWorld self"], list[str]()
    lines = ["[[maybe_unused]] const auto in = self.in();"]
    # A place may leave out its floor where that of the call's body is meant.
    usual = "std::optional<int> usual"
    for value, target in keywords(call):
        kind, convert = argument(value)
        declared.append(f"const {kind}& {value.name}_")
        if "usual" in convert and usual:
            lines.append(f"const {usual};")
            usual = ""
        lines.append(f"{target} = {convert.format(value.name + '_')};")
        if value.type == "BodyId" and usual == "std::optional<int> usual":
            usual += f" = floor_of(self, {value.name})"
            lines += [] if call.fallible else [f"must(self->body({value.name}));"]
        given = {"BodyId::none": "nb::none()", "no_way": "nb::none()", "nearest_way": "true"}
        given["{}"] = "nb::tuple()" if value.many else f"{kind}{{}}"
        if value.default and value.name not in MAYBE_BODIES and "nb::kw_only()" not in names:
            names.append("nb::kw_only()")
        name = f'"{name_of(value)}"_a' + ".none()" * (
            value.name in MAYBE_BODIES or "Crossing" in kind
        )
        names.append(
            name + (f" = {given.get(value.default, value.default)}" if value.default else "")
        )
    lines[:0] = [f"{each.type} {each.name};" for each in call.parameters if "Options" in each.type]
    result = f"self->{call.name}({', '.join(value.name for value in call.parameters)})"
    # Other threads run during a search.
    if any(value.type == "Goal" and value.many for value in call.parameters):
        result = f"without_gil([&] {{ return {result}; }})"
    result = f"must({result})" if call.fallible else result
    returns = typed(call.result, "denizen.") + " | None" * call.result.optional
    if call.result.type in ("void", "floor", "way", "kind"):
        returns, result = "", f"{result};"
    else:
        returns, result = f' -> As<"{returns}">', f"return self.out()({result});"
    notes = [f"{value.name}: {value.doc}" for value, _ in keywords(call) if value.doc]
    doc = "\n\n".join([call.doc, *notes])
    define = "def_prop_ro" if call.is_property else "def"
    yield f'  type.{define}("{call.name}", []({", ".join(declared)}){returns} {{'
    yield from (f"    {line}" for line in [*lines, result])
    yield f"  }}, {', '.join([*names, json.dumps(prose(doc))])});"


def files() -> dict[str, str]:
    by_hand = written_by_hand("python/src/world*.cpp", r'type\.def\w*\(\s*"(\w+)"')
    by_hand |= written_by_hand("python/src/shared_methods.hpp", r'type\.def\w*\(\s*"(\w+)"')
    calls = [c for c in CPP.methods("World") if f"World.{c.name}" not in ELSEWHERE["python"]]
    records = CPP.reached_from(ROOTS | {call.result.type for call in calls}, APART)
    records = list(map(CPP.flattened, records))
    definitions = (struct for struct in records if struct.name in DEFINITIONS)
    module = [
        '"""What the library gives and takes. Each is a snapshot, and times are game seconds."""\n',
        "from __future__ import annotations\n",
        "from collections.abc import Mapping",
        "from dataclasses import dataclass, field\nfrom typing import Any, Literal, TypeAlias\n",
        "from denizen._core import Path",
        "from denizen._values import Goal, Pair, Place, Point, Position, Size\n",
        *(f"{name}: TypeAlias = {literal(name)}" for name in ALIASES),
        *(line for struct in records for line in dataclass(struct)),
        "\n\n#: A body, its id or its name.\nBodyLike: TypeAlias = Body | int | str",
    ]
    methods = [line for call in calls if call.name not in by_hand for line in method(call)]
    texts = {
        "records.inc": list(map(record, records)),
        "definitions.inc": [line for struct in definitions for line in definition(struct)],
        "world_calls.inc": methods,
        "_records.py": module,
    }
    return {
        name: "\n".join([f"{'#' if name.endswith('.py') else '//'} {NOTICE}", *lines, ""])
        for name, lines in texts.items()
    }
