"""The reader of the headers, and what the writers make of new declarations. It needs Clang."""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tools.bindings.clang_reader import read
from tools.bindings.headers import HEADERS, ROOT

TYPES = """
enum class Mood : std::uint8_t { calm, cross };
DENIZEN_API std::string_view name_of(Mood mood);
struct Liking {
  std::string food{};
  std::optional<double> weight{};
  bool operator==(const Liking&) const = default;
};
struct SongOptions {
  std::optional<int> verses{};
  ByName<Liking> likes{};
  Mood mood = Mood::calm;
};
struct Cue {
  Needed<BodyId> singer = BodyId::none;
  Needed<FloorIndex> stage = 0;
  WayTaken door = nearest_way;
  std::optional<Metres> carry{};
};
struct Song {
  OrNone<std::string> title{};
  std::string room{};
  OrNone<BodyId> critic = BodyId::none;
  std::vector<BodyId> choir{};
  std::vector<double> notes{};
  int floor = 0;
};
"""
CALLS = """
  /// Sings.
  Result<Song> sing(BodyId who, OrNone<BodyId> partner, const SongOptions& options = {});
  Result<> cue(std::span<const Cue> cues);
  Result<std::vector<Song>> songs(std::span<const BodyId> singers) const;
  Result<> set_echo(std::string_view name, FloorIndex floor, FloorValues values);
  Result<Field> echo(std::string_view name, FloorIndex floor) const;
"""
# A header, a pattern, and the text that goes after its first match.
EDITS = [
    ("dungeon.hpp", r"namespace denizen \{\n", TYPES.partition("struct SongOptions")[0]),
    ("dungeon.hpp", r"struct Traits \{.*?(?=\n\};)", "\n  std::optional<Mood> temper{};"),
    ("dungeon.hpp", r"struct Traits \{.*?(?=\n\};)", "\n  ByName<Liking> tastes{};"),
    ("body.hpp", r"struct Steering \{.*?(?=\n\};)", "\n  std::vector<BodyId> audience{};"),
    ("event.hpp", r"enum class EventType .*?(?=\n\};)", "\n  sang,"),
    ("world.hpp", r"namespace denizen \{\n", TYPES[TYPES.index("struct SongOptions") :]),
    ("world.hpp", r"~World\(\);\n", CALLS),
    ("world.hpp", r" view\(BodyId who", ", const SongOptions& options = {}"),
]


def grow(root):
    """Gives a copy of the project one new declaration of each sort, and runs every writer."""
    for name, pattern, text in EDITS:
        path = root / "include/denizen" / name
        header = path.read_text()
        end = re.search(pattern, header, re.DOTALL).end()
        path.write_text(header[:end] + text + header[end:])
    package = root / "python/denizen/__init__.py"
    package.write_text(package.read_text() + '__all__ += ["Song", "Cue"]\n')
    steps = [
        ["tools.bindings.clang_reader", "--write"],
        ["tools.bindings", "c_header", "include/denizen"],
    ]
    steps += [steps[0], ["tools.bindings", "c", "src/c"]]
    steps += [["tools.bindings", each, "out"] for each in ("python", "javascript", "csharp", "lua")]
    for step in [*steps, [*steps[1], "--check"]]:
        subprocess.run([sys.executable, "-B", "-m", *step], cwd=root, check=True)


class Reader(unittest.TestCase):
    def read(self, text):
        with tempfile.TemporaryDirectory() as scratch:
            shutil.copy(HEADERS / "meanings.hpp", scratch)
            Path(scratch, "a.hpp").write_text(f'#include "meanings.hpp"\n{text}')
            return read(Path(scratch))["a.hpp"]

    def test_the_listing_has_what_is_public_and_nothing_else(self):
        header = """namespace denizen {
        class Hidden;
        /// Of the type.
        enum class E : int { a = 1 << 1, b };  // note
        class T {
          int secret_{};
         public:
          explicit T(int x) : secret_(x) {}
          int f(const char* s = "};",
                int n = 1) const;
          constexpr int g() const& { if (true) { return 1; } }
         private:
          struct Inner { int x; };
        };
        }"""
        declared = self.read(header)
        self.assertEqual(
            list(map(str, declared)),
            [
                "enum class E : int {}",
                "E: a = 2",
                "E: b = 3",
                "class T {}",
                "T: explicit T(int x) {}",
                'T: int f(const char* s = "};", int n = 1) const',
                "T: constexpr int g() const& {}",
            ],
        )
        self.assertEqual([each.doc for each in declared[:3]], ["Of the type.", "", ""])

    def test_meaning_comes_from_the_type_and_never_from_the_name(self):
        fields = "int floor; std::string room; OrNone<WayIndex> x; std::vector<FloorIndex> y;"
        values = [it.value for it in self.read(f"namespace denizen {{ struct S {{ {fields} }}; }}")]
        self.assertEqual(
            [(each.type, each.nullable, each.many) for each in values[1:]],
            [
                ("int", False, False),
                ("text", False, False),
                ("way", True, False),
                ("floor", False, True),
            ],
        )

    def test_a_header_that_does_not_compile_is_refused_with_its_line(self):
        with self.assertRaisesRegex(ValueError, r"a\.hpp:2:.*Flor"):
            self.read("int f(Flor floor);")


class NewDeclarations(unittest.TestCase):
    def test_each_sort_reaches_every_language_with_no_hand_work(self):
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch)
            parts = "tools/bindings include src/c python/src python/denizen web/glue lua/src schema"
            built = shutil.ignore_patterns("bin", "obj", "generated", "*.wasm")
            for part in [*parts.split(), "csharp/src", "web/src"]:
                shutil.copytree(ROOT / part, root / part, ignore=built)
            grow(root)
            check = ["-fsyntax-only", "-Werror", "-Iinclude"]
            for command in (
                ["gcc", *check, "-Wpadded", "-std=c99", "include/denizen/denizen.h"],
                ["g++", *check, "-std=c++20", "-Isrc", "src/c/generated.cpp"],
            ):
                subprocess.run(command, cwd=root, check=True)
            for name, lines in {
                "include/denizen/denizen.h": [
                    "DENIZEN_EVENT_SANG",
                    "denizen_bool has_temper;",
                    "denizen_song_options_init(",
                    "denizen_body_id who, const denizen_song_options* options, denizen_point* out",
                ],
                "out/_records.py": [
                    "title: str | None\n    room: str\n    critic: int | None\n",
                    "    floor: int\n",
                    "    stage: str\n    door: str | bool | None = True\n",
                    "tastes: Mapping[str, float | Literal['never']] | None = None",
                ],
                "out/world_calls.inc": ['"verses"_a.none() = nb::none()', "values_of(values_"],
                "out/calls.ts": [
                    "sing(who: string, partner: string | null, options?: SongOptions): Song;",
                    "setEcho(name: string, floor: string, values: ArrayLike<number>): void;",
                    "likes?: Record<string, number | 'never'>;",
                ],
                "out/Generated.cs": [
                    "public void Cue(ReadOnlySpan<Cue> @cues)",
                    "public readonly unsafe partial struct Steering",
                ],
                "out/denizen.lua": ['["name"] = "stage", ["type"] = "int32"'],
            }.items():
                for line in lines:
                    self.assertTrue(line in (root / name).read_text(), f"{name} lacks {line}")
