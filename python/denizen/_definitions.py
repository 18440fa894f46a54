"""The parts of a dungeon, with the keys of its file as fields, and what checks say of it."""

from dataclasses import dataclass
from typing import Any, Literal

from denizen._values import Pair, Place, Point, Position, Size


@dataclass(frozen=True, slots=True)
class Terrain:
    """What a glyph stands for."""

    glyph: str
    name: str
    walkable: bool
    flyable: bool
    blocks_sight: bool
    cost: float
    max_width_m: float | None
    max_height_m: float | None
    opens_to: str | None
    user: Any


@dataclass(frozen=True, slots=True)
class Kind:
    """A sort of monster. None leaves a number to the dungeon's rules and the body's size."""

    id: str = ""
    size: Pair = (1, 1)
    width_m: float | None = None
    height_m: float = 1.8
    speed_mps: float | None = None
    sight_m: float | None = None
    flies: bool = False
    boss: bool = False
    opens_doors: bool = True
    user: Any = None


@dataclass(frozen=True, slots=True)
class Way:
    """A link between two floors. None leaves a limit to its kind."""

    id: str
    kind: Literal["ladder", "duct", "vent", "spiral", "stair", "lift"]
    ends: tuple[Place, Place]
    length_m: float = 4
    size: Pair = (1, 1)
    line: tuple[Position, ...] = ()
    max_width_m: float | None = None
    max_height_m: float | None = None
    speed_mps: float | None = None
    monsters: bool | None = None
    flyers: bool = False
    one_way: bool = False
    closed: bool = False
    user: Any = None


@dataclass(frozen=True, slots=True)
class Room:
    """A rectangle of a floor. All that is in no room is corridor."""

    id: str
    at: Point
    size: Size
    user: Any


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


@dataclass(frozen=True, slots=True)
class SpawnPoints:
    """A floor's points, the least walk from a way in that all keep, and whether they are marked."""

    points: list[Point]
    min_walk: int
    marked: bool


@dataclass(frozen=True, slots=True)
class FloorSummary:
    """Open squares are those that a default walker can stand on, bodies aside."""

    id: str
    size: Size
    open_squares: int


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault of design, with the ids of what it is about."""

    type: str
    message: str
    at: Place
    body: str | None
    kind: str | None
    way: str | None


@dataclass(frozen=True, slots=True)
class ReachNote:
    """A room, way or floor that a kind cannot reach. With no kind, it is about the party."""

    kind: str | None
    floor: str
    room: str | None
    way: str | None
    at: Place | None
    cause: str


@dataclass(frozen=True, slots=True)
class CheckReport:
    """What `check` found. For a vast dungeon it counts what it left out."""

    floors: list[FloorSummary]
    problems: list[Problem]
    reach: list[ReachNote]
    problems_left_out: int
    kinds_left_out: int
