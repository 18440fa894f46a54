import unittest

from tools.api_promises import broken_promises, missing_calls, missing_words, read, widens


def broken(name, old, new):
    released = read(f"released/{name}")
    lines = "\n".join(released).replace(old, new)
    assert lines != "\n".join(released)
    return "\n".join(broken_promises(name, released, lines.split("\n")))


class Promises(unittest.TestCase):
    def test_a_line_may_gain_choices_optional_parameters_and_a_result(self):
        for old, new in [
            ("type K = 'a' | 'b';", "type K = 'a' | 'b' | 'c';"),
            ("    kind: Literal['a', 'b']", "    kind: Literal['a', 'b', 'c']"),
            ('way.kind: "a" | "b"', 'way.kind: "a" | "b" | "c"'),
            ("go(goal: Goal, n?: number): M;", "go(goal: Goal | Goal[], n?: number, o?: O): M;"),
            ("def f(self, a: bytes) -> None", "def f(self, a: bytes | X, *, b: bool=False) -> int"),
            ("W: int f(int a) const", "W: int f(int a, const O& o = {}) const"),
        ]:
            self.assertTrue(widens(old, new), new)

    def test_no_other_change_is_a_widening(self):
        for old, new in [
            ("type K = 'a' | 'b';", "type K = 'a' | 'c';"),
            ("go(a: A): M;", "go(a: A, b: B): M;"),
            ("go(a: A): M;", "go(b?: B, a: A): M;"),
            ("go(a: A): M;", "go(a: A): M | null;"),
            ("    at: Place", "    at: Place | None"),
            ("def f(self, a: int=1) -> int", "def f(self, a: int=2) -> int"),
            ("def f(self, a: int) -> int", "def f(self, a: int, b: int) -> int"),
            ("W: int f(int a)", "W: int f(int a, int b)"),
        ]:
            self.assertFalse(widens(old, new), new)

    def test_a_released_line_that_changes_goes_or_moves_to_another_class_is_named(self):
        self.assertIn("set_held", broken("cpp.txt", "bool held)", "int held)"))
        self.assertIn("--steps", broken("cli.txt", "denizen simulate --steps\n", ""))
        self.assertIn("World", broken("js.txt", "    kill(", "}\nclass Other {\n    kill("))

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
            ("c", "c.txt", "denizen_world_set_held("),
            ("python", "python.txt", "set_held("),
            ("javascript", "js.txt", "setHeld("),
        ]:
            lines = [line for line in read(name) if word not in line]
            self.assertIn(
                f"{language} lacks World.set_held", "".join(missing_calls({language: lines}))
            )

    def test_a_word_that_c_or_javascript_lacks_is_named(self):
        c = [line for line in read("c.txt") if "POSE_RIDE" not in line]
        faults = "\n".join(
            missing_words(c, ["scenario.script[](sing).tune: string"], read("js.txt"))
        )
        for word in ("Pose", "sing", "tune"):
            self.assertIn(word, faults)
