"""A block's shapes as one entity meets them: the game's `CollisionContext`. None is no entity."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.behaviour.shapes import SCAFFOLDING, collision_at, shape_class, unknown_shape
from horizon.blocks.offsets import offset_at
from horizon.blocks.registry import names
from horizon.blocks.registry.states import BlockState, FluidState
from horizon.blocks.support import column
from horizon.blocks.view import BlockView
from horizon.geometry.scalars import FLOAT_EPSILON
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape, box
from horizon.java.floats import to_float
from horizon.java.integers import wrap_int
from horizon.world.entities import Entity

_SCAFFOLDING_FLOOR: Final = column(16.0, 0.0, 2.0)
_SNOW_THAT_CATCHES: Final = box(0.0, 0.0, 0.0, 1.0, to_float(0.9), 1.0)
_LAVA_UNDERFOOT: Final = column(16.0, 0.0, 8.0)
_FLUID_LEVELS: Final = [box(0.0, 0.0, 0.0, 1.0, to_float(n / 9.0), 1.0) for n in range(10)]
_BY_BLOCK_ENTITY: Final = ["MovingPistonBlock", "ShulkerBoxBlock"]


def _is_above(entity: Entity, y: i64, top: float) -> bool:
    """`isAbove`, of a shape with that top in the cell at height `y`."""
    return entity.position.y > float(y) + top - FLOAT_EPSILON


def collision_for(
    entity: Entity | None, state: BlockState, view: BlockView, x: i64, y: i64, z: i64
) -> VoxelShape:
    """`getCollisionShape(level, pos, context)`, relative to the block."""
    if "collision" not in state.block.data.contextual:
        return collision_at(state, view, x, y, z)
    owner = shape_class(state.block)
    if owner == "LiquidBlock":
        return EMPTY if entity is None else _liquid(entity, state, view, x, y, z)
    if owner == "PowderSnowBlock":
        return EMPTY if entity is None else _powder_snow(entity, y)
    if owner == "ScaffoldingBlock":
        return SCAFFOLDING if entity is None else _scaffolding(entity, state, y)
    if owner in _BY_BLOCK_ENTITY:
        return collision_at(state, view, x, y, z)
    raise unknown_shape(state.block)


def _liquid(
    entity: Entity, state: BlockState, view: BlockView, x: i64, y: i64, z: i64
) -> VoxelShape:
    if not (entity.walks_on_lava and state["level"] == "0" and _is_above(entity, y, 0.5)):
        return EMPTY
    lava = state.registry.fluid_tag("lava") in state.fluid.tags
    return _LAVA_UNDERFOOT if lava and not _is_covered(state.fluid, view, x, y, z) else EMPTY


def _powder_snow(entity: Entity, y: i64) -> VoxelShape:
    if entity.fall_distance > 2.5:
        return _SNOW_THAT_CATCHES
    walking = entity.walks_on_powder_snow and _is_above(entity, y, 1.0) and not entity.descending
    return BLOCK if entity.falling_block or walking else EMPTY


def _scaffolding(entity: Entity, state: BlockState, y: i64) -> VoxelShape:
    if _is_above(entity, y, 1.0) and not entity.descending:
        return SCAFFOLDING
    hanging = state["distance"] != "0" and state.has("bottom")
    return _SCAFFOLDING_FLOOR if hanging and _is_above(entity, y, 0.0) else EMPTY


def outline_for(
    entity: Entity | None, state: BlockState, view: BlockView, x: i64, y: i64, z: i64
) -> VoxelShape:
    """`getShape(level, pos, context)`: what a player's crosshair picks."""
    block = state.block
    if "outline" in block.data.contextual:
        owner = shape_class(block)
        if owner == "ShulkerBoxBlock":
            return collision_at(state, view, x, y, z)
        if owner != "LightBlock" and owner != "ScaffoldingBlock":
            raise unknown_shape(block)
        if entity is not None and names.qualified(entity.held_item) == block.name:
            return BLOCK
    shape = block.registry.shapes[block.data.outline[state.place]]
    return shape.move(offset_at(state, x, z)) if block.data.outline_moves else shape


def interaction_shape(state: BlockState) -> VoxelShape:
    """`getInteractionShape`, which can change the face that a ray is said to hit."""
    return state.registry.shapes[state.block.data.interaction[state.place]]


def fluid_shape(fluid: FluidState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
    """`FluidState.getShape`, as when first asked: the game then keeps that height for good."""
    return BLOCK if _is_covered(fluid, view, x, y, z) else _FLUID_LEVELS[fluid.amount]


def _is_covered(fluid: FluidState, view: BlockView, x: i64, y: i64, z: i64) -> bool:
    return view.fluid_state(x, wrap_int(y + 1), z).family == fluid.family
