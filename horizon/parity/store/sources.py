"""The files that a result depends on, found by following imports, and their digests."""

import re
from collections.abc import Iterable
from pathlib import Path

from horizon import form, imports, paths
from horizon.parity import suites
from horizon.parity.errors import UnavailableError

BRIDGE = "horizon.bridge"
BOOT = "horizon.game"
EXPORTER = "horizon.export"

_DRIVER = "horizon.parity.stream.batch"


def adapter_package(suite: str, *, client: bool = False) -> str:
    """The Java package of a suite. A side that has the client may get one that offers more."""
    package = "horizon.suites." + suite.replace("-", "_")
    return f"{package}.client" if client and _java_folder(f"{package}.client").is_dir() else package


def suite_sources(suite: str) -> dict[str, str]:
    """Each file's SHA-256 by its path in the checkout. `horizon/form.py` has the compile flags."""
    declared = suites.load(suite)
    packages = [adapter_package(suite), adapter_package(suite, client=True), BRIDGE]
    packages += [BOOT] * declared.needs_game + [EXPORTER] * declared.needs_registry
    oracle = java_files(*packages)
    if declared.needs_game:
        oracle += [*symbol_files(), *(paths.ORACLE / "pins").glob("*.json")]
    python = python_sources("horizon.parity.suites." + suite.replace("-", "_"), _DRIVER)
    return dict(sorted((python | oracle_digests(oracle)).items()))


def python_sources(*modules: str) -> dict[str, str]:
    """The digests of these modules and of all that they import."""
    return {
        path.relative_to(form.PACKAGE.parent).as_posix(): form.source_digest(path)
        for path in sorted(imports.files_imported_by(modules))
    }


def oracle_digests(files: Iterable[Path]) -> dict[str, str]:
    """The digests of files under `oracle/`."""
    return {path.relative_to(paths.DATA).as_posix(): form.source_digest(path) for path in files}


def symbol_files() -> list[Path]:
    """The files that list the game symbols which the adapters use."""
    return sorted((paths.ORACLE / "symbols").glob("*.txt"))


def java_files(*packages: str) -> list[Path]:
    """The files of these packages and of every package of ours that they import.

    javac is given these files alone, so a package that was missed here could not be used.
    """
    found: dict[str, list[Path]] = {}
    waiting = list(packages)
    while waiting:
        if (package := waiting.pop()) not in found:
            found[package] = list(_java_folder(package).glob("*.java"))
            text = "".join(file.read_text(encoding="utf-8") for file in found[package])
            waiting += re.findall(r"\bimport\s+(?:static\s+)?(horizon[a-z_.]*)\.[A-Z*]", text)
    return sorted(file for files in found.values() for file in files)


def _java_folder(package: str) -> Path:
    return paths.ORACLE.joinpath(*package.split("."))


def changed(before: dict[str, str], after: dict[str, str]) -> list[str]:
    """The names that were added, removed or given another value."""
    return sorted(key for key in before.keys() | after.keys() if before.get(key) != after.get(key))


def require_running(claimed: dict[str, str]) -> None:
    """Refuse to go on if this process runs other Python than a report would name."""
    running = form.running_sources()
    require_unchanged([name for name, each in claimed.items() if running.get(name, each) != each])


def require_unchanged(changes: list[str]) -> None:
    """Refuse to go on if any source has been edited under a run."""
    if changes:
        raise UnavailableError(
            f"{', '.join(changes)} changed since the run began, so it shows nothing; "
            "run it again, in a new process"
        )
