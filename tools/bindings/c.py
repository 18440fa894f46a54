"""The bodies of the functions that denizen.h declares, and the conversions of its structs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tools.bindings.model import CPP, INDICES, NOTICE, C, Call, Struct, Value, written_by_hand

# The C++ twin of denizen_foo_bar is FooBar, but for these.
TWINS = {"denizen_path": ["Path", "Move"]}
# What C has no use for, or reaches in another way.
LEFT_OUT = {"Room.user", "DungeonDef.rules_user", "SimulationOptions.dungeon"}
LEFT_OUT |= {"ReadOptions.formats", "ReadOptions.read_file", "ReadOptions.note"}
HANDLES = ("Dungeon", "Pathfinder", "World", "Scenario")


def camel(name: str) -> str:
    return name.removeprefix("denizen_").title().replace("_", "")


def cpp_type(value: Value) -> str:
    spelt = {"text": "std::string", "filesystem::path": "std::filesystem::path"}
    return "int" if value.type in INDICES else spelt.get(value.type, value.type)


def with_counts(values: list[Value]) -> Iterator[tuple[Value, str]]:
    """Each value, with the name of the count that follows it if it is an array."""
    for value, after in zip(values, [*values[1:], None], strict=True):
        if value.type != "size_t":
            yield value, after.name if after and after.type == "size_t" else ""


def is_flattened(member: Value, names: set[str]) -> bool:
    inner = [each.name for each in CPP.structs[member.type].fields]
    return not member.many and (f"{member.name}_{inner[0]}" in names or {*inner[:2]} <= names)


def members(struct: Struct, twin: Struct) -> Iterator[tuple[str, Value]]:
    """Each C field's name with the member that it mirrors. C may flatten a nested struct."""
    names = {each.name for each in struct.fields}
    for member in twin.fields:
        if member.name in names:
            yield member.name, member
        elif member.type in CPP.structs and is_flattened(member, names):
            outer = f"or_none(it.{member.name})" if member.optional else f"it.{member.name}"
            for inner in CPP.structs[member.type].fields:
                name = inner.name if inner.name in names else f"{member.name}_{inner.name}"
                yield name, replace(inner, name=f"{outer}.{inner.name}")
        elif f"{twin.name}.{member.name}" not in LEFT_OUT:
            yield member.name, member


def conversions(struct: Struct, twin: Struct) -> tuple[list[str], list[str]]:
    """The statements that fill the C struct, and those that read it."""
    fields = {value.name: (value, count) for value, count in with_counts(struct.fields)}
    puts, gets = [], []
    for name, member in members(struct, twin):
        if name not in fields:
            raise ValueError(f"denizen.h: {struct.name} lacks `{name}`; run ./dev api")
        value, count = fields[name]
        it = member.name if "." in member.name else f"it.{member.name}"
        c = f"c.has_{name}, c.{name}" if f"has_{name}" in fields else f"c.{name}"
        c += f", c.{count}" if count else ""
        puts.append(f"put({c}, {it}, loans);")
        gets.append(f'get({it}, {c}, "{name}");')
    return puts, gets


def converters() -> Iterator[tuple[str, list[str]]]:
    """The head and the statements of each `put` and `get`."""
    by_hand = written_by_hand("src/c/*.cpp", r"^void get\((\w+)&")
    asked = [camel(call.name.removesuffix("_init")) for call in C.calls if "_init" in call.name]
    asked += [value.type for call in CPP.all_methods() for value in call.parameters]
    taken = {struct.name for struct in CPP.reached_from(asked, ["RuleValue"])}
    for struct in C.structs.values():
        for name in TWINS.get(struct.name, [camel(struct.name)]):
            puts, gets = conversions(struct, CPP.structs[name])
            yield f"void put({struct.name}& c, const {name}& it, Loans& loans)", puts
            if name in taken - by_hand:
                yield f"void get({name}& it, const {struct.name}& c, What /*what*/)", gets


def argument(value: Value, count: str, twin: Value) -> str:
    name = value.name
    if twin.type in HANDLES:
        return f"self({name})"
    if value.type == "void*":
        return f'bytes({name}, {count}, "{name}")'
    if count:
        return f'take_all<{cpp_type(twin)}>({name}, {count}, "{name}")'
    if twin.type == "text":
        given = f'{name} != nullptr ? {name} : ""' if twin.default == "{}" else name
        return f'text({given}, "{name}")'
    if value.type.endswith("*") and value.type != "char*":
        return f'take{"_optional" if twin.default else ""}<{twin.type}>({name}, "{name}")'
    if value.type in ("int32_t", "uint64_t", "double"):
        return name
    return f'from_c<{cpp_type(twin)}>({name}, "{name}")'


def twin_of(function: Call, given: list[tuple[Value, str]]) -> tuple[Call, list[Value]]:
    """The C++ call, and what each C argument is to it."""
    full = function.name.removeprefix("denizen_")
    for call in CPP.calls:
        bound = call.owner and not call.static
        wanted = [Value("", call.owner), *call.parameters] if bound else call.parameters
        owner = call.owner or (wanted[0].type if wanted else "")
        if (
            full in (f"{owner.lower()}_{call.name}", "" if call.owner else call.name)
            and [bool(count) for _, count in given] == [each.many for each in wanted[: len(given)]]
            and all(each.default for each in wanted[len(given) :])
        ):
            return call, wanted
    raise ValueError(f"denizen.h: no C++ call matches {function.name}; write it in src/c/")


def owns_memory(result: Value) -> bool:
    """Whether C would be left pointing into a result that is gone."""
    held = (each for struct in CPP.reached_from([result.type], ()) for each in struct.fields)
    owns = any((each.many or each.type == "text") and not each.borrowed for each in held)
    return owns and not result.borrowed and result.type != "Field"


def forwarded(function: Call) -> Iterator[str]:
    names = [each.name for each in function.parameters]
    inputs = function.parameters[: names.index("out")] if "out" in names else function.parameters
    given = list(with_counts(inputs)) if inputs else []
    call, wanted = twin_of(function, given)
    handle = names[0] if wanted and wanted[0].type in HANDLES else ""
    arguments = [argument(*pair, twin) for pair, twin in zip(given, wanted, strict=False)]
    if not call.result.fallible:
        # C++ answers these with nothing, and C with an error.
        checks = {"floor": "check_floor", "BodyId": "check_body"}
        for (value, _), twin in zip(given, wanted, strict=False):
            if twin.type in checks and not (twin.many or twin.nullable):
                yield f"{checks[twin.type]}(self({handle}), {value.name});"
    target = f"{call.owner}::" if call.owner else ""
    if len(wanted) > len(call.parameters):
        target = f"{arguments.pop(0)}."
    result = f"{target}{call.name}({', '.join(arguments)})"
    result = f"must({result})" if call.result.fallible else result
    if call.result.optional and call.result.type in INDICES:
        result = f'found({result}, "{call.result.type}", {names[1]})'
    elif call.result.optional:
        result = f"or_none({result})"
    result += ".costs" if call.result.type == "Field" else ""
    if "out" not in names:
        yield f"{result};"
    elif re.fullmatch(r"denizen_\w+\*\*", function.parameters[len(inputs)].type):
        yield from ("check_out(out);", f"hand_over(out, {result});")
    else:
        if handle in ("world", "pathfinder") and owns_memory(call.result):
            result = f"loans_of({handle}).keep({result})"
        # The result of a call that changes a world is optional.
        need = "Need::optional" if inputs and inputs[0].spelling == "denizen_world*" else ""
        where = ", ".join(filter(None, [*names[len(inputs) :], need]))
        yield f"const {'List' if 'count' in names else 'One'} result({where});"
        yield f"result.give({result}, loans_of({handle}));"


def body(function: Call) -> list[str]:
    name = function.name
    if name.endswith("_destroy"):
        return [f"delete {function.parameters[0].name};"]
    if name.endswith("_init"):
        return [f"return init<{camel(name.removesuffix('_init'))}>(out, struct_size);"]
    if name.startswith("denizen_name_of_"):
        return [f"return word<{camel(name.removeprefix('denizen_name_of_'))}>(value);"]
    return ["return guard([&] {", *(f"  {line}" for line in forwarded(function)), "});"]


def definition(head: str, statements: list[str]) -> str:
    return "\n".join([f"{head} {{", *(f"  {line}" for line in statements), "}"])


def files() -> dict[str, str]:
    top = f"// {NOTICE}\n// clang-format off\n"
    by_hand = written_by_hand("src/c/*.cpp", r"^\S.* (denizen_\w+)\(")
    header = [f"{top}#pragma once\n", '#include "c/conversions.hpp"\n', "namespace denizen::c {\n"]
    for enum in CPP.spoken_enums():
        head = f"inline int word_count({enum.name} /*of*/, What /*what*/)"
        header.append(f"{head} {{ return {len(enum.words)}; }}")
    header += [f"{head};" for head, _ in converters()]
    source = [f'{top}#include "c/handles.hpp"\n', "namespace denizen::c {\n"]
    source += [definition(*each) for each in converters()]
    source.append("\n}  // namespace denizen::c\n\nusing namespace denizen;")
    source.append("using namespace denizen::c;\n")
    for function in C.calls:
        if function.name not in by_hand:
            parameters = ", ".join(f"{each.spelling} {each.name}" for each in function.parameters)
            head = f"{function.result.spelling} {function.name}({parameters})"
            source.append(definition(head, body(function)))
    header.append("\n}  // namespace denizen::c")
    return {"generated.hpp": "\n".join(header) + "\n", "generated.cpp": "\n".join(source) + "\n"}
