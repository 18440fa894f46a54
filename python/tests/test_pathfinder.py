import math
import pickle
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

import denizen
from denizen import Area, Dungeon, Goal, Kind, Pathfinder


def finder_for(*rows, **keys):
    return Pathfinder(Dungeon(floors=[{"id": "a", "rows": rows}], **keys))


def test_a_large_body_does_not_clip_a_corner():
    finder = finder_for("..#", "...", "#..")
    assert finder.path((0, 0), (1, 1)).cost == pytest.approx(math.sqrt(2))
    assert finder.path((0, 0), (1, 1), size=(2, 2)).status == "partial"
    stuck = finder.path((1, 0), (1, 1), kind=Kind(size=(2, 2)))
    assert (stuck.status, stuck.places, stuck.points.shape) == ("no_fit", [], (0, 2))


def test_a_path_crosses_floors_by_the_ways_that_the_body_fits(cellar):
    finder = Pathfinder(cellar)
    path = finder.path(("cellar", 1, 1), ("hall", 1, 1), kind="goblin")
    assert (path.status, path.ways) == ("reached", ["ladder"])
    assert (path.places[0], path.places[-1]) == (("cellar", 1, 1), ("hall", 1, 1))
    assert path.points.tolist() == [list(place.point) for place in path.places]
    finder.set_way_closed("ladder", True)
    assert finder.path((1, 1, 1), (0, 1, 1)).ways == ["stair"]


@pytest.mark.parametrize(
    ("goal", "end"),
    [
        ((7, 0), 7),
        ([7, 0], 7),
        (np.array([7, 0]), 7),
        (("a", np.int64(7), np.uint8(0)), 7),
        ([(9, 0), (1, 0)], 1),
        (np.array([[9, 0], [1, 0]]), 1),
        ([Goal.next_to((9, 0)), (0, 0)], 0),
        (Goal.cover(Area((6, 0), (3, 1))), 6),
        (Goal.next_to(SimpleNamespace(at=(6, 0), size=(2, 1))), 5),
        (Goal.within((9, 0), 2), 7),
        (Goal.in_sight((9, 0)), 3),
        (Goal.in_sight((9, 0), 4), 5),
        (Goal.away((2, 0), 4), 6),
        (Goal.away((2, 0)), 9),
    ],
)
def test_goals_of_every_form(goal, end):
    assert finder_for("..........").path((3, 0), goal).places[-1] == ("a", end, 0)


def test_range_cuts_a_path_short():
    path = finder_for("..~...").path((0, 0), [(5, 0)], range=3.5)
    assert (path.status, path.cost, path.places[-1].x, path.goal) == ("out_of_range", 3, 2, 0)


def test_fields_and_ranges_agree_with_paths(cellar):
    finder, start = Pathfinder(cellar), ("cellar", 17, 5)
    field = finder.field(start, kind="spider", axes="xy")
    near = finder.reachable(start, 6, kind="spider", axes="xy")
    fits = finder.fit_grid("cellar", kind="spider", axes="xy")
    assert 1 < np.isfinite(near).sum() < np.isfinite(field).sum()
    for at in np.ndindex(fits.shape):
        assert fits[at] == finder.fits(("cellar", *at), kind="spider")
        if fits[at]:
            assert field[at] == pytest.approx(
                finder.path(("cellar", *at), start, kind="spider").cost
            )
            cost = finder.path(start, at, kind="spider").cost
            assert near[at] == pytest.approx(cost if cost <= 6 else math.inf)


def test_sight_and_fire():
    finder = finder_for('.."..')
    assert finder.visible((0, 0)).tolist() == [[True, True, True, False, False]]
    assert not finder.sees((0, 0), (4, 0))
    assert finder.sees(Area((1, 0), (3, 1)), (4, 0))
    assert finder.line_of_fire((0, 0), (4, 0))
    assert denizen.distance(Area(("a", 0, 0), (2, 2)), (4, 1)) == 3


def test_pickles_keep_edits_and_paths(cellar):
    finder = Pathfinder(cellar)
    finder.set_terrain(("hall", 7, 5), "#")
    finder.set_way_closed("ladder", True)
    query = (("hall", 1, 5), ("cellar", 1, 5))
    path = finder.path(*query)
    assert (
        pickle.loads(pickle.dumps(finder)).path(*query) == path != Pathfinder(cellar).path(*query)
    )
    assert pickle.loads(pickle.dumps(path)) == path


def test_threads_may_share_one_pathfinder():
    dungeon = denizen.generate(3, floors=1)
    finder = Pathfinder(dungeon)
    places = np.argwhere(finder.fit_grid(axes="xy"))[::5]

    def costs(searcher):
        return [searcher.path(places[0], place).cost for place in places]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(costs, [finder] * 8)) == [costs(Pathfinder(dungeon))] * 8


@pytest.mark.parametrize(
    ("start", "goal", "options", "error", "cause"),
    [
        ((1, 1), (2, 2), {}, denizen.InvalidError, "2 floors"),
        (("hal", 1, 1), (2, 2), {}, denizen.NotFoundError, 'did you mean "hall"'),
        ((-1, 1, 1), (2, 2), {}, denizen.Error, "floor"),
        (("hall", 1.5, 1), (2, 2), {}, TypeError, "whole squares"),
        (("hall", 2**40, 1), (2, 2), {}, TypeError, "whole squares"),
        ("hall", (2, 2), {}, TypeError, "a place"),
        (("hall", 99, 1), (2, 2), {}, denizen.InvalidError, "99"),
        (("hall", 1, 1), [], {}, denizen.InvalidError, "goal"),
        (("hall", 1, 1), "up", {}, TypeError, "a place"),
        (("hall", 1, 1), (2, 2), {"kind": "orc"}, denizen.NotFoundError, "orc"),
        (("hall", 1, 1), (2, 2), {"size": (9, 1)}, denizen.Error, "8"),
        (("hall", 1, 1), (2, 2), {"kind": "spider", "size": (1, 1)}, ValueError, "not both"),
        (("hall", 1, 1), (2, 2), {"range": math.nan}, denizen.InvalidError, "range"),
    ],
)
def test_bad_arguments_say_what_is_wrong(cellar, start, goal, options, error, cause):
    with pytest.raises(error, match=cause):
        Pathfinder(cellar).path(start, goal, **options)
