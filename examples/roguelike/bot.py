"""A player with a map, for running the game with no terminal."""

from game import FULL_HEALTH, Game


def take_turn(game: Game) -> None:
    progress, here = game.progress, game.hero.at
    foes = game.foes()
    if progress.health < FULL_HEALTH / 3 and progress.potions:
        return game.drink()
    if foes and game.can_strike(foes[0]):
        return game.attack(foes[0])
    if progress.health < FULL_HEALTH * 0.8 and not foes:
        return game.rest()
    goal = game.exit if progress.has_amulet else game.world.body("amulet").at
    floor, x, y = game.world.path(here, goal).places[1]
    if floor != here.floor:
        return game.climb()
    turn = progress.turn
    game.step(x - here.x, y - here.y)
    if progress.turn == turn:
        game.end_turn()


def play(game: Game, until_turn: int) -> None:
    while not game.outcome and game.progress.turn < until_turn:
        take_turn(game)
