"""Vectors, boxes, voxel shapes, movement, rays and sweeps, with the game's exact bits.

Nothing here knows about blocks or worlds: the caller supplies the shapes.
"""

from horizon.geometry.aabb import Aabb
from horizon.geometry.batches import clip_many, collide_many, join_many, traverse_many
from horizon.geometry.directions import Axis, Direction
from horizon.geometry.errors import (
    ArrayError,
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
    axis_step_order,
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
from horizon.geometry.surfaces import (
    block_occludes,
    edges,
    face_shape_occludes,
    merged_face_occludes,
)
from horizon.geometry.sweeps import sweep_intersected_blocks
from horizon.geometry.symmetry import Symmetry, rotate
from horizon.geometry.vec3 import Vec3

__all__ = [
    "BLOCK",
    "EMPTY",
    "Aabb",
    "ArrayError",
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
    "Symmetry",
    "Vec3",
    "VolumeTooLargeError",
    "VoxelShape",
    "axis_step_order",
    "block_floor_height",
    "block_occludes",
    "blocks_between",
    "blocks_in",
    "box",
    "candidate_step_heights",
    "clip_many",
    "collide",
    "collide_many",
    "cos",
    "create",
    "edges",
    "entity_collision_bounds",
    "face_shape_occludes",
    "from_layout",
    "join_many",
    "layout_of",
    "merged_face_occludes",
    "resolve_shape_movement",
    "resolve_step_movement",
    "rotate",
    "shape_of",
    "sin",
    "sweep_intersected_blocks",
    "traverse_blocks",
    "traverse_many",
]
