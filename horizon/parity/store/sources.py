"""The files that a suite's result depends on, found by following its imports."""

import ast
import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from horizon import paths
from horizon.form import PACKAGE, source_digest

BRIDGE = "horizon.bridge"
BOOT = "horizon.game"
EXPORTER = "horizon.export"
_DRIVER = "horizon.parity.stream.batch"


def adapter_package(suite: str) -> str:
    return "horizon.suites." + suite.replace("-", "_")


def suite_sources(suite: str) -> dict[str, str]:
    """Each file's SHA-256 by its path in the checkout. `horizon/form.py` has the compile flags."""
    module = "horizon.parity.suites." + suite.replace("-", "_")
    python = _closure([_module_file(module), _module_file(_DRIVER)], _python_imports)
    packages = [adapter_package(suite), BRIDGE]
    oracle: list[Path] = []
    if suite != "java":
        packages.append(BOOT)
        oracle = [paths.ORACLE / "symbols", *(paths.ORACLE / "pins").glob("*.json")]
    if PACKAGE / "blocks" / "registry" / "states.py" in python:
        packages.append(EXPORTER)
    named = {path.relative_to(PACKAGE.parent).as_posix(): source_digest(path) for path in python}
    return dict(sorted((named | oracle_digests([*java_files(*packages), *oracle])).items()))


def oracle_digests(files: Iterable[Path]) -> dict[str, str]:
    return {path.relative_to(paths.DATA).as_posix(): source_digest(path) for path in files}


def java_files(*packages: str) -> list[Path]:
    """The files of these packages and of every package of ours that they import."""
    folders = _closure([_java_folder(package) for package in packages], _java_imports)
    return sorted(file for folder in folders for file in folder.glob("*.java"))


def changed(before: dict[str, str], after: dict[str, str]) -> list[str]:
    """The names that were added, removed or given another value."""
    return sorted(key for key in before.keys() | after.keys() if before.get(key) != after.get(key))


def _closure(roots: list[Path], imports: Callable[[Path], set[Path]]) -> set[Path]:
    found: set[Path] = set()
    while roots:
        if (path := roots.pop()) not in found:
            found.add(path)
            roots.extend(imports(path))
    return found


def _java_folder(package: str) -> Path:
    return paths.ORACLE.joinpath(*package.split("."))


def _java_imports(folder: Path) -> set[Path]:
    text = "".join(file.read_text(encoding="utf-8") for file in folder.glob("*.java"))
    packages = re.findall(r"^import (?:static )?(horizon[a-z_.]*)\.[A-Z]", text, re.MULTILINE)
    return {_java_folder(package) for package in packages}


def _module_file(name: str) -> Path:
    path = PACKAGE.parent.joinpath(*name.split("."))
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


_IMPORT = re.compile(r"^(?:from horizon\S* import (?:\([^)]*\)|.*)|import horizon.*)", re.MULTILINE)


def _python_imports(file: Path) -> set[Path]:
    return _imported_files("\n".join(_IMPORT.findall(file.read_text(encoding="utf-8"))))


@cache
def _imported_files(statements: str) -> set[Path]:
    """Importing `a.b.c` runs `a` and `a.b` too, and in `from a import b`, `b` may be a module."""
    names: list[str] = []
    for node in ast.parse(statements).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names.extend(prefix + alias.name for alias in node.names)
    modules = {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}
    # The listing is checked since, on some systems, `Vec3` would be taken for `vec3.py`.
    files = (_module_file(module) for module in modules)
    return {file for file in files if file.is_file() and file.name in _listing(file.parent)}


def _listing(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir()}
