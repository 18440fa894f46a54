"""The declarations of the public headers, as model.json has them."""

import json
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
HEADERS = ROOT / "include/denizen"
MODEL = ROOT / "tools/bindings/model.json"


@dataclass(frozen=True)
class Value:
    """A parameter, a field or a result."""

    name: str
    #: Of one element. In C++ any string is `text`, and an index is `floor`, `way` or `kind`.
    type: str
    spelling: str = ""
    default: str | None = None
    #: The aliases of meanings.hpp that lead to the type, outermost first.
    meanings: tuple[str, ...] = ()
    many: bool = False
    length: int = 0  #: Of an array that is held in place.
    optional: bool = False
    fallible: bool = False
    borrowed: bool = False  #: A reference or a view.
    written: bool = False  #: A reference that is not const.
    doc: str = ""
    inside: str = ""  #: What leads to a field that is given as one of the struct round its own.

    def means(self, *aliases: str) -> bool:
        return any(alias in self.meanings for alias in aliases)

    @property
    def nullable(self) -> bool:
        """Whether it may stand for nothing: unset, no body, no way, or an empty id."""
        return self.optional or (self.means("OrNone") and not self.many)


@dataclass(frozen=True)
class Declaration:
    #: macro, alias, constant, enum, enumerator, struct, class, field, function, or special for a
    #: constructor and the like. A heading or a remark is only a comment.
    kind: str
    name: str
    text: str
    holder: str = ""
    doc: str = ""
    cpp_doc: str = ""  #: Where readers of C++ are told more.
    number: int = 0
    value: Value | None = None  #: A field, or the result of a function that can be bound.
    parameters: list[Value] = field(default_factory=list)
    const: bool = False
    static: bool = False

    def __str__(self) -> str:
        return f"{self.holder}: {self.text}" if self.holder else self.text


def as_json(it: Any) -> Any:
    """Without the fields that are empty."""
    if isinstance(it, Value | Declaration):
        parts = {each.name: getattr(it, each.name) for each in fields(it)}
        return {key: as_json(part) for key, part in parts.items() if part}
    return list(map(as_json, it)) if isinstance(it, list) else it


def value_of(keys: dict[str, Any]) -> Value:
    return Value(**{"name": "", **keys, "meanings": tuple(keys.get("meanings", ()))})


def declaration_of(keys: dict[str, Any]) -> Declaration:
    parts = {"name": "", "text": "", **keys}
    parts["value"] = value_of(keys["value"]) if "value" in keys else None
    parts["parameters"] = list(map(value_of, keys.get("parameters", ())))
    return Declaration(**parts)


@cache
def model() -> dict[str, list[Declaration]]:
    headers = json.loads(MODEL.read_text(encoding="utf-8"))
    return {name: list(map(declaration_of, declared)) for name, declared in headers.items()}


def declared_in(pattern: str) -> list[Declaration]:
    return [
        each for name, header in model().items() if Path(name).match(pattern) for each in header
    ]
