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


def source_digest(path: Path) -> str:
    """The SHA-256 of a text file, whichever line ends the checkout gave it."""
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


@cache
def _reason_to_interpret() -> str | None:
    if os.environ.get("HORIZON_INTERPRETED", "0") not in ("", "0"):
        return "HORIZON_INTERPRETED is set"
    try:
        manifest = json.loads((PACKAGE / MANIFEST).read_bytes())
        if manifest["suffix"] not in EXTENSION_SUFFIXES:
            return "it was compiled for another Python; run `make setup`"
        for name, digest in manifest["sources"].items():
            if source_digest(PACKAGE / name) != digest:
                return f"horizon/{name} changed since it was compiled; run `make setup`"
        if not all((PACKAGE / name).is_file() for name in manifest["extensions"]):
            return "a compiled module is missing; run `make setup`"
    except (OSError, ValueError, KeyError, TypeError):
        return "nothing is compiled; install again with a C compiler at hand"
    return None


def current() -> str:
    """`compiled` or `interpreted`. It is settled when first asked, and then never changes."""
    return "compiled" if _reason_to_interpret() is None else "interpreted"


def describe() -> str:
    """The form in use, with the reason if it is the slow one."""
    reason = _reason_to_interpret()
    return "compiled" if reason is None else f"interpreted ({reason})"


class _SourceFinder:
    """In the interpreted form, finds modules as sources, passing over extensions beside them."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, _target: object = None, /
    ) -> ModuleSpec | None:
        if path and name.startswith(_COMPILABLE) and current() != "compiled":
            return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        return None


def activate() -> None:
    """Make later imports use the chosen form."""
    sys.meta_path.insert(0, _SourceFinder())
