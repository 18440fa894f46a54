"""What the extension module has Python do for it."""

import dataclasses
import json
import os
import re
import reprlib
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any

import numpy as np

from denizen import _errors
from denizen._arrays import BODY_ROW, glyph_rows, marked, numbers, one_floor, positions
from denizen._core import Dungeon
from denizen._records import Edge, Faction, Kind, Light, Traits, Way

__all__ = ["BODY_ROW", "glyph_rows", "marked", "numbers", "one_floor", "positions"]

empty = np.empty
from_json = json.loads
shown = reprlib.repr

_BY_CODE = {
    1: _errors.InvalidError,
    2: _errors.NotFoundError,
    3: _errors.NoFitError,
    4: _errors.LimitError,
    5: _errors.FileError,
    6: _errors.MismatchError,
}


def exception(code: int, message: bytes, pointer: bytes) -> _errors.Error:
    # A dict is read as JSON text, and a position in that would mean nothing to its author.
    text = re.sub(r"^<dict>:\d+:\d+: ", "", message.decode(errors="replace"))
    error = _BY_CODE.get(code, _errors.Error)(text)
    error.pointer = pointer.decode(errors="replace")
    return error


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Dungeon):
        return value.to_dict()
    if isinstance(value, Edge | Faction | Kind | Light | Way):
        keys = {key: item for key, item in dataclasses.asdict(value).items() if item is not None}
        if isinstance(value, Faction | Kind):
            del keys["id"]  # A file gives it as its key.
        return keys
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise TypeError(f"a {type(value).__name__} cannot be part of a dungeon or a scenario")


def to_json(value: Any) -> str:
    return json.dumps(value, default=_plain, allow_nan=False)


def traits(keys: dict[str, Any]) -> Traits:
    return Traits(**keys)


def event_dicts(report: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in report.split("\n") if line]


def portable(origin: PurePath, files: Mapping[PurePath, bytes]) -> tuple[str, dict[str, bytes]]:
    return origin.as_posix(), {path.as_posix(): content for path, content in files.items()}


def with_attributes(state: object, attributes: dict[str, Any]) -> dict[str, Any]:
    """The state of a subclass's instance. That of the class itself is never a dict."""
    return {"state": state, "attributes": attributes}


def restore_attributes(instance: object, state: Any) -> Any:
    if not isinstance(state, dict):
        return state
    vars(instance).update(state["attributes"])
    return state["state"]
