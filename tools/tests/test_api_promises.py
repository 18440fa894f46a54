import re
import unittest

from tools.api_promises import broken_promises, facts, missing_calls, missing_keys, read, title
from tools.bindings.headers import declared_in


def broken(name, old, new, notes="", heading="9.0.0, not yet released"):
    released = read(f"released/{name}")
    lines = "\n".join(released).replace(old, new)
    assert lines != "\n".join(released)
    changelog = f"# Changelog\n\n## {heading}\n\n{notes}\n\n## 0.1.0\n\n- `World.set_held`\n"
    return "\n".join(broken_promises(name, released, lines.split("\n"), changelog))


class Promises(unittest.TestCase):
    def test_a_released_line_that_changes_or_goes_needs_its_name_in_the_changelog(self):
        for listing, old, new, name in [
            ("cpp.txt", "bool held)", "int held)", "World.set_held"),
            ("cpp.txt", "bool held)", "bool held, int more = 0)", "World.set_held"),
            (
                "cpp.txt",
                "Kind: double height_m = 1.8",
                "Kind: double height_m = 2",
                "Kind.height_m",
            ),
            ("c.txt", "denizen_bool held)", "int held)", "denizen_world_set_held"),
            ("c.txt", "DENIZEN_POSE_RIDE = 5\n", "", "DENIZEN_POSE_RIDE"),
            ("cli.txt", "denizen simulate --steps\n", "", "--steps"),
            ("files.txt", "kinds.*.boss", "kinds.*.chief", "boss"),
            ("js.txt", "    kill(", "    slay(", "World.kill"),
            ("js.txt", "Dungeon, ruleTable }", "Dungeon }", "ruleTable"),
            ("python.txt", "held: bool) -> None", "on: bool) -> None", "World.set_held"),
            ("csharp.txt", "SetHeld(", "Hold(", "World.SetHeld"),
            ("csharp.txt", "RollLoss", "Miss", "RollLoss"),
            ("lua.txt", "world:set_held(who, held)\n", "", "set_held"),
        ]:
            with self.subTest(listing=listing, name=name):
                faults = broken(listing, old, new)
                self.assertIn(f"`{name}`", faults)
                asked = "".join(f"- {each}\n" for each in re.findall(r"`.*?`", faults))
                self.assertEqual(broken(listing, old, new, asked), "")

    def test_the_name_counts_in_any_spelling_but_only_as_code_in_one_unreleased_item(self):
        change = "cpp.txt", "bool held)", "int held)"
        self.assertEqual(broken(*change, "- `World` has lost\n  `setHeld`."), "")
        self.assertTrue(broken(*change, "- World.set_held"))
        self.assertTrue(broken(*change, "- `World`\n- `set_held`"))
        self.assertTrue(broken(*change, "- `World.set_held_for`"))
        self.assertTrue(broken(*change, "- `World.set_held`", heading="9.0.0"))

    def test_each_line_of_a_header_is_known_by_the_name_that_clang_gives_it(self):
        for listing, pattern in (("cpp.txt", "*.hpp"), ("c.txt", "denizen.h")):
            names = {title(listing, fact)[-1] for fact in facts(read(listing))}
            plain = (it for it in declared_in(pattern) if it.name and it.kind != "special")
            self.assertEqual({it.name for it in plain} - names, set())

    def test_a_struct_grows_only_at_its_end_and_in_c_only_with_a_size(self):
        last = "denizen_crossing: denizen_time arrived"
        self.assertEqual(broken("c.txt", last, f"{last}\ndenizen_crossing: double more"), "")
        self.assertIn("order", broken("c.txt", last, f"denizen_crossing: double more\n{last}"))
        fixed = "denizen_reachable: double cost"
        self.assertIn("never", broken("c.txt", fixed, f"{fixed}\ndenizen_reachable: double more"))
        self.assertIn("order", broken("cpp.txt", "Kind: Size", "Kind: int more{}\nKind: Size"))
        self.assertIn("order", broken("python.txt", "    to: Place", "    a: int\n    to: Place"))

    def test_a_language_that_lacks_a_call_is_named(self):
        for language, name, word in [
            ("python", "python.txt", "set_held("),
            ("javascript", "js.txt", "setHeld("),
        ]:
            lines = [line for line in read(name) if word not in line]
            self.assertIn(
                f"{language} lacks World.set_held", "".join(missing_calls(language, lines))
            )

    def test_a_key_of_a_script_that_javascript_lacks_is_named(self):
        faults = "\n".join(missing_keys(["scenario.script[](sing).tune: string"], read("js.txt")))
        for word in ("sing", "tune"):
            self.assertIn(word, faults)
