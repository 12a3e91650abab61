"""Fixtures for the `java` suite: every exponent, and the neighbours of each limit and tie."""

import math
from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.dice import Dice

_LIMITS: Final = [
    *[0.0, 0.5, 1.0, 1.5, math.inf, math.nan, 5e-324, 1.7976931348623157e308],
    *[3.4028234663852886e38, 3.4028235677973366e38],  # the largest float, and the tie above it
    *[math.ldexp(1.0, power) for power in (-150, -149, -126, 24, 31, 32, 52, 53, 63)],
]
_SPECIAL: Final = [0.0, -0.0, 1.0, -1.0, math.inf, -math.inf, math.nan]
_ASIN_LIMITS: Final = [0.0, math.ldexp(1.0, -27), 0.5, 0.9749999046325684, 0.975, 1.0]
_ATAN_LIMITS: Final = [
    *[0.4375, 0.6875, 1.0, 1.1875, 2.4375],
    *[math.ldexp(1.0, power) for power in (-61, -60, -29, 60, 61, 66)],
]


def _limit(d: Dice) -> float:
    value = d.pick(_LIMITS)
    return d.signed(value if d.one_in(2) else d.nudged(value))


def _any_size(d: Dice, lowest: i64, highest: i64) -> float:
    return d.signed(math.ldexp(d.uniform(1.0, 2.0), d.between(lowest, highest)))


def _double(d: Dice) -> float:
    kind = d.below(40)
    if kind == 0:
        return _limit(d)
    if kind < 8:  # halfway between two floats
        tie = float(2 * d.between(1 << 23, (1 << 24) - 1) + 1)
        return d.signed(d.nudged(math.ldexp(tie, d.between(-150, 103))))
    if kind < 12:  # halfway between two subnormal floats
        return d.signed(d.nudged(math.ldexp(float(2 * d.below(1 << 23) + 1), -150)))
    if kind < 20:  # a whole number or a half
        return d.nudged(float(d.int64() >> d.between(0, 48)) * 0.5)
    return _any_size(d, -1074, 1022) if kind < 26 else _any_size(d, -10, 66)


def _limit_in_turn(d: Dice, values: list[float]) -> bool:
    """A corpus opens with every one of the values and its two neighbours, under both signs."""
    if d.index >= 6 * len(values):
        return False
    value, towards = values[d.index // 6], d.index % 3
    if towards:
        value = math.nextafter(value, math.inf if towards == 1 else 0.0)
    d.put_double(-value if d.index & 1 else value)
    return True


def one_double(d: Dice) -> None:
    if not _limit_in_turn(d, _LIMITS):
        d.put_double(_double(d))


def two_doubles(d: Dice) -> None:
    if d.index < len(_SPECIAL) ** 2:
        d.put_double(_SPECIAL[d.index // len(_SPECIAL)])
        d.put_double(_SPECIAL[d.index % len(_SPECIAL)])
    elif d.one_in(16):
        d.put_double(d.signed(0.0) if d.one_in(3) else _limit(d))
        d.put_double(d.signed(0.0) if d.one_in(3) else _limit(d))
    else:
        a = _double(d)
        d.put_double(a)
        d.put_double(d.nudged(a) if d.one_in(4) else _limit(d) if d.one_in(4) else _double(d))


def _int(d: Dice) -> i64:
    if d.one_in(6):
        return d.between(-2, 2) + (0x80000000 if d.one_in(2) else 0)
    return d.int32() >> d.below(24)


def two_ints(d: Dice) -> None:
    d.put_int32(_int(d))
    d.put_int32(_int(d))


def two_longs(d: Dice) -> None:
    d.put_int64(d.int64() >> d.below(8))
    d.put_int64(d.int64() >> d.below(64))


def sine(d: Dice) -> None:
    if _limit_in_turn(d, _ASIN_LIMITS):
        return
    kind = d.below(40)
    if kind == 0:
        d.put_double(_limit(d) if d.one_in(3) else d.signed(d.nudged(d.pick(_ASIN_LIMITS))))
    elif kind < 8:
        d.put_double(d.pick(_ASIN_LIMITS) + _any_size(d, -40, -6))
    else:
        d.put_double(_any_size(d, -30, -1) if kind < 12 else d.uniform(-1.0, 1.0))


def slope(d: Dice) -> None:
    kind = d.below(8)
    if kind == 0 or d.index < len(_SPECIAL) ** 2:
        two_doubles(d)
    elif kind < 3:
        run = d.signed(math.ldexp(1.0, d.between(-300, 300)))
        d.put_double(d.signed(run * d.nudged(d.pick(_ATAN_LIMITS))))
        d.put_double(run)
    else:
        d.put_double(d.uniform(-4.0, 4.0))
        d.put_double(d.uniform(-4.0, 4.0) if kind < 7 else _any_size(d, -70, 70))
