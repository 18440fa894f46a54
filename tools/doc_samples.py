"""Extracts the code samples of README.md and docs/*.md, and runs them.

A fenced block in the language is a whole program. It is written to OUTDIR/PAGE_LINE.SUFFIX, beside
a copy of examples/data. If the next block is `text`, and the prose before that ends in "prints:",
it is the program's output, and is written to OUTDIR/PAGE_LINE.expected.
"""

import argparse
import difflib
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SUFFIXES = {"cpp": ".cpp", "c": ".c", "python": ".py", "js": ".mjs", "csharp": ".cs", "lua": ".lua"}
FENCE = re.compile(r"^ *```(?P<language>\S*)\n(?P<code>.*?)^ *```$", re.MULTILINE | re.DOTALL)


@dataclass
class Sample:
    name: str
    code: str
    expected: str | None


def samples(page: Path, language: str) -> Iterator[Sample]:
    text = page.read_text(encoding="utf-8")
    blocks = list(FENCE.finditer(text))
    for block, after in zip(blocks, [*blocks[1:], None], strict=False):
        if block["language"] != language:
            continue
        expected = None
        if after and after["language"] == "text":
            prose = text[block.end() : after.start()]
            if prose.strip().lower().endswith("prints:"):
                expected = textwrap.dedent(after["code"])
        line = text.count("\n", 0, block.start()) + 1
        name = re.sub(r"\W", "_", f"{page.stem}_{line}".lower())
        yield Sample(name, textwrap.dedent(block["code"]), expected)


def extract(root: Path, language: str, folder: Path) -> dict[Path, Sample]:
    """Writes the samples in place of those of an earlier run."""
    shutil.copytree(root / "examples/data", folder, dirs_exist_ok=True)
    suffix = SUFFIXES[language]
    for stale in folder.glob(f"*_[0-9]*{suffix}"):
        stale.unlink()
        stale.with_suffix(".expected").unlink(missing_ok=True)
    written = {}
    for page in [*root.glob("README.md"), *sorted(root.glob("docs/*.md"))]:
        for sample in samples(page, language):
            path = folder / (sample.name + suffix)
            path.write_text(sample.code, encoding="utf-8")
            if sample.expected is not None:
                path.with_suffix(".expected").write_text(sample.expected, encoding="utf-8")
            written[path] = sample
    return written


def fault(root: Path, command: list[str], expected: str | None) -> str:
    """What goes wrong when the command runs in a fresh copy of examples/data, if anything."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(root / "examples/data", scratch, dirs_exist_ok=True)
        run = subprocess.run(command, cwd=scratch, capture_output=True, text=True, timeout=600)
    if run.returncode != 0:
        return f"exit status {run.returncode}\n{run.stdout}{run.stderr}"
    if expected is None:
        return ""
    wanted, printed = expected.splitlines(keepends=True), run.stdout.splitlines(keepends=True)
    return "".join(difflib.unified_diff(wanted, printed, "the page", "the program"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=SUFFIXES)
    parser.add_argument("outdir", type=Path)
    parser.add_argument(
        "--run",
        nargs=argparse.REMAINDER,
        help="a command to run for each sample, with {file} for its path and {name} for its stem",
    )
    arguments = parser.parse_args()
    failed = False
    for path, sample in extract(ROOT, arguments.language, arguments.outdir.resolve()).items():
        if not arguments.run:
            print(path)
            continue
        command = [word.format(file=path, name=sample.name) for word in arguments.run]
        cause = fault(ROOT, command, sample.expected)
        print(f"{path.name}: {cause or 'ok'}")
        failed |= bool(cause)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
