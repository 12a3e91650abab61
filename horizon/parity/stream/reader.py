"""A cursor over packed fixtures. The codecs say what the bytes mean; `In.java` is the twin."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import Registry
from horizon.parity.stream.errors import LayoutError
from horizon.parity.stream.lines import Lines


@final
class Reader:
    """A place in a batch, with the game version and registry that give its fixtures meaning."""

    def __init__(self, data: bytes, minecraft: str, registry: Registry | None) -> None:
        self.data: Final = data
        self.minecraft: Final = minecraft
        self.registry: Final = registry
        self.at: i64 = 0
        self.end: i64 = len(data)
        self.out = Lines()
        self.failure: Exception | None = None

    def take(self, size: i64) -> i64:
        """Pass over some bytes of the fixture, and return where they begin."""
        self.at += size
        if self.at > self.end:
            raise LayoutError("a fixture is shorter than its operation declares")
        return self.at - size

    def byte(self) -> i64:
        return self.data[self.take(1)]

    def place(self, count: i64) -> i64:
        """Read which of `count` words or cases was chosen."""
        place = self.byte()
        if place >= count:
            raise LayoutError(f"a fixture picks number {place} of only {count} words or cases")
        return place
