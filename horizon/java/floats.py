"""Java's `double` and `float` operations. None of them raises."""

import math
from typing import Final

from librt.strings import BytesWriter, read_f64_le, read_i64_le, write_f64_le, write_i64_le
from mypy_extensions import i64

INF: Final = math.inf
NAN: Final = math.nan
DOUBLE_MAX: Final = 1.7976931348623157e308
FLOAT_TINIEST: Final = 1.401298464324817e-45  # 2^-149

_NAN_BITS: Final = 0x7FF8000000000000
_FLOAT_SMALLEST_NORMAL: Final = 1.1754943508222875e-38  # 2^-126
_FLOAT_OVERFLOW: Final = 3.4028235677973366e38  # 2^128 - 2^103, halfway to the next binade
_VELTKAMP: Final = 536870913.0  # 2^29 + 1 splits off the 24 leading bits
_SUBNORMAL_ROUNDER: Final = 6.310887241768095e-30  # 2^-97, whose last place is 2^-149


def to_float(x: float) -> float:
    """`(float) x`: the nearest 32-bit float, ties to even."""
    x = float(x)
    size = abs(x)
    if size < _FLOAT_SMALLEST_NORMAL:
        return math.copysign((size + _SUBNORMAL_ROUNDER) - _SUBNORMAL_ROUNDER, x)
    if size < _FLOAT_OVERFLOW:
        scaled = x * _VELTKAMP
        return scaled - (scaled - x)
    return x * INF


def minimum(a: float, b: float) -> float:
    """`Math.min`: NaN wins, and -0.0 is below 0.0."""
    a, b = float(a), float(b)
    if a < b:
        return a
    if b < a:
        return b
    if a == b:
        return -(-a - b) if a == 0.0 else a
    return NAN


def maximum(a: float, b: float) -> float:
    """`Math.max`: NaN wins, and 0.0 is above -0.0."""
    a, b = float(a), float(b)
    if a > b:
        return a
    if b > a:
        return b
    if a == b:
        return a + b if a == 0.0 else a
    return NAN


def divide(a: float, b: float) -> float:
    """`a / b`, which is an infinity or NaN for a zero divisor."""
    a, b = float(a), float(b)
    return a * math.copysign(INF, b) if b == 0.0 else a / b


def sqrt(x: float) -> float:
    """`Math.sqrt`, which is NaN below zero."""
    return NAN if x < 0.0 else math.sqrt(x)


def is_finite(x: float) -> bool:
    """`Double.isFinite`: whether it is neither NaN nor infinite."""
    return abs(x) <= DOUBLE_MAX


def same(a: float, b: float) -> bool:
    """`Double.compare(a, b) == 0`: NaN is itself, and the two zeros differ."""
    a, b = float(a), float(b)
    if a == b:
        return a != 0.0 or math.copysign(1.0, a) == math.copysign(1.0, b)
    return math.isnan(a) and math.isnan(b)


def next_up(x: float) -> float:
    """`Math.nextUp`: the next double above."""
    return math.nextafter(x, INF)


def next_down(x: float) -> float:
    """`Math.nextDown`: the next double below."""
    return math.nextafter(x, -INF)


def to_bits(x: float) -> i64:
    """`Double.doubleToLongBits`: signed, with one pattern for every NaN."""
    if math.isnan(x):
        return _NAN_BITS
    scratch = BytesWriter()
    write_f64_le(scratch, x)
    return read_i64_le(scratch.getvalue(), 0)


def from_bits(bits: i64) -> float:
    """`Double.longBitsToDouble`, of signed bits."""
    scratch = BytesWriter()
    write_i64_le(scratch, bits)
    return read_f64_le(scratch.getvalue(), 0)
