"""The plain calls and records of the npm package: their glue in C++, and their TypeScript."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tools.bindings.headers import ROOT
from tools.bindings.model import (
    CPP,
    ELSEWHERE,
    INDICES,
    NOTICE,
    Call,
    Struct,
    Value,
    written_by_hand,
)

OWNERS = ("Dungeon", "Pathfinder", "World")
GLUE = {"floor": "NamedFloor", "way": "NamedWay", "kind": "NamedKind", "text": "std::string"}
TYPES = {"bool": "boolean", "uint64_t": "number | bigint", "Field": "Grid<Float64Array>"}
TYPES |= dict.fromkeys(["int", "int64_t", "double", "GameTime"], "number")
TYPES |= dict.fromkeys(["text", "Glyph", "BodyId", "PackId", "floor", "way", "kind"], "string")
TYPES |= {"ProblemType": "string", "Room": "Required<Omit<RoomDef, 'user'>>"}
TYPES["StepRange"] = "[least: number, most: number]"
TYPES["FloorSummary"] = "{ id: string; width: number; height: number; openSquares: number }"
# Definitions go in as files have them.
INPUTS = {"Kind": "string | KindDef", "Way": "WayDef", "Edge": "EdgeDef", "Light": "LightDef"}
MEANT = {"Seed": "Seed", "HourlyChance": "Wandering", "FloorValues": "ArrayLike<number>"}
ENTRIES = CPP.entries()
INLINE = ("Role", "Climb", "LoadMode")
# What src/*.ts declares and glue/ converts, since its form is not that of the struct.
APART = {"Point", "Place", "Size", "Position", "Area", "Goal", "Field", "Rules", "Room"}
APART |= {"FloorSummary", "Reachable", "Event", "StepRange", *ENTRIES}
# What a call gives can be changed and given back, so these have one form, with only what is set.
BOTH_WAYS = ("Traits", "Faction")
# A body's or a pack's id is its name here.
LEFT_OUT = {"Body.name", "Pack.name", "GenerateOptions.prefabs", "GenerateOptions.legend"}
# A Kind is given with these worked out.
RESOLVED = ("width_m", "speed_mps", "sight_m")


def camel(name: str) -> str:
    return re.sub(r"_([a-z])", lambda found: found[1].upper(), name)


def comment(doc: str, indent: str = "") -> str:
    text = re.sub(r"`\w+`", lambda found: camel(found[0]), doc)
    return f"{indent}/** {text} */\n" if doc else ""


def fields(struct: Struct) -> list[Value]:
    return [
        f
        for f in CPP.flattened(struct).fields
        if not f.means("UserData") and f"{struct.name}.{f.name}" not in LEFT_OUT
    ]


def is_sparse(struct: Struct, field: Value) -> bool:
    """A Kind has only the lists and the further numbers that it sets."""
    may_be_empty = field.many or field.optional or field.means("OrEmpty")
    return struct.name in ("Kind", *BOTH_WAYS) and may_be_empty and field.name not in RESOLVED


def calls_of(owner: str) -> Iterator[Call]:
    """A function whose first argument is a Dungeon is one of its methods here."""
    free = (
        replace(call, parameters=call.parameters[1:])
        for call in CPP.methods("")
        if call.parameters and call.parameters[0].type == owner
    )
    for call in [*CPP.methods(owner), *free]:
        if not {call.name, f"{owner}.{call.name}"} & ELSEWHERE["javascript"].keys():
            yield call


def key(value: Value) -> str:
    return "seconds" if value.type == "GameTime" else camel(value.name)


def wire(value: Value) -> str:
    """The key in a request. Messages name what is in `options` as arguments by themselves."""
    return "options" if value.type == "PartyMemberDef" else key(value)


def takes_grid(call: Call) -> bool:
    """Its last argument goes as bytes, since JSON would take a hundred times as long."""
    return bool(call.parameters) and call.parameters[-1].means("FloorValues")


def in_request(call: Call) -> list[Value]:
    return call.parameters[:-1] if takes_grid(call) else call.parameters


def may_be_omitted(value: Value) -> bool:
    # JSON has no Infinity, so no limit is sent as nothing.
    return value.default is not None or value.means("SquareLimit", "OrNone")


# ---- C++


def wrapper(value: Value) -> tuple[str, str]:
    """The type that glue/ takes one element as, and the member of that which holds the value."""
    if value.type in INDICES:
        return GLUE[value.type], ".index"
    if value.means("HourlyChance") or (value.type == "BodyId" and value.means("OrNone")):
        return "MaybeBody" if value.type == "BodyId" else "Chance", ".value"
    return GLUE.get(value.type, value.type), ""


def operation(owner: str, call: Call) -> str:
    declared, arguments = ["Context& c"], []
    for value in in_request(call):
        kind, unwrap = wrapper(value)
        kind, argument = f"std::vector<{kind}>" if value.many else kind, value.name
        if may_be_omitted(value):
            usual = (value.default or "unlimited" * value.means("SquareLimit")).strip("{}")
            kind, argument = f"std::optional<{kind}>", f"{argument}.value_or({kind}{{{usual}}})"
        declared.append(f"const {kind}& {value.name}")
        arguments.append(argument + unwrap)
    arguments += ["numbers_in(c.payload)"] * takes_grid(call)
    self = f"c.{owner.lower()}()"
    target = f"{self}.{call.name}" if call.owner else call.name
    result = f"{target}({', '.join(arguments if call.owner else [self, *arguments])})"
    if call.result.type in INDICES:
        result = f"as<{GLUE[call.result.type]}>({result})"
    body = (
        f"{result}; return Result<>{{}};" if call.result.spelling == "void" else f"return {result};"
    )
    keys = ", ".join(f'"{wire(value)}"' for value in in_request(call))
    return f'  table.add("{camel(call.name)}", {{{keys}}}, []({", ".join(declared)}) {{ {body} }});'


def is_table(struct: Struct) -> bool:
    """Its keys go with it, since they vary."""
    return any(is_sparse(struct, field) for field in fields(struct))


def reply(struct: Struct, number: int) -> str:
    table = is_table(struct)
    lines = ["const auto& it = shown(given);"]
    lines.append("wire_.put(Tag::table);" if table else f"wire_.put(Tag::record, {number});")
    for field in fields(struct):
        value, name = f"it.{field.inside}{field.name}", f'"{camel(field.name)}"'
        value = f"as<{GLUE[field.type]}>({value})" if field.type in INDICES else value
        put = "put_name" if field.type == "text" and field.nullable and not field.many else "put"
        if is_sparse(struct, field):
            lines.append(f"put_if_set({name}, {value});")
        else:
            lines.append(f"put({name}); " * table + f"{put}({value});")
    lines += ["put(std::nullopt);"] * table
    return "\n  ".join([f"void put(const {struct.name}& given) const {{", *lines]) + "\n}"


def taker(struct: Struct) -> str:
    keys = [f'"{camel(field.name)}"' for field in fields(struct)]
    lines = [f"inline Result<> take(const Context& context, io::Json json, {struct.name}& out) {{"]
    lines.append(
        f"  constexpr std::array<std::string_view, {len(keys)}> keys{{{', '.join(keys)}}};"
    )
    lines.append("  DENIZEN_TRY(io::check_keys(json, keys));")
    for name, field in zip(keys, fields(struct), strict=True):
        take = "take_key" if field.means("Needed") else "take_if_given"
        (kind, unwrap), it = wrapper(field), f"out.{field.name}"
        lines += [f"  {kind} {field.name}{{{it}}};"] * bool(unwrap)
        lines.append(
            f"  DENIZEN_TRY({take}(context, json, {name}, {field.name if unwrap else it}));"
        )
        lines += [f"  {it} = {field.name}{unwrap};"] * bool(unwrap)
    return "\n".join([*lines, "  return {};", "}"])


# ---- TypeScript


def words(name: str) -> str:
    return " | ".join(f"'{word}'" for word in CPP.enums[name].words)


def typed(value: Value, given: bool = False, nullable: bool = False) -> str:
    name = (INPUTS.get(value.type) if given else None) or TYPES.get(value.type, value.type)
    if name in INLINE:
        name = words(name) if name in CPP.enums else members(CPP.structs[name])
    if meant := next((MEANT[each] for each in value.meanings if each in MEANT), None):
        name = meant
    elif value.means("ByName"):
        never = " | 'never'" * ENTRIES[value.type].optional
        name = f"Record<string, {typed(ENTRIES[value.type])}{never}>"
    elif value.length:
        name = f"[{', '.join([name] * value.length)}]"
    elif value.many:
        name = "Goal | Goal[]" if given and value.type == "Goal" else f"{name}[]"
    return name + " | null" * nullable


def members(struct: Struct, given: bool = False) -> str:
    text = "{\n"
    for field in fields(struct):
        omitted = not field.means("Needed") if given else is_sparse(struct, field)
        nullable = field.nullable and not given and not omitted and struct.name != "Kind"
        text += comment(field.doc, "  ")
        text += f"  {camel(field.name)}{'?' * omitted}: {typed(field, given, nullable)};\n"
    return text + "}"


def signature(call: Call) -> str:
    parameters = ", ".join(
        f"{key(value)}{'?' * bool(value.default)}: "
        + typed(value, True, value.means("WayTaken"))
        + " | null" * (value.nullable and not value.default)
        for value in call.parameters
    )
    head = f"{'get ' * call.is_property}{camel(call.name)}({parameters})"
    return (
        f"{comment(call.doc, '    ')}    {head}: {typed(call.result, False, call.result.nullable)};"
    )


def file_types(schema: Any, name: str, found: dict[str, str]) -> str:
    """The type of a part of a dungeon file. Each sort of object is added to `found`."""
    spelt = {"seed": "Seed", "format": "number", "rules": "Record<string, unknown>"}
    spelt |= {"line": "Position[]", "rect": "[x: number, y: number, w: number, h: number]"}
    if name in spelt:
        return spelt[name]
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2].title())
    if "enum" in schema or "const" in schema:
        choices = schema.get("enum", [schema.get("const")])
        named = (enum.name for enum in CPP.spoken_enums() if enum.words == choices)
        return next(named, " | ".join(map(repr, choices)))
    if "properties" in schema:
        title = {"": "DungeonFile", "legend": "TerrainDef", "layers": "PatchDef"}.get(name)
        title = title or f"{name.removesuffix('s').title()}Def"
        lines = [
            comment(part.get("description", "").replace("`", "'"), "  ")
            + f"  {k}{'?' * (k not in schema.get('required', []))}: {file_types(part, k, found)};\n"
            for k, part in schema["properties"].items()
        ]
        found[title] = f"export interface {title} {{\n{''.join(lines)}}}"
        return title
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        kinds = (file_types(choice, name, found) for choice in choices)
        return " | ".join(sorted(kinds, key=lambda kind: kind != "string"))
    if isinstance(items := schema.get("items"), list):
        return f"[{', '.join(file_types(item, name, found) for item in items)}]"
    if items:
        item = file_types(items, name, found)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if schema.get("type") == "object":
        return f"Record<string, {file_types(schema['additionalProperties'], name, found)}>"
    return {"integer": "number"}.get(kind := schema.get("type", "unknown"), kind)


def typescript(records: list[Struct], options: list[Struct]) -> Iterator[str]:
    yield "import type { Grid } from '../dungeon.js';"
    yield "import type { Place, Point, Position, Rules, Seed, Size, Wandering } from '../file.js';"
    yield "import type { Area, Goal, Reachable } from '../pathfinder.js';"
    yield "import type { PlainCalls } from '../resource.js';"
    for enum in CPP.spoken_enums():
        if enum.name not in (*INLINE, *TYPES, "ErrorCode", "GoalType", "Report", "RuleType"):
            yield f"{comment(enum.doc)}export type {enum.name} = {words(enum.name)};"
    for struct in [*records, *options]:
        if struct.name not in INLINE:
            body = members(struct, struct in options)
            yield f"{comment(struct.doc)}export interface {struct.name} {body}"
    parameters = (each for call in CPP.all_methods() for each in call.parameters)
    limits = sorted({wire(each) for each in parameters if each.means("SquareLimit")})
    yield f"/** @internal Those that may be Infinity. */\nexport const limitKeys = {limits};"
    spelt = {name: CPP.enums[name].words for name in ("Role", "BodyState", "Pose")}
    yield f"/** @internal */\nexport const bodyWords = {spelt} as const;"
    yield "/** @internal By their numbers in replies. A literal is the quickest to make. */"
    yield "export const records: (((next: () => unknown) => object) | null)[] = ["
    for struct in [*records, CPP.structs["Reachable"]]:
        literal = ", ".join(f"{camel(field.name)}: next()" for field in fields(struct))
        yield "  null," if is_table(struct) else f"  (next) => ({{ {literal} }}),"
    yield "];"
    found: dict[str, str] = {}
    file_types(json.loads((ROOT / "schema/dungeon.schema.json").read_bytes()), "", found)
    yield from found.values()
    for owner in OWNERS:
        file = owner.lower()
        by_hand = written_by_hand(f"web/src/{file}.ts", r"^  (?:get |static )?(\w+)\(")
        calls = [call for call in calls_of(owner) if camel(call.name) not in by_hand]
        yield f"declare module '../{file}.js' {{\n  interface {owner} {{"
        yield from map(signature, calls)
        yield f"  }}\n}}\n/** @internal */\nexport const {file}Calls: PlainCalls = {{"
        for call in calls:
            form = (
                "costs" if call.result.type == "Field" else "grid" if takes_grid(call) else "json"
            )
            row = ["property" if call.is_property else form, *map(wire, in_request(call))]
            yield f"  {camel(call.name)}: {json.dumps(row)},"
        yield "};"


def files() -> dict[str, str]:
    calls = [call for owner in OWNERS for call in calls_of(owner)]
    results = {call.result.type for call in calls} | {"SaveInfo", "Change"}
    records = CPP.reached_from(results, APART)
    given = {value.type for call in calls for value in call.parameters}
    taken_by_hand = written_by_hand("web/glue/arguments.hpp", r" (\w+)& out\);")
    apart = APART | taken_by_hand | {each.name for each in records}
    options = CPP.reached_from({*given, "WorldOptions", "GenerateOptions"}, apart)
    tables = [name for name, value in ENTRIES.items() if not value.means("Bytes")]
    operations = []
    for owner in OWNERS:
        by_hand = written_by_hand(f"web/glue/{owner.lower()}_*.cpp", r'\.add\(\s*"(\w+)"')
        operations.append(f"inline void add_plain_{owner.lower()}_operations(Table table) {{")
        for call in calls_of(owner):
            # One that gives a new object needs a handle for it.
            if camel(call.name) not in by_hand and call.result.type not in OWNERS:
                operations.append(operation(owner, call))
        operations.append("}")
    texts = {
        "operations.inc": [
            *(
                f"inline Result<> take(const Context& /*context*/, io::Json json, "
                f"ByName<{name}>& out) {{ return take_table(json, out); }}"
                for name in tables
            ),
            *map(taker, [*options, *(CPP.structs[n] for n in BOTH_WAYS)]),
            *operations,
        ],
        "replies.inc": [
            *(f"void put(const ByName<{n}>& it) const {{ put_table(it); }}" for n in tables),
            *(reply(struct, number) for number, struct in enumerate(records)),
            f"static constexpr int reachable_record = {len(records)};",
        ],
        "calls.ts": list(typescript(records, options)),
    }
    return {name: "\n".join([f"// {NOTICE}", *lines, ""]) for name, lines in texts.items()}
