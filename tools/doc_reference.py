"""Turns the public headers and their comments into the reference pages of the site."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tools.bindings.headers import Declaration

OPENING = re.compile(r"\A(?://.*\n)+")
NEEDS_NO_COMMENT = re.compile(r"operator|~|^(\w+)\((const )?\1&")
# Sphinx's word for each kind of declaration, where that is another.
DIRECTIVES = {"enum": "enum-class", "alias": "type", "special": "function"}
DIRECTIVES |= {"field": "member", "constant": "member"}


@dataclass
class Entry:
    """A declaration with its comment. Overloads that have no comment of their own join it."""

    kind: str
    holder: str
    signatures: list[str]
    doc: str
    name: str = ""
    members: list["Entry"] = field(default_factory=list)


def entry_of(it: Declaration) -> Entry:
    text = it.text.removesuffix(" {}")
    if it.kind == "enumerator":
        text = it.name
    elif it.kind in ("class", "struct", "enum", "alias"):
        text = re.sub(r"^(template <.*?> )?(enum class|class|struct|using) ", r"\1", text)
    elif it.kind == "constant" and it.holder:  # It is shown with its namespace.
        text = text.replace(f"{it.name} = ", f"{it.holder}::{it.name} = ", 1)
    return Entry(DIRECTIVES.get(it.kind, it.kind), it.holder, [text], it.cpp_doc or it.doc, it.name)


def entries(declarations: list[Declaration]) -> list[Entry]:
    """A header's declarations in order, each type with its members inside it."""
    top: list[Entry] = []
    types: dict[str, Entry] = {}
    for declared in declarations:
        if declared.text.endswith("= default") and "operator" in declared.text:
            continue
        owner, entry = types.get(declared.holder), entry_of(declared)
        siblings = owner.members if owner else top
        last = siblings[-1] if siblings else None
        if last and entry.kind == last.kind == "function" and entry.name == last.name:
            if not entry.doc:
                last.signatures += entry.signatures
                continue
        elif declared.kind in ("class", "struct", "enum"):
            types["::".join(filter(None, [entry.holder, entry.name]))] = entry
        siblings.append(entry)
    return top


def uncommented(listed: list[Entry]) -> Iterator[str]:
    """The calls that say nothing. Copies, moves, destructors and operators need not."""
    for entry in listed:
        if entry.kind == "function" and not entry.doc:
            for signature in entry.signatures:
                if not NEEDS_NO_COMMENT.search(signature):
                    yield f"{entry.holder}: {signature}".removeprefix(": ")
        yield from uncommented(entry.members)


def prose(comment: str) -> str:
    """A comment as reStructuredText. Only its backticks are markup."""
    parts = " ".join(comment.split()).split("`")
    return "".join(
        f"\\ ``{part}``\\ " if index % 2 else re.sub(r"([*|_\\])", r"\\\1", part)
        for index, part in enumerate(parts)
    ).removesuffix("\\ ")


def described(entry: Entry) -> Iterator[str]:
    if entry.kind in ("heading", "remark"):
        yield from [(".. rubric:: " if entry.kind == "heading" else "") + prose(entry.doc), ""]
        return
    directive = f".. cpp:{entry.kind}:: "
    yield directive + entry.signatures[0]
    yield from (" " * len(directive) + signature for signature in entry.signatures[1:])
    yield ""
    if entry.doc:
        yield from [f"   {prose(entry.doc)}", ""]
    for member in entry.members:
        yield from (f"   {line}".rstrip() for line in described(member))


def cpp_page(name: str, header: str, declarations: list[Declaration]) -> str:
    """A page of reStructuredText."""
    opening = OPENING.match(header)
    lines = [name, "=" * len(name), "", prose(opening[0].replace("//", "") if opening else ""), ""]
    lines += [".. cpp:namespace:: denizen", ""]
    for entry in entries(declarations):
        lines += described(entry)
    return "\n".join(lines)


def c_page(name: str, header: str) -> str:
    """A page of Markdown: the header as it is written, under its own headings."""
    first, *rest = re.split(r"(?m)^(?=/\* ---- )", header)
    lines = [f"# {name}", "", "```c", first.strip(), "```"]
    for section in rest:
        title, _, code = section.removeprefix("/* ---- ").partition("*/")
        heading, _, note = " ".join(title.replace("\n *", "").split()).partition(". ")
        lines += ["", f"## {heading}", "", note, "", "```c", code.strip(), "```"]
    return "\n".join(lines) + "\n"
