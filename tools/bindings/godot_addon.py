"""The text files of the Godot add-on: godot/addon, the 2-D twins of its nodes, and resources."""

import hashlib
import re
import string
import textwrap
from collections.abc import Iterator

from tools.bindings.godot_calls import PLAIN, constant, fields_of
from tools.bindings.headers import ROOT
from tools.bindings.model import CPP, NOTICE, Value

SOURCE = ROOT / "godot/addon"
RESOURCES = ("Kind", "Terrain", "Faction")
# Vector3i and PackedVector3Array hold the library's places and metres, so they stay.
TWINS = {r"3D\b": "2D", r"_3d\b": "_2d", r"\bVector3\b": "Vector2", "GridMap": "TileMapLayer"}
# Godot's own colours for the icons of 3-D and 2-D nodes.
TWINS["#fc7f7f"] = "#8da5f3"
UNITS = {"Metres": "m", "MetresPerSecond": "m/s", "Seconds": "s", "Degrees": "°"}


def twin(text: str) -> str:
    for pattern, replacement in TWINS.items():
        text = re.sub(pattern, replacement, text)
    return text


def comment(doc: str) -> Iterator[str]:
    marked = re.sub(r"`([^`]*)`", r"[code]\1[/code]", doc)
    return (f"## {line}" for line in textwrap.wrap(marked, 96))


def exported(field: Value) -> tuple[str, str, str]:
    """Its annotation, type and default. The inspector has no null, so one value means unset."""
    if field.means("ByName"):
        return "@export", "Dictionary", "{}"
    if field.many:
        return "@export", "PackedStringArray", "[]"
    if field.type in CPP.enums:
        enum = CPP.enums[field.type]
        word = (field.default or "").partition("::")[2] or enum.words[0]
        return "@export", f"Denizen.{enum.name}", f"Denizen.{constant(enum.name, word)}"
    kind = PLAIN[field.type].given
    usual = (field.default or "").strip("{}")
    if kind in ("float", "int"):
        unit = next((f', "suffix:{UNITS[each]}"' for each in field.meanings if each in UNITS), "")
        step = 0.01 if kind == "float" else 1
        hint = f'@export_range({-field.optional}, 10, {step}, "or_greater", "hide_control"{unit})'
        return hint, kind, "-1" if field.optional else usual or "0"
    if kind == "Vector2i":
        return "@export", kind, "Vector2i.ZERO" if field.optional else "Vector2i.ONE"
    text = usual.removeprefix("U").replace("'", '"') or '""'
    return "@export", kind, usual or "false" if kind == "bool" else text


def group_of(field: Value) -> str:
    """Its heading in the inspector. Those with none come first."""
    if field.name in ("user", "was"):
        return "Updates and your data"
    return "Senses and tactics" if field.inside else ""


def resource(name: str) -> Iterator[str]:
    struct = CPP.structs[name]
    yield f'# {NOTICE}\n@tool\n@icon("icons/{name.lower()}.svg")'
    yield f"class_name Denizen{name}\nextends Resource"
    yield from comment(f"{struct.doc} A value that is -1, or empty, is unset.")
    always, if_set = [], []
    group = ""
    for field in sorted(fields_of(struct), key=group_of):
        if group != group_of(field):
            group = group_of(field)
            yield f'\n@export_group("{group}")'
        annotation, kind, default = exported(field)
        unset = f" {default} is unset." * (default in ("-1", "Vector2i.ZERO"))
        yield from ["", *comment(field.doc + unset)]
        declared = f"var {field.name}: {kind} = {default}"
        yield annotation + (" " if len(annotation + declared) < 100 else "\n") + declared
        if field.optional:
            test = f"{field.name} != {default}"
            if default in ("-1", "[]", "{}"):
                test = f"{field.name} >= 0" if default == "-1" else f"not {field.name}.is_empty()"
            if_set.append(f"\tif {test}:\n\t\tkeys.{field.name} = {field.name}")
        else:
            always.append(f"\t\t{field.name} = {field.name},")
    yield "\n\n## Its keys as the library takes them. A call takes the resource itself too."
    yield from ["func to_dictionary() -> Dictionary:", "\tvar keys := {", *always, "\t}", *if_set]
    yield "\treturn keys\n"


def uid_of(name: str) -> str:
    """The same in every release, so that a user's scenes find their files after an update."""
    digits = string.ascii_lowercase[:-1] + string.digits[:-1]
    number = int.from_bytes(hashlib.sha256(f"denizen/{name}".encode()).digest()[:8], "big") >> 1
    text = ""
    while number:
        number, digit = divmod(number, len(digits))
        text = digits[digit] + text
    return f"uid://{text}"


def with_uids(texts: dict[str, str]) -> Iterator[tuple[str, str]]:
    for name, text in texts.items():
        if name.endswith((".gd", ".gdextension")):
            yield f"{name}.uid", uid_of(name) + "\n"
        is_resource = name.endswith((".tscn", ".tres"))
        yield name, text.replace("]", f' uid="{uid_of(name)}"]', 1) if is_resource else text


def files() -> dict[str, str]:
    paths = sorted(path for path in SOURCE.rglob("*") if path.is_file())
    texts = {path.relative_to(SOURCE).as_posix(): path.read_text("utf-8") for path in paths}
    twins = {twin(name): twin(text) for name, text in texts.items() if twin(name) != name}
    made = {f"{name.lower()}.gd": "\n".join(resource(name)) for name in RESOURCES}
    return dict(with_uids(twins | made | texts))


def surface() -> Iterator[str]:
    """The public members of the 3-D nodes. The 2-D ones follow those, and the rest follows C++."""
    member = r"^(?:@export\S*(?:\(.*?\))? )?((?:static )?(?:func|var|signal|enum) [a-zA-Z].*?):?$"
    for path in sorted(SOURCE.glob("nodes/*.gd")):
        text = re.sub(r"\(\n\t*(.*)\n\)", r"(\1)", path.read_text("utf-8"))
        name = re.findall(r"class_name (\w+)", text)[0]
        yield from (f"{name}: {line}" for line in re.findall(member, text, re.MULTILINE))
