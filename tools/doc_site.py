"""Writes the sources from which Sphinx builds the site of the manual.

They are README.md, the pages that it leads to, and a reference page for each public header. The
table of pages in the README becomes the navigation. A link to another file of the project leads to
a page that shows the file. A link to nothing is left as it is, for Sphinx to refuse.
A public call with no comment is a failure.
"""

import argparse
import os
import re
import shutil
import sys
from pathlib import Path

from tools.bindings.headers import ROOT, Declaration, model
from tools.doc_reference import c_page, cpp_page, entries, uncommented

# A block of code is matched first, so that nothing in it is taken for a link.
LINK = re.compile(r"(?ms)^ *```.*?^ *```$|(?<=\]\()(?P<path>[^)#:\s]+)(?=(#[^)]*)?\))")
PICTURES = {".png", ".gif", ".jpg", ".svg"}
LEXERS = {".c": "c", ".cpp": "cpp", ".json": "json", ".lua": "lua", ".py": "python"}
UNLISTED = "---\norphan: true\nnosearch: true\n---\n"
REFERENCE = """# Reference

These pages are made from the comments in the public headers. Everything in C++ is in the namespace
`denizen`. The other languages use the same names, so the comments hold for them too: see
[C](../docs/c.md), [C#](../docs/csharp.md), [Lua](../docs/lua.md), [Python](../docs/python.md) and
[JavaScript](../docs/javascript.md) for what differs.

```{toctree}
:maxdepth: 1
:glob:

*
```
"""


class Sources:
    """The folder that Sphinx reads. It is laid out as the project is, so links keep their form."""

    def __init__(self, root: Path, folder: Path) -> None:
        self.root = root
        self.folder = folder
        self.pages: dict[Path, Path] = {}

    def write(self, name: Path, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def add_reference(self, headers: Path, declared: dict[str, list[Declaration]]) -> None:
        self.pages[headers] = Path("reference/index.md")
        self.write(self.pages[headers], REFERENCE)
        for path in sorted(headers.iterdir()):
            header = path.read_text(encoding="utf-8")
            if path.name == "denizen.h":
                self.pages[path] = Path("reference/c.md")
                self.write(self.pages[path], c_page(path.name, header))
            elif path.suffix == ".hpp" and declared[path.name]:
                self.pages[path] = Path(f"reference/{path.stem}.rst")
                self.write(self.pages[path], cpp_page(path.name, header, declared[path.name]))

    def add(self, path: Path) -> Path:
        """Adds a file or folder and all that it links to, and gives its name among the sources."""
        if path in self.pages:
            return self.pages[path]
        name = path.relative_to(self.root)
        if path.suffix in PICTURES:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, self.folder / name)
            return name
        if path.is_dir():
            page = name / "files.md"
            files = sorted(each.name for each in path.iterdir() if each.is_file())
            text = f"{UNLISTED}# {name}\n\n" + "".join(f"- [{each}]({each})\n" for each in files)
        elif path.suffix == ".md":
            page = Path("index.md") if name == Path("README.md") else name
            text = path.read_text(encoding="utf-8")
        else:
            page = name.with_name(name.name.replace(".", "-") + ".md")
            code = path.read_text(encoding="utf-8")
            text = f"{UNLISTED}# {name}\n\n`````{LEXERS.get(path.suffix, 'text')}\n{code}\n`````\n"
        self.pages[path] = page
        if path.is_dir() or path.suffix == ".md":
            text = LINK.sub(lambda link: self.relinked(link, page), text)
        self.write(page, text)
        return page

    def relinked(self, link: re.Match[str], page: Path) -> str:
        if not link["path"]:
            return link[0]
        target = (self.root / page.parent / link["path"]).resolve()
        if not (target.exists() and target.is_relative_to(self.root)):
            return link[0]
        return os.path.relpath(self.add(target), page.parent)

    def add_navigation(self) -> None:
        """A group of pages for each row of the README's last table."""
        home = (self.folder / "index.md").read_text(encoding="utf-8")
        for topic, row in re.findall(r"(?m)^\| (.*?) \| (.*)", home.rpartition("|---|")[2]):
            pages = "\n".join(re.findall(r"\]\(([^)#]+)\.md\)", row))
            home += f"\n```{{toctree}}\n:hidden:\n:caption: {topic}\n\n{pages}\n```\n"
        self.write(Path("index.md"), home)


def write_sources(root: Path, folder: Path, declared: dict[str, list[Declaration]]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    sources = Sources(root, folder)
    sources.add_reference(root / "include/denizen", declared)
    # A page that the table leaves out is added too, and Sphinx then says that nothing leads to it.
    for page in [root / "README.md", *sorted(root.glob("docs/*.md"))]:
        sources.add(page)
    sources.add_navigation()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outdir", type=Path)
    write_sources(ROOT, parser.parse_args().outdir, model())
    silent = [
        f"{name}: no comment on {call}"
        for name, declared in model().items()
        if name.endswith(".hpp")
        for call in uncommented(entries(declared))
    ]
    for line in silent:
        print(line, file=sys.stderr)
    return int(bool(silent))


if __name__ == "__main__":
    sys.exit(main())
