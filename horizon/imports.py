"""Which of the package's files a module depends on. The build uses it too, so it needs nothing."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def files_imported_by(modules: Iterable[str]) -> set[Path]:
    """The sources of these modules and of all that they import, however and wherever they do."""
    sources = {_module_name(file): file for file in _PACKAGE.rglob("*.py")}
    found, waiting = set[str](), list(modules)
    while waiting:
        name = waiting.pop()
        parent = name.rpartition(".")[0]
        if name in sources and name not in found:
            found.add(name)
            package = name if sources[name].name == "__init__.py" else parent
            imported = _imported(sources[name].read_bytes())
            waiting += (resolve_name(each, package) for each in imported)
        if parent:  # importing a module runs the packages above it, and a name its module
            waiting.append(parent)
    return {sources[name] for name in found}


def _module_name(file: Path) -> str:
    parts = file.parts[len(_PACKAGE.parts) - 1 :]
    return ".".join(parts).removesuffix(".py").removesuffix(".__init__")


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
