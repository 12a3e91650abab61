"""The library's side of the `collision` suite."""

from horizon.blocks.registry.states import BlockState
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Axis
from horizon.geometry.positions import BlockPos
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import Vec3
from horizon.parity.errors import OutOfScopeError
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import put_hit, put_shape, put_vector


def _collision(state: BlockState) -> VoxelShape:
    shape = state.cached_collision
    if shape is None:
        raise OutOfScopeError
    return shape


def cached_shape(out: Lines, state: BlockState) -> None:
    shape = state.cached_collision
    out.line(b"state").word(state.name.encode()).flag(shape is not None)
    if shape is not None:
        put_shape(out, shape)


def same_shape(out: Lines, a: BlockState, b: BlockState) -> None:
    out.line(b"same").flag(_collision(a) is _collision(b))


def placed_query(
    out: Lines,
    state: BlockState,
    pos: BlockPos,
    axis: Axis,
    box: Aabb,
    distance: float,
    start: Vec3,
    end: Vec3,
    point: Vec3,
) -> None:
    local = _collision(state)
    placed = local.move(pos.corner())
    out.line(b"extent")
    for each in range(3):
        out.double(placed.min(each)).double(placed.max(each))
    out.line(b"collide").double(placed.collide(axis, box, distance))
    put_hit(out.line(b"hit"), local.clip(start, end, pos))
    put_vector(out.line(b"closest"), placed.closest_point_to(point))
    out.line(b"boxes").integer(len(placed.box_list()))
