"""The dungeon: generated floors, and below them the shrine, which is drawn by hand."""

import itertools
import json
from pathlib import Path
from typing import Any

import numpy as np

import denizen
from bestiary import BESTIARY, FACTIONS, STEADY
from denizen import Dungeon, Place

GENERATED_FLOORS = 3
SHRINE = Path(__file__).with_name("shrine.json")
SETTINGS: dict[str, Any] = {
    "movement": "chebyshev",
    "rules": {"speed_mps": STEADY, "hour_s": 100},
    "factions": FACTIONS,
    "kinds": {name: species.kind for name, species in BESTIARY.items()},
}


def build(seed: int, shrine_file: Path = SHRINE) -> Dungeon:
    caves = denizen.generate(seed, floors=GENERATED_FLOORS, size=(72, 20), pits=True, pools=True)
    plan = caves.to_dict() | SETTINGS

    # The generator knows only plain goblins.
    trades = itertools.cycle(["archer", "goblin", "kobold"])
    for floor in plan["floors"]:
        for monster in floor.get("monsters", []):
            if monster["kind"] == "goblin":
                monster["kind"] = next(trades)
    # A closed pit is a trap door.
    for way in plan["ways"]:
        way["closed"] = way["kind"] == "pit"

    shrine = json.loads(shrine_file.read_text())
    foot = (shrine["id"], *shrine.pop("stair"))
    plan["floors"].append(shrine)
    plan["ways"].append({"id": "shrine_stair", "kind": "stair", "ends": [far_end(caves), foot]})
    return Dungeon(**plan)


def far_end(caves: Dungeon) -> Place:
    """The square of the bottom floor that is the longest walk from every way in."""
    bottom = caves.floors[-1]
    walk = denizen.walk_from_ways_in(caves, bottom, axes="xy")
    x, y = np.unravel_index(np.nan_to_num(walk, posinf=0).argmax(), walk.shape)
    return Place(bottom, int(x), int(y))
