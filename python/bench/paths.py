"""Path queries from Python: Denizen against python-tcod, on Moving AI maps."""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import tcod.path
from numpy.typing import NDArray

import denizen

GAME_MAPS = ["den312d", "arena2", "den520d", "brc202d", "orz900d", "Aftershock"]
ROUNDS = 3

Square = tuple[int, int]
Query = tuple[Square, Square]
Search = Callable[[Square, Square], object]


def read_queries(file: Path, count: int) -> dict[Query, float]:
    """About that many, spread evenly from short to long, each with its published length."""
    lines = [line.split() for line in file.read_text().splitlines()[1:] if line.strip()]
    stride = max(1, len(lines) // count)
    return {
        ((int(x), int(y)), (int(to_x), int(to_y))): float(length)
        for *_, x, y, to_x, to_y, length in lines[stride // 2 :: stride]
    }


def tcod_searches(walkable: NDArray[np.bool_]) -> list[Search]:
    """Both of its interfaces. They may cut corners, which only makes their paths shorter."""
    cost = np.ascontiguousarray(walkable, np.int8)
    astar = tcod.path.AStar(cost, diagonal=2**0.5)
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=70, diagonal=99))

    def by_graph(start: Square, goal: Square) -> object:
        finder.clear()
        finder.add_root(start)
        return finder.path_to(goal)

    return [lambda start, goal: astar.get_path(*start, *goal), by_graph]


def microseconds(search: Search, queries: list[Query]) -> float:
    started = time.process_time()
    for start, goal in queries:
        search(start, goal)
    return (time.process_time() - started) / len(queries) * 1e6


def measure(file: Path, count: int) -> tuple[float, float, float]:
    """A query's time for a new Pathfinder, for one that is kept, and for the faster of tcod's."""
    dungeon = denizen.read_dungeon(file)
    lengths = read_queries(file.with_suffix(".map.scen"), count)
    queries = list(lengths)
    finder = denizen.Pathfinder(dungeon)

    def search(start: Square, goal: Square) -> object:
        return finder.path(start, goal).points

    first = microseconds(search, queries)
    for query, length in lengths.items():
        if abs(finder.path(*query).cost - length) > 0.01:
            raise SystemExit(f"{file}: {query} does not have its published length")
    ours, *peers = (
        min(microseconds(each, queries) for _ in range(ROUNDS))
        for each in [search, *tcod_searches(finder.fit_grid(axes="xy"))]
    )
    return first, ours, min(peers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with NAME.map and NAME.map.scen for each map")
    parser.add_argument("--maps", nargs="+", default=GAME_MAPS, metavar="NAME")
    parser.add_argument("--queries", type=int, default=100, help="for each map (100)")
    arguments = parser.parse_args()
    print("| map | Denizen, first pass | Denizen | python-tcod | ratio |\n|---|---|---|---|---|")
    ratios = []
    for name in arguments.maps:
        first, ours, peer = measure(arguments.folder / f"{name}.map", arguments.queries)
        ratios.append(peer / ours)
        print(f"| {name} | {first:,.0f} µs | {ours:.1f} µs | {peer:,.0f} µs | {ratios[-1]:.0f}× |")
    print(f"| geometric mean | | | | {statistics.geometric_mean(ratios):.0f}× |")


if __name__ == "__main__":
    main()
