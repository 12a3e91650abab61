"""Shape recipes, and the fixtures for questions about shapes."""

import math
from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_values import (
    Point,
    awkward,
    cell,
    corner_of,
    jittered,
    near_block,
    origin,
    plain,
    plus,
    put_cell,
    put_point,
    put_segment,
    sixteenths,
    spoiled,
)

# The cases of `types.SHAPE`.
EMPTY: Final = 0
BLOCK: Final = 1
CREATE: Final = 2
CUBE: Final = 3
ARRAY: Final = 4
MOVE: Final = 5
JOIN: Final = 6
JOIN_UNOPTIMIZED: Final = 7
FACE: Final = 8

_DIVISIONS: Final = [1, 1, 2, 2, 2, 3, 4, 4, 5, 8]


def _interval(d: Dice, style: i64) -> tuple[float, float]:
    if style == 0:  # on eighths, within the margin or just outside it
        low = float(d.below(8)) / 8.0
        high = low + float(d.between(1, 8 - int(low * 8.0))) / 8.0
        return (jittered(d, low), jittered(d, high)) if d.one_in(3) else (low, high)
    if d.one_in(4):
        return 0.0, 1.0
    if style == 3 and d.one_in(3):  # so thin that it vanishes, or rounds to no cell
        middle = sixteenths(d, 0, 16)
        half = d.nudged(0.5e-7) if d.one_in(2) else 0.6e-7
        return middle - half, middle + half
    low = d.uniform(-0.5, 0.9) if style == 2 else sixteenths(d, -1, 15)
    high = low + (d.uniform(0.01, 1.2) if style == 2 else 0.0625 + sixteenths(d, 0, 20))
    return jittered(d, low), jittered(d, high)


def put_corners(d: Dice, odds: i64) -> None:
    """The six numbers of a shape's box, in order unless spoiled."""
    style = d.below(4)
    lattice = 0 if style == 3 and d.one_in(2) else style
    x, y, z = _interval(d, lattice), _interval(d, style), _interval(d, lattice)
    put_point(d, spoiled(d, (x[0], y[0], z[0]), odds))
    put_point(d, spoiled(d, (x[1], y[1], z[1]), odds))


def _pattern(d: Dice) -> i64:
    kind = d.below(12)
    if kind < 2:
        return -kind  # no cell, or all
    if kind < 5:
        return d.int64() & d.int64() & d.int64()
    return d.int64() if kind < 8 else d.int64() | d.int64() | d.int64()


def _division(d: Dice) -> i64:
    return _DIVISIONS[d.below(len(_DIVISIONS))]


def _put_boundaries(d: Dice) -> None:
    listed = not d.one_in(4)
    d.put_flag(listed)
    if not listed:
        d.put_byte(_division(d))
        return
    count = 1 if d.one_in(60) else d.between(2, 5)
    d.put_byte(count)
    value = jittered(d, sixteenths(d, -4, 8))
    for i in range(count):
        if (i == 0 or i == count - 1) and count > 1 and d.one_in(40):
            d.put_double(math.inf if i else -math.inf)
        else:
            d.put_double(value)
        value += 0.9e-7 if d.one_in(16) else jittered(d, 0.125 * float(d.between(1, 4)))


def put_shape(d: Dice, depth: i64) -> None:
    """A shape in or around the unit cube, built in at most `depth` further steps."""
    kind = d.below(32 if depth > 0 else 20)
    if kind < 2:
        d.put_byte(EMPTY if kind == 0 else BLOCK)
    elif kind < 13:
        d.put_byte(CREATE)
        put_corners(d, 90)
    elif kind < 17:
        d.put_byte(CUBE)
        for _ in range(3):
            d.put_byte(_division(d) if depth > 0 else d.between(1, 4))
        d.put_int64(_pattern(d))
    elif kind < 20:
        d.put_byte(ARRAY)
        for _ in range(3):
            _put_boundaries(d)
        d.put_int64(_pattern(d))
    elif kind < 23:
        d.put_byte(MOVE)
        put_shape(d, depth - 1)
        put_point(d, spoiled(d, (_shift(d), _shift(d), _shift(d)), 60))
    elif kind < 30:
        d.put_byte(JOIN if kind < 27 else JOIN_UNOPTIMIZED)
        d.put_byte(14 if d.one_in(2) else 2 * d.below(8))
        put_shape(d, depth - 1)
        put_shape(d, depth - 1)
    else:
        d.put_byte(FACE)
        put_shape(d, depth - 1)
        d.put_byte(d.below(6))


def _shift(d: Dice) -> float:
    if d.one_in(2):
        return d.signed(0.0)
    return jittered(d, float(d.between(-2, 2))) if d.one_in(2) else plain(d, 1.0)


def put_placed_shape(d: Dice, at: Point) -> None:
    """A shape at `at`. At zero it is often left unmoved, to keep its cube lookup."""
    moved = at[0] != 0.0 or at[1] != 0.0 or at[2] != 0.0 or d.one_in(3)
    if moved:
        d.put_byte(MOVE)
    put_shape(d, 1)
    if moved:
        put_point(d, at)


def shape_box(d: Dice) -> None:
    put_corners(d, 30)


def shape_build(d: Dice) -> None:
    if d.one_in(5):
        d.put_byte(CREATE)
        put_corners(d, 10)
    else:
        put_varied_shape(d, 2)


def put_varied_shape(d: Dice, depth: i64) -> None:
    """Any shape but the shared two, which would make repeated fixtures."""
    start = len(d.packed)
    put_shape(d, depth)
    while len(d.packed) - start < 12:
        d.packed.truncate(start)
        put_shape(d, depth)


def shape_join(d: Dice) -> None:
    d.put_byte(d.below(16) if d.one_in(12) else 2 * d.below(8))
    if d.one_in(10):
        _put_cubes_near_the_limit(d)
        return
    start = len(d.packed)
    put_shape(d, 1)
    first = d.packed.getvalue()[start:] if d.one_in(12) else b""
    alone = not first and d.one_in(16)
    d.put_flag(not alone)
    if first:  # equal, but another object
        d.packed.write(first)
    elif not alone:
        put_shape(d, 1)


def _put_cubes_near_the_limit(d: Dice) -> None:
    """Two cubes whose common denominator has around 256 cells."""
    for second in range(2):
        if second:
            d.put_flag(True)
        d.put_byte(CUBE)
        for _ in range(3):
            d.put_byte(1 << d.between(1, 3) if d.below(5) else d.between(1, 7))
        d.put_int64(-1 << d.below(8))


def put_approach(d: Dice, at: Point) -> None:
    """An axis, a box near the block at `at`, and a distance for it to travel."""
    axis, distance = d.below(3), plain(d, 2.0)
    face, size = near_block(d), d.pick([0.25, 0.6, 1.0, 2.0])
    back = -size if distance > 0.0 else size
    # One corner is on the lattice, with the box behind it as seen along the movement.
    extent = (
        back if axis == 0 else d.signed(size),
        back if axis == 1 else d.signed(size),
        back if axis == 2 else d.signed(size),
    )
    d.put_byte(axis)
    put_point(d, spoiled(d, plus(at, face), 60))
    put_point(d, spoiled(d, plus(plus(at, face), extent), 60))
    d.put_double(awkward(d) if d.one_in(12) else distance)


def shape_collide(d: Dice) -> None:
    at = origin(d)
    put_approach(d, at)
    count = 0 if d.one_in(30) else d.between(1, 4)
    d.put_byte(count)
    for _ in range(count):
        put_placed_shape(d, at)


def shape_clip(d: Dice) -> None:
    at: tuple[i64, i64, i64] = (0, 0, 0)
    if d.one_in(2):
        at = cell(d)
    put_shape(d, 1)
    put_segment(d, corner_of(at))
    put_cell(d, at)


def shape_point(d: Dice) -> None:
    put_shape(d, 2)
    put_point(d, spoiled(d, near_block(d), 16))


def floor_height(d: Dice) -> None:
    if d.one_in(3):
        d.put_byte(EMPTY)
    else:
        put_shape(d, 1)
    put_varied_shape(d, 1)
