"""Squares, places, footprints and goals. x grows right and y grows down, from 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from numpy import float64, uint32
from numpy.typing import NDArray

from denizen import _core

#: "yx" is array[y, x], as NumPy prints a map. "xy" is array[x, y], python-tcod's order="F".
Axes: TypeAlias = Literal["yx", "xy"]
Pair: TypeAlias = Sequence[int] | NDArray[Any]
#: (floor, x, y) with the floor's id or index, or (x, y) where the floor is plain from the call.
PlaceLike: TypeAlias = Sequence[str | int] | NDArray[Any]


class Point(NamedTuple):
    """A square of a floor that is known from the context."""

    x: int
    y: int


class Place(NamedTuple):
    """A square of the dungeon. A body's place is its lowest x and y."""

    floor: str
    x: int
    y: int

    @property
    def point(self) -> Point:
        """Without the floor."""
        return Point(self.x, self.y)


class Size(NamedTuple):
    """Squares across and down."""

    w: int
    h: int


class Position(NamedTuple):
    """A point in metres. x and y run with the grid from the corner of square 0,0; z is up."""

    x: float
    y: float
    z: float


class Steerings(NamedTuple):
    """The steering of many bodies, as arrays.

    velocity: A row (x, y) for each body, in the order asked for, in metres a second.
    aim: Likewise, in metres, if aims were asked for.
    passing: A row (who, other) of ids for each body in the `passing` of each.
    """

    velocity: NDArray[float64]
    aim: NDArray[float64]
    passing: NDArray[uint32]


@dataclass(frozen=True, slots=True)
class Area:
    """A rectangle of squares. `at` is its lowest x and y."""

    at: PlaceLike
    size: Pair = (1, 1)


class Footprint(Protocol):
    """Anything with a place and a size: an Area, a Body, a Room or an entity of your own."""

    @property
    def at(self) -> PlaceLike: ...

    @property
    def size(self) -> Pair: ...


AreaLike: TypeAlias = PlaceLike | Footprint


def _area(target: Any) -> Area:
    return Area(target.at, target.size) if hasattr(target, "at") else Area(target)


def distance(a: AreaLike, b: AreaLike) -> int:
    """Steps from edge to edge, walls and floors aside: 0 if they overlap, and 1 if they touch."""
    first, second = _area(a), _area(b)
    return _core._distance(first.at[-2:], first.size, second.at[-2:], second.size)


@dataclass(frozen=True, slots=True)
class Goal:
    """Where a body wants to be. Distances are in steps, edge to edge; None is no limit."""

    type: Literal["at", "cover", "within", "in_sight", "away", "on"]
    target: Area
    distance: int | None = 0
    layer: str | None = None

    @staticmethod
    def at(place: PlaceLike) -> "Goal":
        """With its own place exactly there. A bare place means the same."""
        return Goal("at", Area(place))

    @staticmethod
    def cover(target: AreaLike) -> "Goal":
        """On any square of the target."""
        return Goal("cover", _area(target))

    @staticmethod
    def next_to(target: AreaLike) -> "Goal":
        """Touching the target, but not between two diagonal walls."""
        return Goal.within(target, 1)

    @staticmethod
    def within(target: AreaLike, distance: int) -> "Goal":
        """No farther from the target than that."""
        return Goal("within", _area(target), distance)

    @staticmethod
    def in_sight(target: AreaLike, distance: int | None = None) -> "Goal":
        """Seeing the target from no farther than that."""
        return Goal("in_sight", _area(target), distance)

    @staticmethod
    def away(target: AreaLike, distance: int | None = None) -> "Goal":
        """At least that far off, or else as far off as the range allows."""
        return Goal("away", _area(target), distance)

    @staticmethod
    def on(layer: str) -> "Goal":
        """With any of its squares where that layer is above 0, on any floor."""
        return Goal("on", Area((0, 0)), layer=layer)


#: One goal, or several of which the cheapest is taken.
GoalLike: TypeAlias = Goal | PlaceLike | Sequence[Goal | PlaceLike]


@dataclass(frozen=True, slots=True)
class RuleInfo:
    """One rule described, for editors and tuning panels."""

    name: str
    default: bool | int | float | str
    min: float
    max: float
    unit: str
    summary: str
    choices: list[str]
