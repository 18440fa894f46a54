"""Decodes the pictures of the program that the DENIZEN variable names, with other libraries."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageSequence, ImageStat

PROGRAM = Path(os.environ["DENIZEN"]).resolve()
CHASE = Path(__file__).resolve().parents[2] / "docs/images/chase.scenario.json"
FLOOR, WATER, WALL = (0xE8, 0xE1, 0xD1), (0x8D, 0xBF, 0xE0), (0x43, 0x4C, 0x61)


def unlike(a, b):
    """The share of pixels that differ by more than smoothing explains."""
    apart = ImageChops.difference(a, b).convert("L").point(lambda level: 255 * (level > 64))
    return ImageStat.Stat(apart).mean[0] / 255


class Pictures(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def make(self, name, *arguments):
        subprocess.run(
            [PROGRAM, *arguments, name], cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )
        if name.endswith(".svg"):
            subprocess.run(["rsvg-convert", name, "-o", "svg.png"], cwd=self.folder, check=True)
            name = "svg.png"
        picture = self.enterContext(Image.open(self.folder / name))
        return picture if name.endswith(".gif") else picture.convert("RGB")

    def test_a_map_keeps_its_axes(self):
        rows = [".~....#", "......#", "#.....~"]
        (self.folder / "map.txt").write_text("\n".join(rows))
        picture = self.make("map.png", "render", "map.txt", "--square-px", "20", "-o")
        glyphs = {FLOOR: ".", WATER: "~", WALL: "#"}
        seen = [
            "".join(glyphs[picture.getpixel((18 + 20 * x, 36 + 20 * y))] for x in range(7))
            for y in range(3)
        ]
        self.assertEqual(seen, rows)

    def test_png_and_svg_are_one_picture(self):
        for arguments in [
            ["render", CHASE, "--time", "9", "--kind", "spider", "--from", "crypt:1,1"]
            + ["--to", "28,2", "-o"],
            ["sweep", CHASE, "--seeds", "3", "--rule", "follow_window_s=1,5,9", "--plot"],
        ]:
            with self.subTest(arguments[0]):
                png, svg = self.make("p.png", *arguments), self.make("p.svg", *arguments)
                self.assertEqual(png.size, svg.size)
                self.assertLess(unlike(png, svg), 0.01)

    def test_odd_names_make_a_sound_svg(self):
        floors = [
            {"id": name, "rows": ["."]} for name in ["]]><&\"'", "地下\uffff\u202e", "\U0001f577"]
        ]
        (self.folder / "d.json").write_text(json.dumps({"floors": floors}))
        png, svg = (self.make(name, "render", "d.json", "-o") for name in ["d.png", "d.svg"])
        self.assertEqual(png.size, svg.size)

    def test_each_frame_of_a_gif_is_the_still_of_its_time(self):
        film = self.make("chase.gif", "render", CHASE, "--speed", "10", "-o")
        self.assertEqual(film.info["loop"], 0)
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(film)]
        for index in [0, 17, 44]:
            still = self.make("still.png", "render", CHASE, "--time", str(index / 2), "-o")
            below_the_speed = (0, 30, *still.size)
            frame, still = frames[index].crop(below_the_speed), still.crop(below_the_speed)
            self.assertEqual(unlike(frame, still), 0)
            self.assertGreater(unlike(frames[index + 1].crop(below_the_speed), still), 0)
