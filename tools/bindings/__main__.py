"""Writes one language's generated files into a folder."""

import argparse
import importlib
import sys
from pathlib import Path


def main() -> str | None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.bindings", description=__doc__)
    parser.add_argument(
        "language",
        choices=["c_header", "c", "python", "javascript", "csharp", "lua", "godot", "godot_addon"],
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--check", action="store_true", help="fail if a file would change")
    arguments = parser.parse_args()
    try:
        files = importlib.import_module(f"tools.bindings.{arguments.language}").files()
    except ValueError as error:
        return f"{arguments.language}: {error}"
    for name, text in files.items():
        path = arguments.folder / name
        # A file that is left alone is not compiled again.
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if arguments.check:
            return f"{path} is out of date; run ./dev api"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return None


sys.exit(main())
