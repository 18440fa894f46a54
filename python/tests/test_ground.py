import pickle

import numpy as np
import pytest

import denizen
from denizen import Dungeon, Edge, Kind, Pathfinder, World

EEL = Kind(costs={"water": 1, "*": "never"})


def test_a_kind_keeps_its_costs_in_files_and_searches():
    dungeon = Dungeon(kinds={"eel": EEL}, floors=[{"id": "a", "rows": ["..~~"]}])
    assert dungeon.kinds["eel"].costs == EEL.costs
    for kind in ("eel", EEL):
        assert Pathfinder(dungeon).fit_grid(kind=kind).tolist() == [[False, False, True, True]]
    with pytest.raises(TypeError, match="never"):
        Pathfinder(dungeon).fits((0, 0), kind=Kind(costs={"water": "seldom"}))


def test_every_form_of_an_array_gives_the_same_edges():
    bits = np.array([[2, 8 | 4, 0], [0, 0, 1]])
    flags = bits[..., None] >> np.arange(4) & 1 == 1
    wanted = {Edge((0, 0), "east"), Edge((1, 0), "south"), Edge((2, 1), "north")}
    for given in (bits, bits.astype(np.uint8), flags, np.where(flags, "#", ".")):
        assert set(denizen.to_edges(given)) == wanted
        assert set(denizen.to_edges(given.swapaxes(0, 1), axes="xy")) == wanted
        dungeon = Dungeon.from_array(np.ones((2, 3), bool), edges=given)
        assert dungeon.edge((1, 0), "west") == Edge((1, 0), "west")
        assert dungeon.edge((0, 0), "south") is None
        assert Pathfinder(dungeon).path((0, 0), (1, 0)).status == "partial"


@pytest.mark.parametrize(
    ("edges", "words"),
    [
        ([[16, 0]], "sum of"),
        ([[-1, 0]], "sum of"),
        ([[0.5, 0]], "whole numbers"),
        ([[1], [1]], "shape"),
        ([[[".", "#", ".", "."], [".", ".", ".", "+"]]], "across"),
    ],
)
def test_a_bad_array_of_edges_is_refused(edges, words):
    with pytest.raises(denizen.InvalidError, match=words):
        Dungeon.from_array([[True, True]], edges=edges)


def test_edges_change_in_play_and_outlast_a_pickle():
    floor = {"id": "a", "rows": ["...."], "edges": [Edge((1, 0), "east", "+")]}
    dungeon = Dungeon(kinds={"rat": {}}, floors=[floor])
    world, finder = World(dungeon), Pathfinder(dungeon)
    world.order(world.add_monster("rat", (0, 0)), (3, 0))
    (opened,) = [event for event in world.advance(5) if event.type == "edge_opened"]
    assert (opened.from_, opened.at) == (("a", 1, 0), ("a", 2, 0))
    for each in world, finder:
        each.set_edge("a", Edge((0, 0), "east", "|"))
        each.set_edge("a", Edge((1, 0), "west", "."))
        each.set_edge("a", Edge((0, 0), "east", one_way=True))
    world, finder = pickle.loads(pickle.dumps((world, finder)))
    assert world.edge((1, 0), "west") == Edge((0, 0), "east", one_way=True)
    assert finder.path((0, 0), (1, 0)).status == "reached"
    assert finder.path((1, 0), (0, 0)).status == "partial"


def test_the_generator_adds_new_ground_when_asked():
    dungeon = denizen.generate(1, portals=True, pits=True, pools=True)
    assert {"portal", "pit"} <= {way.kind for way in dungeon.ways.values()}
    assert any(kind.costs for kind in dungeon.kinds.values())
