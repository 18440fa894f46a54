"""The .meta files of dist/unity, which `./dev pack csharp` makes."""

import unittest

import yaml

from tools.bindings.headers import ROOT

PACKAGE = ROOT / "dist/unity/org.denizen"


def meta(path):
    return yaml.load(path.with_name(f"{path.name}.meta").read_text(), yaml.BaseLoader)


class Metas(unittest.TestCase):
    def test_every_file_has_its_own_guid(self):
        guids = [meta(path)["guid"] for path in PACKAGE.rglob("*") if path.suffix != ".meta"]
        self.assertGreater(len(guids), 5)
        self.assertEqual(len(set(guids)), len(guids))

    def test_each_native_library_is_for_one_system_and_one_processor(self):
        for suffix, system, player in [("so", "Linux", "Linux64"), ("dll", "Windows", "Win64")]:
            importer = meta(PACKAGE / f"Runtime/Plugins/x86_64/libdenizen.{suffix}")
            platforms = {
                next(iter(each["first"].values())): each["second"]["settings"]
                for each in importer["PluginImporter"]["platformData"]
                if each["second"]["enabled"] == "1"
            }
            self.assertEqual(platforms.keys(), {"Editor", player})
            self.assertEqual(platforms["Editor"]["OS"], system)
            self.assertEqual({each["CPU"] for each in platforms.values()}, {"x86_64"})
