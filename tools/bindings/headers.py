"""Splits a public header, in C or C++, into its declarations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADERS = ROOT / "include/denizen"
COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
DIRECTIVE = re.compile(r"^#.*", re.MULTILINE)
LABEL = re.compile(r"^(public|protected|private):\s*")


@dataclass(frozen=True)
class Declaration:
    holder: str
    text: str
    doc: str = ""

    def __str__(self) -> str:
        return f"{self.holder}: {self.text}" if self.holder else self.text


@dataclass
class Scope:
    name: str
    is_enum: bool = False
    public: bool = True
    next_value: int = 0


def tidy(text: str) -> str:
    text = re.sub(r"\[\[\w+\]\]|\bDENIZEN_API\b", "", text)
    return re.sub(r"(?<=\() ", "", " ".join(text.split()))


def blanked(pattern: re.Pattern[str], text: str) -> str:
    """With spaces in place of each match, so that every index stays."""
    return pattern.sub(lambda found: " " * len(found[0]), text)


def after_braces(text: str, start: int) -> int:
    """The index after the brace that closes the one at `start`."""
    depth = 0
    for index in range(start, len(text)):
        depth += {"{": 1, "}": -1}.get(text[index], 0)
        if depth == 0:
            return index + 1
    raise ValueError("a brace is not closed")


def declarations(header: str) -> Iterator[Declaration]:
    """Each public declaration, in order, with the `///` lines above it and the `///<` after it."""
    text = blanked(COMMENT, header)
    for macro in re.findall(r"^#define \w+ +\S.*", text, re.MULTILINE):
        yield Declaration("", " ".join(macro.split()))
    text = blanked(DIRECTIVE, text)
    scopes = [Scope("")]
    start = index = 0

    def listed(statement: str) -> Iterator[Declaration]:
        scope = scopes[-1]
        if scope.is_enum and statement:
            name, _, value = statement.partition(" = ")
            number = int(value) if value else scope.next_value
            statement, scope.next_value = f"{name} = {number}", number + 1
        # Neither the name that ends a typedef nor a type declared ahead adds anything.
        if re.fullmatch(r"\w*|(class|struct) \w+", statement):
            return
        if all(outer.public for outer in scopes):
            holder = "::".join(outer.name for outer in scopes if outer.name not in ("", "denizen"))
            above = re.findall(r"/// (.*)", header[start:index])
            after = re.findall(r"\A *///< (.*)", header[index:])
            yield Declaration(holder, statement, " ".join(above + after))

    while index < len(text):
        mark = text[index]
        index += 1
        if mark not in ";{}" and not (mark == "," and scopes[-1].is_enum):
            continue
        statement = tidy(text[start : index - 1])
        if label := LABEL.match(statement):
            scopes[-1].public = label[1] != "private"
            statement = statement[label.end() :]
        if mark != "{":
            yield from listed(statement)
            if mark == "}":
                scopes.pop()
        elif opening := re.fullmatch(
            r'(?:template <.*> |typedef )?(namespace|class|struct|enum class|enum|extern "C")'
            r" ?([\w:]*)[^(=]*",
            statement,
        ):
            keyword, name = opening.groups()
            if name and keyword != "namespace":
                yield from listed(statement + " {}")
            scopes.append(Scope(name, keyword.startswith("enum"), keyword != "class"))
        else:
            index = after_braces(text, index - 1)
            closed = statement.count("(") == statement.count(")")
            if not (closed and re.search(r"\)( const| noexcept| ?&)*$", statement)):
                continue  # An initial value, which is part of the statement.
            yield from listed(re.sub(r"\) : .*", ")", statement) + " {}")
        start = index


def declared_in(pattern: str) -> Iterator[Declaration]:
    for path in sorted(HEADERS.glob(pattern)):
        yield from declarations(path.read_text(encoding="utf-8"))
