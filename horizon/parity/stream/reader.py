"""Unpacks fixtures. `horizon.parity.model.arguments` defines the layout; `In.java` is the twin."""

from typing import Final, final

from librt.strings import read_f32_le, read_f64_le, read_i32_le, read_i64_le
from mypy_extensions import i64


@final
class Reader:
    """A cursor over a batch, with the game version and registry that give its fixtures meaning."""

    def __init__(self, data: bytes, minecraft: str, registry: object) -> None:
        self.data: Final = data
        self.minecraft: Final = minecraft
        self.registry: Final = registry
        self.at: i64 = 0

    def skip(self, size: i64) -> i64:
        """Pass over some bytes, and return where they begin."""
        self.at += size
        return self.at - size

    def byte(self) -> i64:
        self.at += 1
        return self.data[self.at - 1]

    def flag(self) -> bool:
        return self.byte() != 0

    def int32(self) -> i64:
        self.at += 4
        return i64(read_i32_le(self.data, self.at - 4))

    def int64(self) -> i64:
        self.at += 8
        return read_i64_le(self.data, self.at - 8)

    def single(self) -> float:
        self.at += 4
        return read_f32_le(self.data, self.at - 4)

    def double(self) -> float:
        self.at += 8
        return read_f64_le(self.data, self.at - 8)
