"""Lists a part of the public surface, a declaration a line, and compares it with api/."""

import argparse
import difflib
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tools.api_promises import gaps
from tools.bindings import csharp, godot_addon, lua
from tools.bindings.headers import ROOT, model


def as_compiled(text: str) -> str:
    """Without the aliases that only say what a type means, since no program can tell them apart."""
    for alias in reversed(model()["meanings.hpp"]):
        meant = alias.text.rpartition(" = ")[2]
        if parameter := re.match(r"template <class (\w+)>", alias.text):
            meant = re.sub(rf"\b{parameter[1]}\b", r"\\1", meant)
            text = re.sub(rf"\b{alias.name}<((?:[^<>]|<[^<>]*>)*)>", meant, text)
        else:
            text = re.sub(rf"\b{alias.name}\b", meant, text)
    return text


def headers(pattern: str) -> Iterator[str]:
    for name, declared in model().items():
        if Path(name).match(pattern):
            yield f"== {name}"
            lines = (str(each) for each in declared if each.text)
            yield from lines if name in ("meanings.hpp", "denizen.h") else map(as_compiled, lines)


def typescript(dist: Path) -> Iterator[str]:
    """The declarations, with the methods that are merged into a class given as its own."""
    texts = {
        path.relative_to(dist).as_posix(): re.sub(
            r"^ *(/\*\*(?s:.*?)\*/|import .*)\n", "", path.read_text("utf-8"), flags=re.MULTILINE
        )
        for path in sorted(dist.rglob("*.d.ts"))
        if not re.match(r"(wasm|wasm-source|json|readers|reply|request)\.", path.name)
    }
    whole = "\n".join(f"// {name}\n{text}" for name, text in texts.items())
    merged = r"declare module .*\n    interface (\w+) \{\n((?s:.*?))^    \}\n\}\n"
    for name, methods in re.findall(merged, whole, re.MULTILINE):
        end = whole.index("\n}\n", whole.index(f"declare class {name} ")) + 1
        whole = whole[:end] + re.sub(r"^    ", "", methods, flags=re.MULTILINE) + whole[end:]
    yield from re.sub(merged, "", whole, flags=re.MULTILINE).splitlines()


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
    # A key may be required in one case only.
    if "properties" not in schema and path.endswith(")"):
        yield from (f"{path}.{key} is required" for key in schema.get("required", []))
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


def listing(part: str, source: Path) -> Iterable[str]:
    if part in ("cpp", "c"):
        return headers("*.hpp" if part == "cpp" else "denizen.h")
    if part in ("csharp", "lua", "godot"):
        return {"csharp": csharp.surface, "lua": lua.surface, "godot": godot_addon.surface}[part]()
    if part == "python":
        script = ROOT / "python/list_api.py"
        return subprocess.check_output([source, "-I", script], text=True).splitlines()
    return file_keys() if part == "files" else {"cli": command_line, "js": typescript}[part](source)


def main() -> str | None:
    parser = argparse.ArgumentParser(description=f"{__doc__} UPDATE_API=1 writes it there.")
    parser.add_argument(
        "part", choices=["cpp", "c", "files", "cli", "python", "js", "csharp", "lua", "godot"]
    )
    parser.add_argument(
        "source", type=Path, nargs="?", help="the program, a Python with the package, or dist/"
    )
    arguments = parser.parse_args()
    path = ROOT / f"api/{arguments.part}.txt"
    lines = list(listing(arguments.part, arguments.source))
    if os.environ.get("UPDATE_API"):
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    kept = path.read_text(encoding="utf-8").splitlines()
    changes = "\n".join(difflib.unified_diff(kept, lines, f"api/{path.name}", "now", lineterm=""))
    if changes:
        return f"{changes}\nThe surface has changed. If that is meant, run ./dev api all."
    return "\n".join(gaps(arguments.part, lines)) or None


if __name__ == "__main__":
    sys.exit(main())
