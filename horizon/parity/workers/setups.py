"""What a worker is told about who answers a suite's fixtures."""

from dataclasses import dataclass
from pathlib import Path

from horizon.candidate import Engine
from horizon.parity.game.jvm.sides import Adapter, Jvm


@dataclass(frozen=True)
class Program:
    """A candidate that is a program."""

    words: tuple[str, ...]
    seconds: float
    """For its greeting, and for each batch; in protocol 2, for each fixture."""
    engine: Engine | None = None
    """A Python object to call in this very process, instead of running the words."""


@dataclass(frozen=True)
class OtherBuild:
    """A candidate that is another build of the game, with the table from our ids to its own."""

    adapter: Adapter
    renumbering: Path | None


@dataclass(frozen=True)
class Setup:
    """One suite, ready to answer fixtures. Without adapters, only the library answers."""

    suite: str
    minecraft: str
    registry: Path | None = None
    jvm: Jvm | None = None
    adapters: tuple[Adapter, ...] = ()
    """One for each side of a live oracle."""
    candidate: Program | OtherBuild | None = None
    """What answers in the library's place."""
    library_is_oracle: bool = False
