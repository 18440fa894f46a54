import tempfile
import unittest
from pathlib import Path

from tools.check_imports import circles, faults


def faults_of(file: str, text: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "src", file)
        path.parent.mkdir(parents=True)
        path.write_text(text)
        return list(faults(Path(folder)))


class CheckImports(unittest.TestCase):
    def test_lower_modules_and_the_standard_library_are_allowed(self) -> None:
        text = '#include <map>\n#include "core/text.hpp"\n#include <denizen/pathfinder.hpp>\n'
        self.assertEqual(faults_of("mind/hunt.cpp", text), [])

    def test_a_higher_module_is_named_with_its_line(self) -> None:
        self.assertEqual(
            faults_of("motion/step.hpp", '\n#include "mind/hunt.hpp"'),
            ["src/motion/step.hpp:2: motion may not import mind (mind/hunt.hpp)"],
        )

    def test_only_the_source_files_of_motion_may_write_an_errand(self) -> None:
        text = '#include "motion/owner.hpp"'
        self.assertEqual(faults_of("motion/step.cpp", text), [])
        for file in ("motion/step.hpp", "mind/hunt.cpp", "world/save/save.cpp"):
            self.assertEqual(faults_of(file, text), [f"src/{file}:1: motion/owner.hpp is private"])

    def test_every_spelling_of_a_wrong_import_is_caught(self) -> None:
        for include in (
            '"author/rooms.hpp"',
            "<mind/hunt.hpp>",
            '"../mind/hunt.hpp"',
            '"core/../mind/hunt.hpp"',
            "<denizen/world.hpp>",
            "<denizen/new.hpp>",
            "<nlohmann/json.hpp>",
            "<unistd.h>",
        ):
            with self.subTest(include):
                self.assertEqual(len(faults_of("motion/step.cpp", f" # include {include}")), 1)

    def test_io_may_use_libraries(self) -> None:
        self.assertEqual(faults_of("io/json.cpp", "#include <nlohmann/json.hpp>"), [])

    def test_a_new_module_must_be_placed(self) -> None:
        self.assertEqual(len(faults_of("sound/noise.cpp", "")), 1)

    def test_a_circle_in_the_site_is_named_though_it_passes_through_a_type(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            site = Path(folder, "web/site")
            site.mkdir(parents=True)
            (site / "a.ts").write_text("import { b } from './b';")
            self.assertEqual(list(circles(Path(folder))), [])
            (site / "b.ts").write_text("import type { A } from '../site/a';")
            self.assertIn("web/site/b.ts -> web/site/a.ts", "".join(circles(Path(folder))))
