"""A game in a file, which outlives changes to the levels."""

import base64
import json
from dataclasses import asdict
from pathlib import Path

import numpy as np

import levels
from game import Game, Progress


def save(game: Game, file: Path) -> None:
    state = {
        "progress": asdict(game.progress),
        "dice": game.dice.getstate()[1],
        "known": {floor: np.flatnonzero(known).tolist() for floor, known in game.known.items()},
        "world": base64.b64encode(game.world.save()).decode(),
    }
    draft = file.with_name(file.name + ".new")
    draft.write_text(json.dumps(state))
    draft.replace(file)


def load(file: Path, shrine_file: Path = levels.SHRINE) -> Game:
    state = json.loads(file.read_text())
    game = Game(levels.build(state["progress"]["seed"], shrine_file))
    game.progress = Progress(**state["progress"])
    game.dice.setstate((game.dice.VERSION, tuple(state["dice"]), None))
    # If the levels are as they were, this changes nothing and lists nothing.
    changes = game.world.load(base64.b64decode(state["world"]), exact=True, adapt=True)

    # The hero's map of a floor that has been redrawn is forgotten.
    redrawn = {change.name for change in changes if change.type == "floor_changed"}
    for floor, known in game.known.items():
        if floor not in redrawn:
            known.flat[state["known"].get(floor, [])] = True
    game.messages = ["Welcome back."]
    if changes:
        game.say(f"Things have changed: {'; '.join(change.text for change in changes)}.")
    game.look()
    return game
