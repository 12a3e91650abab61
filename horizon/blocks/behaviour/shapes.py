"""The column of shapes. The export holds most, and a rule gives each of the rest.

Hot loops call the functions that take x, y and z. Every shape is relative to its block.
"""

from typing import Final, SupportsIndex, final

from mypy_extensions import i64

from horizon.blocks.behaviour.column import Column
from horizon.blocks.behaviour.shape_rules import by_entity, by_place
from horizon.blocks.behaviour.shape_rules.rule import SHAPE_METHODS, Shapes, exported_outline
from horizon.blocks.block_entities import MovingPiston
from horizon.blocks.context import CollisionContext
from horizon.blocks.errors import ViewError
from horizon.blocks.offsets import offset_at
from horizon.blocks.registry.states import BlockState
from horizon.blocks.support import SUPPORT_TYPES, SupportType, as_support_type, is_supporting
from horizon.blocks.view import BlockView
from horizon.geometry.directions import DIRECTIONS, DirectionLike, as_direction
from horizon.geometry.positions import PosLike, as_block_pos
from horizon.geometry.shape import EMPTY, VoxelShape
from horizon.geometry.vec3 import Vec3

MAX_NESTED_PISTONS: Final = 32


@final
class Piston(Shapes):
    """A moving piston has the shapes of other blocks, so its rule lives beside the column."""

    def collision(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return _piston(view.block_entity(x, y, z), view, x, y, z, MAX_NESTED_PISTONS)


SHAPES: Final = Column[Shapes](
    SHAPE_METHODS, by_place.ROWS, by_entity.ROWS, {"MovingPistonBlock": Piston}
)


def _piston(piston: object, view: BlockView, x: i64, y: i64, z: i64, spare: i64) -> VoxelShape:
    """The shape that a block entity gives a moving piston, which is empty for any other kind."""
    if not isinstance(piston, MovingPiston):
        return EMPTY
    base = piston.stationary_state()
    stationary = EMPTY if base is None else collision_at(base, view, x, y, z)
    if piston.progress < 1.0 and view.piston_exclusion() is piston.movement_direction:
        return stationary
    state = piston.moving_state()
    if state.cached_collision is not None or not isinstance(SHAPES.of(state), Piston):
        moving = collision_at(state, view, x, y, z)
    elif spare:
        moving = _piston(view.block_entity(x, y, z), view, x, y, z, spare - 1)
    else:  # the game overflows its stack
        raise ViewError(f"the piston at {x} {y} {z} moves a moving piston without end; fix `moved`")
    return stationary | moving.move(piston.offset_for(piston.progress))


def collision_at(state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
    """`getCollisionShape(level, pos)`: what stops movement when no entity is involved."""
    cached = state.cached_collision
    return cached if cached is not None else SHAPES.of(state).collision(view, x, y, z)


def support_at(state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
    """`getBlockSupportShape`: what holds other blocks up."""
    cached = state.cached_support
    return cached if cached is not None else SHAPES.of(state).support(view, x, y, z)


def collision_for(
    entity: CollisionContext | None, state: BlockState, view: BlockView, x: i64, y: i64, z: i64
) -> VoxelShape:
    """`getCollisionShape(level, pos, context)`, where None is the empty context."""
    if state.has_fixed_collision:
        return collision_at(state, view, x, y, z)
    rule = SHAPES.of(state)
    if entity is None:
        return rule.collision(view, x, y, z)
    return rule.collision_for(entity, view, x, y, z)


def outline_for(
    entity: CollisionContext | None, state: BlockState, view: BlockView, x: i64, y: i64, z: i64
) -> VoxelShape:
    """`getShape(level, pos, context)`: what a player's crosshair picks."""
    if "outline" in state.block.data.contextual:
        return SHAPES.of(state).outline(entity, view, x, y, z)
    return exported_outline(state, x, z)


def interaction_shape(state: BlockState) -> VoxelShape:
    """`getInteractionShape`, which can change the face that a ray is said to hit."""
    return state.registry.shapes[state.block.data.interaction[state.place]]


def sturdy_at(
    state: BlockState, view: BlockView, x: i64, y: i64, z: i64, side: i64, kind: i64
) -> bool:
    """`isFaceSturdy`, with the numbers of a `Direction` and a `SupportType`."""
    faces = state.support_faces
    if faces is not None:
        return faces.supports(side, kind)
    return is_supporting(support_at(state, view, x, y, z), DIRECTIONS[side], SUPPORT_TYPES[kind])


def collision_face_full_at(
    state: BlockState, view: BlockView, x: i64, y: i64, z: i64, side: i64
) -> bool:
    """`Block.isFaceFull`, of the collision shape."""
    faces = state.collision_faces
    if faces is not None:
        return faces.supports(side, SupportType.FULL)
    return is_supporting(collision_at(state, view, x, y, z), DIRECTIONS[side])


def collision_shape(state: BlockState, view: BlockView, pos: PosLike) -> VoxelShape:
    """`getCollisionShape(level, pos)`: what stops movement, relative to the block."""
    at = as_block_pos(pos)
    return collision_at(state, view, at.x, at.y, at.z)


def support_shape(state: BlockState, view: BlockView, pos: PosLike) -> VoxelShape:
    """`getBlockSupportShape`: what holds other blocks up, relative to the block."""
    at = as_block_pos(pos)
    return support_at(state, view, at.x, at.y, at.z)


def is_face_sturdy(
    state: BlockState,
    view: BlockView,
    pos: PosLike,
    side: DirectionLike,
    kind: SupportsIndex = SupportType.FULL,
) -> bool:
    """`isFaceSturdy`: whether that side of the block gives that kind of support."""
    at = as_block_pos(pos)
    return sturdy_at(state, view, at.x, at.y, at.z, as_direction(side), as_support_type(kind))


def piston_shape(piston: MovingPiston, view: BlockView, pos: PosLike) -> VoxelShape:
    """`PistonMovingBlockEntity.getCollisionShape`: the moved block, and any base that stays."""
    at = as_block_pos(pos)
    return _piston(piston, view, at.x, at.y, at.z, MAX_NESTED_PISTONS)


def block_offset(state: BlockState, pos: PosLike) -> Vec3:
    """`getOffset`: how far a plant or a speleothem is shifted at that position."""
    at = as_block_pos(pos)
    return offset_at(state, at.x, at.z)
