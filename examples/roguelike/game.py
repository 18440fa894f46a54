"""The rules of the game. Denizen decides where monsters go; all the fighting is here."""

import random
from dataclasses import dataclass, field

import numpy as np

import denizen
from bestiary import FIRE, TURN_S, species, title
from denizen import Area, Body, Dungeon, Event, Goal, Pair, Place, Traits, Way

FULL_HEALTH = 40
SIGHT = 8
FALL_DAMAGE = 4
FIRE_DAMAGE = 2
FIRE_TURNS = 8
LONGEST_REST = 100
#: What the player is told when a monster in view reports such an event.
NEWS = {
    "fleeing": "{} runs away!",
    "cornered": "{} cowers.",
}


@dataclass
class Progress:
    """All that a save needs beside the World."""

    seed: int
    turn: int = 0
    health: int = FULL_HEALTH
    potions: int = 2
    flasks: int = 3
    gold: int = 0
    has_amulet: bool = False
    # By name: the harm that each monster has taken.
    wounds: dict[str, int] = field(default_factory=dict)


class Game:
    """Fetch the amulet from the shrine, and bring it back to the entrance."""

    def __init__(self, dungeon: Dungeon) -> None:
        assert dungeon.entrance is not None
        self.exit = dungeon.entrance
        self.world = denizen.World(dungeon, driver="turn")
        self.world.add_party_member(self.exit, id="hero")
        beside = np.argwhere(self.world.reachable("hero", 1, axes="xy") == 1)[0]
        self.world.add_monster("dog", (self.exit.floor, *beside), id="dog", leader="hero")
        self.progress = Progress(dungeon.seed)
        self.known = {floor: np.zeros(dungeon.floor_size(floor), bool) for floor in dungeon.floors}
        self.messages = ["Fetch the amulet (&) from the bottom floor and bring it back here (X)."]
        self.dice = random.Random(dungeon.seed)
        self.look()

    # What the hero sees.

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
        self.floor = hero.at.floor
        self.view = self.world.visible(hero, radius=SIGHT, axes="xy")
        self.known[self.floor] |= self.view

    def in_view(self, body: Body) -> bool:
        return self.sees(body.at, body.size)

    def sees(self, at: Place, size: Pair = (1, 1)) -> bool:
        (floor, x, y), (w, h) = at, size
        return floor == self.floor and bool(self.view[x : x + w, y : y + h].any())

    def foes(self) -> list[Body]:
        """The hostile monsters in view, nearest first."""
        hero = self.hero
        seen = filter(self.in_view, filter(can_act, self.world.bodies_on(self.floor)))
        hostile = (monster for monster in seen if monster.faction != "party")
        return sorted(hostile, key=lambda monster: denizen.distance(monster, hero))

    def can_strike(self, monster: Body) -> bool:
        return self.world.preview("hero", Goal.next_to(monster), range=0).path.status == "reached"

    def way_here(self) -> tuple[Way, Place] | None:
        """The open way that the hero stands on, and where it leads."""
        hero = self.hero
        for way in self.world.ways.values():
            mouths = [way.ends] if way.kind == "pit" else [way.ends, way.ends[::-1]]
            for here, there in mouths:
                is_on_it = denizen.distance(Area(here, way.size), hero) == 0
                if here.floor == hero.at.floor and is_on_it and not way.closed:
                    x, y = there.x + hero.at.x - here.x, there.y + hero.at.y - here.y
                    return way, Place(there.floor, x, y)
        return None

    # What the player does.

    def step(self, dx: int, dy: int) -> None:
        floor, x, y = self.hero.at
        target = Place(floor, x + dx, y + dy)
        there = self.world.pick(target)
        if there and there in self.foes() and self.can_strike(there):
            return self.attack(there)
        # A longer path would be a way round a corner. The dog is no obstacle: it changes places.
        if not self.world.fits("hero", target) or (
            self.world.preview("hero", target).path.places[1:] != [target]
        ):
            return self.say("Something is in the way.")
        move = self.world.move("hero", target)
        self.pick_up(target)
        self.fall()
        for _ in range(round(move.path.cost)):  # Wading takes two turns.
            self.end_turn()

    def attack(self, monster: Body) -> None:
        self.hurt(monster, self.roll(6) + 2, self.hero)
        self.world.make_noise(self.hero.at, radius_m=8)
        self.end_turn()

    def pick_up(self, place: Place) -> None:
        for body in self.world.bodies_in(place):
            if body.name == "amulet":
                self.world.remove(body)
                self.progress.has_amulet = True
                self.world.make_noise(place, radius_m=90)
                self.say("You take the amulet. It shrieks!")
            elif body.state == "dead" and body.faction != "party" and not body.looted:
                self.world.loot(body)
                self.progress.gold += self.roll(species(body).health)
                potion = self.roll(3) == 1
                self.progress.potions += potion
                self.say(f"You search {title(body)}" + (" and find a potion." if potion else "."))

    def climb(self) -> None:
        if not (found := self.way_here()):
            return self.say("There is no way up or down here.")
        way, landing = found
        # Naming the way is all that it takes for the dog and the hunters to follow.
        self.world.set_party(landing, way=way.id)
        self.say(f"You take the {way.kind}.")
        self.end_turn()

    def pull_chain(self) -> None:
        """Opens or shuts the trap door in view. Denizen drops any monster that stands on it."""
        for way in self.world.ways.values():
            if way.kind == "pit" and self.sees(way.ends[0], way.size):
                self.world.set_way_closed(way.id, not way.closed)
                self.say(f"The trap door swings {'open' if way.closed else 'shut'}.")
                self.fall()
                return self.end_turn()
        self.say("There is no trap door in view.")

    def fall(self) -> None:
        if (found := self.way_here()) and found[0].kind == "pit":
            pit, landing = found
            self.world.set_party(landing, way=pit.id)
            self.progress.health -= FALL_DAMAGE
            self.say("You fall through the trap door.")

    def drink(self) -> None:
        if not self.progress.potions:
            return self.say("You have no potion.")
        self.progress.potions -= 1
        self.heal(25)
        self.say("You feel better.")
        self.end_turn()

    def throw_flask(self) -> None:
        """The layer holds the turns for which each square burns, so the World saves the fire."""
        if not self.progress.flasks or not (foes := self.foes()):
            return self.say("You need a flask of oil, and something to throw it at.")
        self.progress.flasks -= 1
        fire = self.world.layer("fire", self.floor)
        fire[self.world.visible(foes[0], radius=1.5)] = FIRE_TURNS
        self.world.set_layer("fire", self.floor, fire)
        self.say(f"Fire breaks out round {title(foes[0])}.")
        self.end_turn()

    def explore(self) -> None:
        """Walks toward the nearest square that the hero has not seen, until there is a foe."""
        while not self.foes() and not self.outcome:
            self.world.set_layer("unseen", self.floor, ~self.known[self.floor], axes="xy")
            # A monster that the hero cannot see must not change the route.
            hidden = list(filter(can_act, self.world.bodies_on(self.floor)))
            move = self.world.preview("hero", Goal.on("unseen"), avoids=FIRE, ignore=hidden)
            if move.path.status != "reached" and not move.unwalked:
                return self.say("There is nothing left to explore here.")
            (_, x, y), (_, to_x, to_y), *_ = *move.path.places, *move.unwalked
            turn = self.progress.turn
            self.step(to_x - x, to_y - y)
            if self.progress.turn == turn:
                return None
        self.say("You cannot explore with a foe in view.")

    def call_dog(self) -> None:
        """Has the dog keep out of every fight that does not come to the hero, or lets it loose."""
        if self.world.body("dog").state == "dead":
            return self.say("Your dog does not come.")
        loose = self.world.traits("dog").stance == "defensive"
        self.world.set_traits("dog", Traits(stance="aggressive" if loose else "defensive"))
        self.say("You let your dog loose." if loose else "You call your dog to heel.")

    def rest(self) -> None:
        """Until the hero is well, or is disturbed. Packs come in and wander meanwhile."""
        for turn in range(LONGEST_REST):
            if any(foe.quarry for foe in self.foes()):
                return self.say("You cannot rest with a hunter in view.")
            self.heal(turn % 2)
            self.end_turn()
            if self.progress.health == FULL_HEALTH or self.outcome:
                break
        self.progress.wounds.pop("dog", None)
        self.say("You rest.")

    # What follows from it.

    def end_turn(self) -> None:
        self.progress.turn += 1
        self.look()
        events = self.world.advance(TURN_S)
        # Those on every floor, since one that is above may be following.
        monsters = {body.id: body for body in self.world.bodies() if body.role == "monster"}
        for event in events:
            self.report(event, monsters.get(event.who or 0))
        for who in monsters:
            # It may have died or been moved since, in the turn of another.
            if can_act(monster := self.world.body(who)):
                self.act(monster)
        self.burn()
        self.look()

    def burn(self) -> None:
        for floor in self.world.floors:
            if not (fire := self.world.layer("fire", floor, axes="xy")).any():
                continue
            for body in self.world.bodies_on(floor):
                (_, x, y), (w, h) = body.at, body.size
                if (body.role == "party" or can_act(body)) and fire[x : x + w, y : y + h].any():
                    dies = self.wound(body, FIRE_DAMAGE)
                    if self.in_view(body):
                        self.say(f"The fire {'kills' if dies else 'burns'} {title(body)}.")
            self.world.set_layer("fire", floor, (fire - 1).clip(0), axes="xy")

    def act(self, monster: Body) -> None:
        """Its kind's speed says how far it gets. One that takes no step strikes, if it can."""
        if species(monster).cowardly and monster.quarry and monster.name in self.progress.wounds:
            self.world.flee(monster)
        if len(self.world.take_turn(monster, TURN_S).path.places) > 1 or not monster.quarry:
            return
        if (monster := self.world.body(monster)).in_reach and monster.quarry:
            harm = self.roll(species(monster).damage + 1) - 1
            self.hurt(self.world.body(monster.quarry), harm, monster)

    def hurt(self, victim: Body, harm: int, attacker: Body) -> None:
        verb = "miss" if not harm else "shoot" if denizen.distance(victim, attacker) > 1 else "hit"
        if self.wound(victim, harm):
            verb = "kill"
        elif harm and victim.role == "monster":
            self.world.alert(victim, attacker)
        if self.in_view(victim) or self.in_view(attacker):
            ending = "" if attacker.role == "party" else "es" if verb == "miss" else "s"
            self.say(f"{title(attacker)} {verb}{ending} {title(victim)}.")

    def wound(self, victim: Body, harm: int) -> bool:
        """Gives whether that kills a monster."""
        wounds = self.progress.wounds
        if victim.role == "party":
            self.progress.health -= harm
        elif wounds.get(victim.name, 0) + harm >= species(victim).health:
            wounds.pop(victim.name, None)
            self.world.kill(victim)
            return True
        elif harm:
            wounds[victim.name] = wounds.get(victim.name, 0) + harm
        return False

    def report(self, event: Event, monster: Body | None) -> None:
        way = self.world.ways[event.way].kind if event.way else None
        if event.type == "pack_spawned" and event.at.floor == self.floor:
            self.say("You hear footsteps far off.")
        elif not monster:
            return
        elif event.type in NEWS and self.in_view(monster):
            self.say(NEWS[event.type].format(title(monster)))
        elif event.type == "climb_start" and way == "pit" and event.from_:
            if self.sees(event.from_):
                self.say(f"{title(monster)} drops through the trap door.")
        elif event.type == "climb_end" and self.in_view(monster):
            self.say(f"{title(monster)} comes by the {way}.")
        elif event.type == "stayed_behind" and event.refusal == "too_large":
            self.say(f"{title(monster)} is too big to follow.")

    def heal(self, amount: int) -> None:
        self.progress.health = min(FULL_HEALTH, self.progress.health + amount)

    def roll(self, sides: int) -> int:
        return self.dice.randint(1, sides)

    def say(self, message: str) -> None:
        self.messages.append(message[0].upper() + message[1:])


def can_act(body: Body) -> bool:
    return body.role == "monster" and body.state not in ("dead", "climbing")
