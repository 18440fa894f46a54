"""Holds the headers against each other and against the shared library named by DENIZEN_SHARED."""

import ctypes
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools.api_listing import headers
from tools.doc_samples import ROOT, fault, samples

LIBRARY = os.environ["DENIZEN_SHARED"]
C = list(headers("denizen.h"))
CPP = list(headers("*.hpp"))
FUNCTIONS = {
    m[2]: (m[1], m[3]) for line in C if (m := re.match(r"(.+) (denizen_\w+)\((.*)\)", line))
}


def compiled_functions():
    """The C++ functions that the headers declare and do not define."""
    for line in CPP:
        found = re.match(r"(?:([\w:]+): )?[^(={]*?(~?\w+|operator=+)\(", line)
        if found and not line.endswith(("{}", "= default", "= delete")):
            yield f"{found[1]}::{found[2]}" if found[1] else found[2]


class Exports(unittest.TestCase):
    def test_the_library_exports_what_the_headers_declare_and_nothing_else(self):
        command = ["nm", "--dynamic", "--defined-only", "--demangle", "--just-symbols", LIBRARY]
        symbols = subprocess.check_output(command, text=True).splitlines()
        exported = {re.split(r"[(\[]", name.removeprefix("denizen::"))[0] for name in symbols}
        self.assertEqual(exported, {*FUNCTIONS, *compiled_functions()})


class CInterface(unittest.TestCase):
    def test_each_function_takes_zero_for_every_argument(self):
        library = ctypes.CDLL(LIBRARY)
        library.denizen_error_message.restype = ctypes.c_char_p

        def zero(parameter):
            kind = parameter.split()[0]
            if "*" in parameter:
                return None
            words = {"point": 2, "size": 2, "place": 3, "area": 5, "position": 6}
            if count := words.get(kind.removeprefix("denizen_")):
                fields = [("words", ctypes.c_int32 * count)]
                return type(kind, (ctypes.Structure,), {"_fields_": fields})()
            return ctypes.c_double() if kind == "double" else ctypes.c_int64()

        for name, (result, parameters) in FUNCTIONS.items():
            with self.subTest(name):
                code = getattr(library, name)(*map(zero, parameters.split(", ")))
                if result == "denizen_error_code":
                    self.assertEqual(code, 1)
                    self.assertRegex(library.denizen_error_message(), rb"is null|struct_size")


class Tools(unittest.TestCase):
    def test_a_sample_is_held_to_what_its_page_says_it_prints(self):
        text = "```c\none\n```\n\nIt prints:\n\n```text\n1\n```\n```c\ntwo\n```\n```text\n2\n```\n"
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a-page.md").write_text(text)
            found = list(samples(Path(folder, "a-page.md"), "c"))
        self.assertEqual(
            [(each.name, each.code, each.expected) for each in found],
            [("a_page_1", "one\n", "1\n"), ("a_page_10", "two\n", None)],
        )
        self.assertEqual(fault(ROOT, ["echo", "1"], "1\n"), "")
        self.assertIn("+2", fault(ROOT, ["echo", "2"], "1\n"))
        self.assertIn("exit status 1", fault(ROOT, ["false"], None))
