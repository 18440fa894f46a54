"""Prints the installed package's public names and signatures, as kept in api/python.txt."""

import ast
from collections.abc import Iterator
from pathlib import Path

import denizen


def name_of(node: ast.stmt) -> str:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.name
    return ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else ""


def lines(node: ast.stmt) -> Iterator[str]:
    """A definition without its bodies. Members keep their order, which positional calls rely on."""
    if isinstance(node, ast.FunctionDef):
        marks = "".join(f"@{ast.unparse(mark)} " for mark in node.decorator_list)
        returns = ast.unparse(node.returns) if node.returns else "Any"
        yield f"{marks}def {node.name}({ast.unparse(node.args)}) -> {returns}"
    elif isinstance(node, ast.ClassDef):
        yield f"class {node.name}({', '.join(map(ast.unparse, node.bases))})".removesuffix("()")
        for member in node.body:
            name = name_of(member)
            if name in ("__init__", "__eq__") or (name and not name.startswith("_")):
                yield from (f"    {line}" for line in lines(member))
    else:
        yield ast.unparse(node)


def main() -> None:
    files = Path(denizen.__file__).parent.glob("*.py*")
    definitions = {
        name_of(node): node
        for file in files
        if file.suffix in (".py", ".pyi")
        for node in ast.parse(file.read_text(encoding="utf-8")).body
    }
    for name in sorted(denizen.__all__):
        for line in lines(definitions[name]):
            print(line.replace("denizen.", ""))


if __name__ == "__main__":
    main()
