"""Adds to denizen.h whatever the C++ headers have and it lacks.

That file fixes the binary layout, so it is kept and not written anew: a field goes at the end of
its struct, and a call after the one that it follows in C++.
"""

import re
from collections.abc import Iterator

from tools.bindings.c import HANDLES, LEFT_OUT, TWINS, camel, members, with_counts
from tools.bindings.headers import HEADERS
from tools.bindings.model import CPP, ELSEWHERE, INDICES, C, Call, Struct, Value, written_by_hand

PLAIN = {"bool": "denizen_bool", "GameTime": "denizen_time", "text": "const char*"}
PLAIN |= dict.fromkeys(["int", *INDICES], "int32_t")
PLAIN |= {"Move": "denizen_path", "Field": "double", "filesystem::path": "const char*"}
WIDE = ("double", "int64_t", "uint64_t", "size_t", "denizen_time")
# It is the call of every frame, and denizen_world_advance_until has the rest.
SHORT_FORMS = ("denizen_world_advance",)


def snake(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


def c_type(name: str) -> str:
    return PLAIN.get(name) or (f"denizen_{snake(name)}" if name[0].isupper() else name)


def is_sized(name: str) -> bool:
    if known := C.structs.get(c_type(name)):
        return known.fields[0].name == "struct_size"
    return name in CPP.structs and name not in ("Field", *CPP.entries())


def listed(value: Value) -> list[tuple[str, str]]:
    element = "void" if value.means("Bytes") else c_type(value.type)
    pointer = f"{element} const*" if element.endswith("*") else f"const {element}*"
    return [(pointer, value.name), ("size_t", f"{value.name.removesuffix('s')}_count")]


def field_forms(value: Value) -> list[tuple[str, str]]:
    """The type and the name of each C field that stands for a member."""
    if value.length:
        return [(c_type(value.type), f"{value.name}[{value.length}]")]
    if value.many or value.means("Bytes"):
        return listed(value)
    if is_sized(value.type):
        return [(f"const {c_type(value.type)}*", value.name)]
    flag = [("denizen_bool", f"has_{value.name}")] * value.optional
    return [*flag, (c_type(value.type), value.name)]


def measure(type: str, name: str = "") -> tuple[int, int]:
    """The size and the alignment of a field on a 64-bit target."""
    length = int(found[1]) if (found := re.search(r"\[(\d+)\]", name)) else 1
    if type in C.structs:
        parts = [measure(f.type, f"[{f.length or 1}]") for f in C.structs[type].fields]
        return length * sum(size for size, _ in parts), max(align for _, align in parts)
    size = 8 if "*" in type or type in WIDE else 1 if type == "char" else 4
    return length * size, size


def padded(forms: list[tuple[str, str]], before: Struct) -> Iterator[str]:
    """Fields to follow those of a struct, with a `reserved` wherever a compiler would pad."""
    offset, widest = measure(before.name) if before.fields else (0, 4)
    gaps = sum(each.name.startswith("reserved") for each in before.fields)
    for type, name in [*forms, ("", "")]:
        size, align = measure(type, name) if type else (0, widest)
        if offset % align:
            offset, gaps = offset + 4, gaps + 1
            yield f"  uint32_t reserved{f'_{gaps}' * (gaps > 1)};\n"
        offset, widest = offset + size, max(widest, align)
        yield f"  {type} {name};\n" * bool(type)


def parameters(call: Call) -> Iterator[str]:
    if call.owner and not call.static:
        yield f"{'const ' * call.const}{c_type(call.owner)}* {snake(call.owner)}"
    for value in call.parameters:
        if value.optional:
            raise ValueError(f"C cannot leave out `{value.name}`; put it in a struct of options")
        if value.many:
            yield from map(" ".join, listed(value))
        elif is_sized(value.type) or value.type in ("Goal", *HANDLES):
            yield f"{'const ' * (not value.written)}{c_type(value.type)}* {value.name}"
        else:
            yield f"{c_type(value.type)} {value.name}"
    result = call.result
    if result.type == "text" and not result.borrowed:
        yield "denizen_buffer** out"
    elif result.many or result.type == "Field":
        yield f"{c_type(result.type)}* out, size_t capacity, size_t* count"
    elif result.type != "void":
        yield f"{c_type(result.type)}*{'*' * (result.type in HANDLES)} out"


def function_of(call: Call) -> Call | None:
    """A function about a dungeon or a world may have the name of a method."""
    owners = [call.owner] if call.owner else ["", "Dungeon", "World"]
    names = {f"denizen_{snake(owner)}_{call.name}".replace("__", "_") for owner in owners}
    return next((each for each in C.calls if each.name in names), None)


def lacks_arguments(function: Call, call: Call) -> bool:
    given = function.parameters[: [*(p.name for p in function.parameters), "out"].index("out")]
    wanted = len(call.parameters) + bool(call.owner and not call.static)
    return bool(given) and len(list(with_counts(given))) < wanted


class Header:
    def __init__(self) -> None:
        self.text = (HEADERS / "denizen.h").read_text(encoding="utf-8")

    def find(self, pattern: str) -> re.Match[str]:
        if found := re.search(pattern, self.text, re.MULTILINE):
            return found
        raise ValueError(f"denizen.h has nothing like {pattern}")

    def insert(self, at: int, text: str) -> None:
        self.text = self.text[:at] + text + self.text[at:]

    def has(self, name: str) -> bool:
        return re.search(rf"\b{name}[;(]", self.text) is not None

    def declared(self, name: str) -> re.Match[str]:
        return self.find(rf"^DENIZEN_API [\w *]+\s{name}\([^;]*;\n")

    def new_types(self, values: list[Value]) -> str:
        """Those that the values need and the header lacks, each after those that it needs."""
        text = ""
        for name in dict.fromkeys(value.type for value in values):
            c = c_type(name)
            if name in PLAIN or name == "Rules" or self.has(c):
                continue
            if enum := CPP.enums.get(name):
                words = (f"{c}_{word} = {n}".upper() for n, word in enumerate(enum.words))
                text += f"\ntypedef int32_t {c};\nenum {{ {', '.join(words)} }};\n"
                text += f"DENIZEN_API const char* denizen_name_of_{snake(name)}({c} value);\n\n"
            elif struct := CPP.structs.get(name):
                forms = [("uint32_t", "struct_size")] * is_sized(name)
                forms += [form for each in struct.fields for form in field_forms(each)]
                inner = self.new_types(struct.fields)
                fields = "".join(padded(forms, Struct(c, "")))
                text += f"{inner * (inner not in text)}\ntypedef struct {c} {{\n{fields}}} {c};\n\n"
        return text

    def add_words(self) -> None:
        for enum in CPP.spoken_enums():
            known = C.enums.get(c_type(enum.name))
            if known and enum.name != "ErrorCode":
                prefix = known.words[0].removesuffix(enum.words[0].upper())
                wanted = [prefix + word.upper() for word in enum.words]
                if wanted[: len(known.words)] != known.words:
                    raise ValueError(f"{enum.name} may only gain values, and at its end")
                more = [f", {word} = {n}" for n, word in enumerate(wanted)][len(known.words) :]
                self.insert(self.find(rf"\b{known.words[-1]} = \d+").end(), "".join(more))

    def add_fields(self) -> None:
        for struct in C.structs.values():
            names = {each.name for each in struct.fields}
            twins = (CPP.structs[name] for name in TWINS.get(struct.name, [camel(struct.name)]))
            meant = {name: it for twin in twins for name, it in members(struct, twin)}
            # A member of a flattened struct comes by that struct's own twin.
            if new := [
                it for name, it in meant.items() if name not in names and "." not in it.name
            ]:
                forms = [form for each in new for form in field_forms(each)]
                self.insert(
                    self.find(f"^}} {struct.name};").start(), "".join(padded(forms, struct))
                )
                start = self.find(rf"(^/\*.*\n( \*.*\n)*)?^typedef struct {struct.name} ").start()
                self.insert(start, self.new_types(new))

    def add_calls(self, calls: list[Call]) -> None:
        by_hand = written_by_hand("src/c/*.cpp", r"^\S.* (denizen_\w+)\(") | {*SHORT_FORMS}
        before = ""
        for call in calls:
            known = function_of(call)
            name = known.name if known else f"denizen_{snake(call.owner)}_{call.name}"
            name = name.replace("__", "_")
            if not known or (name not in by_hand and lacks_arguments(known, call)):
                start, end = self.declared(name if known else before).span()
                text = self.new_types([*call.parameters, call.result])
                text += f"DENIZEN_API denizen_error_code {name}({', '.join(parameters(call))});\n"
                self.text = self.text[: start if known else end] + text + self.text[end:]
            before = name

    def add_inits(self, calls: list[Call]) -> None:
        given = (value.type for call in calls for value in call.parameters)
        for struct in CPP.reached_from(given, ("Path", "Rules"), LEFT_OUT):
            c = c_type(struct.name)
            if is_sized(struct.name) and not self.has(f"{c}_init"):
                text = f"\nDENIZEN_API denizen_error_code {c}_init({c}* out, size_t struct_size);\n"
                self.insert(self.find(f"^}} {c};\n").end(), text)


def files() -> dict[str, str]:
    calls = [call for call in CPP.all_methods() if call.title not in ELSEWHERE["c"]]
    header = Header()
    header.add_words()
    header.add_fields()
    header.add_calls(calls)
    header.add_inits(calls)
    return {"denizen.h": header.text}
