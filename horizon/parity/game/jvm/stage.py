"""What a worker is told about the Java it must host. These cross the process boundary."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Jvm:
    library: Path
    heap: str


@dataclass(frozen=True)
class Game:
    jar: Path
    boot: Path
    symbols: str


@dataclass(frozen=True)
class SideSpec:
    name: str
    class_path: tuple[Path, ...]
    game: Game | None = None


@dataclass(frozen=True)
class Program:
    words: tuple[str, ...]
    seconds: float
    """For its greeting, and for each batch."""


@dataclass(frozen=True)
class OtherBuild:
    side: SideSpec
    adapter: Path
    renumbering: Path | None


@dataclass(frozen=True)
class Stage:
    """One suite, ready to answer fixtures. Without sides, only the library answers."""

    suite: str
    minecraft: str
    registry: Path | None = None
    jvm: Jvm | None = None
    sides: tuple[SideSpec, ...] = ()
    adapters: tuple[Path, ...] = ()
    candidate: Program | OtherBuild | None = None
    """What answers in the library's place."""
