"""Vectors, boxes, voxel shapes, movement, rays and sweeps, with the game's exact bits.

Nothing here knows about blocks or worlds: the caller supplies the shapes.
"""

from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Axis, Direction
from horizon.geometry.errors import (
    BudgetError,
    CoordinateError,
    EmptyShapeError,
    GeometryError,
    GridTooLargeError,
    IllegalJoinError,
    NonFiniteError,
    VolumeTooLargeError,
)
from horizon.geometry.layout import Layout, from_layout, layout_of
from horizon.geometry.movement import (
    block_floor_height,
    candidate_step_heights,
    collide,
    entity_collision_bounds,
    resolve_shape_movement,
    resolve_step_movement,
)
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.geometry.rays import traverse_blocks
from horizon.geometry.regions import blocks_between, blocks_in
from horizon.geometry.scalars import cos, sin
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape, box, create, shape_of
from horizon.geometry.sweeps import sweep_intersected_blocks
from horizon.geometry.vec3 import Vec3

__all__ = [
    "BLOCK",
    "EMPTY",
    "Aabb",
    "Axis",
    "BlockHit",
    "BlockPos",
    "BooleanOp",
    "BudgetError",
    "CoordinateError",
    "Direction",
    "EmptyShapeError",
    "GeometryError",
    "GridTooLargeError",
    "IllegalJoinError",
    "Layout",
    "NonFiniteError",
    "Vec3",
    "VolumeTooLargeError",
    "VoxelShape",
    "block_floor_height",
    "blocks_between",
    "blocks_in",
    "box",
    "candidate_step_heights",
    "collide",
    "cos",
    "create",
    "entity_collision_bounds",
    "from_layout",
    "layout_of",
    "resolve_shape_movement",
    "resolve_step_movement",
    "shape_of",
    "sin",
    "sweep_intersected_blocks",
    "traverse_blocks",
]
