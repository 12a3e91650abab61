"""The suites. Each is a package that declares `SUITE`, and is imported only when it is used."""

import importlib
from collections.abc import Iterable

from horizon.parity.errors import UsageError, advice
from horizon.parity.model.suite import Suite

NAMES = (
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


def _known(name: str) -> str:
    if name not in NAMES:
        raise UsageError(f"there is no suite {name!r}; {advice(name, NAMES)}")
    return name


def load(name: str) -> Suite:
    suite: Suite = importlib.import_module(f"{__name__}.{_known(name).replace('-', '_')}").SUITE
    return suite


def names(typed: Iterable[str]) -> list[str]:
    """The named suites, which may be joined by commas; all of them if none is named."""
    wanted = [name.strip().lower() for given in typed for name in given.split(",") if name.strip()]
    return [_known(name) for name in dict.fromkeys(wanted or NAMES)]


def select(typed: Iterable[str]) -> list[Suite]:
    return [load(name) for name in names(typed)]
