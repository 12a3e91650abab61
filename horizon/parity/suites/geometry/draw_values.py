"""Numbers, vectors and boxes that sit where geometry goes wrong.

Generators never call the library: a bug in it must change answers, not fixtures.
"""

import math
from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.dice import Dice

Point = tuple[float, float, float]
Cell = tuple[i64, i64, i64]

EPSILON: Final = 1e-7
FLOAT_EPSILON: Final = 9.999999747378752e-06

_THRESHOLDS: Final = [EPSILON, FLOAT_EPSILON, 0.00031622776601683794, 0.5, 1.0, 1.0000001]
_LIMITS: Final = [30_000_000.0, 2147483647.0, 2147483648.0, 16777217.0, 9.223372036854776e18]
_WILD: Final = [math.nan, math.inf, math.inf, 1.7976931348623157e308, 1e200, 5e-324, 1e-46, 1e39]
_MARGINS: Final = [EPSILON, EPSILON, EPSILON, 0.5e-7, 0.6e-7, 1.5e-7, 2e-7, FLOAT_EPSILON]


def awkward(d: Dice) -> float:
    kind = d.below(8)
    if kind < 2:
        return d.signed(0.0)
    if kind < 4:
        return d.signed(d.pick(_WILD))
    return d.signed(d.nudged(d.pick(_THRESHOLDS if kind < 7 else _LIMITS)))


def jittered(d: Dice, value: float) -> float:
    """Often the value itself; else about one margin away, give or take a step."""
    kind = d.below(8)
    if kind < 4:
        return value
    return d.nudged(value if kind == 4 else value + d.signed(d.pick(_MARGINS)))


def sixteenths(d: Dice, low: i64, high: i64) -> float:
    """A multiple of 1/16, more often a coarse one, so that separate draws coincide."""
    coarseness = d.below(5)
    return float(d.between(low, high) >> coarseness << coarseness) / 16.0


def plain(d: Dice, reach: float) -> float:
    """A finite number within about `reach` of zero."""
    if d.one_in(2):
        return d.uniform(-reach, reach)
    steps = int(reach * 16.0)
    return jittered(d, sixteenths(d, -steps, steps))


def number(d: Dice, odds: i64 = 6) -> float:
    return awkward(d) if d.one_in(odds) else plain(d, 3.0)


def vector(d: Dice, odds: i64 = 6) -> Point:
    return number(d, odds), number(d, odds), number(d, odds)


def coordinate(d: Dice) -> i64:
    """A block coordinate: near zero, at the world border, where ints wrap, or anywhere."""
    kind = d.below(8)
    if kind < 5:
        return d.between(-70, 70)
    if kind == 5:
        return d.between(-2, 2) + (30_000_000 if d.one_in(2) else -30_000_000)
    if kind == 6:
        return 0x7FFFFFFF - d.below(3) if d.one_in(2) else d.below(3) - 0x80000000
    return d.int32() >> d.below(12)


def cell(d: Dice) -> Cell:
    return coordinate(d), coordinate(d), coordinate(d)


def origin(d: Dice) -> Point:
    """Where a scene stands. Half are at zero, where one step is far smaller than a margin."""
    if d.one_in(2):
        return 0.0, 0.0, 0.0
    return corner_of(cell(d))


def corner_of(at: Cell) -> Point:
    return float(at[0]), float(at[1]), float(at[2])


def plus(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def scaled(a: Point, factor: float) -> Point:
    return a[0] * factor, a[1] * factor, a[2] * factor


def spoiled(d: Dice, point: Point, odds: i64) -> Point:
    """Now and then, with an awkward component."""
    return _spoil(d, point[0], odds), _spoil(d, point[1], odds), _spoil(d, point[2], odds)


def _spoil(d: Dice, value: float, odds: i64) -> float:
    return awkward(d) if d.one_in(odds) else value


def near_block(d: Dice) -> Point:
    """A point in or around the unit cube, often on the lattice that shapes use."""
    return _near_unit(d), _near_unit(d), _near_unit(d)


def _near_unit(d: Dice) -> float:
    return d.uniform(-0.25, 1.25) if d.one_in(3) else jittered(d, sixteenths(d, -2, 22))


def heading(d: Dice, reach: float) -> Point:
    """A finite movement, with idle axes, tiny axes and ties."""
    x, y, z = _pace(d, reach), _pace(d, reach), _pace(d, reach)
    if d.one_in(5):
        z = d.signed(x)
    if d.one_in(8):
        y = d.signed(x if d.one_in(2) else z)
    return x, y, z


def _pace(d: Dice, reach: float) -> float:
    kind = d.below(12)
    if kind < 2:
        return d.signed(0.0)
    return d.signed(d.nudged(EPSILON)) if kind == 2 else plain(d, reach)


def put_point(d: Dice, point: Point) -> None:
    d.put_double(point[0])
    d.put_double(point[1])
    d.put_double(point[2])


def put_cell(d: Dice, at: Cell) -> None:
    d.put_int32(at[0])
    d.put_int32(at[1])
    d.put_int32(at[2])


def put_box(d: Dice, at: Point, odds: i64) -> None:
    """A box between two points near the block at `at`, its corners in any order."""
    put_point(d, spoiled(d, plus(at, near_block(d)), odds))
    put_point(d, spoiled(d, plus(at, near_block(d)), odds))


def put_segment(d: Dice, at: Point) -> None:
    """A segment that starts, ends or passes at a point near the block at `at`."""
    aim, travel = plus(at, near_block(d)), heading(d, 2.0)
    if d.one_in(12):  # about as short as a clip allows
        travel = scaled((d.signed(1.0), 0.0, 0.0), d.nudged(_THRESHOLDS[2]))
        aim = (at[0], aim[1], aim[2])
    kind = d.below(8)
    before = 0.0 if kind == 0 else 0.001 if kind == 1 else 1.0
    put_point(d, spoiled(d, plus(aim, scaled(travel, -before)), 60))
    put_point(d, spoiled(d, plus(aim, scaled(travel, 0.0 if kind == 2 else 1.0)), 60))
