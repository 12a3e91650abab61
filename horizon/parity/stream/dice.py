"""What a generator holds: random numbers for one fixture, and the buffer to pack it into.

Each number is a hash of the operation, the fixture's index and a counter. So any fixture can be
rebuilt alone, and the bytes depend on no library, platform or version.
"""

import math
from typing import Final, final

from librt.strings import BytesWriter, write_f32_le, write_f64_le, write_i32_le, write_i64_le
from mypy_extensions import i32, i64, u8

_LOW_32: Final = 0xFFFFFFFF
_FLOAT_MAX: Final = 3.4028234663852886e38


def _mix(n: i64) -> i64:
    """A bijection of 32-bit integers. Its multipliers are below 2^31, so nothing overflows."""
    n = ((n ^ (n >> 16)) * 0x21F0AAAD) & _LOW_32
    n = ((n ^ (n >> 15)) * 0x735A2D97) & _LOW_32
    return n ^ (n >> 15)


@final
class Dice:
    def __init__(self, seed: i64) -> None:
        self.packed: Final = BytesWriter()
        self.index: i64 = 0
        self._seed: Final = seed
        self._key: i64 = 0
        self._rolls: i64 = 0

    def begin(self, index: i64) -> None:
        self.index = index
        self._key = _mix((index ^ self._seed) & _LOW_32)
        self._rolls = 0

    def bits32(self) -> i64:
        self._rolls += 1
        return _mix(self._key ^ _mix((self._seed + self._rolls) & _LOW_32))

    def int32(self) -> i64:
        return self.bits32() - 0x80000000

    def int64(self) -> i64:
        return self.int32() * 0x100000000 + self.bits32()

    def below(self, limit: i64) -> i64:
        """From 0 up to a limit below 2^31."""
        return (self.bits32() * limit) >> 32

    def between(self, low: i64, high: i64) -> i64:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def one_in(self, odds: i64) -> bool:
        return self.below(odds) == 0

    def uniform(self, low: float, high: float) -> float:
        fraction = float((self.bits32() << 21) | (self.bits32() >> 11)) / 9007199254740992.0
        return low + (high - low) * fraction

    def pick(self, values: list[float]) -> float:
        return values[self.below(len(values))]

    def signed(self, value: float) -> float:
        return -value if self.one_in(2) else value

    def nudged(self, value: float) -> float:
        """The value, or a double one or two steps to either side."""
        steps = self.between(-2, 2)
        for _ in range(steps if steps > 0 else -steps):
            value = math.nextafter(value, math.inf if steps > 0 else -math.inf)
        return value

    def put_byte(self, value: i64) -> None:
        self.packed.append(u8(value))

    def put_flag(self, value: bool) -> None:
        self.packed.append(1 if value else 0)

    def put_int32(self, value: i64) -> None:
        """Wraps, so that a generator may step over the end of the range."""
        write_i32_le(self.packed, i32(((value & _LOW_32) ^ 0x80000000) - 0x80000000))

    def put_int64(self, value: i64) -> None:
        write_i64_le(self.packed, value)

    def put_single(self, value: float) -> None:
        if math.isnan(value):
            self.put_int32(0x7FC00000)
        else:
            write_f32_le(self.packed, value * math.inf if abs(value) > _FLOAT_MAX else value)

    def put_double(self, value: float) -> None:
        if math.isnan(value):  # the sign of a computed NaN depends on the processor
            self.put_int64(0x7FF8000000000000)
        else:
            write_f64_le(self.packed, value)
