"""Whole games, saves and the terminal."""

import contextlib
import itertools
import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

import bot
import denizen
import levels
import saves
import screen
from bestiary import BESTIARY
from game import Game


def test_the_bot_fetches_the_amulet_and_monsters_never_overlap():
    game = Game(levels.build(1))
    floors = set()
    while not game.outcome:
        assert game.progress.turn < 2000
        bot.take_turn(game)
        floors.add(game.floor)
        for a, b in itertools.combinations(game.foes(), 2):
            assert denizen.distance(a, b) > 0
    assert game.outcome == "You escape with the amulet!"
    assert floors == set(game.world.floors)
    assert game.progress.gold > 0


def test_dungeons_are_sound_and_have_trap_doors_and_every_species():
    kinds = {"dog"}
    for seed in range(8):
        dungeon = levels.build(seed)
        assert denizen.check(dungeon).problems == []
        assert any(way.kind == "pit" and way.closed for way in dungeon.ways.values())
        kinds |= {body.kind for body in Game(dungeon).world.bodies() if body.kind}
    assert kinds == set(BESTIARY)


def test_a_saved_game_goes_on_as_if_never_saved(tmp_path):
    game = Game(levels.build(1))
    bot.play(game, until_turn=60)
    saves.save(game, tmp_path / "save")
    resumed = saves.load(tmp_path / "save")
    assert resumed.messages == ["Welcome back."]
    for each in game, resumed:
        bot.play(each, until_turn=120)
    assert game.progress.turn >= 120
    assert (resumed.progress, resumed.world.hash()) == (game.progress, game.world.hash())
    assert screen.draw(resumed) == screen.draw(game)


def test_a_save_survives_a_new_edition_of_the_shrine(tmp_path):
    game = Game(levels.build(1))
    game.world.set_party(("shrine", 39, 3), way=None)
    game.step(0, 1)
    game.world.kill("sexton")
    assert game.progress.has_amulet
    saves.save(game, tmp_path / "save")

    # It is wider, has a pillar where the hero stands, and has a new guard.
    shrine = json.loads(levels.SHRINE.read_text())
    shrine["rows"] = [row + "##" for row in shrine["rows"]]
    shrine["rows"][4] = shrine["rows"][4][:39] + "#" + shrine["rows"][4][40:]
    shrine["furniture"][0]["at"] = [41, 4]
    shrine["monsters"].append({"id": "warden", "kind": "skeleton", "at": [4, 4]})
    (tmp_path / "shrine.json").write_text(json.dumps(shrine))
    resumed = saves.load(tmp_path / "save", tmp_path / "shrine.json")

    world = resumed.world
    assert '"warden" comes in' in resumed.messages[-1]
    assert resumed.progress == game.progress
    assert denizen.distance(resumed.hero, game.hero) == 1
    assert world.body("sexton").state == "dead"
    assert world.find_body("amulet") is None
    assert world.body("dog").leader == resumed.hero.id
    assert (resumed.known["shrine"] == resumed.view).all()
    assert (resumed.known[game.exit.floor] == game.known[game.exit.floor]).all()
    resumed.step(-1, 0)
    assert resumed.hero.at != game.hero.at and resumed.progress.turn > game.progress.turn


def test_a_save_that_cannot_be_resumed_is_kept(tmp_path):
    game = Game(levels.build(1))
    game.world.set_party(("shrine", 2, 2), way=None)
    saves.save(game, tmp_path / "save")
    (tmp_path / "shrine.json").write_text(levels.SHRINE.read_text().replace("shrine", "chapel"))
    with pytest.raises(denizen.MismatchError, match="shrine"):
        saves.load(tmp_path / "save", tmp_path / "shrine.json")
    assert saves.load(tmp_path / "save").floor == "shrine"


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
        assert saves.load(save).progress.turn == turns
