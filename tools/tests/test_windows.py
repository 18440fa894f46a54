"""The Windows download under Wine, against the program that was built for this machine."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINDOWS = Path(os.environ["DENIZEN_WINDOWS"])
NATIVE = [os.environ["DENIZEN"]]
WINE = ["wine", str(WINDOWS / "denizen.exe")]
# No one ANSI code page has all of these.
FOLDER = "Höhle 洞窟 пещера 🕷"


class Windows(unittest.TestCase):
    def setUp(self) -> None:
        self.here = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = shutil.copytree(ROOT / "examples/data", self.here / FOLDER)

    def ran(self, *command: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(command, cwd=self.here, capture_output=True, timeout=120)

    def output(self, *command: str) -> bytes:
        ran = self.ran(*command)
        self.assertEqual(ran.returncode, 0, ran.stderr)
        return ran.stdout

    def test_it_needs_only_the_dlls_of_windows_itself(self) -> None:
        for name in "denizen.exe", "libdenizen.dll":
            headers = self.output("x86_64-w64-mingw32-objdump", "-p", str(WINDOWS / name))
            needed = set(re.findall(rb"dll name: (\S+)", headers.lower()))
            self.assertEqual(needed, {b"kernel32.dll", b"msvcrt.dll"})

    def test_no_file_is_opened_in_a_mode_that_only_wine_takes(self) -> None:
        (self.here / "old.json").touch()
        generate = ["generate", "--seed", "1", "-o", "old.json"]
        trace = self.ran("env", "WINEDEBUG=-all,+msvcrt", *WINE, *generate)
        modes = re.findall(rb'fsopen \(L".*",L"(.*)"\)', trace.stderr)
        self.assertIn(b"r+b", modes)
        self.assertNotIn(b"x", b"".join(modes))

    def test_commands_print_the_same_bytes(self) -> None:
        for command in (
            ["demo", "--json"],
            ["generate", "--seed", "5"],
            ["check", f"{FOLDER}/cellar.json", "--json"],
            ["simulate", f"{FOLDER}/cellar.scenario.json", "--json", "--steps"],
            ["simulate", f"{FOLDER}/cellar.scenario.json"],
        ):
            with self.subTest(command):
                self.assertEqual(self.output(*WINE, *command), self.output(*NATIVE, *command))

    def test_an_output_replaces_a_file(self) -> None:
        for seed in "1", "2":
            self.output(*WINE, "generate", "--seed", seed, "-o", f"{FOLDER}\\地図.json")
            written = (self.folder / "地図.json").read_bytes()
            self.assertEqual(written, self.output(*NATIVE, "generate", "--seed", seed))
        self.assertEqual(list(self.folder.glob(".*")), [])

    def test_a_save_replaces_a_file_and_is_the_same_bytes(self) -> None:
        scenario = json.loads((self.folder / "cellar.scenario.json").read_bytes())
        save = {"do": "save", "file": "存档.save"}
        scenario["script"] = [save, *scenario["script"], save, {**save, "do": "load"}]
        (self.folder / "保存.json").write_text(json.dumps(scenario))
        results = []
        for program in WINE, NATIVE:
            lines = self.output(*program, "simulate", f"{FOLDER}/保存.json", "--json")
            (written,) = self.here.rglob("存档.save")
            results.append((lines, written.read_bytes()))
            written.unlink()
        self.assertEqual(*results)

    def test_a_message_spells_the_name(self) -> None:
        ran = self.ran(*WINE, "check", f"{FOLDER}/無.json")
        self.assertEqual(ran.returncode, 2)
        self.assertIn(f"{FOLDER}/無.json: cannot read", ran.stderr.decode())

    def test_the_c_example_runs_on_the_dll(self) -> None:
        story = self.output("wine", str(WINDOWS / "chase.exe"), f"{FOLDER}\\cellar.json")
        self.assertRegex(story, rb"goblin: hunting in the hall.*\s+spider: \w+ in the cellar")
