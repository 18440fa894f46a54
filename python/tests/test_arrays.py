import json
import pickle

import numpy as np
import pytest

import denizen
from denizen import Dungeon, Pathfinder, World

# No flip or turn of it is the same, and (5, 1) would be off the map with the axes swapped.
ROWS = ["..#....", ".....#.", "#......"]
OPEN = np.array([[glyph == "." for glyph in row] for row in ROWS])


def laid_out(by_row, axes):
    return by_row if axes == "yx" else by_row.T


@pytest.mark.parametrize("axes_in", ["yx", "xy"])
@pytest.mark.parametrize("axes", ["yx", "xy"])
@pytest.mark.parametrize("memory", ["C", "F"])
def test_a_7x3_map_keeps_its_axes(axes_in, axes, memory):
    dungeon = Dungeon.from_array(np.array(laid_out(OPEN, axes_in), order=memory), axes=axes_in)
    assert dungeon.floor_size() == (7, 3)
    assert dungeon.to_dict()["floors"][0]["rows"] == ROWS
    assert dungeon.terrain((5, 1)).name == "wall"
    finder, world = Pathfinder(dungeon), World(dungeon)
    world.set_party((6, 0))
    start = laid_out(np.arange(21).reshape(3, 7) == 6, axes)
    floor = laid_out(OPEN, axes)

    assert np.array_equal(finder.fit_grid(axes=axes), floor)
    for owner in dungeon, world:
        assert np.array_equal(owner.terrain_grid(axes=axes) == ".", floor)
    for costs in (
        finder.field((6, 0), axes=axes),
        finder.reachable((6, 0), 99, axes=axes),
        world.reachable(world.party()[0], 99, axes=axes),
        denizen.walk_from_ways_in(dungeon, ways_in=[(6, 0)], axes=axes),
    ):
        assert np.array_equal(costs == 0, start)
        assert np.array_equal(np.isfinite(costs), floor)
    for owner in finder, world:
        assert np.array_equal(owner.visible((6, 0), radius=0, axes=axes), start)
    assert finder.path((6, 0), (6, 2)).points.tolist() == [[6, 0], [6, 1], [6, 2]]


def test_a_7x3_map_keeps_its_axes_through_files_and_pickles():
    dungeon = Dungeon.from_array(OPEN)
    denizen.write_dungeon("out.json", dungeon)
    for copy in (
        denizen.read_dungeon("out.json"),
        denizen.parse_dungeon("\n".join(ROWS)),
        pickle.loads(pickle.dumps(dungeon)),
        Dungeon(**json.loads(denizen.format_dungeon(dungeon))),
    ):
        assert denizen.to_rows(copy.terrain_grid()) == ROWS


@pytest.mark.parametrize("axes", ["yx", "xy"])
def test_the_hosts_own_sight_keeps_its_axes(axes):
    monsters = [{"id": "seen", "kind": "rat", "at": [2, 1]}, {"kind": "rat", "at": [1, 2]}]
    world = World(
        Dungeon(kinds={"rat": {}}, floors=[{"id": "a", "rows": ROWS, "monsters": monsters}])
    )
    member = world.add_party_member((6, 1))
    seen = np.zeros((3, 7), bool)
    seen[1, 2] = True
    world.set_seen(member, laid_out(seen, axes), axes=axes)
    assert [world.body(e.who).name for e in world.advance(0.1) if e.type == "noticed"] == ["seen"]
    with pytest.raises(denizen.InvalidError, match="shape must be"):
        world.set_seen(member, laid_out(seen, axes).T, axes=axes)


@pytest.mark.parametrize(
    ("tiles", "glyphs"),
    [
        (OPEN.tolist(), None),
        (OPEN.astype(np.uint8), "#."),
        (np.where(OPEN, 7.0, -1.0), {7: ".", -1: "#"}),
        (np.where(OPEN, b".", b"#"), None),
        (np.where(OPEN, "grass", "tree"), {"grass": ".", "tree": "#"}),
        (np.repeat(OPEN, 2, axis=1)[:, ::2], None),
    ],
)
def test_arrays_of_every_sort_give_the_same_rows(tiles, glyphs):
    assert denizen.to_rows(tiles, glyphs=glyphs) == ROWS


@pytest.mark.parametrize(
    ("tiles", "options", "cause"),
    [
        (OPEN.astype(int), {}, "does not say what a wall is"),
        (OPEN.astype(int), {"glyphs": "#"}, "holds 1"),
        (OPEN[0], {}, "2-D"),
        (np.zeros((0, 3), bool), {}, "2-D"),
        (OPEN, {"axes": "F"}, "axes"),
        (np.array([[".", "", "."]]), {}, "one character"),
        (np.array([[".", "?"]]), {}, "glyph"),
        (OPEN, {"cost": np.zeros((3, 7))}, "above 0"),
        (OPEN, {"cost": np.full((3, 7), np.nan)}, "above 0"),
        (OPEN, {"transparent": OPEN.T}, "shape must be"),
    ],
)
def test_an_ambiguous_array_is_refused(tiles, options, cause):
    with pytest.raises(denizen.InvalidError, match=cause):
        Dungeon.from_array(tiles, **options)


def test_walkable_transparent_and_cost_are_kept_square_by_square():
    random = np.random.default_rng(1)
    walkable, transparent = random.random((2, 9, 14)) < 0.6
    cost = random.choice([0.1, 1, 2, 7.5], walkable.shape)
    dungeon = Dungeon.from_array(walkable, axes="xy", transparent=transparent, cost=cost)
    for at in np.ndindex(walkable.shape):
        terrain = dungeon.terrain(at)
        assert (terrain.walkable, terrain.blocks_sight) == (walkable[at], not transparent[at])
        assert not walkable[at] or terrain.cost == cost[at]


def test_an_array_outlives_its_pathfinder_and_is_the_callers_own():
    finder = Pathfinder(Dungeon.from_array(OPEN))
    first, second = finder.field((0, 0)), finder.field((0, 0))
    del finder
    first[0, 1] = 50
    assert second[0, 1] == 1


def test_spawn_points_for_an_array_are_those_of_the_same_floor_in_a_file():
    corridor = np.zeros((3, 60), bool)
    corridor[1, 1:59] = True
    points = denizen.spawn_points(corridor, [(1, 1)], seed=3)
    assert points[0] == (58, 1)
    assert len(points) == 2
    assert points == denizen.spawn_points(corridor.T, np.array([[1, 1]]), axes="xy", seed=3)
    dungeon = Dungeon.from_array(corridor, seed=3, entrance=("main", 1, 1))
    assert denizen.find_spawn_points(dungeon) == denizen.SpawnPoints(points, 8, False)
    assert World(dungeon).spawn_points() == points


def test_spawn_points_keep_out_of_occupied_rooms_and_the_entrances():
    hall = np.ones((5, 60), bool)
    rooms = [(0, 0, 20, 5), (20, 0, 20, 5), (40, 0, 20, 5)]
    points = denizen.spawn_points(hall, [], entrance=(0, 0), occupied=[(50, 2)], rooms=rooms)
    assert len(points) == 2
    assert all(20 <= x < 40 for x, _ in points)


def test_body_arrays_hold_what_the_bodies_do(cellar):
    world = denizen.World(cellar)
    assert len(world.body_arrays("hall")) == len(world.bodies_on("hall"))
    world.add_furniture(("hall", 2, 2))
    world.set_party(("cellar", 3, 4))
    world.alert("goblin")
    world.advance(1)
    world.set_party(("hall", 3, 4))
    world.set_party(("hall", 1, 1))
    kinds, states = [*world.kinds, None], set()
    for _ in range(30):
        world.advance(0.5)
        for floor in world.floors:
            for row, body in zip(world.body_arrays(floor), world.bodies_on(floor), strict=True):
                for name in ("id", "role", "state", "pose", "size", "facing", "position"):
                    assert np.array_equal(row[name], getattr(body, name)), name
                assert (kinds[row["kind"]], *row["at"]) == (body.kind, *body.at.point)
                assert (row["quarry"], row["in_reach"]) == (body.quarry or 0, body.in_reach)
                states.add(body.state)
    assert {"climbing", "hunting"} <= states


def test_reachable_places_are_the_finite_costs_cheapest_first(cellar):
    world, finder = denizen.World(cellar), denizen.Pathfinder(cellar)
    for owner, start in ((world, "goblin"), (finder, ("cellar", 3, 4))):
        places, costs = owner.reachable_places(start, 4), owner.reachable(start, 4, axes="xy")
        assert places == {(x, y): costs[x, y] for x, y in np.argwhere(np.isfinite(costs))}
        assert list(places.values()) == sorted(places.values())


@pytest.mark.parametrize("axes", ["yx", "xy"])
def test_results_on_a_large_floor_are_whole_and_their_own(axes):
    def results(side, start):
        finder = finders[side]
        return finder.reachable(start, 6, axes=axes), finder.visible(start, radius=6, axes=axes)

    finders = {n: Pathfinder(Dungeon.from_array(np.ones((n, n), bool))) for n in (30, 1024, 2050)}
    near = results(30, (9, 12))
    kept = []
    for side in 1024, 2050, 1024:
        for array in results(side, (side - 1, side - 1)):
            array[:] = 1
            kept.append(array)
        for array, small, blank in zip(results(side, (9, 12)), near, (np.inf, False), strict=True):
            assert array.dtype == small.dtype
            assert np.array_equal(array, np.pad(small, (0, side - 30), constant_values=blank))
    assert all((array == 1).all() for array in kept)
