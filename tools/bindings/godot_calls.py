"""The classes of the Godot add-on: which calls each has, and the form of each value there."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tools.bindings.model import CPP, INDICES, Call, Struct, Value

OBJECTS = ("Dungeon", "Pathfinder", "World", "Scenario", "Simulation")
# Time is a float, enumerations are constants, rules are a Dictionary, and every format is read.
LEFT_OUT = {"name_of", "seconds", "to_seconds", "get_rule", "set_rule", "import_formats"}
# Functions, which no script can give.
HIDDEN = ("MapFormat", "FileReader")

STRUCTS = CPP.structs | {
    "Poses": Struct(
        "Poses",
        "Where many bodies are, as arrays.",
        [
            Value("positions", "Position", many=True, doc="The centre of each."),
            Value("facings", "Position", many=True, doc="The direction that each faces."),
            Value("in_reach_of", "BodyId", many=True, doc="Its quarry if that is in reach, or 0."),
        ],
    ),
    "BodyArrays": Struct(
        "BodyArrays",
        "The bodies of a floor, as arrays. Each holds that part of every `Body`.",
        [
            Value("id", "BodyId", many=True),
            Value("kind", "int", many=True, doc="An index into `kinds`, or -1."),
            *(Value(name, "int", many=True) for name in ("role", "state", "pose", *"xywh")),
            *(Value(name, "Position", many=True) for name in ("position", "facing")),
            Value("quarry", "BodyId", many=True),
            Value("in_reach", "uint8_t", many=True),
        ],
    ),
}


def extra(title: str, result: Value, doc: str, *parameters: Value) -> Call:
    owner, _, name = title.rpartition(".")
    return Call(owner, name, list(parameters), result, doc, True, owner != "World")


# Those of godot/src/extras.hpp.
EXTRAS = [
    extra("version", Value("", "text"), "The version of the library."),
    extra(
        "last_error",
        Value("", "Error", optional=True),
        "Why this thread's last call failed, or null if it did not.",
    ),
    extra(
        "print_errors",
        Value("", "bool"),
        "Sets whether this thread's calls print why they fail, and gives the earlier setting.",
        Value("on", "bool"),
    ),
    extra(
        "Pathfinder.create",
        Value("", "Pathfinder"),
        "Starts from the dungeon as it was created. It learns a floor at its first search.",
        Value("dungeon", "Dungeon"),
    ),
    extra(
        "World.poses",
        Value("", "Poses", fallible=True),
        "What a frame needs of many bodies, as arrays. It is far quicker than `body` for each.",
        Value("who", "BodyId", many=True),
    ),
    extra(
        "World.body_arrays",
        Value("", "BodyArrays"),
        "The bodies on a floor, by id, as packed arrays. It is far quicker than `bodies_on`.",
        Value("floor", "floor"),
    ),
]
# What the nodes need for their saves. Scripts see each with an underscore before it.
INNER = [
    extra(
        "with_parts",
        Value("", "uint8_t", many=True, fallible=True),
        "",
        Value("save", "uint8_t", many=True),
        Value("parts", "uint8_t", many=True),
    ),
    extra("parts_in", Value("", "uint8_t", many=True), "", Value("save", "uint8_t", many=True)),
    extra("World.has_step_events", Value("", "bool"), ""),
]


@dataclass(frozen=True)
class Form:
    cpp: str  #: A form of godot/src/forms.hpp.
    given: str  #: The type in GDScript of a result.
    taken: str = ""  #: That of an argument, if it is another.


PLAIN = {
    "bool": Form("Flag", "bool"),
    "double": Form("Real", "float"),
    "GameTime": Form("Time", "float"),
    "Glyph": Form("Letter", "String"),
    "text": Form("Words<Type::string>", "String"),
    "filesystem::path": Form("FilePath", "String"),
    "Note": Form("Listener", "Callable"),
    "Point": Form("Square", "Vector2i"),
    "Size": Form("Extent", "Vector2i"),
    "StepRange": Form("Steps", "Vector2i"),
    "Place": Form("Where", "Vector3i", "Variant"),
    "Position": Form("Metric", "Vector3"),
    "BodyId": Form("Who", "int", "Variant"),
    **{name: Form(f"{name.title()}Name", "StringName", "Variant") for name in INDICES},
    **{
        name: Form(f"Whole<{name}>", "int")
        for name in ("int", "int64_t", "uint64_t", "uint8_t", "size_t", "PackId")
    },
}
PACKED = {
    "uint8_t": ("bytes, std::uint8_t", "PackedByteArray"),
    "double": ("reals, double", "PackedFloat64Array"),
    "int": ("integers, std::int32_t", "PackedInt32Array"),
    "BodyId": ("integers, std::int32_t", "PackedInt32Array"),
    "Position": ("vectors, Vector3", "PackedVector3Array"),
}
# These have a shorter form too, or may be a resource.
LOOSE = ("Area", "Goal", "Kind")
ENTRIES = CPP.entries()


def held(owner: str) -> str:
    return "NamedPathfinder" if owner == "Pathfinder" else owner


def element_form(value: Value) -> Form:
    name = value.type
    if value.means("HourlyChance"):
        return Form("Chance", "float", "Variant")
    if value.means("Bytes"):
        return Form("Blob", "PackedByteArray")
    if name == "text" and "string_view" in value.spelling:
        return Form("Words<Type::name>", "StringName", "String")
    if name in PLAIN:
        return PLAIN[name]
    if name in OBJECTS:
        return Form(f"Object<{held(name)}>", f"Denizen{name}")
    if name in CPP.enums:
        return Form(f"Choice<{name}>", f"Denizen.{name}")
    if name in STRUCTS:
        return Form(f"Record<{name}>", "Dictionary", "Variant" * (name in LOOSE))
    raise ValueError(f"Godot has no form for the type {name} of {value.name or 'a result'}")


def form_of(value: Value) -> Form:
    if value.means("ByName"):
        form = Form(f"Table<{value.type}, {form_of(ENTRIES[value.type]).cpp}>", "Dictionary")
    else:
        form = element_form(value)
        if value.many and value.type in PACKED:
            stored, packed = PACKED[value.type]
            form = Form(f"Packed<{form.cpp}, Type::{stored}>", packed)
        elif value.many:
            given = "Array[int]" if value.type in CPP.enums else f"Array[{form.given}]"
            form = Form(f"List<{form.cpp}>", given, "Variant" if value.type == "Goal" else "Array")
    return Form(f"Maybe<{form.cpp}>", "Variant") if value.optional else form


def fields_of(struct: Struct) -> list[Value]:
    return [each for each in CPP.flattened(struct).fields if each.type not in HIDDEN]


@dataclass(frozen=True)
class Method:
    owner: str  #: One of OBJECTS, or empty.
    name: str
    call: Call
    #: The index of the parameter of a free function that is the object.
    self: int | None = None

    @property
    def class_name(self) -> str:
        return f"Denizen{self.owner}"

    @property
    def is_static(self) -> bool:
        return self.call.static or not self.owner

    @property
    def parameters(self) -> list[Value]:
        return [each for index, each in enumerate(self.call.parameters) if index != self.self]

    @property
    def result(self) -> Form:
        result = self.call.result
        if result.type == "void":
            return Form("void", "Error" if result.fallible else "void")
        # A search by id would be of no use if it gave the id.
        if result.type in INDICES and result.optional:
            return Form("Found", "int")
        if self.call.title == "Simulation.report":
            return PLAIN["text"]
        return form_of(result)


def methods() -> Iterator[Method]:
    """A free function that takes an object is its method, unless it makes another."""
    for call in [*(each for owner in OBJECTS for each in CPP.methods(owner)), *EXTRAS]:
        yield Method(call.owner, call.name, call)
    for call in CPP.methods("Goal"):
        if call.static:
            yield Method("", f"goal_{call.name}", call)
    for call in CPP.calls:
        if not call.owner and call.name not in LEFT_OUT:
            types = [each.type for each in call.parameters]
            self = next((index for index, name in enumerate(types) if name in OBJECTS), None)
            yield Method("" if self is None else types[self], call.name, call, self)


def records() -> list[Struct]:
    values = [v for each in methods() for v in (*each.parameters, each.call.result)]
    reached = CPP.reached_from({each.type for each in values}, {*PLAIN, *ENTRIES})
    return [*reached, STRUCTS["Poses"], STRUCTS["BodyArrays"]]


def constant(enum: str, word: str) -> str:
    """Godot's constants share one class, so each begins with its enumeration: EVENT_NOTICED."""
    prefix = re.sub(r"(?<=.)(?=[A-Z])", "_", enum.removesuffix("Type"))
    return f"{prefix}_{word}".upper()


def taken_type(value: Value) -> str:
    form = form_of(replace(value, spelling=""))
    return form.taken or form.given


def shown_default(value: Value) -> float:
    """As a number, where 0 is the type's empty value."""
    default = value.default or "{}"
    enum, _, word = default.rpartition("::")
    if enum in CPP.enums:
        return CPP.enums[enum].words.index(word) + CPP.enums[enum].first
    named = {
        "unlimited": "inf",
        "GameTime::max()": "inf",
        "true": "1",
        "limits::floor_side": "16384",
    }
    named |= {"no_way": "-1", "nearest_way": "-2"}
    named |= dict.fromkeys(["{}", "false", "BodyId::none"], "0")
    return float(named.get(default, default))
