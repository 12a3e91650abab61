"""Shape recipes, and the fixtures for questions about shapes."""

import math
from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import (
    AXES,
    SIDES,
    Cell,
    Point,
    awkward,
    box,
    cell,
    corner_of,
    jittered,
    near_block,
    origin,
    plain,
    plus,
    segment,
    sixteenths,
    spoiled,
)
from horizon.parity.suites.geometry.types import OPERATOR

Recipe = str | Values
"""One of the cases of `types.SHAPE`."""

_OPERATORS: Final = list(OPERATOR.words)
_JOINING_OPERATORS: Final = _OPERATORS[::2]  # the others would fill all of space
_DIVISIONS: Final = [1, 1, 2, 2, 2, 3, 4, 4, 5, 8]


def _interval(rng: Random, style: i64) -> tuple[float, float]:
    if style == 0:  # on eighths, within the margin or just outside it
        low = float(rng.below(8)) / 8.0
        high = low + float(rng.between(1, 8 - int(low * 8.0))) / 8.0
        return (jittered(rng, low), jittered(rng, high)) if rng.one_in(3) else (low, high)
    if rng.one_in(4):
        return 0.0, 1.0
    if style == 3 and rng.one_in(3):  # so thin that it vanishes, or rounds to no cell
        middle = sixteenths(rng, 0, 16)
        half = rng.nudged(0.5e-7) if rng.one_in(2) else 0.6e-7
        return middle - half, middle + half
    low = rng.uniform(-0.5, 0.9) if style == 2 else sixteenths(rng, -1, 15)
    high = low + (rng.uniform(0.01, 1.2) if style == 2 else 0.0625 + sixteenths(rng, 0, 20))
    return jittered(rng, low), jittered(rng, high)


def _corners(rng: Random, odds: i64) -> Values:
    """Draw the six numbers of a shape's box, in order unless spoiled."""
    style = rng.below(4)
    lattice = 0 if style == 3 and rng.one_in(2) else style
    x0, x1 = _interval(rng, lattice)
    y0, y1 = _interval(rng, style)
    z0, z1 = _interval(rng, lattice)
    return box(spoiled(rng, (x0, y0, z0), odds), spoiled(rng, (x1, y1, z1), odds))


def created(low: Point, high: Point) -> Recipe:
    """Give the recipe of one box."""
    return "create", box(low, high)


def _pattern(rng: Random) -> i64:
    kind = rng.below(12)
    if kind < 2:
        return -kind  # no cell, or all
    if kind < 5:
        return rng.int64() & rng.int64() & rng.int64()
    return rng.int64() if kind < 8 else rng.int64() | rng.int64() | rng.int64()


def _boundaries(rng: Random) -> Values:
    if rng.one_in(4):
        return "even", (rng.pick(_DIVISIONS),)
    count = 1 if rng.one_in(60) else rng.between(2, 5)
    values: list[float] = []
    value = jittered(rng, sixteenths(rng, -4, 8))
    for i in range(count):
        endless = (i == 0 or i == count - 1) and count > 1 and rng.one_in(40)
        values.append((math.inf if i else -math.inf) if endless else value)
        value += 0.9e-7 if rng.one_in(16) else jittered(rng, 0.125 * float(rng.between(1, 4)))
    return "at", (values,)


def shape(rng: Random, depth: i64) -> Recipe:
    """Draw a shape in or around the unit cube, built in at most `depth` further steps."""
    kind = rng.below(32 if depth > 0 else 20)
    if kind < 2:
        return "empty" if kind == 0 else "block"
    if kind < 13:
        return "create", _corners(rng, 90)
    if kind < 17:
        cells = [rng.pick(_DIVISIONS) if depth > 0 else int(rng.between(1, 4)) for _ in range(3)]
        return "cube", (*cells, _pattern(rng))
    if kind < 20:
        return "array", (_boundaries(rng), _boundaries(rng), _boundaries(rng), _pattern(rng))
    if kind < 23:
        moved = shape(rng, depth - 1)
        return "move", (moved, spoiled(rng, (_shift(rng), _shift(rng), _shift(rng)), 60))
    if kind < 30:
        join = "join" if kind < 27 else "join_unoptimized"
        op = "or" if rng.one_in(2) else rng.pick(_JOINING_OPERATORS)
        return join, (op, shape(rng, depth - 1), shape(rng, depth - 1))
    return "face", (shape(rng, depth - 1), rng.pick(SIDES))


def _shift(rng: Random) -> float:
    if rng.one_in(2):
        return rng.signed(0.0)
    return jittered(rng, float(rng.between(-2, 2))) if rng.one_in(2) else plain(rng, 1.0)


def placed_shape(rng: Random, at: Point) -> Recipe:
    """Draw a shape at `at`. At zero it is often left unmoved, to keep its cube lookup."""
    if at[0] != 0.0 or at[1] != 0.0 or at[2] != 0.0 or rng.one_in(3):
        return "move", (shape(rng, 1), at)
    return shape(rng, 1)


def _has_numbers(recipe: object) -> bool:
    if isinstance(recipe, tuple):
        return any(_has_numbers(part) for part in recipe)
    return not isinstance(recipe, str)


def varied_shape(rng: Random, depth: i64) -> Recipe:
    """Draw any shape but those made of `empty` and `block` alone, which would repeat."""
    recipe = shape(rng, depth)
    return recipe if _has_numbers(recipe) else varied_shape(rng, depth)


def shape_box(rng: Random) -> Values:
    return (_corners(rng, 30),)


def shape_build(rng: Random) -> Values:
    if rng.one_in(5):
        return (("create", _corners(rng, 10)),)
    return (varied_shape(rng, 2),)


def shape_join(rng: Random) -> Values:
    op = rng.pick(_OPERATORS if rng.one_in(12) else _JOINING_OPERATORS)
    if rng.one_in(10):
        return op, _fine_cube(rng), ("other", (_fine_cube(rng),))
    first = shape(rng, 1)
    if rng.one_in(12):  # equal, but another object
        return op, first, ("other", (first,))
    if rng.one_in(16):
        return op, first, "same"
    return op, first, ("other", (shape(rng, 1),))


def _fine_cube(rng: Random) -> Recipe:
    """The common denominator of two of these has around 256 cells, where the game's way changes."""
    cells = [1 << rng.between(1, 3) if rng.below(5) else rng.between(1, 7) for _ in range(3)]
    return "cube", (*cells, -1 << rng.below(8))


def approach(rng: Random, at: Point) -> tuple[str, Values, float]:
    """Draw an axis, a box near the block at `at`, and a distance for it to travel."""
    axis, distance = rng.pick(AXES), plain(rng, 2.0)
    face, size = near_block(rng), rng.pick([0.25, 0.6, 1.0, 2.0])
    back = -size if distance > 0.0 else size
    # One corner is on the lattice, with the box behind it as seen along the movement.
    x, y, z = [back if each == axis else rng.signed(size) for each in AXES]
    corner = plus(at, face)
    moving = box(spoiled(rng, corner, 60), spoiled(rng, plus(corner, (x, y, z)), 60))
    return axis, moving, awkward(rng) if rng.one_in(12) else distance


def shape_collide(rng: Random) -> Values:
    at = origin(rng)
    axis, moving, distance = approach(rng, at)
    count = 0 if rng.one_in(30) else rng.between(1, 4)
    return axis, moving, distance, [placed_shape(rng, at) for _ in range(count)]


def shape_clip(rng: Random) -> Values:
    at: Cell = (0, 0, 0)
    if rng.one_in(2):
        at = cell(rng)
    target = shape(rng, 1)
    start, end = segment(rng, corner_of(at))
    return target, start, end, at


def shape_point(rng: Random) -> Values:
    return shape(rng, 2), spoiled(rng, near_block(rng), 16)


def floor_height(rng: Random) -> Values:
    return "empty" if rng.one_in(3) else shape(rng, 1), varied_shape(rng, 1)


def shape_index(rng: Random) -> Values:
    return shape(rng, 1), spoiled(rng, near_block(rng), 16)


def shape_slivers(rng: Random) -> Values:
    """Draw layers, some so thin astride an eighth that optimising rounds them to nothing."""
    values: list[float] = []
    eighth = rng.below(3)
    while eighth <= 8:
        middle = float(eighth) / 8.0
        values += [middle - 0.6e-7, middle + 0.6e-7] if rng.one_in(2) else [middle]
        eighth += rng.between(1, 3)
    axes: list[Values] = [("even", (rng.pick([1, 1, 2]),)) for _ in range(3)]
    axes[rng.below(3)] = ("at", (values,))
    return (("array", (*axes, rng.int64())),)
