"""The C++ of the Godot add-on's lower layer: a table of methods, and the keys of each struct."""

import json
import re
import textwrap
from collections.abc import Iterator

from tools.bindings.godot_calls import (
    EXTRAS,
    INNER,
    OBJECTS,
    Method,
    constant,
    fields_of,
    form_of,
    held,
    methods,
    records,
    shown_default,
    taken_type,
)
from tools.bindings.godot_help import pages
from tools.bindings.model import CPP, NOTICE, Struct

HEADERS = ("author", "picture", "sweep")
TYPES = {"Variant": "nil", "bool": "boolean", "int": "integer", "float": "real"}
TYPES |= {"StringName": "name", "PackedByteArray": "bytes", "PackedInt32Array": "integers"}
TYPES |= {"PackedFloat64Array": "reals", "PackedVector3Array": "vectors"}


def engine_type(name: str) -> str:
    return f"Type::{TYPES.get(name, name.lower())}"


def slot(name: str, declared: str, default: float | None = None) -> str:
    kind, detail, element = declared, "", "Variant"
    if found := re.fullmatch(r"Array\[(.*)\]", declared):
        kind, element = "Array", found[1]
    elif declared.startswith(("Denizen", "Error")):
        kind, detail = "int" if "." in declared or declared == "Error" else "Object", declared
    usual = "{}" if default is None else str(default).replace("inf", "unlimited")
    return f'Slot{{"{name}", {engine_type(kind)}, "{detail}", {engine_type(element)}, {usual}}}'


def quoted(words: list[str]) -> str:
    return ", ".join(map(json.dumps, words))


def described(struct: Struct) -> Iterator[str]:
    fields = fields_of(struct)
    yield f"template <> struct Described<{struct.name}> {{"
    yield f"  static constexpr std::array keys{{{quoted([each.name for each in fields])}}};"
    yield "  static void each(auto& it, auto visit) {"
    for each in fields:
        needed = ", true" * each.means("Needed")
        yield f"    visit({form_of(each).cpp}(), it.{each.inside}{each.name}{needed});"
    yield "  }\n};"


def body(method: Method) -> Iterator[str]:
    call = method.call
    target_index = None
    for index, value in enumerate(method.parameters):
        form = form_of(value).cpp
        if call.owner == "Goal" and value.type in ("Place", "Area"):
            target_index = index
            yield f"{value.type} {value.name};"
        elif value.type in OBJECTS:
            yield f"const auto& {value.name} = call.find<{form}>({index});"
        else:
            usual = f", {value.default}" * (value.default not in (None, "{}"))
            yield f"auto {value.name} = call.take<{form}>({index}{usual});"
    self = f"call.self<{held(method.owner)}>()"
    arguments = [
        each.name if each.type in OBJECTS or each.borrowed else f"std::move({each.name})"
        for each in method.parameters
    ]
    if call in EXTRAS + INNER:
        target, arguments = "extra::", [self] * (not method.is_static) + arguments
    elif call.owner and not call.static:
        target = f"{self}."
    else:
        target = f"{call.owner or 'denizen'}::"
        if method.self is not None:
            arguments.insert(method.self, self)
    made = f"{target}{call.name}({', '.join(arguments)})"
    if method.result.given == "void":
        yield f"{made};\n  return {{}};"
    elif target_index is not None:
        yield f"return call.with_target(call.give<{method.result.cpp}>({made}), {target_index});"
    else:
        yield f"return call.give{'_or_fail' * call.result.fallible}<{method.result.cpp}>({made});"


def table() -> Iterator[str]:
    rows = []
    for method in [*methods(), *(Method(each.owner, f"_{each.name}", each) for each in INNER)]:
        title = f"{method.class_name}_{method.name.lstrip('_')}"
        slots = [
            slot(each.name, taken_type(each), shown_default(each) if each.default else None)
            for each in method.parameters
        ]
        yield f"constexpr std::array<Slot, {len(slots)}> {title}_takes{{{', '.join(slots)}}};"
        yield f"Variant {title}(Call& call) {{"
        yield from (f"  {line}" for line in body(method))
        yield "}"
        result = "{}" if method.result.given == "void" else slot("", method.result.given)
        flags = f"{method.is_static}, {method.call.const and not method.is_static}".lower()
        names = quoted([method.class_name, method.name])
        rows.append(f"  {{{names}, {flags}, {result}, {title}_takes, {title}}},")
    yield from ["constexpr Method all_methods[] = {", *rows, "};"]


def source() -> Iterator[str]:
    yield f"// {NOTICE}"
    yield from (f"#include <denizen/{name}.hpp>" for name in HEADERS)
    yield '#include "extras.hpp"\n#include "methods.hpp"\nnamespace denizen::godot {'
    for enum in CPP.enums.values():
        yield f"template <> struct Described<{enum.name}> {{"
        yield f"  static constexpr std::array words{{{quoted(enum.words)}}};"
        yield f"  static constexpr int first = {enum.first};\n}};"
    for struct in records():
        yield from described(struct)
    yield "namespace {"
    yield from table()
    yield 'constexpr Constant all_constants[] = {\n  {"", "NO_WAY", no_way},'
    yield '  {"", "NEAREST_WAY", nearest_way},'
    for enum in CPP.enums.values():
        for value, word in enumerate(enum.words, enum.first):
            yield f"  {{{quoted([enum.name, constant(enum.name, word)])}, {value}}},"
    yield "};\nconstexpr const char* all_pages[] = {"
    for page in pages():
        # Some compilers refuse a long literal.
        parts = textwrap.wrap(page, 2000, drop_whitespace=False, replace_whitespace=False)
        yield "\n".join(json.dumps(part, ensure_ascii=False) for part in parts) + ","
    yield "};\n}"
    yield "std::span<const Method> methods() { return all_methods; }"
    yield "std::span<const Constant> constants() { return all_constants; }"
    yield "std::span<const char* const> help_pages() { return all_pages; }\n}"


def files() -> dict[str, str]:
    return {"methods.cpp": "\n".join([*source(), ""])}
