"""The library's answers about scalars, vectors, boxes and positions."""

from horizon.geometry import scalars as mth
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import AXES
from horizon.geometry.positions import BlockPos
from horizon.geometry.vec3 import Vec3
from horizon.java.integers import floor_int, floor_long
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import (
    DIRECTION_WORDS,
    aabb,
    axis,
    direction,
    position,
    put_aabb,
    put_position,
    put_vector,
    vector,
)


def sincos(f: Reader, out: Lines) -> None:
    radians = f.double()
    out.line(b"sincos").single(mth.sin(radians)).single(mth.cos(radians))


def scalars(f: Reader, out: Lines) -> None:
    a, b, c = f.double(), f.double(), f.double()
    out.line(b"lerp").double(mth.lerp(a, b, c))
    out.line(b"clamp").double(mth.clamp(a, b, c))
    out.line(b"floor").integer(floor_int(a)).integer(floor_long(a)).double(mth.frac(a))


def vec3(f: Reader, out: Lines) -> None:
    v = vector(f)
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


def vec3_pair(f: Reader, out: Lines) -> None:
    a, b, t = vector(f), vector(f), f.double()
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


def vec3_axis(f: Reader, out: Lines) -> None:
    v, side, amount, other = vector(f), direction(f), f.double(), axis(f)
    out.line(b"get").double(v[side.axis]).word(DIRECTION_WORDS[side.opposite])
    put_vector(out.line(b"with"), v.with_axis(side.axis, amount))
    put_vector(out.line(b"relative"), v.relative(side, amount))
    put_vector(out.line(b"align"), v.align(side.axis, other))


def vec3_rotate(f: Reader, out: Lines) -> None:
    v, radians = vector(f), f.single()
    put_vector(out.line(b"x"), v.x_rot(radians))
    put_vector(out.line(b"y"), v.y_rot(radians))
    put_vector(out.line(b"z"), v.z_rot(radians))


def look(f: Reader, out: Lines) -> None:
    put_vector(out.line(b"look"), Vec3.from_rotation(f.single(), f.single()))


def block_pos(f: Reader, out: Lines) -> None:
    a, b, side, steps = position(f), position(f), direction(f), f.int32()
    put_position(out.line(b"add"), a + b)
    put_position(out.line(b"subtract"), a - b)
    put_position(out.line(b"relative"), a.relative(side, steps))
    out.line(b"packed").integer(a.as_long()).flag(a == b)
    put_vector(put_vector(out.line(b"points"), a.corner()), a.center())
    put_aabb(out.line(b"block"), Aabb.of_block(a))
    put_aabb(out.line(b"blocks"), Aabb.of_blocks(a, b))


def aabb_pair(f: Reader, out: Lines) -> None:
    a, b = aabb(f), aabb(f)
    put_aabb(out.line(b"box"), a).flag(a.has_nan())
    put_vector(out.line(b"size"), a.size).double(a.mean_size)
    put_vector(put_vector(out.line(b"center"), a.center), a.bottom_center)
    put_aabb(out.line(b"intersect"), a & b).flag(a.intersects(b))
    put_aabb(out.line(b"minmax"), a | b).flag(a == b)
    out.line(b"distance").double(a.distance_to_sqr(b))


def aabb_vector(f: Reader, out: Lines) -> None:
    box, v = aabb(f), vector(f)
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


def aabb_next_deflated(f: Reader, out: Lines) -> None:
    put_aabb(out.line(b"box"), aabb(f).next_deflated())


def aabb_clip(f: Reader, out: Lines) -> None:
    put_vector(out.line(b"clip"), aabb(f).clip(vector(f), vector(f)))


def aabb_swept(f: Reader, out: Lines) -> None:
    box, movement, obstacles = aabb(f), vector(f), [aabb(f) for _ in range(f.byte())]
    out.line(b"collided").flag(box.collided_along_vector(movement, obstacles))
