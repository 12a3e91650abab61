"""The random numbers from which a generator makes one fixture.

Each number is a hash of the operation, the fixture's index and a counter. So any fixture can be
rebuilt alone, and the bytes depend on no library, platform or version.
"""

import math
from typing import Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

_LOW_32: Final = 0xFFFFFFFF
_STRIDE: Final = 1_000_000_007  # a prime above every corpus's size


def _mix(n: i64) -> i64:
    """A bijection of 32-bit integers. Its multipliers are below 2^31, so nothing overflows."""
    n = ((n ^ (n >> 16)) * 0x21F0AAAD) & _LOW_32
    n = ((n ^ (n >> 15)) * 0x735A2D97) & _LOW_32
    return n ^ (n >> 15)


@final
class Random:
    """Draws values by chance, or in turn so that a corpus meets every combination of them."""

    def __init__(self, seed: i64) -> None:
        self.index: i64 = 0
        self._seed: Final = seed
        self._key: i64 = 0
        self._draws: i64 = 0
        self._turn: i64 = 0

    def begin(self, index: i64) -> None:
        """Start the fixture that has this place in the corpus."""
        self.index = self._turn = index
        self._key = _mix((index ^ self._seed) & _LOW_32)
        self._draws = 0

    def scatter(self, size: i64) -> None:
        """Shuffle the turns of `size` fixtures, so that any one batch spreads over all of them."""
        self._turn = self.index * _STRIDE % size

    def turn(self, count: i64) -> i64:
        """Count up to `count` across fixtures. Each later call moves once the earlier wrap."""
        place = self._turn % count
        self._turn //= count
        return place

    def in_turn(self, values: list[T]) -> T:
        """Give each value in turn, as `turn` counts."""
        return values[self.turn(len(values))]

    def bits32(self) -> i64:
        self._draws += 1
        return _mix(self._key ^ _mix((self._seed + self._draws) & _LOW_32))

    def int32(self) -> i64:
        return self.bits32() - 0x80000000

    def int64(self) -> i64:
        return self.int32() * 0x100000000 + self.bits32()

    def below(self, limit: i64) -> i64:
        """Draw from 0 up to a limit below 2^31, which is left out."""
        return (self.bits32() * limit) >> 32

    def between(self, low: i64, high: i64) -> i64:
        """Draw from a range that includes both ends."""
        return low + self.below(high - low + 1)

    def one_in(self, odds: i64) -> bool:
        return self.below(odds) == 0

    def uniform(self, low: float, high: float) -> float:
        fraction = float((self.bits32() << 21) | (self.bits32() >> 11)) / 9007199254740992.0
        return low + (high - low) * fraction

    def pick(self, values: list[T]) -> T:
        return values[self.below(len(values))]

    def signed(self, value: float) -> float:
        return -value if self.one_in(2) else value

    def nudged(self, value: float) -> float:
        """Give the value, or a double one or two steps to either side."""
        steps = self.between(-2, 2)
        for _ in range(steps if steps > 0 else -steps):
            value = math.nextafter(value, math.inf if steps > 0 else -math.inf)
        return value
