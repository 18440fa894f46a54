"""The pages that Godot's editor shows for the add-on's native classes."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from tools.bindings.godot_calls import (
    OBJECTS,
    PLAIN,
    STRUCTS,
    Method,
    constant,
    fields_of,
    form_of,
    methods,
    shown_default,
    taken_type,
)
from tools.bindings.headers import declared_in
from tools.bindings.model import CPP, Value

CONVENTIONS = """\
The library's functions and constants. For a scene, start with [DenizenWorld3D] or \
[DenizenWorld2D].
A square or a size is a [Vector2i]. A place is `Vector3i(x, y, floor index)`, and a call also \
takes `[floor, x, y]`. A position is a [Vector3] in metres, with y up. Time is in seconds.
A floor, way or kind is its id, and a call also takes its index. A body is a number, or 0 for \
none, and a call also takes its name. An area is a place, or any [Dictionary] with `at` and \
`size`. A goal is a place, or what [method goal_next_to] and its like give.
A call that fails changes nothing and prints the cause. It gives an [enum @GlobalScope.Error] or \
an empty value, and [method last_error] tells more."""


def markup(doc: str) -> str:
    return re.sub(r"`([^`]*)`", r"[code skip-lint]\1[/code]", doc)


def typed(parent: Element, tag: str, name: str, /, **attributes: str) -> None:
    if name.startswith("Denizen.") or name == "Error":
        name, attributes["enum"] = "int", name
    SubElement(parent, tag, attributes, type=re.sub(r"Array\[(.*)\]", r"\1[]", name))


def keys_of(title: str, value: Value) -> list[str]:
    if value.type not in STRUCTS or value.type in PLAIN or value.means("ByName"):
        return []
    lines = [f"[b]Keys of {title}:[/b]"]
    for field in fields_of(STRUCTS[value.type]):
        lines.append(f"- `{field.name}` ({form_of(field).given.replace('[', '[lb]')}) {field.doc}")
    return lines


def default_text(value: Value) -> str:
    number, kind = shown_default(value), taken_type(value)
    if kind == "bool":
        return str(bool(number)).lower()
    empty = {"Variant": "null", "Dictionary": "{}", "String": '""'}
    return f"{number:g}" if number else empty.get(kind, "[]" if value.many else "0")


def describe(parent: Element, method: Method) -> None:
    qualifiers = "static" if method.is_static else "const" * method.call.const
    element = SubElement(parent, "method", name=method.name, qualifiers=qualifiers)
    typed(element, "return", method.result.given)
    lines = [method.call.doc]
    for index, value in enumerate(method.parameters):
        default = {"default": default_text(value)} if value.default else {}
        typed(element, "param", taken_type(value), index=str(index), name=value.name, **default)
        lines += keys_of(f"`{value.name}`", value) if value.type not in ("Area", "Goal") else []
    lines += keys_of("each" if method.call.result.many else "the result", method.call.result)
    SubElement(element, "description").text = markup("\n".join(lines))


def page(owner: str) -> str:
    docs = (it.doc for it in declared_in("*.hpp") if it.kind == "class" and it.name == owner)
    doc = markup(next(docs, CONVENTIONS))
    root = Element("class", name=f"Denizen{owner}", inherits="RefCounted" if owner else "Object")
    SubElement(root, "brief_description").text = doc.partition(". ")[0] + "."
    SubElement(root, "description").text = doc + "\n[Denizen] gives the forms of values." * bool(
        owner
    )
    listed = SubElement(root, "methods")
    for method in sorted(methods(), key=lambda each: each.name):
        if method.owner == owner:
            describe(listed, method)
    listed = SubElement(root, "constants")
    for enum in () if owner else CPP.enums.values():
        for value, (word, said) in enumerate(zip(enum.words, enum.docs, strict=True), enum.first):
            keys = {"name": constant(enum.name, word), "value": str(value), "enum": enum.name}
            SubElement(listed, "constant", keys).text = markup(said or enum.doc)
    # Godot's reader takes <a /> as an element that is never closed, unless it expects no text.
    return tostring(root, encoding="unicode").replace("<constants />", "")


def pages() -> list[str]:
    return [page(owner) for owner in ("", *OBJECTS)]
