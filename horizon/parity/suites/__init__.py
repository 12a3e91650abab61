"""The suites. Each is a package that declares `SUITE`, and is imported only when it is used."""

import importlib
from collections.abc import Iterable

from horizon import paths
from horizon.parity.errors import UsageError, advice
from horizon.parity.model.suite import Suite

_FIRST = (
    "java",
    "geometry",
    "collision",
    "entity-obstruction",
    "block-properties",
    "face-support",
    "block-support",
    "dynamic-support",
    "piston-shape",
    "survival",
    "world",
)
_ADAPTED = (path.parent.name for path in paths.ORACLE.glob("horizon/suites/*/SuiteAdapter.java"))

NAMES = tuple(dict.fromkeys([*_FIRST, *sorted(name.replace("_", "-") for name in _ADAPTED)]))
"""A suite is found by its Java adapter. Those that `_FIRST` does not order follow it, by name."""


def _known(name: str) -> str:
    if name not in NAMES:
        raise UsageError(f"there is no suite {name!r}; {advice(name, NAMES)}")
    return name


def load(name: str) -> Suite:
    """Import one suite."""
    suite: Suite = importlib.import_module(f"{__name__}.{_known(name).replace('-', '_')}").SUITE
    return suite


def names(typed: Iterable[str]) -> list[str]:
    """List the named suites, which may be joined by commas; all of them if none is named."""
    wanted = [name.strip().lower() for given in typed for name in given.split(",") if name.strip()]
    return [_known(name) for name in dict.fromkeys(wanted or NAMES)]


def select(typed: Iterable[str]) -> list[Suite]:
    """Import the suites that `names` gives."""
    return [load(name) for name in names(typed)]
