"""The tools of the manual, on small projects of their own. It needs Sphinx on the PATH."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from tools.bindings.clang_reader import read
from tools.bindings.headers import ROOT
from tools.doc_reference import cpp_page, entries, uncommented
from tools.doc_samples import follow
from tools.doc_site import write_sources

HEADER = """// Cats and *their* toys.
#pragma once
namespace denizen {
enum class Mood : int {
  calm,  ///< Not `cross`.
  cross,
};
class Cat {
 public:
  Cat(Cat&& other) noexcept;
  ~Cat();
  // ---- Sounds
  /// For that many seconds.
  // Only in C++.
  void purr(double seconds);
  void purr();
  void hiss();
 private:
  void plot();
};
int count_cats();
/// No cat has more.
namespace limits {
inline constexpr int lives = 9;
}  // namespace limits
}  // namespace denizen
"""


def declared():
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "cat.hpp").write_text(HEADER)
        return read(Path(scratch))


CATS = declared()


class Reference(unittest.TestCase):
    def test_only_a_public_call_that_shares_no_comment_is_reported(self):
        self.assertEqual(
            list(uncommented(entries(CATS["cat.hpp"]))), ["Cat: void hiss()", "int count_cats()"]
        )

    def test_a_page_has_each_comment_under_its_declaration(self):
        page = " ".join(cpp_page("cat.hpp", HEADER, CATS["cat.hpp"]).split())
        self.assertIn(r"Cats and \*their\* toys.", page)
        self.assertIn(r".. cpp:enumerator:: calm Not \ ``cross``\ .", page)
        self.assertIn(
            ".. rubric:: Sounds .. cpp:function:: void purr(double seconds) void purr() "
            "For that many seconds. Only in C++.",
            page,
        )
        self.assertIn("No cat has more. .. cpp:member:: inline constexpr int limits::lives", page)
        self.assertNotIn("plot", page)


class Tutorial(unittest.TestCase):
    PAGE = (
        "Save this as `a.txt`:\n\n```text\none\n```\n\n```console\n$ cat a.txt\none\n```\n\n"
        "Add this to `a.txt`:\n\n```text\ntwo\n```\n\n```console\n$ cat a.txt\n...\ntwo\n```\n"
    )

    def followed(self, text):
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "page.md").write_text(text)
            return follow(Path(scratch, "page.md"), Path(scratch, "reader"), Path(scratch))

    def test_a_true_page_passes(self):
        self.assertEqual(self.followed(self.PAGE), "")

    def test_other_output_a_failure_and_a_block_that_nothing_runs_are_faults(self):
        self.assertIn("-three", self.followed(self.PAGE.replace("...\ntwo", "...\nthree")))
        self.assertIn("exit status 1", self.followed(self.PAGE.replace("cat a", "cat b")))
        self.assertIn("does not say", self.followed(self.PAGE.replace("Add this", "Put it")))


class Site(unittest.TestCase):
    def test_the_build_names_each_broken_link_and_stray_page_and_nothing_else(self):
        languages = ["c", "csharp", "lua", "python", "javascript"]
        row = " ".join(f"[it](docs/{name}.md)" for name in languages)
        files = {
            **{f"docs/{name}.md": "# Page\n\n## Part\n" for name in languages},
            "README.md": "# Home\n\n[a](docs/c.md#part) [b](data) [c](include/denizen/cat.hpp)\n"
            "[d](docs/gone.md) [e](docs/c.md#no-part) [f](data/gone.json) ![g](gone.png)\n\n"
            f"| topic | pages |\n|---|---|\n| All | {row} [reference](include/denizen) |\n",
            "docs/stray.md": "# Stray\n",
            "data/map.json": "{}",
            "include/denizen/cat.hpp": HEADER,
        }
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch).resolve()
            for name, text in files.items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_text(text)
            write_sources(root, root / "source", CATS)
            command = ["sphinx-build", "-qW", "-b", "dummy", "-c", ROOT / "tools/docs"]
            run = subprocess.run(
                [*command, "source", "site"], cwd=root, capture_output=True, text=True
            )
        self.assertEqual(run.returncode, 1)
        warnings = run.stderr.strip().splitlines()
        faults = ["docs/gone", "no-part", "gone.json", "gone.png", "stray.md"]
        self.assertEqual(len(warnings), len(faults), run.stderr)
        for fault in faults:
            self.assertIn(fault, run.stderr)
