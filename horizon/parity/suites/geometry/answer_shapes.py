"""The library's answers about voxel shapes."""

from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import AXES, Axis
from horizon.geometry.errors import EmptyShapeError
from horizon.geometry.movement import block_floor_height, collide
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.positions import BlockPos
from horizon.geometry.shape import VoxelShape
from horizon.geometry.shape import box as box_shape
from horizon.geometry.vec3 import Vec3
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import put_aabb, put_hit, put_shape, put_vector


def shape_box(out: Lines, corners: tuple[float, ...]) -> None:
    put_shape(out, box_shape(*corners))


def shape_build(out: Lines, shape: VoxelShape) -> None:
    put_shape(out, shape)
    out.line(b"extent")
    for each in AXES:
        out.double(shape.min(each)).double(shape.max(each))
    put_shape(out, shape.optimize())
    put_aabb(out.line(b"bounds"), shape.bounds())


def shape_join(out: Lines, op: BooleanOp, a: VoxelShape, b: VoxelShape | None) -> None:
    b = a if b is None else b
    out.line(b"not_empty").flag(a.join_is_not_empty(b, op))
    joined = a.join_unoptimized(b, op)
    out.line(b"operand").flag(joined is a).flag(joined is b)
    put_shape(out, joined)
    put_shape(out, a.join(b, op))


def shape_collide(
    out: Lines, axis: Axis, box: Aabb, distance: float, shapes: list[VoxelShape]
) -> None:
    out.line(b"all").double(collide(axis, box, shapes, distance))
    for each in shapes:
        out.line(b"one").double(each.collide(axis, box, distance))


def shape_clip(out: Lines, shape: VoxelShape, start: Vec3, end: Vec3, pos: BlockPos) -> None:
    hit = shape.clip(start, end, pos)
    put_hit(out.line(b"hit"), hit)


def shape_point(out: Lines, shape: VoxelShape, point: Vec3) -> None:
    for each in AXES:
        low, high = shape.column(each, point[(each + 1) % 3], point[(each + 2) % 3])
        out.line(b"column").double(low).double(high)
    try:
        closest = shape.closest_point_to(point)
    except EmptyShapeError:
        out.line(b"error").word(b"NullPointerException")
    else:
        put_vector(out.line(b"closest"), closest)


def floor_height(out: Lines, shape: VoxelShape, below: VoxelShape) -> None:
    calls: list[VoxelShape] = []

    def read_below() -> VoxelShape:
        calls.append(below)
        return below

    out.line(b"floor").double(block_floor_height(shape, read_below)).integer(len(calls))


def shape_index(out: Lines, shape: VoxelShape, point: Vec3) -> None:
    out.line(b"index")
    for each in AXES:
        out.integer(shape.find_index(each, point[each]))
