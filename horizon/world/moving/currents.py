"""`FlowingFluid`: how high a fluid stands in its cell, and which way it flows."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.behaviour.motion import BlockMotion
from horizon.geometry.directions import Direction, step_x, step_z
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.world.moving.surroundings import Surroundings

_SOURCE_HEIGHT: Final = to_float(8.0 / 9.0)
_DOWN_A_WALL: Final = Vec3(0.0, -6.0, 0.0)
_SIDES: Final = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST]


def fluid_height(around: Surroundings, block: BlockMotion, x: i64, y: i64, z: i64) -> float:
    """`getHeight`: a cell is full if the same fluid is above it."""
    return 1.0 if _holds_same(around.motion_at(x, y + 1, z), block) else block.fluid_height


def current_at(around: Surroundings, block: BlockMotion, x: i64, y: i64, z: i64) -> Vec3:
    """`getFlow`: returns the unit vector towards lower fluid, or zero where it is level."""
    north, south = _slope(around, block, x, y, z - 1), _slope(around, block, x, y, z + 1)
    west, east = _slope(around, block, x - 1, y, z), _slope(around, block, x + 1, y, z)
    current = Vec3(east - west, 0.0, south - north)
    if block.is_falling and _runs_down_a_wall(around, block, x, y, z):
        current = current.normalize() + _DOWN_A_WALL
    return current.normalize()


def _holds_same(other: BlockMotion, block: BlockMotion) -> bool:
    return other.has_fluid and other.is_water == block.is_water


def _slope(around: Surroundings, block: BlockMotion, x: i64, y: i64, z: i64) -> float:
    """Returns how much lower the fluid is in that neighbouring cell, or in the one under it."""
    beside = around.motion_at(x, y, z)
    if _holds_same(beside, block):
        return to_float(block.fluid_height - beside.fluid_height)
    if beside.has_fluid or beside.material.blocks_flow:
        return 0.0
    below = around.motion_at(x, y - 1, z)
    if not _holds_same(below, block):
        return 0.0
    return to_float(block.fluid_height - to_float(below.fluid_height - _SOURCE_HEIGHT))


def _runs_down_a_wall(around: Surroundings, block: BlockMotion, x: i64, y: i64, z: i64) -> bool:
    """`isSolidFace`, of each side at this height and one higher. The far face is the one asked."""
    for side in _SIDES:
        wall_x, wall_z = x + step_x(side), z + step_z(side)
        for wall_y in range(y, y + 2):
            wall = around.motion_at(wall_x, wall_y, wall_z)
            counts = not (wall.is_ice or _holds_same(wall, block))
            if counts and around.is_face_sturdy(wall_x, wall_y, wall_z, side):
                return True
    return False
