"""A block's shapes as an `Entity` meets them. None is no entity."""

from mypy_extensions import i64

from horizon.blocks.behaviour import shapes
from horizon.blocks.behaviour.shapes import interaction_shape
from horizon.blocks.context import CollisionContext
from horizon.blocks.fluids import fluid_shape
from horizon.blocks.registry.states import BlockState
from horizon.blocks.view import BlockView
from horizon.geometry.shape import VoxelShape
from horizon.world.entities import Entity

__all__ = ["collision_for", "fluid_shape", "interaction_shape", "outline_for"]


def _context(entity: Entity | None) -> CollisionContext | None:
    if entity is None:
        return None
    return CollisionContext(
        entity.position.y,
        descending=entity.descending,
        fall_distance=entity.fall_distance,
        falling_block=entity.falling_block,
        walks_on_powder_snow=entity.walks_on_powder_snow,
        walks_on_lava=entity.walks_on_lava,
        held_item=entity.held_item,
    )


def collision_for(
    entity: Entity | None, state: BlockState, view: BlockView, x: i64, y: i64, z: i64
) -> VoxelShape:
    """`getCollisionShape(level, pos, context)`, relative to the block."""
    return shapes.collision_for(_context(entity), state, view, x, y, z)


def outline_for(
    entity: Entity | None, state: BlockState, view: BlockView, x: i64, y: i64, z: i64
) -> VoxelShape:
    """`getShape(level, pos, context)`: what a player's crosshair picks."""
    return shapes.outline_for(_context(entity), state, view, x, y, z)
