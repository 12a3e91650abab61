"""Numbers, vectors and boxes that sit where geometry goes wrong.

Generators never call the library: a bug in it must change answers, not fixtures.
"""

import math
from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.types import AXIS, DIRECTION

Point = tuple[float, float, float]
Cell = tuple[i64, i64, i64]

AXES: Final = list(AXIS.words)
SIDES: Final = list(DIRECTION.words)

EPSILON: Final = 1e-7
FLOAT_EPSILON: Final = 9.999999747378752e-06

_THRESHOLDS: Final = [EPSILON, FLOAT_EPSILON, 0.00031622776601683794, 0.5, 1.0, 1.0000001]
_LIMITS: Final = [30_000_000.0, 2147483647.0, 2147483648.0, 16777217.0, 9.223372036854776e18]
_WILD: Final = [math.nan, math.inf, math.inf, 1.7976931348623157e308, 1e200, 5e-324, 1e-46, 1e39]
_MARGINS: Final = [EPSILON, EPSILON, EPSILON, 0.5e-7, 0.6e-7, 1.5e-7, 2e-7, FLOAT_EPSILON]


def awkward(rng: Random) -> float:
    """Draw a zero, a wild number, or one beside a threshold or a limit."""
    kind = rng.below(8)
    if kind < 2:
        return rng.signed(0.0)
    if kind < 4:
        return rng.signed(rng.pick(_WILD))
    return rng.signed(rng.nudged(rng.pick(_THRESHOLDS if kind < 7 else _LIMITS)))


def jittered(rng: Random, value: float) -> float:
    """Often keep the value; else move it about one margin away, give or take a step."""
    kind = rng.below(8)
    if kind < 4:
        return value
    return rng.nudged(value if kind == 4 else value + rng.signed(rng.pick(_MARGINS)))


def sixteenths(rng: Random, low: i64, high: i64) -> float:
    """Draw a multiple of 1/16, more often a coarse one, so that separate draws coincide."""
    coarseness = rng.below(5)
    return float(rng.between(low, high) >> coarseness << coarseness) / 16.0


def plain(rng: Random, reach: float) -> float:
    """Draw a finite number within about `reach` of zero."""
    if rng.one_in(2):
        return rng.uniform(-reach, reach)
    steps = int(reach * 16.0)
    return jittered(rng, sixteenths(rng, -steps, steps))


def number(rng: Random, odds: i64 = 6) -> float:
    return awkward(rng) if rng.one_in(odds) else plain(rng, 3.0)


def vector(rng: Random, odds: i64 = 6) -> Point:
    return number(rng, odds), number(rng, odds), number(rng, odds)


def coordinate(rng: Random) -> i64:
    """Draw a block coordinate: near zero, at the world border, where ints wrap, or anywhere."""
    kind = rng.below(8)
    if kind < 5:
        return rng.between(-70, 70)
    if kind == 5:
        return rng.between(-2, 2) + (30_000_000 if rng.one_in(2) else -30_000_000)
    if kind == 6:
        return 0x7FFFFFFF - rng.below(3) if rng.one_in(2) else rng.below(3) - 0x80000000
    return rng.int32() >> rng.below(12)


def cell(rng: Random) -> Cell:
    return coordinate(rng), coordinate(rng), coordinate(rng)


def origin(rng: Random) -> Point:
    """Draw where a scene stands. Half are at zero, where one step is far smaller than a margin."""
    if rng.one_in(2):
        return 0.0, 0.0, 0.0
    return corner_of(cell(rng))


def corner_of(at: Cell) -> Point:
    return float(at[0]), float(at[1]), float(at[2])


def plus(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def scaled(a: Point, factor: float) -> Point:
    return a[0] * factor, a[1] * factor, a[2] * factor


def spoiled(rng: Random, point: Point, odds: i64) -> Point:
    """Replace each component by an awkward number, once in `odds` times."""
    return _spoil(rng, point[0], odds), _spoil(rng, point[1], odds), _spoil(rng, point[2], odds)


def _spoil(rng: Random, value: float, odds: i64) -> float:
    return awkward(rng) if rng.one_in(odds) else value


def near_block(rng: Random) -> Point:
    """Draw a point in or around the unit cube, often on the lattice that shapes use."""
    return _near_unit(rng), _near_unit(rng), _near_unit(rng)


def _near_unit(rng: Random) -> float:
    return rng.uniform(-0.25, 1.25) if rng.one_in(3) else jittered(rng, sixteenths(rng, -2, 22))


def heading(rng: Random, reach: float) -> Point:
    """Draw a finite movement, with idle axes, tiny axes and ties."""
    x, y, z = _pace(rng, reach), _pace(rng, reach), _pace(rng, reach)
    if rng.one_in(5):
        z = rng.signed(x)
    if rng.one_in(8):
        y = rng.signed(x if rng.one_in(2) else z)
    return x, y, z


def _pace(rng: Random, reach: float) -> float:
    kind = rng.below(12)
    if kind < 2:
        return rng.signed(0.0)
    return rng.signed(rng.nudged(EPSILON)) if kind == 2 else plain(rng, reach)


def box(a: Point, b: Point) -> Values:
    """Give the six numbers of the box between two corners."""
    return a[0], a[1], a[2], b[0], b[1], b[2]


def box_near(rng: Random, at: Point, odds: i64) -> Values:
    """Draw a box between two points near the block at `at`, its corners in any order."""
    first = spoiled(rng, plus(at, near_block(rng)), odds)
    return box(first, spoiled(rng, plus(at, near_block(rng)), odds))


def segment(rng: Random, at: Point) -> tuple[Point, Point]:
    """Draw a segment that starts, ends or passes at a point near the block at `at`."""
    aim, travel = plus(at, near_block(rng)), heading(rng, 2.0)
    if rng.one_in(12):  # about as short as a clip allows
        travel = scaled((rng.signed(1.0), 0.0, 0.0), rng.nudged(_THRESHOLDS[2]))
        aim = (at[0], aim[1], aim[2])
    kind = rng.below(8)
    before = 0.0 if kind == 0 else 0.001 if kind == 1 else 1.0
    start = spoiled(rng, plus(aim, scaled(travel, -before)), 60)
    return start, spoiled(rng, plus(aim, scaled(travel, 0.0 if kind == 2 else 1.0)), 60)
