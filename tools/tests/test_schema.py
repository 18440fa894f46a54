"""Compares the schemas with the program that the DENIZEN variable names."""

import copy
import json
import os
import re
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema

from tools.make_schemas import ROOT, files

PROGRAM = Path(os.environ["DENIZEN"]).resolve()
COMMANDS = {"dungeon": "import", "scenario": "simulate"}
SAMPLES = {"dungeon": "dungeon/every_key.json", "scenario": "scenario/every_verb.json"}
# What a reader says about a file's shape. A schema cannot judge meaning, such as an unknown kind.
SHAPE = re.compile(r"expected |unknown key|missing key|needs either")


def load(text: str) -> Any:
    return json.loads(re.sub(r"^\s*//.*|/\*.*?\*/", "", text, flags=re.MULTILINE))


def sample(form: str) -> Any:
    return load((ROOT / "fuzz/corpus" / SAMPLES[form]).read_text(encoding="utf-8"))


def schema(form: str) -> Any:
    return json.loads((ROOT / f"schema/{form}.schema.json").read_text(encoding="utf-8"))


def refusal(form: str, value: Any) -> str:
    """The program's message, or nothing if it takes the file."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "file.json").write_text(json.dumps(value))
        command = [PROGRAM, COMMANDS[form], "file.json"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True).stderr


def mutations(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """The value with one thing changed: a key added or dropped, or a value of another type."""
    for other in (None, True, 1.5, "x", [], {}):
        if type(other) is not type(value):
            yield f"{path} = {other}", other
    if isinstance(value, dict):
        yield f"{path}/stray", value | {"stray": 1}
        for key in value:
            yield f"{path} less {key}", {name: value[name] for name in value if name != key}
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            # The reader ignores $schema, and a dungeon within a scenario has its own sample.
            if key in ("$schema", "dungeon"):
                continue
            for change, part in mutations(value[key], f"{path}/{key}"):
                changed = copy.copy(value)
                changed[key] = part
                yield change, changed


class Schemas(unittest.TestCase):
    def test_they_are_up_to_date(self) -> None:
        for path, text in files().items():
            self.assertEqual(path.read_text(encoding="utf-8"), text, "run tools/make_schemas.py")
            jsonschema.Draft7Validator.check_schema(json.loads(text))

    def test_they_take_what_the_program_writes(self) -> None:
        for form, arguments in (
            ("scenario", ["demo", "--scenario"]),
            ("dungeon", ["import", str(ROOT / "fuzz/corpus" / SAMPLES["dungeon"])]),
        ):
            written = subprocess.check_output([PROGRAM, *arguments], text=True)
            jsonschema.validate(load(written), schema(form))

    def test_each_rule_has_the_readers_bounds(self) -> None:
        floors = [{"id": "a", "rows": ["."]}]
        for key, rule in schema("dungeon")["definitions"]["rules"]["properties"].items():
            if "minimum" not in rule:
                continue
            low, high = rule["minimum"], rule["maximum"]
            for value, fine in ((low, True), (high, True), (low - 1, False), (high + 1, False)):
                message = refusal("dungeon", {"floors": floors, "rules": {key: value}})
                self.assertEqual(not message, fine, f"{key} = {value}: {message}")

    def test_they_agree_with_the_readers_on_each_change_of_a_full_file(self) -> None:
        for form in COMMANDS:
            validator = jsonschema.Draft7Validator(schema(form))
            validator.validate(sample(form))
            self.assertEqual(refusal(form, sample(form)), "")
            for change, value in mutations(sample(form)):
                with self.subTest(form=form, change=change):
                    message = refusal(form, value)
                    if validator.is_valid(value):
                        self.assertNotRegex(message, SHAPE)
                    else:
                        self.assertRegex(message, r"^file\.json:1:\d+: ")
