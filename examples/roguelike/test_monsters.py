"""Each sort of monster, alone with the hero in a small dungeon."""

import pytest

import denizen
import screen
from game import FALL_DAMAGE, FULL_HEALTH, Game
from levels import SETTINGS

HALL = ["." * 24] * 5
TRAP_DOOR = {"kind": "pit", "closed": True}


def arena(*monsters, hero=(8, 2), rows=HALL, way=None, dog=False):
    """Two floors, with the hero on the upper. A monster is `(kind, x, y)`, named for its kind."""
    placed = [{"id": kind, "kind": kind, "at": (x, y)} for kind, x, y in monsters]
    floors = [{"id": "upper", "rows": rows, "monsters": placed}, {"id": "lower", "rows": HALL}]
    ways = [{"id": "way", "ends": [("upper", 8, 2), ("lower", 8, 2)], **way}] if way else []
    game = Game(denizen.Dungeon(**SETTINGS, floors=floors, ways=ways, entrance=("upper", *hero)))
    if not dog:
        game.world.remove("dog")
    return game


def wait(game, turns):
    for _ in range(turns):
        game.end_turn()


def steps_from_hero(game, name):
    return denizen.distance(game.world.body(name), game.hero)


@pytest.mark.parametrize(("kind", "squares"), [("ghoul", 1), ("goblin", 2), ("bat", 4)])
def test_two_turns_take_the_slow_one_square_and_the_fast_four(kind, squares):
    game = arena((kind, 16, 2))
    wait(game, 2)
    assert steps_from_hero(game, kind) == 8 - squares


def test_the_dog_fights_for_the_hero():
    game = arena(("skeleton", 14, 2), dog=True)
    wait(game, 15)
    assert "Your dog kills the skeleton." in game.messages
    assert game.world.body("skeleton").state == "dead"


@pytest.mark.parametrize("kind", ["stair", "ladder"])
def test_the_dog_follows_down_and_up(kind):
    game = arena(way={"kind": kind}, dog=True)
    for floor in "lower", "upper":
        game.climb()
        wait(game, 12)
        assert game.world.body("dog").at.floor == game.floor == floor
        assert steps_from_hero(game, "dog") <= 3
    assert game.messages.count(f"Your dog comes by the {kind}.") == 2


def test_the_hero_changes_places_with_the_dog_in_a_corridor():
    game = arena(hero=(1, 0), rows=["...."], dog=True)
    game.step(-1, 0)
    assert (game.hero.at.x, game.world.body("dog").at.x) == (0, 1)


@pytest.mark.parametrize(("way", "follows"), [("stair", True), ("ladder", False)])
def test_a_spider_follows_by_the_stair_but_not_by_the_ladder(way, follows):
    game = arena(("giant_spider", 12, 2), way={"kind": way, "size": (2, 2) if follows else (1, 1)})
    game.end_turn()
    assert "".join(screen.draw(game)).count("S") == 4
    game.climb()
    wait(game, 12)
    assert (game.world.body("giant_spider").at.floor == "lower") == follows
    assert ("The giant spider hits you." in game.messages) == follows
    assert ("The giant spider is too big to follow." in game.messages) != follows


@pytest.mark.parametrize("x", [9, 16])
def test_an_archer_takes_its_distance_and_shoots(x):
    game = arena(("archer", x, 2))
    wait(game, 14)
    assert 3 <= steps_from_hero(game, "archer") <= 5
    assert "The archer shoots you." in game.messages
    assert game.progress.health < FULL_HEALTH


def test_an_eel_bites_only_at_the_water():
    game = arena(("eel", 15, 2), rows=["." * 10 + "~" * 6] * 5)
    wait(game, 10)
    assert game.world.body("eel").at.x == 10
    assert game.progress.health == FULL_HEALTH
    game.step(1, 0)
    wait(game, 6)
    assert "The eel hits you." in game.messages


def test_a_kobold_fights_until_it_is_hurt_and_then_runs():
    game = arena(("kobold", 11, 2))
    wait(game, 8)
    assert "The kobold hits you." in game.messages
    game.attack(game.world.body("kobold"))
    health = game.progress.health
    wait(game, 6)
    assert "The kobold runs away!" in game.messages
    assert steps_from_hero(game, "kobold") >= 6
    wait(game, 60)
    assert game.progress.health == health


def test_the_horde_and_the_undead_fight_each_other():
    game = arena(("goblin", 16, 2), ("skeleton", 22, 2), hero=(1, 2))
    wait(game, 30)
    states = sorted(game.world.body(name).state for name in ("goblin", "skeleton"))
    assert states.count("dead") == 1
    assert game.progress.health == FULL_HEALTH


def test_a_trap_door_bears_a_monster_until_the_chain_is_pulled():
    game = arena(("ghoul", 12, 2), hero=(7, 2), rows=["#", "#", "." * 14], way=TRAP_DOOR)
    wait(game, 10)
    assert game.world.body("ghoul").at == ("upper", 8, 2)
    game.pull_chain()
    wait(game, 2)
    assert "The ghoul drops through the trap door." in game.messages
    assert game.world.body("ghoul").at.floor == "lower"


def test_the_hero_falls_through_an_open_trap_door_and_cannot_climb_back():
    game = arena(hero=(7, 2), way=TRAP_DOOR, dog=True)
    assert screen.draw(game)[2][8] == "^"
    game.pull_chain()
    game.step(1, 0)
    assert (game.floor, game.progress.health) == ("lower", FULL_HEALTH - FALL_DAMAGE)
    wait(game, 6)
    assert game.world.body("dog").at.floor == "lower"
    game.climb()
    assert game.floor == "lower"


def test_a_goblin_gets_out_of_a_fire_and_goes_round_it_and_a_ghoul_burns():
    for kind, burns in ("goblin", False), ("ghoul", True):
        game = arena((kind, 14, 2))
        game.throw_flask()
        assert "*" in "".join(screen.draw(game))
        game.end_turn()
        game.messages.clear()
        wait(game, 12)
        assert (f"The fire burns the {kind}." in game.messages) == burns
        assert not game.world.layer("fire", "upper").any()


def test_a_dog_at_heel_waits_until_a_foe_gets_to_the_hero():
    game = arena(("ghoul", 15, 2), dog=True)
    game.call_dog()
    while steps_from_hero(game, "ghoul") > 2:
        assert not game.world.body("dog").quarry
        game.end_turn()
    wait(game, 12)
    assert "Your dog kills the ghoul." in game.messages


def test_exploring_shows_every_square_or_stops_at_a_foe():
    rows = ["." * 24, "#" * 23 + ".", "." * 24]
    game = arena(hero=(0, 0), rows=rows, dog=True)
    game.explore()
    assert game.known["upper"][:, [0, 2]].all()
    assert game.messages[-1] == "There is nothing left to explore here."
    game = arena(("ghoul", 0, 2), hero=(0, 0), rows=rows)
    game.explore()
    assert [foe.kind for foe in game.foes()] == ["ghoul"]
