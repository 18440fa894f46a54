"""A small roguelike on Denizen."""

import argparse
import curses
import random
import sys
from pathlib import Path

import bot
import levels
import saves
import screen
from game import Game


def main() -> None:
    parser = argparse.ArgumentParser(prog="roguelike", description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="for a new game")
    parser.add_argument("--save", type=Path, default=Path("roguelike.save"), metavar="FILE")
    parser.add_argument("--bot", action="store_true", help="let a bot play, with no terminal")
    arguments = parser.parse_args()
    if not arguments.bot and not sys.stdout.isatty():
        parser.error("this is not a terminal; try --bot")
    resumes = arguments.save.exists() and not arguments.bot
    try:
        game = Game(levels.build(arguments.seed % 2**64))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise SystemExit(f"{levels.SHRINE} cannot be played: {error}") from None
    try:
        game = saves.load(arguments.save) if resumes else game
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise SystemExit(f"{arguments.save} cannot be resumed: {error}") from None
    if arguments.bot:
        bot.play(game, until_turn=2000)
    else:
        curses.wrapper(screen.play, game, arguments.save)
    if game.outcome and resumes:
        arguments.save.unlink()
    print(*screen.draw(game), sep="\n")
    print(game.outcome or ("Time is up." if arguments.bot else f"Saved in {arguments.save}."))


if __name__ == "__main__":
    main()
