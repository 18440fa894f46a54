import pickle

import numpy as np
import pytest

from denizen import Dungeon, Goal, Kind, Pathfinder, Traits, World

HALL = Dungeon(
    kinds={"orc": Kind(avoids={"fire": "never"}, seeks={"dais": 2}, stance="defensive")},
    floors=[{"id": "hall", "rows": ["." * 5] * 3, "layers": {"dais": np.eye(3, 5) * 2.5}}],
)


@pytest.mark.parametrize("make", [World, Pathfinder])
def test_layers_go_in_and_come_out_as_arrays(make):
    holder = make(HALL)
    assert np.array_equal(holder.layer("dais", "hall"), np.eye(3, 5) * 2.5)
    values = np.arange(15).reshape(3, 5)
    for given in values, values.astype("f4"), np.asfortranarray(values), values.tolist():
        holder.set_layer("smoke", "hall", 0)
        holder.set_layer("smoke", "hall", given)
        assert np.array_equal(holder.layer("smoke", "hall"), values)
    holder.set_layer("smoke", "hall", values.T > 6, axes="xy")
    holder.patch_layer("smoke", "hall", {(1, 0): 7})
    assert holder.layer("smoke", "hall", axes="xy")[:2].tolist() == [[0, 0, 1], [7, 0, 1]]
    twin = pickle.loads(pickle.dumps(holder))
    assert np.array_equal(twin.layer("smoke", "hall"), holder.layer("smoke", "hall"))


@pytest.mark.parametrize("make", [World, Pathfinder])
def test_a_path_weighs_them_and_costs_time_alone(make):
    holder = make(HALL)
    holder.patch_layer("fire", "hall", {(2, 0): 1, (2, 1): 1})
    assert holder.path((0, 0), (4, 0), avoids={"fire": 0.5}).cost == 4
    for options in {"avoids": {"fire": "never"}}, {"kind": "orc"}:
        assert ("hall", 2, 2) in holder.path((0, 0), (4, 0), **options).places
    assert holder.path((4, 0), Goal.on("dais")).places[-1] == ("hall", 2, 2)


def test_what_is_refused_is_named_and_changes_nothing():
    world = World(HALL)
    hero = world.add_party_member((0, 0))
    before = world.save()
    for error, words, call in [
        (ValueError, "shape", lambda: world.set_layer("new", "hall", np.ones((5, 3)))),
        (ValueError, "1000", lambda: world.set_layer("new", "hall", 1001)),
        (ValueError, "new", lambda: world.set_layer("new", "hall", np.full((3, 5), np.nan))),
        (ValueError, "patch_layer", lambda: world.set_layer("new", "hall", {(0, 0): 1})),
        (TypeError, "dict", lambda: world.patch_layer("new", "hall", [(0, 0)])),
        (LookupError, "fier", lambda: world.layer("fier", "hall")),
        (LookupError, "fier", lambda: world.move(hero, (4, 0), avoids={"fier": 1})),
        (LookupError, "fier", lambda: world.move(hero, Goal.on("fier"))),
        (ValueError, "fire", lambda: world.reachable(hero, 3, avoids={"fire": -1})),
    ]:
        with pytest.raises(error, match=words):
            call()
    assert world.save() == before


def test_traits_and_goals():
    world = World(HALL)
    assert world.kinds["orc"].avoids == {"fire": "never"}
    orc = world.add_monster("orc", (4, 0), avoids={"exposed": 1})
    assert world.traits(orc) == Traits(avoids={"exposed": 1})
    world.set_goal(orc, Goal.on("dais"))
    world.advance(5)
    assert world.layer_for(orc, "dais")[2, 2] == 2.5
    assert world.body(orc).at == ("hall", 2, 2)
    world.clear_goal(orc)
    world.advance(5)
    assert world.body(orc).at == ("hall", 4, 0)
