"""The rules of the game. Denizen decides where monsters go; all the fighting is here."""

import base64
import json
import random
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

import denizen
from denizen import Body, Place

FLOORS = 4
FULL_HEALTH = 40
SIGHT = 8
#: The hero's time for one square, so a monster's speed means the same as it would in real time.
TURN_S = 2 / 3.3


class Species(NamedTuple):
    letter: str
    health: int
    damage: int


BESTIARY = {
    "rat": Species("r", 3, 1),
    "bat": Species("b", 3, 1),
    "goblin": Species("g", 6, 2),
    "skeleton": Species("s", 8, 3),
    "ghoul": Species("z", 10, 3),
    "giant_spider": Species("S", 14, 4),
    "ogre": Species("O", 20, 5),
    "dragon": Species("D", 40, 8),
}


@dataclass
class Progress:
    """All that a save needs beside the World."""

    seed: int
    turn: int = 0
    health: int = FULL_HEALTH
    potions: int = 2
    gold: int = 0
    has_amulet: bool = False
    # By name: the harm that each monster has taken.
    wounds: dict[str, int] = field(default_factory=dict)


def title(body: Body) -> str:
    return f"the {body.kind}".replace("_", " ")


class Game:
    """Fetch the amulet from the bottom floor, and bring it back to the entrance."""

    def __init__(self, seed: int) -> None:
        self.dungeon = denizen.generate(seed, floors=FLOORS, size=(72, 20))
        assert self.dungeon.entrance is not None
        self.exit = self.dungeon.entrance
        self.world = denizen.World(self.dungeon, driver="turn")
        self.world.add_party_member(self.exit, id="hero")
        self.progress = Progress(seed)
        self.amulet = self.hide_amulet()
        self.known = {
            floor: np.zeros(self.dungeon.floor_size(floor), bool) for floor in self.dungeon.floors
        }
        self.messages = ["Fetch the amulet (&) from the bottom floor and bring it back here (X)."]
        self.dice = random.Random(seed)
        self.look()

    def hide_amulet(self) -> Place:
        """At the end of the longest walk from the last stair."""
        bottom = self.dungeon.floors[-1]
        stairs = [way for way in self.dungeon.ways.values() if way.kind == "stair"]
        foot = next(end for way in stairs for end in way.ends if end.floor == bottom)
        walk = denizen.Pathfinder(self.dungeon).field(foot, axes="xy")
        x, y = np.unravel_index(np.nan_to_num(walk, posinf=0).argmax(), walk.shape)
        return Place(bottom, int(x), int(y))

    @property
    def hero(self) -> Body:
        return self.world.body("hero")

    @property
    def outcome(self) -> str | None:
        if self.progress.health <= 0:
            return "You have died."
        if self.progress.has_amulet and self.hero.at == self.exit:
            return "You escape with the amulet!"
        return None

    def look(self) -> None:
        hero = self.hero
        self.view = self.world.visible(hero, radius=SIGHT, axes="xy")
        self.known[hero.at.floor] |= self.view

    def in_view(self, body: Body) -> bool:
        (floor, x, y), (w, h) = body.at, body.size
        return floor == self.hero.at.floor and bool(self.view[x : x + w, y : y + h].any())

    def monsters(self) -> list[Body]:
        """Those that can act, on every floor: one on the floor above may be following."""
        bodies = self.world.bodies()
        return [b for b in bodies if b.role == "monster" and b.state not in ("dead", "climbing")]

    def foes(self) -> list[Body]:
        """The monsters in view, nearest first."""
        hero = self.hero
        return sorted(
            filter(self.in_view, self.monsters()), key=lambda b: denizen.distance(b, hero)
        )

    def can_strike(self, monster: Body) -> bool:
        hero = self.hero
        return denizen.distance(monster, hero) <= 1 and self.world.line_of_fire(monster, hero)

    # What the player does.

    def step(self, dx: int, dy: int) -> None:
        floor, x, y = self.hero.at
        target = Place(floor, x + dx, y + dy)
        there = self.world.pick(target)
        if there and there.role == "monster" and there.state != "dead" and self.can_strike(there):
            return self.attack(there)
        # A longer path would be a way round a corner.
        if self.world.preview("hero", target).path.places[1:] != [target]:
            return self.say("Something is in the way.")
        self.world.move("hero", target)
        self.pick_up(target)
        self.end_turn()

    def attack(self, monster: Body) -> None:
        wounds = self.progress.wounds
        wounds[monster.name] = wounds.get(monster.name, 0) + self.roll(6) + 2
        if wounds[monster.name] >= BESTIARY[str(monster.kind)].health:
            self.world.kill(monster)
            del wounds[monster.name]
            self.say(f"You kill {title(monster)}.")
        else:
            self.world.alert(monster)
            self.say(f"You hit {title(monster)}.")
        self.world.make_noise(self.hero.at, radius_m=8)
        self.end_turn()

    def pick_up(self, place: Place) -> None:
        if place == self.amulet and not self.progress.has_amulet:
            self.progress.has_amulet = True
            self.world.make_noise(place, radius_m=60)
            self.say("You take the amulet. It shrieks!")
        for body in self.world.bodies_in(place):
            if body.state == "dead" and not body.looted:
                self.world.loot(body)
                self.progress.gold += self.roll(BESTIARY[str(body.kind)].health)
                potion = self.roll(2) == 1
                self.progress.potions += potion
                self.say(f"You search {title(body)}" + (" and find a potion." if potion else "."))

    def climb(self) -> None:
        floor, x, y = self.hero.at
        for way in self.world.ways.values():
            for here, there in way.ends, way.ends[::-1]:
                if (
                    here.floor == floor
                    and denizen.distance(denizen.Area(here, way.size), (x, y)) == 0
                ):
                    landing = Place(there.floor, there.x + x - here.x, there.y + y - here.y)
                    self.world.set_party(landing, way=way.id)
                    self.say(f"You take the {way.kind}.")
                    return self.end_turn()
        self.say("There is no way up or down here.")

    def drink(self) -> None:
        if not self.progress.potions:
            return self.say("You have no potion.")
        self.progress.potions -= 1
        self.heal(25)
        self.say("You feel better.")
        self.end_turn()

    def rest(self) -> None:
        """An hour, in which a wandering pack may come in."""
        if any(monster.state == "hunting" for monster in self.foes()):
            return self.say("You cannot rest while you are hunted.")
        began = self.world.hours
        self.report(self.world.rest(1, wake=True))
        self.heal(round(20 * (self.world.hours - began)))
        self.say("You rest.")
        self.end_turn()

    # What follows from it.

    def end_turn(self) -> None:
        self.progress.turn += 1
        self.look()
        self.report(self.world.advance(TURN_S))
        for monster in self.monsters():
            self.act(monster)
        self.look()

    def act(self, monster: Body) -> None:
        if monster.state == "hunting" and self.can_strike(monster):
            harm = self.roll(BESTIARY[str(monster.kind)].damage + 1) - 1
            self.progress.health -= harm
            return self.say(f"{title(monster).capitalize()} {'hits' if harm else 'misses'} you.")
        self.world.take_turn(monster, TURN_S)

    def report(self, events: list[denizen.Event]) -> None:
        for event in events:
            if event.type == "pack_spawned" and event.at.floor == self.hero.at.floor:
                self.say("You hear footsteps far off.")
            elif event.type == "climb_start" and event.at.floor == self.hero.at.floor:
                self.say(f"Something is coming by the {self.world.ways[str(event.way)].kind}.")
            elif event.type == "stayed_behind" and event.refusal == "too_large" and event.who:
                self.say(f"{title(self.world.body(event.who)).capitalize()} is too big to follow.")

    def heal(self, amount: int) -> None:
        self.progress.health = min(FULL_HEALTH, self.progress.health + amount)

    def roll(self, sides: int) -> int:
        return self.dice.randint(1, sides)

    def say(self, message: str) -> None:
        self.messages.append(message)

    def save(self, file: Path) -> None:
        state = {
            "progress": asdict(self.progress),
            "dice": self.dice.getstate()[1],
            "known": {floor: np.flatnonzero(known).tolist() for floor, known in self.known.items()},
            "world": base64.b64encode(self.world.save()).decode(),
        }
        draft = file.with_name(file.name + ".new")
        draft.write_text(json.dumps(state))
        draft.replace(file)

    @staticmethod
    def load(file: Path) -> "Game":
        state = json.loads(file.read_text())
        game = Game(state["progress"]["seed"])
        game.progress = Progress(**state["progress"])
        game.dice.setstate((game.dice.VERSION, tuple(state["dice"]), None))
        game.world.load(base64.b64decode(state["world"]), exact=True)
        for floor, squares in state["known"].items():
            game.known[floor].flat[squares] = True
        game.messages = ["Welcome back."]
        game.look()
        return game
