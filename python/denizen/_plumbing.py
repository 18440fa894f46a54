"""What the extension module has Python do for it."""

import dataclasses
import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any

import numpy as np

from denizen import _errors
from denizen._arrays import marked, one_floor
from denizen._core import Dungeon
from denizen._definitions import Kind, Way

__all__ = ["event_dicts", "exception", "marked", "one_floor", "portable", "to_json"]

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
    if isinstance(value, Kind | Way):
        keys = {key: item for key, item in dataclasses.asdict(value).items() if item is not None}
        if isinstance(value, Kind):
            del keys["id"]  # A file gives it as the kind's key.
        return keys
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise TypeError(f"a {type(value).__name__} cannot be part of a dungeon or a scenario")


def to_json(value: Any) -> str:
    return json.dumps(value, default=_plain, allow_nan=False)


def event_dicts(report: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in report.split("\n") if line]


def portable(origin: PurePath, files: Mapping[PurePath, bytes]) -> tuple[str, dict[str, bytes]]:
    return origin.as_posix(), {path.as_posix(): content for path, content in files.items()}
