"""Java's arithmetic, for the places where Python's raises or gives other bits.

A Java `float` is held in a Python float, and narrowed with `to_float` after every operation.
"""

from horizon.java.floats import (
    divide,
    from_bits,
    maximum,
    minimum,
    next_down,
    next_up,
    same,
    sqrt,
    to_bits,
    to_float,
)
from horizon.java.integers import (
    INT_MAX,
    INT_MIN,
    floor_int,
    floor_long,
    quotient,
    remainder,
    round_long,
    to_int,
    to_long,
    wrap_int,
    wrap_long,
)
from horizon.java.inverse_trig import asin, atan2

__all__ = [
    "INT_MAX",
    "INT_MIN",
    "asin",
    "atan2",
    "divide",
    "floor_int",
    "floor_long",
    "from_bits",
    "maximum",
    "minimum",
    "next_down",
    "next_up",
    "quotient",
    "remainder",
    "round_long",
    "same",
    "sqrt",
    "to_bits",
    "to_float",
    "to_int",
    "to_long",
    "wrap_int",
    "wrap_long",
]
