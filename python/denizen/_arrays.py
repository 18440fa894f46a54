"""NumPy arrays in, and the memory of those that come out."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from denizen._core import Dungeon, _floor_limits, find_spawn_points
from denizen._errors import InvalidError, LimitError
from denizen._records import Edge, Side
from denizen._values import Axes, Pair, Point

#: The glyph for each value of an array. In a string, the first is for 0, and so on.
GlyphTable: TypeAlias = Mapping[Any, str] | str
Pairs: TypeAlias = Iterable[Pair]

_SIDES: dict[Side, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
# Letters that no built-in terrain has.
_SPARE_GLYPHS = [chr(code) for code in range(0x100, 0x1C0)]
#: As `BodyRow` in src/arrays.cpp.
BODY_ROW = np.dtype(
    [
        ("position", "f8", 3),
        ("id", "u4"),
        ("kind", "i4"),
        *((name, "i4", 2) for name in ("at", "size", "facing")),
        ("quarry", "u4"),
        ("in_reach", "?"),
        *((name, "U9") for name in ("role", "state", "pose")),
    ],
    align=True,
)


def _by_row(array: ArrayLike, axes: Axes, shape: tuple[int, ...] | None = None) -> NDArray[Any]:
    """The array indexed [y, x]. `shape` is what that must then be."""
    if axes not in ("yx", "xy"):
        raise InvalidError(f'axes must be "yx" or "xy", not {axes!r}')
    given = np.asarray(array)
    if given.ndim != 2 or given.size == 0:
        raise InvalidError(f"expected a 2-D array of squares, but its shape is {given.shape}")
    side, squares = _floor_limits()
    if max(given.shape) > side or given.size > squares:
        raise LimitError(
            f"the array's shape is {given.shape}, past the limit of {side} squares a side "
            f"and {squares} a floor"
        )
    rows = given if axes == "yx" else given.T
    if shape is not None and rows.shape != shape:
        wanted = shape if axes == "yx" else shape[::-1]
        raise InvalidError(f"with axes={axes!r} the shape must be {wanted}, not {given.shape}")
    return rows


def _translate(tiles: NDArray[Any], glyphs: GlyphTable) -> NDArray[Any]:
    table = dict(enumerate(glyphs)) if isinstance(glyphs, str) else glyphs
    values, indices = np.unique(tiles, return_inverse=True)
    for value in values.tolist():
        if value not in table:
            raise InvalidError(f"the array holds {value!r}, but `glyphs` has no glyph for it")
    return np.array([table[value] for value in values.tolist()])[indices].reshape(tiles.shape)


def to_rows(tiles: ArrayLike, *, axes: Axes = "yx", glyphs: GlyphTable | None = None) -> list[str]:
    """The `rows` of a floor from a 2-D array.

    In an array of bools True is floor and False is wall, and an array of characters holds glyphs.
    Numbers need `glyphs`, such as `"#.+"` or `{0: "#", 1: "."}`.
    """
    squares = _by_row(tiles, axes)
    if glyphs is not None:
        squares = _translate(squares, glyphs)
    elif squares.dtype.kind == "b":
        squares = np.where(squares, ".", "#")
    if squares.dtype.kind not in "US":
        raise InvalidError(
            f"an array of {squares.dtype} does not say what a wall is: "
            'give bools, as in `tiles != 0`, or glyphs, as in `glyphs="#."`'
        )
    squares = squares.astype(str)
    if (np.char.str_len(squares) != 1).any():
        raise InvalidError("each square needs exactly one character")
    return ["".join(row) for row in squares.tolist()]


def _sides(edges: ArrayLike, glyph: str) -> NDArray[Any]:
    """The glyph on each of the four sides of each square, or an empty string."""
    given = np.asarray(edges)
    if given.ndim == 3 and given.shape[2] == len(_SIDES) and given.dtype.kind in "bUS":
        _by_row(given[..., 0], "yx")
        if given.dtype.kind == "b":
            return np.where(given, glyph, "")
        return np.where(given.astype(str) == ".", "", given.astype(str))
    if given.ndim != 2 or given.dtype.kind not in "iu":
        raise InvalidError(
            "expected a 2-D array of whole numbers, or four bools or glyphs for each square, "
            f"but found {given.dtype} of shape {given.shape}"
        )
    if _by_row(given, "yx").min() < 0 or given.max() >= 1 << len(_SIDES):
        raise InvalidError("each number must be a sum of 1 north, 2 east, 4 south and 8 west")
    return np.where(given[..., None].astype(np.uint8) >> np.arange(len(_SIDES)) & 1, glyph, "")


def to_edges(edges: ArrayLike, *, axes: Axes = "yx", glyph: str = "#") -> list[Edge]:
    """The `edges` of a floor from an array with a value for each square.

    A number is a sum of 1 north, 2 east, 4 south and 8 west, and each side in it gets `glyph`. A
    third axis of four bools says the same, and one of four glyphs gives each side its own, with
    "." for nothing. Two squares may both mark the edge between them, if they agree.
    """
    sides = _sides(edges, glyph)
    layers = [_by_row(sides[..., index], axes) for index in range(len(_SIDES))]
    found: dict[tuple[int, int], Edge] = {}
    for (side, (dx, dy)), layer in zip(_SIDES.items(), layers, strict=True):
        for y, x in np.argwhere(layer != "").tolist():
            edge = Edge((x, y), side, str(layer[y, x]))
            # Its middle, in half squares, is the same from either side.
            other = found.setdefault((2 * x + dx, 2 * y + dy), edge)
            if other.glyph != edge.glyph:
                raise InvalidError(
                    f"the {side} side of {x},{y} is {edge.glyph!r}, "
                    f"but the square across it says {other.glyph!r}"
                )
    return list(found.values())


def _with_layers(
    tiles: ArrayLike, axes: Axes, transparent: ArrayLike | None, cost: ArrayLike | None
) -> tuple[list[str], dict[str, Any]]:
    """Rows and a legend with a glyph for each mix of the three arrays."""
    walkable = _by_row(tiles, axes)
    if walkable.dtype.kind != "b":
        raise InvalidError("`transparent` and `cost` go with an array of bools")
    clear = walkable if transparent is None else _by_row(transparent, axes, walkable.shape) != 0
    costs = np.where(walkable, 1 if cost is None else _by_row(cost, axes, walkable.shape), 0)
    if not (costs[walkable] > 0).all() or not np.isfinite(costs).all():
        raise InvalidError("each walkable square needs a finite cost above 0")
    # One number for both: the cost, or 0 for a wall, made negative where it blocks sight.
    mixes = np.where(clear, costs.astype(float), -1 - costs.astype(float))
    glyphs = {1.0: ".", -1.0: "#", 0.0: "|", -2.0: '"'}
    others = [mix for mix in np.unique(mixes).tolist() if mix not in glyphs]
    if len(others) > len(_SPARE_GLYPHS):
        raise LimitError(f"more than {len(_SPARE_GLYPHS)} different costs: round them")
    glyphs.update(zip(others, _SPARE_GLYPHS, strict=False))
    legend = {
        glyphs[mix]: {"cost": round(max(mix, -1 - mix), 6), "blocks_sight": mix < 0}
        for mix in others
    }
    return to_rows(mixes, glyphs=glyphs), legend


def one_floor(
    tiles: ArrayLike,
    axes: Axes,
    glyphs: GlyphTable | None,
    transparent: ArrayLike | None,
    cost: ArrayLike | None,
    edges: ArrayLike | None,
    keys: Mapping[str, Any],
) -> dict[str, Any]:
    """The keys of the dungeon that `Dungeon.from_array` makes."""
    if "floors" in keys:
        raise InvalidError("the array is the one floor; for more, use `to_rows` with `Dungeon`")
    legend: dict[str, Any] = {}
    if transparent is None and cost is None:
        rows = to_rows(tiles, axes=axes, glyphs=glyphs)
    elif glyphs is None:
        rows, legend = _with_layers(tiles, axes, transparent, cost)
    else:
        raise InvalidError("give `glyphs`, or `transparent` and `cost`, but not both")
    legend = {**keys.get("legend", {}), **legend}
    floor: dict[str, Any] = {"id": "main", "rows": rows}
    if edges is not None:
        _by_row(_sides(edges, "#")[..., 0], axes, (len(rows), len(rows[0])))
        floor["edges"] = to_edges(edges, axes=axes)
    return {**keys, "legend": legend, "floors": [floor]}


def marked(mask: ArrayLike, axes: Axes, w: int, h: int) -> bytes:
    """The x and y of each square at which the array for a floor of this size is true."""
    rows = _by_row(mask, axes, (h, w))
    # A flat search in the order of the memory is dozens of times as quick as any other.
    if rows.flags.f_contiguous:
        x, y = np.divmod(np.flatnonzero(rows.T), h)
    else:
        y, x = np.divmod(np.flatnonzero(rows), w)
    points = np.empty((len(x), 2), np.int32)
    points[:, 0], points[:, 1] = x, y
    return points.tobytes()


def glyph_rows(w: int, h: int) -> NDArray[np.str_]:
    return np.empty((h, w), np.uint32).view("U1")


def numbers(values: ArrayLike, axes: Axes, w: int, h: int) -> bytes:
    """The array for a floor of this size as doubles, row by row."""
    if isinstance(values, Mapping):
        raise InvalidError("expected an array or a number; `patch_layer` takes a dict of squares")
    return _by_row(values, axes, (h, w)).astype(np.float64).tobytes()


def positions(values: ArrayLike) -> bytes:
    """Rows of (x, y) or (x, y, z) as three doubles each."""
    try:
        rows = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InvalidError(f"positions must be rows (x, y) of numbers: {error}") from None
    if rows.size == 0:
        return b""
    if rows.ndim != 2 or rows.shape[1] not in (2, 3):
        raise InvalidError(f"positions must be rows (x, y) or (x, y, z), not of shape {rows.shape}")
    whole = np.zeros((len(rows), 3))
    whole[:, : rows.shape[1]] = rows
    return whole.tobytes()


def spawn_points(
    tiles: ArrayLike,
    ways_in: Pairs,
    *,
    axes: Axes = "yx",
    glyphs: GlyphTable | None = None,
    entrance: Pair | None = None,
    occupied: Pairs = (),
    rooms: Iterable[Iterable[int]] = (),
    **keys: Any,
) -> list[Point]:
    """Where wandering packs should come in on a floor that your own generator has built.

    `tiles` is as for `to_rows`, and `ways_in` are the (x, y) of its stairs. No point is laid in the
    room of the `entrance`, nor in one with a square that is `occupied` by a monster or furniture.
    `rooms` are (x, y, w, h), and are found from the map if there are none. Further keywords are
    keys of a dungeon file, such as `seed`, `movement` and `rules`.
    """
    floor = {
        "id": "main",
        "rows": to_rows(tiles, axes=axes, glyphs=glyphs),
        "rooms": [{"rect": rect} for rect in rooms],
        "monsters": [{"kind": "occupier", "at": at} for at in occupied],
    }
    if entrance is not None:
        keys["entrance"] = ["main", *entrance]
    dungeon = Dungeon(floors=[floor], kinds={"occupier": {}}, **keys)
    return find_spawn_points(dungeon, ways_in=ways_in).points
