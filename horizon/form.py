"""Chooses between the compiled and the interpreted form, for the whole package at once.

Python prefers an extension module to the source beside it even when the source is newer. So the
build lists what it compiled, and unless all of that is unchanged, only sources are imported.
"""

import hashlib
import json
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    SOURCE_SUFFIXES,
    FileFinder,
    ModuleSpec,
    SourceFileLoader,
)
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent
MANIFEST = "compiled.json"
_COMPILABLE = tuple(
    f"horizon.{package}."
    for package in (
        "java",
        "geometry",
        "blocks",
        "world",
        "physics",
        "parity.stream",
        "parity.suites",
    )
)

COMPILE_FLAGS = {
    "unix": ["-ffp-contract=off", "-fvisibility=hidden", "-g0"],
    "msvc": ["/fp:strict"],
}
"""A fused multiply-add rounds once where Java rounds twice, so contraction is forbidden.

Hidden symbols cannot be replaced at load time, which lets the compiler inline calls to them.
"""

_imported: dict[str, str] = {}


def source_digest(path: Path) -> str:
    """The SHA-256 of a text file, whichever line ends the checkout gave it."""
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


@cache
def _chosen_build() -> dict[str, Any] | str:
    """The manifest of the build in use, or else the reason why none is."""
    if os.environ.get("HORIZON_INTERPRETED", "0") not in ("", "0"):
        return "HORIZON_INTERPRETED is set"
    try:
        manifest = dict(json.loads((PACKAGE / MANIFEST).read_bytes()))
        if manifest["suffix"] not in EXTENSION_SUFFIXES:
            return "it was compiled for another Python; run `make setup`"
        for name, digest in manifest["sources"].items():
            if source_digest(PACKAGE / name) != digest:
                return f"horizon/{name} changed since it was compiled; run `make setup`"
        if not all((PACKAGE / name).is_file() for name in manifest["extensions"]):
            return "a compiled module is missing; run `make setup`"
    except (OSError, ValueError, KeyError, TypeError):
        return "nothing is compiled; install again with a C compiler at hand"
    return manifest


def current() -> str:
    """`compiled` or `interpreted`. It is settled when first asked, and then never changes."""
    return "interpreted" if isinstance(_chosen_build(), str) else "compiled"


def describe() -> str:
    """The form in use, with the reason if it is the slow one."""
    build = _chosen_build()
    return f"interpreted ({build})" if isinstance(build, str) else "compiled"


def build_kind() -> str | None:
    """`release` or `development`, or None in the interpreted form."""
    build = _chosen_build()
    return None if isinstance(build, str) else build.get("build")


def running_sources() -> dict[str, str]:
    """The digest that each source had when this process imported it, or when it was compiled."""
    build = _chosen_build()
    compiled = {} if isinstance(build, str) else build["sources"]
    return {f"horizon/{name}": digest for name, digest in (_imported | compiled).items()}


class _SourceFinder:
    """Notes each source that is imported. When interpreting, it passes over extension modules."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, _target: object = None, /
    ) -> ModuleSpec | None:
        if not (path and name.startswith("horizon.")):
            return None
        source = FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        if source and source.origin:
            _note(Path(source.origin).resolve())
        return source if name.startswith(_COMPILABLE) and current() != "compiled" else None


def _note(source: Path) -> None:
    if source.is_relative_to(PACKAGE):
        _imported.setdefault(source.relative_to(PACKAGE).as_posix(), source_digest(source))


def activate() -> None:
    """Make later imports use the chosen form."""
    for name in ("__init__.py", "errors.py", "form.py"):  # these have been imported already
        _note(PACKAGE / name)
    sys.meta_path.insert(0, _SourceFinder())
