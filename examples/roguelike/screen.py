"""The game as text, and in a terminal."""

import curses
import textwrap
from pathlib import Path

import numpy as np

import saves
from bestiary import species
from game import FULL_HEALTH, Game

HELP = "hjklyubn <> . | x explore  f fire  d dog  q drink  r rest  t trap door  S save"
STEPS = {
    **dict.fromkeys(["h", "4", "KEY_LEFT"], (-1, 0)),
    **dict.fromkeys(["l", "6", "KEY_RIGHT"], (1, 0)),
    **dict.fromkeys(["k", "8", "KEY_UP"], (0, -1)),
    **dict.fromkeys(["j", "2", "KEY_DOWN"], (0, 1)),
    **dict.fromkeys(["y", "7"], (-1, -1)),
    **dict.fromkeys(["u", "9"], (1, -1)),
    **dict.fromkeys(["b", "1"], (-1, 1)),
    **dict.fromkeys(["n", "3"], (1, 1)),
}
ACTIONS = {
    "<": Game.climb,
    ">": Game.climb,
    ".": Game.end_turn,
    "d": Game.call_dog,
    "f": Game.throw_flask,
    "q": Game.drink,
    "r": Game.rest,
    "t": Game.pull_chain,
    "x": Game.explore,
}


def draw(game: Game) -> list[str]:
    """What the hero knows of this floor, and then a status line."""
    progress, here = game.progress, game.hero.at
    squares = game.world.terrain_grid(here.floor, axes="xy")
    squares[squares == " "] = "#"
    squares[squares == "*"] = "."
    burns = game.world.layer("fire", here.floor, axes="xy") > 0
    squares[burns & game.view & (squares != "#")] = "*"
    if game.exit.floor == here.floor:
        squares[game.exit.point] = "X"
    for way in game.world.ways.values():
        signs = ("^" if way.closed else "v", ".") if way.kind == "pit" else (">", "<")
        for (floor, x, y), sign in zip(way.ends, signs, strict=True):
            if floor == here.floor:
                squares[x : x + way.size[0], y : y + way.size[1]] = sign
    for body in sorted(game.world.bodies_on(here.floor), key=lambda body: body.state != "dead"):
        (_, x, y), (w, h) = body.at, body.size
        if body.role == "furniture":
            squares[x : x + w, y : y + h] = "&" if body.name == "amulet" else "0"
        elif body.kind and body.state != "climbing" and not body.looted and game.in_view(body):
            letter = "%" if body.state == "dead" else species(body).letter
            squares[x : x + w, y : y + h] = letter
    squares[here.point] = "@"
    rows = ["".join(row) for row in np.where(game.known[here.floor], squares, " ").T]
    status = (
        f"Floor {game.world.floors.index(here.floor) + 1}  Health {progress.health}/{FULL_HEALTH}  "
        f"Potions {progress.potions}  Oil {progress.flasks}  Gold {progress.gold}  "
        f"Turn {progress.turn}"
    )
    return [*rows, status + ("  Amulet" if progress.has_amulet else "")]


def show(window: curses.window, game: Game) -> None:
    *rows, status = draw(game)
    news = textwrap.wrap(" ".join(game.messages), 79)[-2:]
    height, width = window.getmaxyx()
    window.erase()
    for y, line in enumerate([*rows, status, HELP, *news][:height]):
        window.addnstr(y, 0, line, width - 1, curses.A_DIM if y < len(rows) else curses.A_NORMAL)
    for x, y in np.argwhere(game.view).tolist():
        if y < height and x < width - 1:
            window.chgat(y, x, 1, curses.A_BOLD)
    window.refresh()


def play(window: curses.window, game: Game, save: Path) -> None:
    curses.curs_set(0)
    while not game.outcome:
        show(window, game)
        key = window.getkey()
        game.messages.clear()
        if key == "S":
            return saves.save(game, save)
        if key in STEPS:
            game.step(*STEPS[key])
        elif key in ACTIONS:
            ACTIONS[key](game)
