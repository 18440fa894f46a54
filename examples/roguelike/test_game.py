import contextlib
import itertools
import os
import pty
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import denizen
import screen
from bot import Bot
from game import FLOORS, Game


@pytest.mark.parametrize("seed", [1, 2])
def test_the_bot_plays_to_an_end_and_monsters_never_overlap(seed):
    game = Game(seed)
    bot, floors = Bot(game), set()
    while not game.outcome:
        assert game.progress.turn < 2000
        bot.take_turn()
        floors.add(game.hero.at.floor)
        for a, b in itertools.combinations(game.foes(), 2):
            assert denizen.distance(a, b) > 0
    assert len(floors) == FLOORS
    assert game.progress.gold > 0


@pytest.mark.parametrize(("kind", "follows"), [("stair", True), ("ladder", False)])
def test_a_spider_follows_by_the_stair_but_not_by_the_ladder(kind, follows):
    game = Game(1)
    world = game.world
    for monster in game.monsters():
        world.remove(monster)
    mouth, landing = next(way.ends for way in world.ways.values() if way.kind == kind)
    world.set_party(mouth, way=None)
    walk = denizen.Pathfinder(game.dungeon).field(
        denizen.Goal.next_to(mouth), kind="giant_spider", axes="xy"
    )
    spider = world.add_monster("giant_spider", (mouth.floor, *np.argwhere(walk == 2)[0]))
    world.alert(spider)
    game.end_turn()
    assert "".join(screen.draw(game)).count("S") == 4
    game.climb()
    for _ in range(12):
        game.end_turn()
    assert (world.body(spider).at.floor == landing.floor) == follows
    assert any("spider hits" in message for message in game.messages[-12:]) or not follows


def test_a_saved_game_goes_on_as_if_never_saved(tmp_path):
    game = Game(1)
    Bot(game).play(until_turn=80)
    game.save(tmp_path / "save")
    resumed = Game.load(tmp_path / "save")
    for each in game, resumed:
        Bot(each).play(until_turn=160)
    assert game.progress.turn == 160
    assert (resumed.progress, resumed.world.hash()) == (game.progress, game.world.hash())
    assert screen.draw(resumed) == screen.draw(game)


def test_keys_in_a_terminal_play_save_and_resume(tmp_path):
    save = tmp_path / "save"
    environment = {**os.environ, "TERM": "xterm"}
    for turns in 3, 6:
        keyboard, terminal = pty.openpty()
        os.write(keyboard, b"...S\n")
        command = [sys.executable, Path(__file__).parent, "--seed", "1", "--save", save]
        game = subprocess.Popen(command, stdin=terminal, stdout=terminal, env=environment)
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):  # That is how Linux says that the other end has closed.
            while more := os.read(keyboard, 4096):
                shown += more
        os.close(keyboard)
        assert game.wait() == 0
        assert b"Health 40/40" in shown
        assert Game.load(save).progress.turn == turns
