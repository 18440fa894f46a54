"""A player with a map, for running the game with no terminal."""

import denizen
from game import FULL_HEALTH, Game


class Bot:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.finder = denizen.Pathfinder(game.dungeon)

    def take_turn(self) -> None:
        game, progress, hero = self.game, self.game.progress, self.game.hero
        foes = game.foes()
        if progress.health < FULL_HEALTH / 3 and progress.potions:
            return game.drink()
        if foes and game.can_strike(foes[0]):
            return game.attack(foes[0])
        if progress.health < FULL_HEALTH * 0.8 and not foes:
            return game.rest()
        route = self.finder.path(hero.at, game.exit if progress.has_amulet else game.amulet)
        floor, x, y = route.places[1]
        if floor != hero.at.floor:
            return game.climb()
        turn = progress.turn
        game.step(x - hero.at.x, y - hero.at.y)
        if progress.turn == turn:
            game.end_turn()

    def play(self, until_turn: int) -> None:
        while not self.game.outcome and self.game.progress.turn < until_turn:
            self.take_turn()
