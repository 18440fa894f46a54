import pickle

import numpy as np
import pytest

import denizen
from denizen import Dungeon, Faction, Kind, Light, Traits, World


@pytest.fixture
def hall():
    kinds = {
        "guard": Kind(fov_deg=90, dark_sight_m=0, keep_range=(2, 3)),
        "rat": Kind(faction="vermin"),
    }
    factions = {"vermin": Faction(hunts=(), flees=("party",))}
    floor = {"id": "a", "rows": ["." * 9] * 3, "dark": True, "lights": [Light((8, 1), 1)]}
    return World(Dungeon(kinds=kinds, factions=factions, floors=[floor]))


def test_definitions_come_back_as_they_went_in(hall):
    world = pickle.loads(pickle.dumps(hall))
    guard = world.kinds["guard"]
    assert (guard.fov_deg, guard.keep_range, guard.heel) == (90, (2, 3), None)
    assert world.factions()[2] == Faction("vermin", (), ("party",))
    rat = world.add_monster("rat", (0, 0), hearing=0, patrol=[(0, 0), (3, 0)])
    assert (world.traits(rat), world.patrol(rat)) == (Traits(hearing=0), [(0, 0), (3, 0)])
    world.set_traits(rat, Traits(keep_range=(1, 4), faction="party"))
    assert (world.traits(rat).keep_range, world.body(rat).faction) == ((1, 4), "party")
    with pytest.raises(TypeError, match="haering"):
        world.add_monster("rat", (1, 1), haering=0)
    with pytest.raises(denizen.Error, match="fov_deg"):
        world.set_traits(rat, Traits(fov_deg=361))


def test_a_guard_sees_only_what_is_lit_in_front_of_it(hall):
    guard = hall.add_monster("guard", (3, 1), facing=(1, 0))
    hero = hall.add_party_member((6, 1))
    assert hall.explain(guard).unnoticed == "dark"
    lit = np.zeros((3, 9), bool)
    lit[1, [0, 7]] = True
    hall.set_lit("a", lit)
    hall.set_lights("a", [])
    assert hall.view(guard)[1, [0, 7, 8]].tolist() == [False, True, False]
    hall.set_light(hero, 1)
    assert hall.lit((6, 1))
    assert "noticed" in [event.type for event in hall.advance(1)]


def test_a_companion_follows_and_vermin_flee(hall):
    hero = hall.add_party_member((0, 0), light_m=4)
    pet = hall.add_monster("guard", (8, 2), leader=hero)
    rat = hall.add_monster("rat", (1, 1), asleep=True)
    hall.advance(9)
    assert denizen.distance(hall.body(pet), hall.body(hero)) <= 3
    hall.set_leader(pet, None)
    hall.flee(rat, hero)
    assert (hall.body(pet).leader, hall.body(rat).threat) == (None, hero)
