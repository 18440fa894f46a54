"""The C interface as a language that loads it sees it: objects with methods, and records.

Each C parameter and field is joined with its C++ twin, which says what it means.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tools.bindings.c import TWINS, camel, members, with_counts
from tools.bindings.model import CPP, INDICES, C, Call, Struct, Value

OBJECTS = ("dungeon", "pathfinder", "world", "scenario")
HANDLES = [name.removeprefix("denizen_") for name, it in C.aliases.items() if " struct " in it.text]
# A report is read whole and destroyed, so that users never meet one.
REPORTS = [name for name in HANDLES if name.endswith("_report")]
ENUMS = {name.removeprefix("denizen_"): CPP.enums[camel(name)] for name in C.enums}
del ENUMS["error_code"]
# What each language's own runtime calls.
PLUMBING = r"error_\w+|version|(to_)?seconds|buffer_\w+|name_of_\w+|\w+_(init|destroy)"


@dataclass(frozen=True)
class Slot:
    """A parameter, a field or a result."""

    name: str
    #: Of one element: a C type without `denizen_` or `_t`, or else `text` or `bytes`.
    type: str
    #: `one`, a `pointer` to one, an `array` with its `count`, or `fixed` in place with a `length`.
    shape: str = "one"
    count: str = ""
    length: int = 0
    #: The flag beside it that says whether it is set.
    has: str = ""
    #: Which of INDICES it is, if any.
    index: str = ""
    optional: bool = False
    #: Whether 0 or empty text stands for nothing.
    or_none: bool = False
    #: Whether it is a table whose elements are each a name and a value.
    by_name: bool = False
    default: str | None = None
    doc: str = ""


@dataclass(frozen=True)
class Record:
    name: str
    doc: str
    fields: list[Slot]
    sized: bool
    has_init: bool


@dataclass(frozen=True)
class Function:
    symbol: str
    #: The object or report whose method or maker it is, if any, and its name there.
    owner: str
    name: str
    #: Which parameter is that object. None for a maker.
    self: int | None
    parameters: list[Slot]
    results: list[Slot]
    changes: bool
    doc: str


def slot(value: Value, count: str, twin: Value | None) -> Slot:
    name = re.sub(r"^denizen_|(_t)?( const)?\*", "", value.type).removesuffix("_t")
    shape = "array" if count else "fixed" if value.length else "one"
    if name in ("char", "void"):
        name = "text" if name == "char" else "bytes"
        shape = "array" if value.type.count("*") == 2 else "one"
    elif shape == "one" and "*" in value.type and name not in HANDLES:
        shape = "pointer"
    twin = twin or Value("", "")
    index = twin.type if twin.type in INDICES and name == "int32" else ""
    if twin.type == "bool":
        name = "bool"
    return replace(
        Slot(value.name, name, shape, count, value.length, index=index, doc=twin.doc),
        optional=twin.optional,
        or_none=twin.means("OrNone", "OrEmpty", "UserData"),
        by_name=twin.means("ByName"),
    )


def record(struct: Struct) -> Record:
    twins = [CPP.structs[name] for name in TWINS.get(struct.name, [camel(struct.name)])]
    meant = {name: member for twin in twins for name, member in members(struct, twin)}
    names = [each.name for each in struct.fields]
    fields = [
        replace(
            slot(value, count, meant[value.name]),
            has=f"has_{value.name}" if f"has_{value.name}" in names else "",
        )
        for value, count in with_counts(struct.fields)
        if value.name in meant
    ]
    fields = [replace(each, optional=each.optional or each.shape == "pointer") for each in fields]
    has_init = any(call.name == f"{struct.name}_init" for call in C.calls)
    name = struct.name.removeprefix("denizen_")
    return Record(name, twins[0].doc, fields, "struct_size" in names, has_init)


def twin_of(name: str) -> Call | None:
    owner, _, method = name.partition("_")
    for where, wanted in (("", name), (camel(owner), method), ("", method)):
        for call in CPP.methods(where) if where in ("", *map(camel, OBJECTS)) else ():
            if call.name == wanted:
                return call
    return None


def function(call: Call) -> Function:
    name = call.name.removeprefix("denizen_")
    twin = twin_of(name)
    given = [*(each.name for each in call.parameters), "out"].index("out")
    inputs = list(with_counts(call.parameters[:given])) if given else []
    meant = twin.parameters if twin else []
    # C++ has no parameter for the object, and C may lack some at the end.
    bound = twin and twin.owner and not twin.static
    meanings: list[Value | None] = [None, *meant] if bound else [*meant]
    parameters = []
    for (value, count), meaning in zip(inputs, meanings + [None] * len(inputs), strict=False):
        made = slot(value, count, meaning)
        parameters.append(replace(made, default=meaning.default if meaning else None))

    results = []
    outs = call.parameters[given:]
    for value in (each for each in outs if each.type not in ("size_t", "size_t*")):
        listed = value.name == "out" and any(each.name == "count" for each in outs)
        pointee = replace(value, type=value.type.removesuffix("*"))
        made = slot(pointee, "count" * listed, twin.result if twin else None)
        if made.type == "buffer":
            is_bytes = twin and twin.result.type == "uint8_t"
            made = replace(made, type="bytes" if is_bytes else "text", shape="buffer")
        results.append(made)

    objects = [n for n, each in enumerate(parameters) if each.type in HANDLES]
    is_maker = results and results[0].type in OBJECTS and (name.endswith("create") or not objects)
    self = objects[0] if objects and not is_maker else None
    owner = results[0].type if is_maker else "" if self is None else parameters[self].type
    changes = self is not None and not inputs[self][0].spelling.startswith("const")
    # A list that did not fit is asked for again, unless it is known to be of bodies.
    lists = [each.type for each in results if each.shape == "array"]
    if changes and owner == "world" and lists not in ([], ["body_id"]):
        raise ValueError(f"{call.name} changes a world, so it can only list bodies")
    short = re.sub(rf"^{owner}_|_{owner}$", "", name) if owner else name
    doc = twin.doc if twin else call.doc
    return Function(call.name, owner, short, self, parameters, results, changes, doc)


def functions() -> Iterator[Function]:
    for call in C.calls:
        if not re.fullmatch(PLUMBING, call.name.removeprefix("denizen_")):
            yield function(call)


RECORDS = {each.name: each for each in map(record, C.structs.values())}
FUNCTIONS = list(functions())
