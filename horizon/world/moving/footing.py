"""Which block an entity stands on, and how that block changes its speed and its jump."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.behaviour.motion import BlockMotion
from horizon.geometry.aabb import Aabb
from horizon.geometry.scalars import FLOAT_EPSILON
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.java.integers import floor_int
from horizon.world.entities import Entity
from horizon.world.moving.surroundings import Surroundings

TREAD_DEPTH: Final = to_float(0.2)
"""How far under the feet the block lies that is landed and stepped on: `getOnPosLegacy`."""


def find_support(around: Surroundings, entity: Entity, moved: Vec3) -> None:
    """`checkSupportingBlock`: one that has just walked off a block still stands on that one."""
    if not entity.on_ground:
        entity.supporting_block, entity.on_ground_without_block = None, False
        return
    box = entity.box
    sole = Aabb(box.min_x, box.min_y - 1.0e-6, box.min_z, box.max_x, box.min_y, box.max_z)
    support = around.level.supporting_block(entity, sole)
    if support is None and not entity.on_ground_without_block:
        support = around.level.supporting_block(entity, sole.move(Vec3(-moved.x, 0.0, -moved.z)))
    entity.supporting_block, entity.on_ground_without_block = support, support is None


def cell_under(around: Surroundings, entity: Entity, depth: float) -> tuple[i64, i64, i64]:
    """`getOnPos`: returns the cell that far under the feet, in the supporting block's column.

    Fences, walls and gates stand higher than their cell, so they are taken wherever they are.
    """
    feet, support = entity.position, entity.supporting_block
    if support is None:
        return floor_int(feet.x), floor_int(feet.y - depth), floor_int(feet.z)
    if depth > FLOAT_EPSILON:
        block = around.motion_at(support.x, support.y, support.z)
        if not (block.is_wall_or_gate or (block.is_fence and depth <= 0.5)):
            return support.x, floor_int(feet.y - depth), support.z
    return support.x, support.y, support.z


def block_under(around: Surroundings, entity: Entity, depth: float) -> BlockMotion:
    """Returns the block in `cell_under`."""
    x, y, z = cell_under(around, entity, depth)
    return around.motion_at(x, y, z)


def floor_block(around: Surroundings, entity: Entity) -> BlockMotion:
    """Returns the block at `getBlockPosBelowThatAffectsMyMovement`."""
    return block_under(around, entity, entity.traits.floor_depth)


def block_at_feet(around: Surroundings, entity: Entity) -> BlockMotion:
    """`getInBlockState`: returns the block that the feet are in."""
    feet = entity.position
    return around.motion_at(floor_int(feet.x), floor_int(feet.y), floor_int(feet.z))


def jump_factor(around: Surroundings, entity: Entity) -> float:
    """`getBlockJumpFactor`: returns that of the block at the feet, or else of the floor."""
    here = block_at_feet(around, entity).material.jump_factor
    return floor_block(around, entity).material.jump_factor if here == 1.0 else here


def speed_factor(around: Surroundings, entity: Entity) -> float:
    """`getBlockSpeedFactor`: is found as the jump factor is, but water hides the floor."""
    if entity.flying or entity.gliding:
        return 1.0
    here = block_at_feet(around, entity)
    factor = here.material.speed_factor
    if factor == 1.0 and not here.is_open_water:
        factor = floor_block(around, entity).material.speed_factor
    if not entity.traits.living:
        return factor
    regained = to_float(entity.traits.movement_efficiency * to_float(1.0 - factor))
    return to_float(factor + regained)
