"""What a World says. Each is a snapshot, and times are game seconds."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from denizen._core import Path
from denizen._values import Goal, Place, Point, Position, Size

Driver: TypeAlias = Literal["library", "turn", "host"]
PathStatus: TypeAlias = Literal["reached", "partial", "out_of_range", "no_fit"]


@dataclass(frozen=True, slots=True)
class Climb:
    """Progress runs from 0 to 1. One that is waiting has got there, and has no room to come out."""

    way: str
    to: Place
    progress: float
    waiting: bool


@dataclass(frozen=True, slots=True)
class Body:
    """A monster, a party member or a piece of furniture.

    `name` is its `id` in files and event lines. `position` is its centre at this instant, in
    mid-step and mid-climb too, while a climber's `at` is the place that it left.
    """

    id: int
    name: str
    role: Literal["monster", "party", "furniture"]
    kind: str | None
    driver: Driver
    state: Literal["idle", "walking", "hunting", "climbing", "dead"]
    at: Place
    size: Size
    position: Position
    facing: Point
    pose: Literal["stand", "walk", "crawl", "ladder", "stair", "ride", "dead"]
    climb: Climb | None
    home: Place
    pack: int | None
    quarry: int | None
    provoked: bool
    stunned: bool
    held: bool
    looted: bool
    handle: int


#: A body, its id or its name.
BodyLike: TypeAlias = Body | int | str


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. Fields that its type does not use are None, or 0 for numbers.

    `who` and `other` are ids of bodies. For `roll_lost` and `pack_cleared`, only the floor of `at`
    counts. Later versions may add types, so skip those you do not know.
    """

    type: str
    time: float
    who: int | None
    handle: int
    other: int | None
    pack: int | None
    way: str | None
    from_: Place | None
    at: Place
    refusal: str | None
    excess: float
    status: PathStatus | None
    loss: str | None


@dataclass(frozen=True, slots=True)
class Steering:
    """A body's goal on its own floor, if it has one, and the next step of its route."""

    goal: Goal | None
    next: Place
    position: Position
    speed_mps: float


@dataclass(frozen=True, slots=True)
class Move:
    """A turn move, made or previewed. For a partial path, `blocker` is who was in the way."""

    path: Path
    blocker: int | None


@dataclass(frozen=True, slots=True)
class Explanation:
    """What a body is doing, and why it could not take a way. `text` says it all in English."""

    activity: str
    refusal: str | None
    way: str | None
    excess: float
    deadline: float | None
    blocker: int | None
    text: str


@dataclass(frozen=True, slots=True)
class Pack:
    """`floor` is where it came in, `members` has the dead too, and `route` is what is left."""

    id: int
    name: str
    floor: str
    wanderer: bool
    members: list[int]
    route: list[Place]


@dataclass(frozen=True, slots=True)
class Crossing:
    """One change of floor in a quarry's trail."""

    way: str | None
    from_: Place
    to: Place
    arrived: float


@dataclass(frozen=True, slots=True)
class SaveInfo:
    """What a save holds. `monsters` counts the dead and the climbers too."""

    format: int
    dungeon: str
    seed: int
    time: float
    hour: int
    floors: list[str]
    monsters: int
    dead: int
    climbers: int
    furniture: int
    party_members: int
    packs: int
    terrain_edits: int
