"""Which of the package's files a module depends on. The build uses it too, so it needs nothing."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent


def files_imported_by(modules: Iterable[str]) -> set[Path]:
    """The sources of these modules and of all that they import, however and wherever they do."""
    files: set[Path] = set()
    seen, waiting = set[str](), list(modules)
    while waiting:
        name = waiting.pop()
        if name in seen or name.partition(".")[0] != "horizon":
            continue
        seen.add(name)
        parent = name.rpartition(".")[0]
        waiting.append(parent)  # importing a module runs the packages above it
        if file := _source_of(name):
            files.add(file)
            package = name if file.name == "__init__.py" else parent
            waiting += (resolve_name(each, package) for each in _imported(file.read_bytes()))
    return files


def _source_of(name: str) -> Path | None:
    """None if the name is not a module's. Some systems would take `Vec3` for `vec3.py`."""
    path = _ROOT.joinpath(*name.split("."))
    for file in (path / "__init__.py", path.with_suffix(".py")):
        if file.is_file() and path.name in (each.stem for each in path.parent.iterdir()):
            return file
    return None


@cache
def _imported(source: bytes) -> list[str]:
    """Every name that an import statement mentions. In `from a import b`, `b` may be a module."""
    names = []
    for statement in _statements(ast.parse(source)):
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            prefix = "." * statement.level + (f"{statement.module}." if statement.module else "")
            names += [prefix + alias.name for alias in statement.names]
    return names


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, but quicker for not entering expressions."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from _statements(child)
