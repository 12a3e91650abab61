"""The library's answers about voxel shapes."""

from horizon.geometry.directions import AXES
from horizon.geometry.errors import EmptyShapeError
from horizon.geometry.movement import block_floor_height, collide
from horizon.geometry.shape import VoxelShape, box
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import (
    aabb,
    axis,
    operator,
    position,
    put_aabb,
    put_hit,
    put_shape,
    put_vector,
    shape,
    shapes,
    vector,
)


def shape_box(f: Reader, out: Lines) -> None:
    put_shape(out, box(f.double(), f.double(), f.double(), f.double(), f.double(), f.double()))


def shape_build(f: Reader, out: Lines) -> None:
    built = shape(f)
    put_shape(out, built)
    out.line(b"extent")
    for each in AXES:
        out.double(built.min(each)).double(built.max(each))
    put_shape(out, built.optimize())
    put_aabb(out.line(b"bounds"), built.bounds())


def shape_join(f: Reader, out: Lines) -> None:
    op, a = operator(f), shape(f)
    b = shape(f) if f.flag() else a
    out.line(b"not_empty").flag(a.join_is_not_empty(b, op))
    joined = a.join_unoptimized(b, op)
    out.line(b"operand").flag(joined is a).flag(joined is b)
    put_shape(out, joined)
    put_shape(out, a.join(b, op))


def shape_collide(f: Reader, out: Lines) -> None:
    along, moving, distance, obstacles = axis(f), aabb(f), f.double(), shapes(f)
    out.line(b"all").double(collide(along, moving, obstacles, distance))
    for each in obstacles:
        out.line(b"one").double(each.collide(along, moving, distance))


def shape_clip(f: Reader, out: Lines) -> None:
    hit = shape(f).clip(vector(f), vector(f), position(f))
    put_hit(out.line(b"hit"), hit)


def shape_point(f: Reader, out: Lines) -> None:
    built, point = shape(f), vector(f)
    for each in AXES:
        low, high = built.column(each, point[(each + 1) % 3], point[(each + 2) % 3])
        out.line(b"column").double(low).double(high)
    try:
        closest = built.closest_point_to(point)
    except EmptyShapeError:
        out.line(b"error").word(b"NullPointerException")
    else:
        put_vector(out.line(b"closest"), closest)


def floor_height(f: Reader, out: Lines) -> None:
    upper, lower = shape(f), shape(f)
    calls: list[VoxelShape] = []

    def below() -> VoxelShape:
        calls.append(lower)
        return lower

    out.line(b"floor").double(block_floor_height(upper, below)).integer(len(calls))
