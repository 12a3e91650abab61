"""Fixtures for movement, rays and sweeps. Rays and sweeps are always finite."""

from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.codecs import ByName, Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_shapes import Recipe, created, placed_shape
from horizon.parity.suites.geometry.draw_values import (
    FLOAT_EPSILON,
    Point,
    awkward,
    box,
    cell,
    heading,
    jittered,
    near_block,
    origin,
    plus,
    scaled,
    sixteenths,
    spoiled,
    vector,
)

_WIDTHS: Final = [0.6000000238418579, 0.6, 0.25, 0.98, 1.0, 1.4]
_HEIGHTS: Final = [1.7999999523162842, 0.25, 0.7, 1.0, 2.9]
_STEPS: Final = [0.6, 0.6, 0.6, 0.5, 1.0, 1.5, 0.0625, 0.0]


def _body(rng: Random, at: Point, odds: i64) -> Values:
    feet, width = _feet(rng, at), rng.pick(_WIDTHS)
    low = spoiled(rng, feet, odds)
    return box(low, spoiled(rng, plus(feet, (width, rng.pick(_HEIGHTS), width)), odds))


def _slab(at: Point, low: Point, high: Point) -> Recipe:
    return created(plus(at, low), plus(at, high))


def _obstacle(rng: Random, at: Point) -> Recipe:
    """Draw a ledge, a ceiling or any shape, in a block next to the one at `at`."""
    x, z = float(rng.between(-1, 1)), float(rng.between(-1, 1))
    kind = rng.below(8)
    if kind < 4:
        ledge = jittered(rng, 0.0625 + sixteenths(rng, 0, 14)) if kind else rng.pick(_STEPS)
        return _slab(at, (x, 0.0, z), (x + 1.0, ledge, z + 1.0))
    if kind == 4:
        return _slab(at, (x - 1.0, 1.75 + sixteenths(rng, 0, 16), z - 1.0), (x + 2.0, 4.0, z + 2.0))
    return placed_shape(rng, plus(at, (x, 0.0, z)))


def _obstacles(rng: Random, at: Point, count: i64, floor: bool) -> list[Recipe]:
    ground = [_slab(at, (-3.0, -1.0, -3.0), (4.0, 0.0, 4.0))] if floor else []
    return ground + [_obstacle(rng, at) for _ in range(count)]


def _seldom_obstacles(rng: Random, at: Point) -> list[Recipe]:
    return _obstacles(rng, at, 0 if rng.below(3) else rng.between(1, 2), False)


def _feet(rng: Random, at: Point) -> Point:
    x, _, z = near_block(rng)
    y = jittered(rng, 0.0) if rng.below(3) else rng.uniform(0.0, 0.5)
    return plus(at, (x - 0.5, y, z - 0.5))


def _stride(rng: Random) -> Point:
    if rng.one_in(30):
        return scaled(heading(rng, 1.5), 0.0 if rng.one_in(2) else 1e-170)
    x, y, z = heading(rng, 1.5)
    return spoiled(rng, (x, -0.0784000015258789 if rng.one_in(2) else y, z), 80)


def _step(rng: Random) -> float:
    return awkward(rng) if rng.one_in(30) else rng.pick(_STEPS)


def shape_movement(rng: Random) -> Values:
    at = origin(rng)
    return _body(rng, at, 80), _stride(rng), _obstacles(rng, at, rng.below(7), rng.one_in(2))


def step_heights(rng: Random) -> ByName:
    at = origin(rng)
    return {
        "box": _body(rng, at, 30),
        "shapes": _obstacles(rng, at, rng.below(6), rng.one_in(2)),
        "max_up_step": _step(rng),
        "skip": awkward(rng) if rng.one_in(8) else sixteenths(rng, -2, 12),
    }


def step_up(rng: Random) -> ByName:
    at = origin(rng)
    return {
        "box": _body(rng, at, 150),
        "movement": _stride(rng),
        "on_ground": not rng.one_in(3),
        "max_up_step": _step(rng),
        "entities": _seldom_obstacles(rng, at),
        "border": ("near", (_obstacle(rng, at),)) if rng.one_in(6) else "far",
        "blocks": _obstacles(rng, at, rng.between(0, 8), not rng.one_in(5)),
        "later_blocks": _seldom_obstacles(rng, at),
    }


def _limit(rng: Random) -> i64:
    return rng.between(1, 12) if rng.one_in(5) else i64(100)


def _towards(rng: Random) -> Point:
    return vector(rng) if rng.one_in(2) else heading(rng, 2.0)


def _close_to(rng: Random, value: i64) -> i64:
    other = value + rng.between(-3, 3)
    return other if -0x80000000 <= other <= 0x7FFFFFFF else value


def corners(rng: Random) -> Values:
    x, y, z = cell(rng)
    other = _close_to(rng, x), _close_to(rng, y), _close_to(rng, z)
    return (x, y, z), other, _towards(rng), _limit(rng)


def box_blocks(rng: Random) -> Values:
    low = plus(origin(rng), near_block(rng))
    return box(low, plus(low, heading(rng, 2.0))), _towards(rng), _limit(rng)


def traverse(rng: Random) -> Values:
    start = plus(origin(rng), near_block(rng))
    kind = rng.below(24)
    if kind == 0:  # the ends differ at most in the sign of a zero
        start = (rng.signed(0.0), start[1], rng.signed(0.0))
        return start, (rng.signed(0.0), start[1], rng.signed(0.0)), _limit(rng)
    return start, plus(start, heading(rng, 1e6 if kind == 1 else 5.0)), _limit(rng)


def sweep(rng: Random) -> Values:
    end, kind = plus(origin(rng), near_block(rng)), rng.below(16)
    travel = heading(rng, 4.0)
    if kind == 0:
        travel = scaled(travel, 2e-6)
    elif kind == 1:  # about the shortest move that is swept
        travel = (rng.signed(FLOAT_EPSILON * rng.uniform(0.9999999, 1.0000001)), 0.0, 0.0)
    elif kind == 2:  # far enough to come back to the same packed y
        travel = (travel[0], rng.signed(4096.0), travel[2])
    width = rng.pick(_WIDTHS) if rng.below(8) else jittered(rng, float(rng.below(3)))
    arrived = box(end, plus(end, (width, rng.pick(_HEIGHTS), width)))
    return plus(end, scaled(travel, -1.0)), end, arrived, _limit(rng)
