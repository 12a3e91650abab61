"""Fixtures for scalars, vectors, boxes and positions."""

from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_values import (
    FLOAT_EPSILON,
    Point,
    awkward,
    cell,
    coordinate,
    heading,
    near_block,
    number,
    origin,
    plus,
    put_box,
    put_cell,
    put_point,
    put_segment,
    scaled,
    spoiled,
    vector,
)

_ENTRIES_PER_RADIAN = 10430.378350470453


def sine_table(d: Dice) -> None:
    """The middle of every entry, in a scattered order."""
    d.put_double((float((d.index * 40503) & 65535) + 0.5) / _ENTRIES_PER_RADIAN)


def sincos(d: Dice) -> None:
    if d.one_in(30):
        d.put_double(awkward(d))
    elif d.one_in(2):  # the edge between two entries
        d.put_double(d.nudged(float(d.between(-200_000, 200_000)) / _ENTRIES_PER_RADIAN))
    else:
        d.put_double(d.uniform(-1.0, 1.0) * float(1 << d.below(56)))


def scalars(d: Dice) -> None:
    put_point(d, vector(d, 3))


def vec3(d: Dice) -> None:
    kind = d.below(8)
    if kind == 0:  # as long as the shortest vector that normalises
        short = d.signed(d.nudged(FLOAT_EPSILON))
        put_point(d, _turned(d, (short, d.uniform(0.0, 1e-14), 0.0)))
    elif kind == 1:  # a tie between axes that only floats see
        x = d.uniform(-2.0, 2.0)
        put_point(d, _turned(d, (x, d.signed(d.nudged(x)), d.uniform(-1.0, 1.0) * x)))
    else:
        put_point(d, vector(d))


def _turned(d: Dice, v: Point) -> Point:
    turn = d.below(3)
    if turn == 0:
        return v
    return (v[1], v[2], v[0]) if turn == 1 else (v[2], v[0], v[1])


def vec3_pair(d: Dice) -> None:
    a, kind = vector(d), d.below(10)
    put_point(d, a)
    if kind == 0:  # equal, or nearly
        put_point(d, plus(a, (d.signed(0.0), d.signed(0.0), d.signed(0.0))))
    elif kind == 1:
        put_point(d, spoiled(d, a, 3))
    elif kind == 2:
        put_point(d, scaled(vector(d), 0.0))
    else:
        put_point(d, plus(a, _turned(d, (1.0, 0.0, 0.0))) if kind == 3 else vector(d))
    d.put_double(1.0 if kind == 3 else number(d))


def vec3_axis(d: Dice) -> None:
    put_point(d, vector(d, 4))
    d.put_byte(d.below(6))
    d.put_double(number(d))
    d.put_byte(d.below(3))


def vec3_rotate(d: Dice) -> None:
    put_point(d, vector(d, 12))
    d.put_single(awkward(d) if d.one_in(8) else d.uniform(-20.0, 20.0))


def look(d: Dice) -> None:
    d.put_single(_degrees(d))
    d.put_single(_degrees(d))


def _degrees(d: Dice) -> float:
    if d.one_in(6):
        return awkward(d) if d.one_in(2) else float(45 * d.between(-8, 8))
    return d.uniform(-180.0, 180.0) * float(1 << d.below(12))


def block_pos(d: Dice) -> None:
    a = cell(d)
    put_cell(d, a)
    put_cell(d, a if d.one_in(10) else cell(d))
    d.put_byte(d.below(6))
    d.put_int32(coordinate(d))


def one_box(d: Dice) -> None:
    put_box(d, origin(d), 6)


def aabb_pair(d: Dice) -> None:
    at = origin(d)
    if d.one_in(8):  # one box, twice or nearly
        low, high = plus(at, near_block(d)), plus(at, near_block(d))
        for _ in range(2):
            put_point(d, spoiled(d, low, 12))
            put_point(d, spoiled(d, high, 12))
    else:
        put_box(d, at, 16)
        put_box(d, at, 16)


def aabb_vector(d: Dice) -> None:
    if d.one_in(16):  # adding a zero is not the same as leaving a face alone
        for _ in range(9):
            d.put_double(d.signed(d.uniform(0.0, 2.0) if d.one_in(3) else 0.0))
        return
    at = origin(d)
    put_box(d, at, 16)
    put_point(d, spoiled(d, plus(at, near_block(d)), 12) if d.one_in(2) else vector(d))


def _put_wide_box(d: Dice, at: Point) -> None:
    if d.one_in(2):
        put_box(d, at, 40)
    else:
        put_point(d, at)
        put_point(d, plus(at, (1.0, 1.0, 1.0)))


def aabb_clip(d: Dice) -> None:
    at = origin(d)
    _put_wide_box(d, at)
    put_segment(d, at)


def aabb_swept(d: Dice) -> None:
    at = origin(d)
    put_box(d, at, 60)
    put_point(d, spoiled(d, heading(d, 2.0), 40))
    count = d.below(4)
    d.put_byte(count)
    for _ in range(count):
        _put_wide_box(d, plus(at, (float(d.between(-1, 1)), float(d.between(-1, 1)), 0.0)))
