"""Fixtures for movement, rays and sweeps. Rays and sweeps are always finite."""

from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_shapes import CREATE, put_placed_shape
from horizon.parity.suites.geometry.draw_values import (
    FLOAT_EPSILON,
    Cell,
    Point,
    awkward,
    cell,
    heading,
    jittered,
    near_block,
    origin,
    plus,
    put_cell,
    put_point,
    scaled,
    sixteenths,
    spoiled,
    vector,
)

_WIDTHS: Final = [0.6000000238418579, 0.6, 0.25, 0.98, 1.0, 1.4]
_HEIGHTS: Final = [1.7999999523162842, 0.25, 0.7, 1.0, 2.9]
_STEPS: Final = [0.6, 0.6, 0.6, 0.5, 1.0, 1.5, 0.0625, 0.0]


def _put_body(d: Dice, feet: Point, odds: i64) -> None:
    width = d.pick(_WIDTHS)
    put_point(d, spoiled(d, feet, odds))
    put_point(d, spoiled(d, plus(feet, (width, d.pick(_HEIGHTS), width)), odds))


def _put_slab(d: Dice, at: Point, low: Point, high: Point) -> None:
    d.put_byte(CREATE)
    put_point(d, plus(at, low))
    put_point(d, plus(at, high))


def _put_obstacle(d: Dice, at: Point) -> None:
    """A ledge, a ceiling or any shape, in a block next to the one at `at`."""
    x, z = float(d.between(-1, 1)), float(d.between(-1, 1))
    kind = d.below(8)
    if kind < 4:
        ledge = jittered(d, 0.0625 + sixteenths(d, 0, 14)) if kind else d.pick(_STEPS)
        _put_slab(d, at, (x, 0.0, z), (x + 1.0, ledge, z + 1.0))
    elif kind == 4:
        _put_slab(d, at, (x - 1.0, 1.75 + sixteenths(d, 0, 16), z - 1.0), (x + 2.0, 4.0, z + 2.0))
    else:
        put_placed_shape(d, plus(at, (x, 0.0, z)))


def _put_obstacles(d: Dice, at: Point, count: i64, floor: bool) -> None:
    d.put_byte(count + 1 if floor else count)
    if floor:
        _put_slab(d, at, (-3.0, -1.0, -3.0), (4.0, 0.0, 4.0))
    for _ in range(count):
        _put_obstacle(d, at)


def _feet(d: Dice, at: Point) -> Point:
    x, _, z = near_block(d)
    y = jittered(d, 0.0) if d.below(3) else d.uniform(0.0, 0.5)
    return plus(at, (x - 0.5, y, z - 0.5))


def _stride(d: Dice) -> Point:
    if d.one_in(30):
        return scaled(heading(d, 1.5), 0.0 if d.one_in(2) else 1e-170)
    x, y, z = heading(d, 1.5)
    return spoiled(d, (x, -0.0784000015258789 if d.one_in(2) else y, z), 80)


def _put_step(d: Dice) -> None:
    d.put_single(awkward(d) if d.one_in(30) else d.pick(_STEPS))


def shape_movement(d: Dice) -> None:
    at = origin(d)
    _put_body(d, _feet(d, at), 80)
    put_point(d, _stride(d))
    _put_obstacles(d, at, d.below(7), d.one_in(2))


def step_heights(d: Dice) -> None:
    at = origin(d)
    _put_body(d, _feet(d, at), 30)
    _put_obstacles(d, at, d.below(6), d.one_in(2))
    _put_step(d)
    d.put_single(awkward(d) if d.one_in(8) else sixteenths(d, -2, 12))


def step_up(d: Dice) -> None:
    at = origin(d)
    _put_body(d, _feet(d, at), 150)
    put_point(d, _stride(d))
    d.put_flag(not d.one_in(3))
    _put_step(d)
    _put_obstacles(d, at, 0 if d.below(3) else d.between(1, 2), False)
    border = d.one_in(6)
    d.put_flag(border)
    if border:
        _put_obstacle(d, at)
    _put_obstacles(d, at, d.between(0, 8), not d.one_in(5))
    _put_obstacles(d, at, 0 if d.below(3) else d.between(1, 2), False)


def _put_limit(d: Dice) -> None:
    d.put_byte(d.between(1, 12) if d.one_in(5) else 100)


def _close_to(d: Dice, value: i64) -> i64:
    other = value + d.between(-3, 3)
    return other if -0x80000000 <= other <= 0x7FFFFFFF else value


def corners(d: Dice) -> None:
    a = cell(d)
    b: Cell = (_close_to(d, a[0]), _close_to(d, a[1]), _close_to(d, a[2]))
    put_cell(d, a)
    put_cell(d, b)
    put_point(d, vector(d) if d.one_in(2) else heading(d, 2.0))
    _put_limit(d)


def box_blocks(d: Dice) -> None:
    low = plus(origin(d), near_block(d))
    put_point(d, low)
    put_point(d, plus(low, heading(d, 2.0)))
    put_point(d, vector(d) if d.one_in(2) else heading(d, 2.0))
    _put_limit(d)


def traverse(d: Dice) -> None:
    start = plus(origin(d), near_block(d))
    kind = d.below(24)
    if kind == 0:  # the ends differ at most in the sign of a zero
        start = (d.signed(0.0), start[1], d.signed(0.0))
    put_point(d, start)
    if kind == 0:
        put_point(d, (d.signed(0.0), start[1], d.signed(0.0)))
    else:
        put_point(d, plus(start, heading(d, 1e6 if kind == 1 else 5.0)))
    _put_limit(d)


def sweep(d: Dice) -> None:
    end, kind = plus(origin(d), near_block(d)), d.below(16)
    travel = heading(d, 4.0)
    if kind == 0:
        travel = scaled(travel, 2e-6)
    elif kind == 1:  # about the shortest move that is swept
        travel = (d.signed(FLOAT_EPSILON * d.uniform(0.9999999, 1.0000001)), 0.0, 0.0)
    elif kind == 2:  # far enough to come back to the same packed y
        travel = (travel[0], d.signed(4096.0), travel[2])
    put_point(d, plus(end, scaled(travel, -1.0)))
    put_point(d, end)
    width = d.pick(_WIDTHS) if d.below(8) else jittered(d, float(d.below(3)))
    put_point(d, end)
    put_point(d, plus(end, (width, d.pick(_HEIGHTS), width)))
    _put_limit(d)
