"""Fixtures for the `java` suite: every exponent, and the neighbours of each limit and tie."""

import math
from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random

_LIMITS: Final = [
    *[0.0, 0.5, 1.0, 1.5, math.inf, math.nan, 5e-324, 1.7976931348623157e308],
    *[3.4028234663852886e38, 3.4028235677973366e38],  # the largest float, and the tie above it
    *[math.ldexp(1.0, power) for power in (-150, -149, -126, 24, 31, 32, 52, 53, 63)],
]
_FORMS: Final = 6
_SPECIAL: Final = [0.0, -0.0, 1.0, -1.0, math.inf, -math.inf, math.nan]
_ASIN_LIMITS: Final = [0.0, math.ldexp(1.0, -27), 0.5, 0.9749999046325684, 0.975, 1.0]
_ATAN_LIMITS: Final = [
    *[0.4375, 0.6875, 1.0, 1.1875, 2.4375],
    *[math.ldexp(1.0, power) for power in (-61, -60, -29, 60, 61, 66)],
]


def _limit(rng: Random) -> float:
    value = rng.pick(_LIMITS)
    return rng.signed(value if rng.one_in(2) else rng.nudged(value))


def _any_size(rng: Random, lowest: i64, highest: i64) -> float:
    return rng.signed(math.ldexp(rng.uniform(1.0, 2.0), rng.between(lowest, highest)))


def _double(rng: Random) -> float:
    kind = rng.below(40)
    if kind == 0:
        return _limit(rng)
    if kind < 8:  # halfway between two floats
        tie = float(2 * rng.between(1 << 23, (1 << 24) - 1) + 1)
        return rng.signed(rng.nudged(math.ldexp(tie, rng.between(-150, 103))))
    if kind < 12:  # halfway between two subnormal floats
        return rng.signed(rng.nudged(math.ldexp(float(2 * rng.below(1 << 23) + 1), -150)))
    if kind < 20:  # a whole number or a half
        return rng.nudged(float(rng.int64() >> rng.between(0, 48)) * 0.5)
    return _any_size(rng, -1074, 1022) if kind < 26 else _any_size(rng, -10, 66)


def _limit_in_turn(rng: Random, limits: list[float]) -> float:
    """A corpus opens with every one of the limits and its two neighbours, under both signs."""
    form, limit = rng.turn(_FORMS), rng.in_turn(limits)
    value = [limit, math.nextafter(limit, math.inf), math.nextafter(limit, 0.0)][form % 3]
    return -value if form % 2 else value


def one_double(rng: Random) -> Values:
    return (_limit_in_turn(rng, _LIMITS) if rng.index < _FORMS * len(_LIMITS) else _double(rng),)


def _zero_or_limit(rng: Random) -> float:
    return rng.signed(0.0) if rng.one_in(3) else _limit(rng)


def two_doubles(rng: Random) -> Values:
    if rng.index < len(_SPECIAL) ** 2:
        second = rng.in_turn(_SPECIAL)
        return rng.in_turn(_SPECIAL), second
    if rng.one_in(16):
        return _zero_or_limit(rng), _zero_or_limit(rng)
    a = _double(rng)
    return a, rng.nudged(a) if rng.one_in(4) else _limit(rng) if rng.one_in(4) else _double(rng)


def _int(rng: Random) -> i64:
    if not rng.one_in(6):
        return rng.int32() >> rng.below(24)
    near_zero = rng.between(-2, 2)
    if rng.one_in(2):  # as near to where ints wrap
        return near_zero + 0x80000000 if near_zero < 0 else near_zero - 0x80000000
    return near_zero


def two_ints(rng: Random) -> Values:
    return _int(rng), _int(rng)


def two_longs(rng: Random) -> Values:
    return rng.int64() >> rng.below(8), rng.int64() >> rng.below(64)


def sine(rng: Random) -> Values:
    if rng.index < _FORMS * len(_ASIN_LIMITS):
        return (_limit_in_turn(rng, _ASIN_LIMITS),)
    kind = rng.below(40)
    if kind == 0:
        return (_limit(rng) if rng.one_in(3) else rng.signed(rng.nudged(rng.pick(_ASIN_LIMITS))),)
    if kind < 8:
        return (rng.pick(_ASIN_LIMITS) + _any_size(rng, -40, -6),)
    return (_any_size(rng, -30, -1) if kind < 12 else rng.uniform(-1.0, 1.0),)


def slope(rng: Random) -> Values:
    kind = rng.below(8)
    if kind == 0 or rng.index < len(_SPECIAL) ** 2:
        return two_doubles(rng)
    if kind < 3:
        run = rng.signed(math.ldexp(1.0, rng.between(-300, 300)))
        return rng.signed(run * rng.nudged(rng.pick(_ATAN_LIMITS))), run
    return rng.uniform(-4.0, 4.0), rng.uniform(-4.0, 4.0) if kind < 7 else _any_size(rng, -70, 70)
