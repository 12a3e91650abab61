"""The suites. Each is a package that declares `SUITE`, and is imported only when it is used."""

import difflib
import importlib
from collections.abc import Iterable

from horizon.parity.errors import UsageError
from horizon.parity.suite import Suite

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
)


def load(name: str) -> Suite:
    if name not in NAMES:
        close = difflib.get_close_matches(name, NAMES, 1)
        hint = f"did you mean {close[0]}?" if close else f"choose from {', '.join(NAMES)}"
        raise UsageError(f"there is no suite {name!r}; {hint}")
    suite: Suite = importlib.import_module(f"{__name__}.{name.replace('-', '_')}").SUITE
    return suite


def select(names: Iterable[str]) -> list[Suite]:
    """The named suites, which may be joined by commas; all of them if none is named."""
    wanted = [name.strip().lower() for given in names for name in given.split(",") if name.strip()]
    return [load(name) for name in dict.fromkeys(wanted or NAMES)]
