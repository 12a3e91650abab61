"""Fixtures for scalars, vectors, boxes and positions."""

from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import (
    AXES,
    FLOAT_EPSILON,
    SIDES,
    Point,
    awkward,
    box,
    box_near,
    cell,
    coordinate,
    corner_of,
    heading,
    near_block,
    number,
    origin,
    plus,
    scaled,
    segment,
    spoiled,
    vector,
)

_ENTRIES_PER_RADIAN = 10430.378350470453


def sine_table(rng: Random) -> Values:
    """Give the middle of every entry, in a scattered order."""
    entry = rng.index * 40503 % 65536
    return ((float(entry) + 0.5) / _ENTRIES_PER_RADIAN,)


def sincos(rng: Random) -> Values:
    if rng.one_in(30):
        return (awkward(rng),)
    if rng.one_in(2):  # the edge between two entries
        return (rng.nudged(float(rng.between(-200_000, 200_000)) / _ENTRIES_PER_RADIAN),)
    return (rng.uniform(-1.0, 1.0) * float(1 << rng.below(56)),)


def scalars(rng: Random) -> Values:
    return vector(rng, 3)


def vec3(rng: Random) -> Values:
    kind = rng.below(8)
    if kind == 0:  # as long as the shortest vector that normalises
        short = rng.signed(rng.nudged(FLOAT_EPSILON))
        return (_turned(rng, (short, rng.uniform(0.0, 1e-14), 0.0)),)
    if kind == 1:  # a tie between axes that only floats see
        x = rng.uniform(-2.0, 2.0)
        return (_turned(rng, (x, rng.signed(rng.nudged(x)), rng.uniform(-1.0, 1.0) * x)),)
    return (vector(rng),)


def _turned(rng: Random, v: Point) -> Point:
    x, y, z = v
    return rng.pick([(x, y, z), (y, z, x), (z, x, y)])


def vec3_pair(rng: Random) -> Values:
    a, kind = vector(rng), rng.below(10)
    if kind == 0:  # equal, or nearly
        b = plus(a, (rng.signed(0.0), rng.signed(0.0), rng.signed(0.0)))
    elif kind == 1:
        b = spoiled(rng, a, 3)
    elif kind == 2:
        b = scaled(vector(rng), 0.0)
    else:
        b = plus(a, _turned(rng, (1.0, 0.0, 0.0))) if kind == 3 else vector(rng)
    return a, b, 1.0 if kind == 3 else number(rng)


def vec3_axis(rng: Random) -> Values:
    return vector(rng, 4), rng.pick(SIDES), number(rng), rng.pick(AXES)


def vec3_rotate(rng: Random) -> Values:
    return vector(rng, 12), awkward(rng) if rng.one_in(8) else rng.uniform(-20.0, 20.0)


def look(rng: Random) -> Values:
    return _degrees(rng), _degrees(rng)


def _degrees(rng: Random) -> float:
    if rng.one_in(6):
        return awkward(rng) if rng.one_in(2) else float(45 * rng.between(-8, 8))
    return rng.uniform(-180.0, 180.0) * float(1 << rng.below(12))


def block_pos(rng: Random) -> Values:
    a = cell(rng)
    return a, a if rng.one_in(10) else cell(rng), rng.pick(SIDES), coordinate(rng)


def one_box(rng: Random) -> Values:
    return (box_near(rng, origin(rng), 6),)


def aabb_pair(rng: Random) -> Values:
    at = origin(rng)
    if rng.one_in(8):  # one box, twice or nearly
        low, high = plus(at, near_block(rng)), plus(at, near_block(rng))
        return tuple([box(spoiled(rng, low, 12), spoiled(rng, high, 12)) for _ in range(2)])
    return box_near(rng, at, 16), box_near(rng, at, 16)


def _mostly_zeros(rng: Random, count: int) -> Values:
    return tuple(
        [rng.signed(rng.uniform(0.0, 2.0) if rng.one_in(3) else 0.0) for _ in range(count)]
    )


def aabb_vector(rng: Random) -> Values:
    if rng.one_in(16):  # adding a zero is not the same as leaving a face alone
        return _mostly_zeros(rng, 6), _mostly_zeros(rng, 3)
    at = origin(rng)
    near = box_near(rng, at, 16)
    return near, spoiled(rng, plus(at, near_block(rng)), 12) if rng.one_in(2) else vector(rng)


def _wide_box(rng: Random, at: Point) -> Values:
    return box_near(rng, at, 40) if rng.one_in(2) else box(at, plus(at, (1.0, 1.0, 1.0)))


def aabb_clip(rng: Random) -> Values:
    at = origin(rng)
    target = _wide_box(rng, at)
    start, end = segment(rng, at)
    return target, start, end


def aabb_clip_boxes(rng: Random) -> Values:
    at = cell(rng)
    boxes = [_wide_box(rng, (0.0, 0.0, 0.0)) for _ in range(rng.below(4))]
    start, end = segment(rng, corner_of(at))
    return boxes, start, end, at


def aabb_swept(rng: Random) -> Values:
    at = origin(rng)
    moving, movement = box_near(rng, at, 60), spoiled(rng, heading(rng, 2.0), 40)
    obstacles = [
        _wide_box(rng, plus(at, (float(rng.between(-1, 1)), float(rng.between(-1, 1)), 0.0)))
        for _ in range(rng.below(4))
    ]
    return moving, movement, obstacles
