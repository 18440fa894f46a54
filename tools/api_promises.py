"""Checks that api/ still has all that api/released/ has, and that each language has every call."""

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
# What a line can gain and still serve every program written for it: a further choice, or a
# parameter that may be left out. A compiled C program allows neither.
CHOICES = r"(\s*[|,] ('\w+'|\"\w+\")|\s*\| [\w.]+(\[[\w., ]*\])?)*"
OPTIONAL = r"(, \*|(, )?(\w+\?: [^,]+|\w+: [^,]+=[^=]+?|[^,]+ = [^,]+))*"


def read(name: str) -> list[str]:
    return (ROOT / "api" / name).read_text(encoding="utf-8").splitlines()


def facts(lines: list[str]) -> list[Fact]:
    found, scope = [], ""
    for line in lines:
        if not line.startswith((" ", "}")):
            scope = declared[1] if (declared := DECLARED.match(line)) else ""
        found.append((scope, line))
    return found


def widens(released: str, line: str) -> bool:
    """Whether `line` is `released` with more choices, optional parameters or a new result."""
    released = re.sub(r"(?<=\) -> )None$|(?<=\): )void;$", "", released)
    tokens = re.findall(r"'\w+'|\"\w+\"|\w+|\W", released)
    gains = f"{CHOICES}(?:{OPTIONAL}(?=\\)|, \\*\\*))?"
    pattern = "".join(gains * (token in " ,;=)]") + re.escape(token) for token in tokens)
    ending = ".+" if released.endswith(" ") else CHOICES
    # What is given may not become nothing.
    more_nulls = any(line.count(word) > released.count(word) for word in ("| null;", "| None"))
    gives_nothing = more_nulls and line.endswith(("| null;", "| None"))
    return not gives_nothing and re.fullmatch(pattern + ending, line) is not None


def with_released(name: str, lines: list[str]) -> list[str]:
    """A listing in which each released line stands before the one that has widened it."""
    if not (ROOT / "api/released" / name).exists():
        return lines
    present, released = facts(lines), facts(read(f"released/{name}"))
    for scope, old in Counter(released) - Counter(present) if name != "c.txt" else ():
        new = (f for f in present if f[0] == scope and f not in released and widens(old, f[1]))
        if wider := next(new, None):
            present.insert(present.index(wider), (scope, old))
    return [line for _, line in present]


def fields(name: str, lines: list[str]) -> dict[str, list[str]]:
    """Each struct's fields in order, which compiled programs and positional calls rely on."""
    found: dict[str, list[str]] = {}
    for scope, line in facts(lines):
        holder, _, member = (scope, "", line) if name == "python.txt" else line.partition(": ")
        if holder and member and not re.match(r"[^={]*\(|.*operator", member):
            found.setdefault(holder, []).append(member)
    return found


def broken_promises(name: str, released: list[str], lines: list[str]) -> Iterator[str]:
    for scope, line in Counter(facts(released)) - Counter(facts(lines)):
        close = difflib.get_close_matches(line, lines, 1)
        yield f"api/{name}: changed or gone: {scope} {line.strip()}" + "".join(
            f"\n    nearest now: {each.strip()}" for each in close
        )
    if name not in ("c.txt", "cpp.txt", "python.txt"):
        return
    present = fields(name, lines)
    for holder, old in fields(name, released).items():
        new = present.get(holder, [])
        kept = [
            member for member in new if member in old or not any(widens(o, member) for o in old)
        ]
        if kept[: len(old)] != old and "::" not in holder and holder not in ("limits", "wandering"):
            yield f"api/{name}: {holder} must keep its released fields first, and in their order"
        elif name == "c.txt" and new != old and old[0] != "uint32_t struct_size":
            yield f"api/{name}: {holder} has no struct_size, so it can never grow"


def missing_calls(listings: dict[str, list[str]]) -> Iterator[str]:
    """A function about a dungeon or a world may be its method in another language."""
    for language, lines in listings.items():
        elsewhere, names = ELSEWHERE[language], set()
        for scope, line in facts(lines):
            names |= {(scope, name) for name in re.findall(r"(\w+)\(", line)[:1]}
        for call in (
            c for owner in ("", "Dungeon", "Pathfinder", "World") for c in CPP.methods(owner)
        ):
            title = f"{call.owner}.{call.name}".removeprefix(".")
            name = elsewhere.get(title, call.name)
            owners = [call.owner] if call.owner else ["", "Dungeon", "World"]
            if name is None:
                continue
            wanted = {
                (owner, camel(name) if language == "javascript" else name) for owner in owners
            }
            if language == "c":
                wanted = {
                    ("", f"denizen_{owner.lower()}_{name}".replace("__", "_")) for owner in owners
                }
            if not wanted & names:
                yield f"{language} lacks {title}: see CONTRIBUTING.md"


def missing_words(c: list[str], files: list[str], js: list[str]) -> Iterator[str]:
    """C numbers its enumerators by hand, and a script step's type is written by hand."""
    for enum in CPP.spoken_enums():
        numbered = [f"{word.upper()} = {n}" for n, word in enumerate(enum.words, enum.first)]
        prefixes = {
            m[1] for line in c if (m := re.fullmatch(rf"(DENIZEN_\w+_){numbered[0]}", line))
        }
        if not any(all(prefix + each in c for each in numbered) for prefix in prefixes):
            yield f"c lacks a value of {enum.name}, or gives it another number"
    known = set(re.findall(r"\w+", "\n".join(js)))
    for line in files:
        if line.startswith("scenario"):
            for word in (
                set(re.findall(r"\w+", line.partition(":")[0].partition(" ")[0])[1:]) - known
            ):
                yield f"javascript lacks the scenario key {word}: add it to web/src/file.ts"


def faults() -> Iterator[str]:
    for path in sorted((ROOT / "api/released").glob("*.txt")):
        yield from broken_promises(path.name, read(f"released/{path.name}"), read(path.name))
    listings = {"c": read("c.txt"), "python": read("python.txt"), "javascript": read("js.txt")}
    yield from missing_calls(listings)
    yield from missing_words(listings["c"], read("files.txt"), listings["javascript"])


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
