"""The Lua module: the parts in lua/src, joined with a description of the C interface."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict

from tools.bindings.foreign import ENUMS, FUNCTIONS, OBJECTS, RECORDS, REPORTS
from tools.bindings.headers import ROOT, declared_in
from tools.bindings.model import CPP, NOTICE

# Each may require those before it. The last is what the module gives.
PARTS = ("native", "values", "calls", "face")


def literal(value: object) -> str:
    """A Lua expression. A table leaves out what is empty or false."""
    if isinstance(value, dict):
        kept = {k: v for k, v in value.items() if k != "doc" and v not in (None, "", False)}
        return "{" + ", ".join(f'["{key}"] = {literal(part)}' for key, part in kept.items()) + "}"
    if isinstance(value, list):
        return "{" + ", ".join(map(literal, value)) + "}"
    return json.dumps(value)


def declarations() -> Iterator[str]:
    for it in declared_in("denizen.h"):
        if it.kind == "struct":
            fields = (each.text for each in declared_in("denizen.h") if each.holder == it.name)
            yield f"typedef struct {it.name} {{ {'; '.join(fields)}; }} {it.name};\n"
        elif it.kind == "enumerator":
            yield f"enum {{ {it.text} }};\n"
        elif it.kind in ("alias", "function"):
            yield f"{it.text};\n"


def description() -> Iterator[str]:
    yield f"return {{\n  declarations = [[{''.join(declarations())}]],"
    yield f"  error_codes = {literal(CPP.enums['ErrorCode'].words)},\n  enums = {{"
    yield from (f"    {name} = {literal(enum.words)}," for name, enum in ENUMS.items())
    yield "  },\n  records = {"
    yield from (f"    {name} = {literal(asdict(each))}," for name, each in RECORDS.items())
    yield "  },\n  functions = {"
    for each in FUNCTIONS:
        # Lua counts from 1.
        self = None if each.self is None else each.self + 1
        yield f"    {literal({**asdict(each), 'self': self})},"
    yield "  },\n}"


def files() -> dict[str, str]:
    parts = {"description": "\n".join(description())}
    parts |= {name: (ROOT / f"lua/src/{name}.lua").read_text(encoding="utf-8") for name in PARTS}
    lines = ["-- Denizen for LuaJIT. Keep it beside libdenizen.so or libdenizen.dll."]
    lines += [f"-- {NOTICE}", "local parts = {}"]
    for name, text in parts.items():
        joined = re.sub(r'require\("denizen\.(\w+)"\)', r"parts.\1", text)
        lines.append(f"parts.{name} = (function()\n{joined}\nend)()")
    return {"denizen.lua": "\n".join([*lines, f"return parts.{PARTS[-1]}", ""])}


def surface() -> list[str]:
    """Each function of the module and method of its objects. Records are those of C."""
    face = (ROOT / "lua/src/face.lua").read_text(encoding="utf-8")
    found = {}
    for each in FUNCTIONS:
        name = f"{each.owner}:{each.name}"
        if each.self is None:
            symbol = each.symbol.removeprefix("denizen_")
            name = f"denizen.{f'new_{each.owner}' if each.name == 'create' else symbol}"
        if each.owner not in REPORTS and not re.search(rf"\.{each.name}\b[^=\n]*= nil", face):
            own = (slot for index, slot in enumerate(each.parameters) if index != each.self)
            found[name] = ", ".join(slot.name + "?" * bool(slot.default) for slot in own)
    for owner, name, parameters in re.findall(r"function (\w+)([:.]\w+)\((.*?)\)", face):
        for holder in ("dungeon", "world") if owner == "class" else (owner.lower(),):
            found[holder + name] = parameters
    found |= {f"{owner}:free": "" for owner in OBJECTS}
    return sorted(f"{name}({parameters})" for name, parameters in found.items())
