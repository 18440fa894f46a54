"""Extracts the code samples of README.md and docs/*.md, and runs them.

A fenced block in the language is a whole program. It is written to OUTDIR/PAGE_LINE.SUFFIX, beside
a copy of examples/data. If the next block is `text`, and the prose before that ends in "prints:",
it is the program's output, and is written to OUTDIR/PAGE_LINE.expected.

The tutorial builds its files up instead, so it is followed as a reader would, when the Python
samples run. That starts in the empty folder OUTDIR/tutorial, which keeps the pictures afterwards.
"""

import argparse
import difflib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TUTORIAL = "docs/tutorial.md"
FILE_STEP = re.compile(r"(?P<verb>Save\sthis\sas|Add\sthis\sto)\s`(?P<name>[^`]+)`:\s*\Z")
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
        if page == root / TUTORIAL:
            continue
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
    return "" if expected is None else difference(expected, run.stdout)


def difference(expected: str, printed: str) -> str:
    lines = [text.splitlines(keepends=True) for text in (expected, printed)]
    return "".join(difflib.unified_diff(lines[0], lines[1], "the page", "the program"))


def follow(page: Path, folder: Path, programs: Path) -> str:
    """What goes wrong first when a reader follows the page, if anything.

    The reader writes each block that comes after "Save this as `NAME`:" or "Add this to `NAME`:",
    and types each line of a `console` block that begins with "$ ". The lines below it are what it
    prints, and a first line of "..." stands for all that the same command printed the last time.
    """
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    environment = {**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    text = page.read_text(encoding="utf-8")
    printed: dict[str, str] = {}
    for block in FENCE.finditer(text):
        if step := FILE_STEP.search(text, 0, block.start()):
            mode = "w" if step["verb"].startswith("Save") else "a"
            with open(folder / step["name"], mode, encoding="utf-8") as file:
                file.write(block["code"])
        elif block["language"] == "console":
            for exchange in re.split(r"(?m)^\$ ", block["code"])[1:]:
                command, _, expected = exchange.partition("\n")
                if expected.startswith("...\n"):
                    expected = printed[command] + expected.removeprefix("...\n")
                run = subprocess.run(
                    shlex.split(command),
                    cwd=folder,
                    env=environment,
                    capture_output=True,
                    text=True,
                    timeout=600,
                )
                if run.returncode != 0:
                    return f"{command}: exit status {run.returncode}\n{run.stdout}{run.stderr}"
                if cause := difference(expected, run.stdout):
                    return f"{command}\n{cause}"
                printed[command] = run.stdout
        elif block["language"] != "sh":
            return f"the page does not say what to do with this block:\n{block[0]}"
    return ""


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
    if arguments.run and arguments.language == "python":
        programs = Path(shutil.which(arguments.run[0]) or arguments.run[0]).absolute().parent
        cause = follow(ROOT / TUTORIAL, arguments.outdir / "tutorial", programs)
        print(f"{TUTORIAL}: {cause or 'ok'}")
        failed |= bool(cause)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
