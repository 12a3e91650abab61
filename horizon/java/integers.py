"""Java's `int` and `long`: overflow wraps, casts saturate, division truncates.

`i64` wraps only when compiled, so nothing here lets one overflow.
"""

import math
from operator import index
from typing import Final, SupportsIndex

from mypy_extensions import i64

INT_MIN: Final = -0x80000000
INT_MAX: Final = 0x7FFFFFFF
_LONG_MAX: Final = 0x7FFFFFFFFFFFFFFF
_TWO_TO_31: Final = 2147483648.0
_TWO_TO_52: Final = 4503599627370496.0
_TWO_TO_63: Final = 9223372036854775808.0


def wrap_int(n: i64) -> i64:
    """`(int) n` of a long: its low 32 bits, signed."""
    return ((n & 0xFFFFFFFF) ^ 0x80000000) - 0x80000000


def wrap_long(n: SupportsIndex) -> int:
    """The low 64 bits of any integer, signed."""
    return ((index(n) & 0xFFFFFFFFFFFFFFFF) ^ 0x8000000000000000) - 0x8000000000000000


def to_int(x: float) -> i64:
    """`(int) x`: towards zero, saturating, and 0 for NaN."""
    x = float(x)
    if abs(x) < _TWO_TO_31:
        return int(x)
    if math.isnan(x):
        return 0
    return i64(INT_MAX) if x >= _TWO_TO_31 else i64(INT_MIN)


def to_long(x: float) -> i64:
    """`(long) x`: towards zero, saturating, and 0 for NaN."""
    x = float(x)
    if abs(x) < _TWO_TO_63:
        return int(x)
    if math.isnan(x):
        return 0
    largest: i64 = _LONG_MAX
    return largest if x >= _TWO_TO_63 else -largest - 1


def floor_int(x: float) -> i64:
    """`(int) Math.floor(x)`: rounds down, saturating, and gives 0 for NaN."""
    x = float(x)
    if not abs(x) < _TWO_TO_31:
        return to_int(x)
    whole: i64 = int(x)
    return whole - i64(x < float(whole))


def floor_long(x: float) -> i64:
    """`(long) Math.floor(x)`: rounds down, saturating, and gives 0 for NaN."""
    x = float(x)
    whole = to_long(x)
    return whole - i64((x > -_TWO_TO_63) & (x < float(whole)))


def round_long(x: float) -> i64:
    """`Math.round`: halves go up. Adding 0.5 first would round 0.49999999999999994 to 1."""
    x = float(x)
    whole = floor_long(x)
    return whole + 1 if abs(x) < _TWO_TO_52 and x >= float(whole) + 0.5 else whole


def quotient(a: i64, b: i64) -> i64:
    """`a / b` of ints. As in Java, a zero divisor raises."""
    return wrap_int((a - remainder(a, b)) // b)


def remainder(a: i64, b: i64) -> i64:
    """`a % b` of ints, with the sign of `a`. As in Java, a zero divisor raises."""
    rest = max(a, -a) % max(b, -b)
    return -rest if a < 0 else rest
