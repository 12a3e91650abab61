"""`LocalPlayer.moveTowardsClosestSpace`: a player inside a block is pushed out sideways."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.block_entities import ShulkerBox
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Direction, step_x, step_z
from horizon.geometry.positions import BlockPos
from horizon.geometry.scalars import EPSILON
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import DOUBLE_MAX
from horizon.java.integers import floor_int
from horizon.world.entities import Entity
from horizon.world.moving.surroundings import Surroundings
from horizon.world.storage.kinds import COLLIDING

_PUSH: Final = 0.1
_WAYS_OUT: Final = [Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH]


def push_out_of_blocks(around: Surroundings, player: Entity) -> None:
    """Tests four points near the corners of its box. A later one overrules an earlier one."""
    feet, box, reach = player.position, player.box, player.width * 0.35
    west, east, north, south = feet.x - reach, feet.x + reach, feet.z - reach, feet.z + reach
    if around.has_any(COLLIDING, Aabb(west, box.min_y, north, east, box.max_y, south)):
        _push_out_at(around, player, west, south)
        _push_out_at(around, player, west, north)
        _push_out_at(around, player, east, north)
        _push_out_at(around, player, east, south)


def _push_out_at(around: Surroundings, player: Entity, x: float, z: float) -> None:
    """Sets the velocity towards the nearest free side of the column that holds the point."""
    column_x, column_z = floor_int(x), floor_int(z)
    if not _suffocates_in(around, player, column_x, column_z):
        return
    velocity, nearest = player.velocity, DOUBLE_MAX
    for side in _WAYS_OUT:
        inside = x - float(column_x) if step_x(side) else z - float(column_z)
        rising = side is Direction.EAST or side is Direction.SOUTH
        distance, push = (1.0 - inside, _PUSH) if rising else (inside, -_PUSH)
        if distance < nearest and not _suffocates_in(
            around, player, column_x + step_x(side), column_z + step_z(side)
        ):
            nearest = distance
            player.set_velocity(
                Vec3(push, velocity.y, velocity.z)
                if step_x(side)
                else Vec3(velocity.x, velocity.y, push)
            )


def _suffocates_in(around: Surroundings, player: Entity, x: i64, z: i64) -> bool:
    """`suffocatesAt` says whether a block that suffocates is in the column, at its height."""
    box = player.box
    for y in range(floor_int(box.min_y), floor_int(box.max_y) + 1):
        if around.motion_at(x, y, z).material.suffocates and _is_met(around, player, x, y, z):
            return True
    return False


def _is_met(around: Surroundings, player: Entity, x: i64, y: i64, z: i64) -> bool:
    """Says whether the block's shape reaches the player's height. An open box lets it breathe."""
    box, level = player.box, around.level
    lid = level.view.block_entity(x, y, z)
    if isinstance(lid, ShulkerBox) and lid.status != "closed":
        return False
    column = Aabb(float(x), box.min_y, float(z), float(x) + 1.0, box.max_y, float(z) + 1.0)
    return BlockPos(x, y, z) in level.blocks_met(column.deflate(EPSILON), player)
