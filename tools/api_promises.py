"""Holds api/ to the last release and to the changelog, and each language to the calls of C++."""

import difflib
import re
import sys
from collections import Counter
from collections.abc import Iterator

from tools.bindings.headers import ROOT
from tools.bindings.javascript import camel
from tools.bindings.model import CPP, ELSEWHERE

# A line, after the name of the class or type that it is indented under.
Fact = tuple[str, str]
DECLARED = re.compile(r"(?:export |declare |abstract )*(?:class|interface|type) (\w+)")
# Each finds the name that a line declares, and the first that fits is taken.
NAMES = (
    r"^denizen (?:\S+ )?(?:-\w, ?)?([\w-]+)",
    r"^(?:template <.*?> |[a-z]+ )*(?:struct|class|enum|interface|type|using|#define) (\w+)",
    r"^[^={]*?(\w+)\(",
    r"(\w+)\??: ",
    r"(\w+)(?:\[\d+\])?(?: ?[={;]|$)",
)


def read(name: str) -> list[str]:
    return (ROOT / "api" / name).read_text(encoding="utf-8").splitlines()


def facts(lines: list[str]) -> list[Fact]:
    """Each name that a package exports is a fact. Headings and brackets are none."""
    found, scope, file = [], "", ""
    for line in lines:
        if not line.startswith((" ", "}")):
            scope = declared[1] if (declared := DECLARED.match(line)) else ""
        if line.startswith(("== ", "// ")):
            file = line[3:]
        elif re.match(r"export (type )?[{*]", line):
            names = re.findall(r"(\w+)\.js" if "*" in line else r"(\w+) *[,}]", line)
            found += [("", name) for name in names if file in ("index.d.ts", "manual.d.ts")]
        elif re.search(r"\w", line):
            found.append((scope, line))
    return found


def title(listing: str, fact: Fact) -> list[str]:
    """The name that a line declares, after that of its holder if it has one."""
    holder, line = fact
    if listing == "files.txt":
        return re.findall(r"\w+", re.split(r":| is ", line)[0])[-1:]
    if listing not in ("python.txt", "js.txt") and (held := re.match(r"([\w:]+): (.*)", line)):
        holder, line = held[1].rpartition(":")[2], held[2]
    name = next((found[1] for each in NAMES if (found := re.search(each, line))), line.strip())
    return list(dict.fromkeys(filter(None, [holder, name])))


def plain(name: str) -> str:
    """The same for take_turn, takeTurn and TakeTurn."""
    return re.sub(r"[-_]", "", name).lower()


def announced(changelog: str) -> list[set[str]]:
    """The names in backticks in each item of the newest section, if that is not yet released."""
    newest = [*changelog.split("\n## "), ""][1]
    items = re.split(r"\n(?=- |\| |\n)", newest) if "not yet released" in newest[:80] else []
    spans = (" ".join(re.findall(r"`([^`]+)`", item)) for item in items)
    return [set(map(plain, re.findall(r"[\w-]+", text))) for text in spans]


def fields(name: str, lines: list[str]) -> dict[str, list[str]]:
    """Each struct's fields in order, which compiled programs and positional calls rely on."""
    found: dict[str, list[str]] = {}
    for fact in facts(lines):
        *holder, field = title(name, fact)
        if holder and not re.match(r"[^={]*\(|.*(operator|constexpr)", fact[1]):
            found.setdefault(holder[0], []).append(field)
    return found


def broken_promises(
    name: str, released: list[str], lines: list[str], changelog: str
) -> Iterator[str]:
    items, names = announced(changelog), {title(name, fact)[0] for fact in facts(lines)}
    for fact in Counter(facts(released)) - Counter(facts(lines)):
        # Of a type that is gone, the members need no naming.
        words = title(name, fact)[: 2 if title(name, fact)[0] in names else 1]
        if not any(set(map(plain, words)) <= item for item in items):
            close = difflib.get_close_matches(fact[1], lines, 1)
            yield (
                f"api/{name}: changed or gone, so CHANGELOG.md must name `{'.'.join(words)}`"
                f"\n    released: {fact[1].strip()}"
                + "".join(f"\n    nearest now: {each.strip()}" for each in close)
            )
    if name not in ("c.txt", "cpp.txt", "python.txt"):
        return
    present = fields(name, lines)
    for holder, old in fields(name, released).items():
        new = present.get(holder, [])
        kept = [field for field in old if field in new]
        if new[: len(kept)] != kept:
            yield f"api/{name}: {holder} must keep its released fields first, and in their order"
        elif name == "c.txt" and new not in (old, []) and old[0] != "struct_size":
            yield f"api/{name}: {holder} has no struct_size, so it can never change"


def missing_calls(language: str, lines: list[str]) -> Iterator[str]:
    """A function about a dungeon or a world may be its method in another language."""
    names = {(scope, name) for scope, line in facts(lines) for name in re.findall(r"(\w+)\(", line)}
    for call in CPP.all_methods():
        if name := ELSEWHERE[language].get(call.title, call.name):
            name = camel(name) if language == "javascript" else name
            owners = [call.owner] if call.owner else ["", "Dungeon", "World"]
            if not any((owner, name) in names for owner in owners):
                yield f"{language} lacks {call.title}: see CONTRIBUTING.md"


def missing_keys(files: list[str], js: list[str]) -> Iterator[str]:
    """The type of a script's step is written by hand."""
    known = set(re.findall(r"\w+", "\n".join(js)))
    for line in files:
        if line.startswith("scenario"):
            for word in {*re.findall(r"\w+", re.split("[: ]", line)[0])[1:]} - known:
                yield f"javascript lacks the scenario key {word}: add it to web/src/file.ts"


def gaps(part: str, lines: list[str]) -> Iterator[str]:
    """What a package's new listing lacks. C, and so C# and Lua, are given every call."""
    if part in ("python", "js"):
        yield from missing_calls({"js": "javascript"}.get(part, part), lines)
    if part == "js":
        yield from missing_keys(read("files.txt"), lines)


def faults() -> Iterator[str]:
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    for name in sorted(path.name for path in (ROOT / "api/released").glob("*.txt")):
        yield from broken_promises(name, read(f"released/{name}"), read(name), changelog)


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
