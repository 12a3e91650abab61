"""What it takes to host one side of an oracle. These are sent to worker processes."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Jvm:
    """Which JVM to start, and with how large a heap."""

    library: Path
    heap: str


@dataclass(frozen=True)
class Game:
    """A game to boot: its JAR, our compiled boot classes, and the symbols to look up by name."""

    jar: Path
    boot: Path
    symbols: str


@dataclass(frozen=True)
class SideSpec:
    """One side. Without a game it is the bare JDK."""

    name: str
    class_path: tuple[Path, ...]
    game: Game | None = None


@dataclass(frozen=True)
class Adapter:
    """A suite's compiled Java, for one side."""

    side: SideSpec
    classes: Path
    package: str
    left_out: tuple[str, ...] = ()
    """The operations that need the client, if this side has none."""
