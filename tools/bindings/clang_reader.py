"""Reads the public headers with Clang, and writes model.json. No other part needs Clang."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from clang import cindex  # type: ignore[import-not-found,import-untyped,unused-ignore]

from tools.bindings.headers import HEADERS, MODEL, Declaration, Value, as_json

Kind = cindex.CursorKind
KINDS = {
    Kind.MACRO_DEFINITION: "macro",
    Kind.ENUM_DECL: "enum",
    Kind.ENUM_CONSTANT_DECL: "enumerator",
    Kind.STRUCT_DECL: "struct",
    Kind.FIELD_DECL: "field",
    Kind.VAR_DECL: "constant",
    **dict.fromkeys([Kind.CLASS_DECL, Kind.CLASS_TEMPLATE], "class"),
    **dict.fromkeys([Kind.TYPEDEF_DECL, Kind.TYPE_ALIAS_DECL], "alias"),
    Kind.TYPE_ALIAS_TEMPLATE_DECL: "alias",
    **dict.fromkeys([Kind.FUNCTION_DECL, Kind.CXX_METHOD], "function"),
    **dict.fromkeys([Kind.CONSTRUCTOR, Kind.DESTRUCTOR, Kind.CONVERSION_FUNCTION], "special"),
}
#: The aliases that this header declares say what a value means.
MEANINGS = "meanings.hpp"
INDICES = {"FloorIndex": "floor", "WayIndex": "way", "KindIndex": "kind"}
LISTS = ("vector", "span", "array", "ByName")


def spelt(type: Any) -> str:
    return " ".join(re.sub(r" ([*&]+)", r"\1 ", type.spelling).split())


def c_value(name: str, type: Any) -> Value:
    is_array = type.kind == cindex.TypeKind.CONSTANTARRAY
    spelling = spelt(type.element_type if is_array else type)
    length = type.element_count if is_array else 0
    return Value(name, spelling.removeprefix("const "), spelling, length=length)


def cpp_value(name: str, type: Any, meanings: set[str]) -> Value:
    """Takes off each reference, container and meaning in turn, down to one element."""
    it = Value(name, "", spelt(type))
    if type.kind == cindex.TypeKind.LVALUEREFERENCE:
        type = type.get_pointee()
        it = replace(it, borrowed=True, written=not type.is_const_qualified())
    while True:
        word, bracket, _ = re.sub(r"^(const )?(std::)?", "", spelt(type)).partition("<")
        it = replace(
            it,
            type=it.type or INDICES.get(word, ""),
            meanings=it.meanings + (word,) * (word in meanings),
            many=it.many or word in LISTS,
            optional=it.optional or word == "optional",
            fallible=it.fallible or word == "Result",
            borrowed=it.borrowed or word in ("span", "string_view"),
        )
        if bracket and type.get_num_template_arguments() > 0:
            element = type.get_template_argument_type(0)
            if word == "array":
                it = replace(it, length=type.get_size() // element.get_size())
            type = element
        elif word in meanings:
            type = type.get_declaration().underlying_typedef_type
        else:
            plain = {"Result": "void", "string": "text", "string_view": "text"}.get(word, word)
            return replace(it, type=it.type or plain)


class Header:
    """The declarations of one file. Clang says where each lies, and its comments lie between."""

    def __init__(self, path: Path, meanings: set[str]) -> None:
        self.source = path.read_bytes()
        self.is_c = path.suffix == ".h"
        self.meanings = meanings

    def between(self, start: int, end: int | None) -> str:
        return self.source[start:end].decode()

    def code(self, start: int, end: int) -> str:
        text = re.sub(r"//.*|/\*(?s:.*?)\*/|\bDENIZEN_API\b", "", self.between(start, end))
        return " ".join(text.split()).replace("( ", "(")

    def value(self, cursor: Any, type: Any) -> Value:
        if self.is_c:
            return c_value(cursor.spelling, type)
        return cpp_value(cursor.spelling, type, self.meanings)

    def variable(self, cursor: Any) -> Value:
        rest = self.code(cursor.location.offset + len(cursor.spelling), cursor.extent.end.offset)
        default = None if self.is_c else rest.removeprefix("= ") or None
        return replace(self.value(cursor, cursor.type), default=default)

    def comments(self, cursor: Any) -> tuple[str, str]:
        """What every language shows, and if C++ has more to say, the whole of that."""
        above, _, left = self.between(0, cursor.extent.start.offset).rpartition("\n")
        above = "" if "{" in left else f"{above}\n"
        after = self.between(cursor.extent.end.offset, None)
        if self.is_c:
            before = re.search(r"^ */\* (?!----)((?:(?!\*/).)*)\*/\n\Z", above[-1000:], re.M | re.S)
            beside = re.match(r"[;,]? +/\* (.*) \*/", after)
            parts = (found[1].replace("\n *", "") for found in (before, beside) if found)
            return " ".join(" ".join(parts).split()), ""
        lines: list[tuple[str, str]] = []
        for line in reversed(above.splitlines()):
            if not (found := re.fullmatch(r" *(///?) (?!----)(.*)", line)):
                break
            lines.insert(0, (found[1], found[2]))
        if beside := re.match(r"[;,]? +(///?)<? (.*)", after):
            lines.append((beside[1], beside[2]))
        doc = " ".join(text for mark, text in lines if mark == "///")
        whole = " ".join(text for _, text in lines)
        return doc, "" if whole == doc else whole

    def declaration(self, cursor: Any, kind: str, holder: str) -> Declaration:
        start, end = cursor.extent.start.offset, cursor.extent.end.offset
        name = "" if cursor.is_anonymous() and kind == "enum" else cursor.spelling
        it = Declaration(kind, name, self.code(start, end), holder, *self.comments(cursor))
        if kind in ("struct", "class", "enum"):
            return replace(it, text="typedef " * self.is_c + it.text.partition("{")[0] + "{}")
        if kind == "macro":
            return replace(it, text=f"#define {it.text}")
        if kind == "enumerator":
            return replace(it, text=f"{name} = {cursor.enum_value}", number=cursor.enum_value)
        if kind == "field":
            value = self.variable(cursor)
            bounds = f"[{value.length}]" * (value.length > 0)
            text = f"{value.spelling} {name}{bounds}" if self.is_c else it.text
            return replace(it, text=text, value=value)
        if kind not in ("function", "special"):
            return it
        # Clang skips each body but those that it may have to evaluate.
        bodies = (each for each in cursor.get_children() if each.kind == Kind.COMPOUND_STMT)
        end = next((body.extent.start.offset for body in bodies), end)
        if re.match(rb"\s*[{:]", self.source[end:]):
            it = replace(it, text=f"{self.code(start, end)} {{}}")
        if kind == "special" or name.startswith("operator"):
            return replace(it, kind="special")
        return replace(
            it,
            value=replace(self.value(cursor, cursor.result_type), name=""),
            parameters=[self.variable(each) for each in cursor.get_arguments()],
            const=cursor.is_const_method(),
            static=cursor.is_static_method(),
        )

    def declarations(self, cursors: list[Any], holder: str = "") -> Iterator[Declaration]:
        end = cursors[0].semantic_parent.location.offset if holder and cursors else 0
        for cursor in cursors:
            if cursor.access_specifier == cindex.AccessSpecifier.PRIVATE:
                continue
            gap = self.between(end, cursor.extent.start.offset)
            for heading in re.findall(r"// ---- (.*)", gap):
                yield Declaration("heading", "", "", holder, heading)
            end = cursor.extent.end.offset
            kind, inner = KINDS.get(cursor.kind, ""), f"{holder}::{cursor.spelling}".lstrip(":")
            if cursor.kind == Kind.NAMESPACE:
                if remark := self.comments(cursor)[0]:
                    yield Declaration("remark", "", "", holder, remark)
                yield from self.declarations(list(cursor.get_children()), inner)
            elif kind in ("struct", "class", "enum"):
                if cursor.is_definition():
                    declared = self.declaration(cursor, kind, holder)
                    yield from [declared] if declared.name else []
                    members = [each for each in cursor.get_children() if each.kind in KINDS]
                    yield from self.declarations(members, inner if declared.name else holder)
            elif kind:
                declared = self.declaration(cursor, kind, holder)
                # A struct's typedef says nothing more, and a guard is a macro with no value.
                if not re.match(r"typedef .*\{|#define \w+$", declared.text):
                    yield declared


def read(folder: Path) -> dict[str, list[Declaration]]:
    """The public declarations of each header in the folder, in order."""
    found: dict[str, list[Declaration]] = {}
    parse = cindex.TranslationUnit
    for paths, language, options in (
        (sorted(folder.glob("*.hpp")), ["-xc++", "-std=c++20"], parse.PARSE_SKIP_FUNCTION_BODIES),
        (list(folder.glob("denizen.h")), ["-xc"], parse.PARSE_DETAILED_PROCESSING_RECORD),
    ):
        source = "".join(f'#include "{path}"\n' for path in paths)
        unit = parse.from_source(
            "all", [*language, f"-I{folder.parent}"], [("all", source)], options
        )
        if errors := [each.format() for each in unit.diagnostics if each.severity >= each.Error]:
            raise ValueError("\n".join(errors))
        cursors: dict[str, list[Any]] = {path.name: [] for path in paths}
        for top in unit.cursor.get_children():
            file = Path(top.location.file.name if top.location.file else "")
            if file.parent == folder and file.name in cursors:
                cursors[file.name] += top.get_children() if top.spelling == "denizen" else [top]
        meanings = {each.spelling for each in cursors.get(MEANINGS, [])}
        for path in paths:
            found[path.name] = list(Header(path, meanings).declarations(cursors[path.name]))
    return found


def model_text(headers: dict[str, list[Declaration]]) -> str:
    """A declaration a line, so that two changes to a header merge as they do in the header."""
    parts = (
        f'"{name}": [\n' + ",\n".join(json.dumps(as_json(each)) for each in declared) + "\n]"
        for name, declared in headers.items()
    )
    return "{\n" + ",\n".join(parts) + "\n}\n"


def main() -> str | None:
    try:
        text = model_text(read(HEADERS))
    except ValueError as error:
        return str(error)
    if MODEL.exists() and MODEL.read_text(encoding="utf-8") == text:
        return None
    if "--write" not in sys.argv:
        return f"{MODEL} is out of date; run ./dev api"
    MODEL.write_text(text, encoding="utf-8")
    return None


if __name__ == "__main__":
    sys.exit(main())
