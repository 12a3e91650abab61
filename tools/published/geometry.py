"""The `geometry` corpus: its commands about numbers, vectors, boxes and walks."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from horizon import geometry
from horizon.geometry import Aabb, Axis, BlockPos, Direction, Vec3, VoxelShape
from tools.published import shapes
from tools.published.arguments import Arguments, hit_line
from tools.published.notation import Line, or_none, single

_SINES = 65536


def answer(questions: Iterable[str]) -> Iterator[Line]:
    """Each question is a command, which may use the shapes that earlier ones made."""
    kept: list[VoxelShape] = []
    for number, question in enumerate(questions, 1):
        name, *words = question.split()
        yield "command", number, name
        yield from _COMMANDS[name](Arguments(words, kept))


def _trig_table(_: Arguments) -> Iterator[Line]:
    for index in range(_SINES):  # the angle halfway through an entry is sure to select it
        yield "sine", index, single(geometry.sin((index + 0.5) * math.tau / _SINES))


def _rotation(read: Arguments) -> Iterator[Line]:
    v, angle, pitch, yaw = read.vector(), read.double(), read.double(), read.double()
    mask, axis, side, amount = read.integer(), read.axis(), read.integer(), read.double()
    yield "trig", geometry.sin(angle), geometry.cos(angle)
    yield "rotate-x", v.x_rot(angle)
    yield "rotate-y", v.y_rot(angle)
    yield "rotate-z", v.z_rot(angle)
    yield "clockwise", v.rotate_clockwise_90()
    yield "look", Vec3.from_rotation(pitch, yaw)
    yield "rotation", v.rotation()
    yield "align", v.align(*(each for each in Axis if mask >> each & 1))
    yield "with", v.with_axis(axis, amount)
    yield "relative", v.relative(Direction(side), amount)


def _vec(read: Arguments) -> Iterator[Line]:
    a, b, t = read.vector(), read.vector(), read.double()
    yield "add", a + b
    yield "subtract", a - b
    yield "vector-to", a.vector_to(b)
    yield "multiply", a.multiply(b)
    yield "scale", a * t
    yield "normalize", a.normalize()
    yield "cross", a.cross(b)
    yield "lerp", a.lerp(b, t)
    yield "projected", a.projected_on(b)
    yield "reverse", -a
    yield "horizontal", a.horizontal()
    lengths = a.length_sqr(), a.length(), a.horizontal_distance_sqr(), a.horizontal_distance()
    yield "scalar", a.dot(b), lengths, a.distance_to_sqr(b), a.distance_to(b)
    yield "flags", a == b, a.is_finite(), a.closer_than(b, t), a.nearest_direction()
    yield "order", geometry.axis_step_order(a)


def _box(read: Arguments) -> Iterator[Line]:
    a, b, start, end, by = read.box(), read.box(), read.vector(), read.vector(), read.vector()
    axis, value = read.axis(), read.double()
    yield "bounds", a
    yield "move", a.move(by)
    yield "inflate", a.inflate(by)
    yield "deflate", a.deflate(by)
    yield "contract", a.contract(by)
    yield "expand", a.expand_towards(by)
    yield "intersect", a & b
    yield "union", a | b
    yield "next", a.next_deflated()
    yield "set-min", a.with_min(axis, value)
    yield "set-max", a.with_max(axis, value)
    yield "of-size", Aabb.of_size(start, by)
    yield "unit", Aabb.unit_cube(start)
    yield "center", a.center
    yield "bottom", a.bottom_center
    yield "size", a.size
    yield "distance", a.mean_size, a.distance_to_sqr(start), a.distance_to_sqr(b)
    yield "flags", a.intersects(b), start in a, a.has_nan(), a.collided_along_vector(by, [b])
    yield "clip", or_none(a.clip(start, end))
    yield hit_line(Aabb.clip_boxes([a, b], start, end))


def _block_box(read: Arguments) -> Iterator[Line]:
    a, b = read.position(), read.position()
    yield "block", Aabb.of_block(a)
    yield "encapsulate", Aabb.of_blocks(a, b)


def _traverse(read: Arguments) -> Iterator[Line]:
    walk, stop = geometry.traverse_blocks(read.vector(), read.vector()), read.integer()
    visits = list(islice(walk, stop or None))
    yield from (("visit", pos) for pos in visits)
    yield "traverse", visits[-1] if 0 < stop == len(visits) else "none", len(visits)


def _sweep(read: Arguments) -> Iterator[Line]:
    walk = geometry.sweep_intersected_blocks(read.vector(), read.vector(), read.box())
    stop = read.integer()
    visits = list(islice(walk, stop or None))
    yield from (("block-visit", pos, step) for pos, step in visits)
    yield "sweep", not 0 < stop == len(visits), len(visits)


def _block_iterate(read: Arguments) -> Iterator[Line]:
    a, b = read.position(), read.position()
    return _both_orders(read, lambda heading: geometry.blocks_between(a, b, towards=heading))


def _box_iterate(read: Arguments) -> Iterator[Line]:
    box = read.box()
    return _both_orders(read, lambda heading: geometry.blocks_in(box, towards=heading))


def _both_orders(
    read: Arguments, positions: Callable[[Vec3 | None], Iterator[BlockPos]]
) -> Iterator[Line]:
    heading, limit = read.vector(), read.integer()
    for label, towards in (("closed", None), ("direction", heading)):
        visits = list(islice(positions(towards), limit))
        yield from ((label, pos) for pos in visits)
        yield f"{label}-count", len(visits)


_COMMANDS: dict[str, Callable[[Arguments], Iterator[Line]]] = {
    "trig-table": _trig_table,
    "rotation": _rotation,
    "vec": _vec,
    "box": _box,
    "block-box": _block_box,
    "traverse": _traverse,
    "sweep": _sweep,
    "block-iterate": _block_iterate,
    "box-iterate": _box_iterate,
    **shapes.COMMANDS,
}
