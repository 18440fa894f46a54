"""Turns the public headers and their comments into the reference pages of the site."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tools.bindings.headers import declarations

OPENING = re.compile(r"\A(?://.*\n)+")
TYPE = re.compile(r"(template <.*> )?(class|struct|enum class) (.*) \{\}")
CALL = re.compile(r"[^(=]*?(operator[^(]+|~?\w+)\(")
NEEDS_NO_COMMENT = re.compile(r"operator|~|^(\w+)\((const )?\1&")
# Statements that are put into a header to carry a comment that belongs to no declaration.
HEADING = "heading here"
REMARK = "remark here"


@dataclass
class Entry:
    """A declaration with its comment. Overloads that have no comment of their own join it."""

    kind: str
    holder: str
    signatures: list[str]
    doc: str
    name: str = ""
    members: list["Entry"] = field(default_factory=list)


def with_every_comment(header: str) -> str:
    """The bindings take only `///` comments. Readers of C++ get the `//` ones and headings too."""
    header = OPENING.sub("", header)
    header = re.sub(r"// ---- (.*)", rf"/// \1\n{HEADING};", header)
    header = re.sub(r"(?m)^(///.*\n)(?=namespace )", rf"\1{REMARK};\n", header)
    header = re.sub(r"\}  // namespace.*", "}", header)
    header = re.sub(r"(?m)^( *)// ", r"\1/// ", header)
    return re.sub(r"(?<=[;,])  +// ", "  ///< ", header)


def entry_of(holder: str, text: str, doc: str, in_enum: bool) -> Entry:
    if text in (HEADING, REMARK):
        return Entry(text, holder, [], doc)
    if in_enum:
        return Entry("enumerator", holder, [text.partition(" = ")[0]], doc)
    if found := TYPE.fullmatch(text):
        name = re.split(r"\W", found[3])[0]
        return Entry(found[2].replace(" ", "-"), holder, [(found[1] or "") + found[3]], doc, name)
    if text.startswith("using "):
        return Entry("type", holder, [text.removeprefix("using ")], doc)
    if found := CALL.match(text):
        return Entry("function", holder, [text.removesuffix(" {}")], doc, found[1])
    if holder and text.startswith("inline "):  # A constant is shown with its namespace.
        text = re.sub(r"(\w+) = ", rf"{holder}::\1 = ", text, count=1)
    return Entry("member", holder, [text], doc)


def entries(header: str) -> list[Entry]:
    """The header's declarations in order, each type with its members inside it."""
    top: list[Entry] = []
    types: dict[str, Entry] = {}
    for declared in declarations(with_every_comment(header)):
        if declared.text.endswith("= default") and "operator" in declared.text:
            continue
        owner = types.get(declared.holder)
        in_enum = owner is not None and owner.kind == "enum-class"
        entry = entry_of(declared.holder, declared.text, declared.doc, in_enum)
        siblings = owner.members if owner else top
        last = siblings[-1] if siblings else None
        if last and entry.kind == last.kind == "function" and entry.name == last.name:
            if not entry.doc:
                last.signatures += entry.signatures
                continue
        elif entry.kind != "function" and entry.name:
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
    if entry.kind in (HEADING, REMARK):
        yield from [(".. rubric:: " if entry.kind == HEADING else "") + prose(entry.doc), ""]
        return
    directive = f".. cpp:{entry.kind}:: "
    yield directive + entry.signatures[0]
    yield from (" " * len(directive) + signature for signature in entry.signatures[1:])
    yield ""
    if entry.doc:
        yield from [f"   {prose(entry.doc)}", ""]
    for member in entry.members:
        yield from (f"   {line}".rstrip() for line in described(member))


def cpp_page(name: str, header: str) -> str:
    """A page of reStructuredText."""
    opening = OPENING.match(header)
    lines = [name, "=" * len(name), "", prose(opening[0].replace("//", "") if opening else ""), ""]
    lines += [".. cpp:namespace:: denizen", ""]
    for entry in entries(header):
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
