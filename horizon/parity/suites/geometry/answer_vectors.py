"""The library's answers about scalars, vectors, boxes and positions."""

from horizon.geometry import scalars as mth
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import AXES, Axis, Direction
from horizon.geometry.positions import BlockPos
from horizon.geometry.vec3 import Vec3
from horizon.java.integers import floor_int, floor_long
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import (
    DIRECTION_WORDS,
    put_aabb,
    put_hit,
    put_position,
    put_vector,
)


def sincos(out: Lines, radians: float) -> None:
    out.line(b"sincos").single(mth.sin(radians)).single(mth.cos(radians))


def scalars(out: Lines, a: float, b: float, c: float) -> None:
    out.line(b"lerp").double(mth.lerp(a, b, c))
    out.line(b"clamp").double(mth.clamp(a, b, c))
    out.line(b"floor").integer(floor_int(a)).integer(floor_long(a)).double(mth.frac(a))


def vec3(out: Lines, v: Vec3) -> None:
    put_vector(out.line(b"normalize"), v.normalize())
    put_vector(out.line(b"reverse"), -v)
    put_vector(out.line(b"horizontal"), v.horizontal())
    put_vector(out.line(b"clockwise"), v.rotate_clockwise_90())
    out.line(b"length").double(v.length()).double(v.length_sqr()).flag(v.is_finite())
    out.line(b"reach").double(v.horizontal_distance()).double(v.horizontal_distance_sqr())
    pitch, yaw = v.rotation()
    out.line(b"rotation").single(pitch).single(yaw)
    out.line(b"nearest").word(DIRECTION_WORDS[v.nearest_direction()])
    put_position(out.line(b"containing"), BlockPos.containing(v))


def vec3_pair(out: Lines, a: Vec3, b: Vec3, t: float) -> None:
    put_vector(out.line(b"add"), a + b)
    put_vector(out.line(b"subtract"), a - b)
    put_vector(out.line(b"to"), a.vector_to(b))
    put_vector(out.line(b"multiply"), a.multiply(b))
    put_vector(out.line(b"scale"), a * t)
    put_vector(out.line(b"cross"), a.cross(b))
    put_vector(out.line(b"lerp"), a.lerp(b, t))
    put_vector(out.line(b"project"), a.projected_on(b))
    out.line(b"dot").double(a.dot(b)).flag(a == b)
    out.line(b"distance").double(a.distance_to(b)).double(a.distance_to_sqr(b))
    out.flag(a.closer_than(b, t))


def vec3_axis(out: Lines, v: Vec3, side: Direction, amount: float, other: Axis) -> None:
    out.line(b"get").double(v[side.axis]).word(DIRECTION_WORDS[side.opposite])
    put_vector(out.line(b"with"), v.with_axis(side.axis, amount))
    put_vector(out.line(b"relative"), v.relative(side, amount))
    put_vector(out.line(b"align"), v.align(side.axis, other))


def vec3_rotate(out: Lines, v: Vec3, radians: float) -> None:
    put_vector(out.line(b"x"), v.x_rot(radians))
    put_vector(out.line(b"y"), v.y_rot(radians))
    put_vector(out.line(b"z"), v.z_rot(radians))


def look(out: Lines, pitch: float, yaw: float) -> None:
    put_vector(out.line(b"look"), Vec3.from_rotation(pitch, yaw))


def block_pos(out: Lines, a: BlockPos, b: BlockPos, side: Direction, steps: int) -> None:
    put_position(out.line(b"add"), a + b)
    put_position(out.line(b"subtract"), a - b)
    put_position(out.line(b"relative"), a.relative(side, steps))
    out.line(b"packed").integer(a.as_long()).flag(a == b)
    put_vector(put_vector(out.line(b"points"), a.corner()), a.center())
    put_aabb(out.line(b"block"), Aabb.of_block(a))
    put_aabb(out.line(b"blocks"), Aabb.of_blocks(a, b))


def aabb_pair(out: Lines, a: Aabb, b: Aabb) -> None:
    put_aabb(out.line(b"box"), a).flag(a.has_nan())
    put_vector(out.line(b"size"), a.size).double(a.mean_size)
    put_vector(put_vector(out.line(b"center"), a.center), a.bottom_center)
    put_aabb(out.line(b"intersect"), a & b).flag(a.intersects(b))
    put_aabb(out.line(b"minmax"), a | b).flag(a == b)
    out.line(b"distance").double(a.distance_to_sqr(b))


def aabb_vector(out: Lines, box: Aabb, v: Vec3) -> None:
    put_aabb(out.line(b"move"), box.move(v))
    put_aabb(out.line(b"expand"), box.expand_towards(v))
    put_aabb(out.line(b"contract"), box.contract(v))
    put_aabb(out.line(b"inflate"), box.inflate(v))
    put_aabb(out.line(b"deflate"), box.deflate(v.x))
    put_aabb(out.line(b"of_size"), Aabb.of_size(box.low, v))
    put_aabb(out.line(b"unit"), Aabb.unit_cube(v))
    out.line(b"point").flag(v in box).double(box.distance_to_sqr(v))
    out.flag(box.intersects_block(BlockPos.containing(v)))
    for each in AXES:
        put_aabb(out.line(b"set"), box.with_min(each, v[each]))
        put_aabb(out, box.with_max(each, v[each]))


def aabb_next_deflated(out: Lines, box: Aabb) -> None:
    put_aabb(out.line(b"box"), box.next_deflated())


def aabb_clip(out: Lines, box: Aabb, start: Vec3, end: Vec3) -> None:
    put_vector(out.line(b"clip"), box.clip(start, end))


def aabb_ends(out: Lines, box: Aabb) -> None:
    for each in AXES:
        out.line(b"ends").double(box.min(each)).double(box.max(each))


def aabb_clip_boxes(out: Lines, boxes: list[Aabb], start: Vec3, end: Vec3, pos: BlockPos) -> None:
    hit = Aabb.clip_boxes(boxes, start, end, pos)
    put_hit(out.line(b"hit"), hit)


def aabb_swept(out: Lines, box: Aabb, movement: Vec3, obstacles: list[Aabb]) -> None:
    out.line(b"collided").flag(box.collided_along_vector(movement, obstacles))
