"""The monsters: how each fights, which is the game's affair, and how it moves and thinks."""

from typing import Literal, NamedTuple

from denizen import Body, Faction, Kind

#: The game time of one turn, in which the hero walks one square of 2 m.
TURN_S = 0.5
SLOW, STEADY, FAST = (squares * 2 / TURN_S for squares in (0.5, 1, 2))
LARGE = (2, 2)

FACTIONS = {
    "horde": Faction(hunts=("party", "undead")),
    "undead": Faction(hunts=("party", "horde")),
}


#: The living never step into fire, and get out of it. The dead do not care.
FIRE: dict[str, Literal["never"]] = {"fire": "never"}


class Species(NamedTuple):
    letter: str
    health: int
    damage: int
    kind: Kind
    #: Once it is hurt, it runs from whatever it would have hunted.
    cowardly: bool = False


BESTIARY = {
    "dog": Species("d", 30, 4, Kind(width_m=0.4, height_m=0.7, speed_mps=FAST, avoids=FIRE)),
    "rat": Species("r", 3, 1, Kind(width_m=0.4, height_m=0.3, avoids=FIRE)),
    "bat": Species("b", 3, 1, Kind(width_m=0.4, height_m=0.3, speed_mps=FAST, flies=True)),
    "eel": Species("e", 6, 3, Kind(costs={"water": 1, "*": "never"})),
    "goblin": Species("g", 6, 2, Kind(height_m=1.1, faction="horde", avoids=FIRE)),
    "archer": Species(
        "a", 5, 2, Kind(speed_mps=SLOW, faction="horde", keep_range=(3, 5), avoids=FIRE)
    ),
    "kobold": Species("k", 10, 2, Kind(height_m=1.1, faction="horde", avoids=FIRE), cowardly=True),
    "skeleton": Species("s", 8, 3, Kind(faction="undead")),
    "ghoul": Species("z", 12, 4, Kind(width_m=1.1, speed_mps=SLOW, faction="undead")),
    "giant_spider": Species("S", 14, 4, Kind(size=LARGE, height_m=1.4, avoids=FIRE)),
    "ogre": Species(
        "O", 20, 5, Kind(size=LARGE, height_m=3, speed_mps=SLOW, faction="horde", avoids=FIRE)
    ),
    "dragon": Species("D", 40, 8, Kind(size=LARGE, height_m=3.5, boss=True)),
}


def species(monster: Body) -> Species:
    return BESTIARY[str(monster.kind)]


def title(body: Body) -> str:
    if body.role == "party":
        return "you"
    return f"{'your' if body.faction == 'party' else 'the'} {body.kind}".replace("_", " ")
