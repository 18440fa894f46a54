"""Lists the public surface, a declaration a line, and compares it with api/ or writes it there."""

import argparse
import difflib
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
LABEL = re.compile(r"^(public|protected|private):\s*")


@dataclass
class Scope:
    name: str
    is_enum: bool = False
    public: bool = True
    next_value: int = 0


def tidy(text: str) -> str:
    text = re.sub(r"\[\[\w+\]\]|\bDENIZEN_API\b", "", text)
    return re.sub(r"(?<=\() ", "", " ".join(text.split()))


def after_braces(text: str, start: int) -> int:
    """The index after the brace that closes the one at `start`."""
    depth = 0
    for index in range(start, len(text)):
        depth += {"{": 1, "}": -1}.get(text[index], 0)
        if depth == 0:
            return index + 1
    raise ValueError("a brace is not closed")


def declarations(header: str) -> Iterator[str]:
    """Each public declaration, in order, after the name of what holds it."""
    text = COMMENT.sub("", header)
    for macro in re.findall(r"^#define \w+ +\S.*", text, re.MULTILINE):
        yield " ".join(macro.split())
    text = re.sub(r"^#.*", "", text, flags=re.MULTILINE)
    scopes = [Scope("")]

    def listed(statement: str) -> Iterator[str]:
        scope = scopes[-1]
        if scope.is_enum and statement:
            name, _, value = statement.partition(" = ")
            number = int(value) if value else scope.next_value
            statement, scope.next_value = f"{name} = {number}", number + 1
        # Neither the name that ends a typedef nor a type declared ahead adds anything.
        if re.fullmatch(r"\w*|(class|struct) \w+", statement):
            return
        if all(outer.public for outer in scopes):
            holder = "::".join(outer.name for outer in scopes if outer.name not in ("", "denizen"))
            yield f"{holder}: {statement}" if holder else statement

    start = index = 0
    while index < len(text):
        mark = text[index]
        index += 1
        if mark not in ";{}" and not (mark == "," and scopes[-1].is_enum):
            continue
        statement = tidy(text[start : index - 1])
        if label := LABEL.match(statement):
            scopes[-1].public = label[1] != "private"
            statement = statement[label.end() :]
        if mark != "{":
            yield from listed(statement)
            if mark == "}":
                scopes.pop()
        elif opening := re.fullmatch(
            r'(?:template <.*> |typedef )?(namespace|class|struct|enum class|enum|extern "C")'
            r" ?([\w:]*)[^(=]*",
            statement,
        ):
            keyword, name = opening.groups()
            if name and keyword != "namespace":
                yield from listed(statement + " {}")
            scopes.append(Scope(name, keyword.startswith("enum"), keyword != "class"))
        else:
            index = after_braces(text, index - 1)
            closed = statement.count("(") == statement.count(")")
            if not (closed and re.search(r"\)( const| noexcept| ?&)*$", statement)):
                continue  # An initial value, which is part of the statement.
            yield from listed(re.sub(r"\) : .*", ")", statement) + " {}")
        start = index


def headers(pattern: str) -> Iterator[str]:
    for path in sorted((ROOT / "include/denizen").glob(pattern)):
        yield f"== {path.name}"
        yield from declarations(path.read_text(encoding="utf-8"))


def command_line(program: Path) -> Iterator[str]:
    def entries(*command: str) -> Iterator[tuple[str, str]]:
        """The heading and the name of each entry of a help text."""
        text = subprocess.check_output([program, *command, "--help"], text=True)
        heading = ""
        for line in text.splitlines():
            if line.endswith(":") and not line.startswith(" "):
                heading = line[:-1].lower()
            elif entry := re.match(r"  (\S+(?: \S+)*)", line):
                yield heading, re.sub(r" (Excludes|Needs):.*|(?<=REQUIRED) .*", "", entry[1])

    for heading, name in entries():
        yield f"denizen {name}"
        if heading == "commands":
            yield from (f"denizen {name} {option}" for _, option in entries(name))


def keys(schema: Any, path: str) -> Iterator[str]:
    """Each key and fixed word of a schema. A shared definition is listed once, under its name."""
    if not isinstance(schema, dict):
        return
    if "$ref" in schema:
        yield f"{path}: <{schema['$ref'].rpartition('/')[2]}>"
    elif "enum" in schema:
        yield f"{path}: {' | '.join(map(json.dumps, schema['enum']))}"
    elif "type" in schema:
        default = f" = {json.dumps(schema['default'])}" if "default" in schema else ""
        yield f"{path}: {schema['type']}{default}"
    for key, part in schema.get("properties", {}).items():
        name = f"{path}.{key}"
        yield from list(keys(part, name)) or [name]
        if key in schema.get("required", []):
            yield f"{name} is required"
    yield from keys(schema.get("items"), f"{path}[]")
    yield from keys(schema.get("additionalProperties"), f"{path}.*")
    for choice in schema.get("oneOf", []) + schema.get("anyOf", []):
        yield from keys(choice, path)
    for case in schema.get("allOf", []):
        verb = case.get("if", {}).get("properties", {}).get("do", {}).get("const")
        yield from keys(case.get("then", case), f"{path}({verb})" if verb else path)


def file_keys() -> list[str]:
    lines: list[str] = []
    for path in sorted((ROOT / "schema").glob("*.schema.json")):
        schema = json.loads(path.read_text(encoding="utf-8"))
        lines += keys(schema, path.name.partition(".")[0])
        for name, part in schema.get("definitions", {}).items():
            if not (ROOT / f"schema/{name}.schema.json").exists():
                lines += keys(part, f"<{name}>")
    return list(dict.fromkeys(lines))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the built denizen program")
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    listings = {
        "cpp.txt": headers("*.hpp"),
        "c.txt": headers("denizen.h"),
        "cli.txt": command_line(arguments.program),
        "files.txt": file_keys(),
    }
    changes: list[str] = []
    for name, lines in listings.items():
        path, text = ROOT / "api" / name, "".join(f"{line}\n" for line in lines)
        if arguments.write:
            path.write_text(text, encoding="utf-8")
        kept = path.read_text(encoding="utf-8").splitlines(keepends=True)
        changes += difflib.unified_diff(kept, text.splitlines(keepends=True), f"api/{name}", "now")
    if changes:
        print("".join(changes), file=sys.stderr)
        print("A line that goes or changes breaks users. If meant, run ./dev api.", file=sys.stderr)
    return int(bool(changes))


if __name__ == "__main__":
    sys.exit(main())
