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
class Stage:
    """One suite, ready to answer fixtures. Without sides, only the library answers."""

    suite: str
    minecraft: str
    registry: Path | None = None
    jvm: Jvm | None = None
    sides: tuple[SideSpec, ...] = ()
    adapters: tuple[Path, ...] = ()
