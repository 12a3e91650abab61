"""Geometry on a coarse grid of numbers, where ties, signed zeros and exact margins abound."""

import math
from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.codecs import ByName, Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_shapes import Recipe
from horizon.parity.suites.geometry.draw_values import (
    AXES,
    EPSILON,
    SIDES,
    Point,
    box,
    cell,
    plus,
)

_COARSE: Final = [0.0, -0.0, 0.0, -0.0, 0.5, 1.0, -1.0]
_BY_ZERO: Final = [0.0, 0.0, EPSILON, -EPSILON]
_BY_ONE: Final = [1.0, 1.0, 1.0, 1.0000001, 0.9999999]
_DIVISIONS: Final = [1, 2, 4, 8, 8, 8]
_FAR_ENDS: Final = [-0.28125, -0.25, -0.25, -0.0, 1.5, 1.625, 1.65625]
_LOSSY: Final = 1.0e16
"""Moving a shape this far and back makes its boundaries coincide."""


def _coarse(rng: Random) -> Point:
    return rng.pick(_COARSE), rng.pick(_COARSE), rng.pick(_COARSE)


def _halves(rng: Random) -> Point:
    x, y, z = [0.5 * float(rng.between(-4, 4)) for _ in range(3)]
    return x, y, z


def vec3(rng: Random) -> Values:
    """Most components are zero, or too small for a float."""
    x, y, z = _coarse(rng)
    size = math.ldexp(rng.uniform(1.0, 2.0), rng.pick([0, -149, -160]))
    return ((x * size, y * size, size if x == y == z == 0.0 else z * size),)


def block_pos(rng: Random) -> Values:
    """The two positions share some coordinates."""
    a, b = cell(rng), cell(rng)
    near = tuple([rng.pick(list(pair)) for pair in zip(a, b, strict=True)])
    return a, near, rng.pick(SIDES), 1


def aabb_vector(rng: Random) -> Values:
    """The box is in order but for one axis, and the point lies on its faces."""
    low, high = [-1.0, rng.signed(0.0), -0.5], [rng.uniform(1.0, 2.0) for _ in range(3)]
    axis = rng.below(3)
    low[axis], high[axis] = rng.pick(_COARSE), rng.pick(_COARSE)
    point = tuple([rng.pick([low[each], high[each], 0.25, 0.25, -0.0]) for each in range(3)])
    return (*low, *high), point


def aabb_clip(rng: Random) -> Values:
    """A segment crosses a face by just the margin."""
    step, turn = rng.signed(rng.nudged(EPSILON)), rng.below(3)
    start, end = [rng.uniform(0.0, 1.0), 0.5, 0.5], [0.5, 0.5, 0.5]
    low, high = [0.0, 0.0, 0.0], [1.0, 1.0, 1.0]
    start[turn], end[turn] = -0.5 * step, 0.5 * step
    if step < 0.0:
        low[turn], high[turn] = -rng.uniform(0.5, 1.0), 0.0
    else:
        high[turn] = rng.uniform(0.5, 1.0)
    return (*low, *high), tuple(start), tuple(end)


def _by_the_sides(rng: Random) -> Values:
    """Draws the corners of a box that lie on the sides of the cube or just a margin off."""
    lows = [rng.pick(_BY_ZERO) for _ in range(3)]
    highs = [rng.pick(_BY_ONE) for _ in range(3)]
    axis = rng.below(3)
    eighths = 0.125 * float(rng.between(1, 8))
    highs[axis] = rng.pick([highs[axis], EPSILON, eighths, rng.uniform(0.1, 1.0)])
    return (*lows, *highs)


def _unit_cell(rng: Random) -> Recipe:
    """Draws a single cell whose boundaries, unlike those of a box, are not snapped."""
    axes = [("at", ([rng.pick(_BY_ZERO), rng.pick(_BY_ONE)],)) for _ in range(3)]
    return "array", (*axes, 1 + 2 * rng.below(1 << 20))


def shape_build(rng: Random) -> Values:
    shape: Recipe = ("create", _by_the_sides(rng)) if rng.one_in(2) else _unit_cell(rng)
    by = (rng.uniform(0.0, 1.0), 0.0, 0.0)
    return (("move", (("face", (shape, rng.pick(SIDES))) if rng.one_in(2) else shape, by)),)


def shape_occludes(rng: Random) -> Values:
    return _unit_cell(rng), "block" if rng.one_in(4) else _unit_cell(rng), rng.pick(SIDES)


def _cube(rng: Random) -> Recipe:
    cells = [rng.pick(_DIVISIONS) for _ in range(3)]
    return "cube", (*cells, rng.int64() & rng.int64() if rng.one_in(2) else -1 << rng.below(64))


def shape_index(rng: Random) -> Values:
    x, y, z = _coarse(rng)
    return _cube(rng), rng.pick([(math.nan, y, z), (x, math.nan, z), (x, y, math.nan), (x, y, z)])


def _span(rng: Random, cells: i64) -> tuple[float, float]:
    first = rng.below(cells)
    return float(first) / float(cells), float(rng.between(first + 1, cells)) / float(cells)


def _block_part(rng: Random) -> Recipe:
    """Draws a box on eighths, or one that a single side takes off them."""
    (x0, x1), (y0, y1), (z0, z1) = [_span(rng, rng.pick(_DIVISIONS)) for _ in range(3)]
    corners = [x0, y0, z0, x1, y1, z1]
    if rng.one_in(3):
        side = rng.below(6)
        off = corners[side] + rng.pick([0.03125, 0.0625, 0.09375])
        corners[side] = rng.pick(_FAR_ENDS) if rng.one_in(2) else off
    return "create", tuple(corners)


def _on_marks(rng: Random) -> Values:
    """Draws boundaries on steps of 1/32, close together or spread over a block and a half."""
    mark, values, stride = rng.pick([-8, -8, 0, 0, 1]), list[float](), rng.pick([1, 2, 9, 20])
    while mark <= 52 and len(values) < 6:
        values.append(float(mark) / 32.0)
        mark += rng.between(1, stride)
    return "at", (values,)


def _like_a_block(rng: Random) -> Recipe:
    kind = rng.below(16)
    if kind < 6:
        return _block_part(rng)
    if kind < 10:
        return "join_unoptimized", ("or", _block_part(rng), _block_part(rng))
    if kind < 13:
        return _cube(rng)
    if kind < 15:
        return "array", (_on_marks(rng), _on_marks(rng), _on_marks(rng), rng.int64())
    return "move", (("move", (_cube(rng), (_LOSSY, 0.0, 0.0))), (-_LOSSY, 0.0, 0.0))


def shape_join(rng: Random) -> Values:
    """Both shapes lie on the steps that the game's blocks use, or only just do not."""
    op = rng.pick(["or", "or", "or", "and", "only_first", "not_same"])
    return op, _like_a_block(rng), ("other", (_like_a_block(rng),))


def shape_collide(rng: Random) -> Values:
    """A box is just a margin into a shape, or away from it."""
    shape: Recipe = _unit_cell(rng) if rng.one_in(2) else ("move", (_cube(rng), (0.0, 0.0, 0.0)))
    low, high, axis = [0.25, 0.25, 0.25], [0.75, 0.75, 0.75], rng.below(3)
    gap = rng.pick(_BY_ZERO) * rng.pick([0.5, 1.0, 1.0, 2.0])
    low[axis], high[axis] = (-1.0, gap) if rng.one_in(2) else (1.0 + gap, 2.0)
    distance = rng.signed(rng.pick([1.0, EPSILON, 2.0 * EPSILON]))
    return AXES[axis] if rng.below(4) else rng.pick(AXES), (*low, *high), distance, [shape]


def step_heights(rng: Random) -> ByName:
    """Heights of both zeros and NaN come in every order."""
    tops = [0.0, -0.0, -0.0, 0.25, math.nan]
    shapes = [
        ("create", (2.0, -1.0, 0.0, 3.0, rng.pick(tops), 1.0)) for _ in range(rng.between(2, 4))
    ]
    body = box((0.0, 0.0, 0.0), (1.0, rng.uniform(0.5, 2.0), 1.0))
    return {"box": body, "shapes": shapes, "max_up_step": 0.5, "skip": -1.0}


def traverse(rng: Random) -> Values:
    """The game lengthens a ray by a margin, and then it ends just on the face of a cell."""
    start, end, axis = [0.5, 0.5, 0.5], [0.5, 0.5, 0.5], rng.below(3)
    start[axis] = rng.uniform(0.0, 0.9)
    end[axis] = rng.nudged((1.0 + EPSILON * start[axis]) / (1.0 + EPSILON))
    return tuple(start), tuple(end), 100


def sweep(rng: Random) -> Values:
    """The corner that leads ends on the faces of cells."""
    end = plus(_halves(rng), (float(rng.between(-9, 9)), 0.0, 0.0))
    return plus(end, _halves(rng)), end, box(end, plus(end, (1.0, 0.5, 1.0))), 100
