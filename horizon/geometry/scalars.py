"""The game's `Mth`: its table sine and cosine, and the small functions whose order matters."""

import math
from array import array
from typing import Final

from librt.vecs import vec

from horizon.java.floats import minimum
from horizon.java.integers import floor_long, to_long

EPSILON: Final = 1.0e-7
"""The margin within which collision treats two coordinates as one."""

FLOAT_EPSILON: Final = 9.999999747378752e-06
"""The float 1e-5 as a double."""

_ENTRIES_PER_RADIAN: Final = 10430.378350470453


def _sine_table() -> vec[float]:
    # Storing in an array of C floats is the narrowing.
    return vec[float](array("f", [math.sin(i / _ENTRIES_PER_RADIAN) for i in range(65536)]))


_SINES: Final = _sine_table()


def sin(radians: float) -> float:
    """`Mth.sin`: one of 65,536 floats."""
    return _SINES[to_long(float(radians) * _ENTRIES_PER_RADIAN) & 65535]


def cos(radians: float) -> float:
    """`Mth.cos`: the quarter turn is added before truncating."""
    return _SINES[to_long(float(radians) * _ENTRIES_PER_RADIAN + 16384.0) & 65535]


def lerp(fraction: float, start: float, end: float) -> float:
    """`Mth.lerp` of doubles."""
    return start + fraction * (end - start)


def clamp(value: float, low: float, high: float) -> float:
    """`Mth.clamp`. Only the upper bound goes through `Math.min`."""
    return low if value < low else minimum(value, high)


def frac(value: float) -> float:
    """`Mth.frac`: how far the value lies above its floor."""
    return value - float(floor_long(value))
