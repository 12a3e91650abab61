"""`horizon.geometry` against the game's vectors, boxes, shapes and movement."""

from horizon.parity.model.suite import Scope, Suite
from horizon.parity.suites.geometry import motion, shapes, vectors
from horizon.parity.suites.geometry.answer_values import ERROR_KINDS

SUITE = Suite(
    "geometry",
    Scope(
        shows="Vectors, boxes, voxel shapes with their rotations, edges and occlusion, "
        "movement and step-up over supplied colliders, ray "
        "traversal and box sweeps give the game's bits on these fixtures.",
        does_not_show="How a world chooses colliders. Non-finite rays and sweeps, grids over "
        "1,048,576 cells and volumes over 2^31 - 1 blocks are left out: the library refuses them "
        "on purpose, where the game may overflow or never return.",
    ),
    [*vectors.OPERATIONS, *shapes.OPERATIONS, *motion.OPERATIONS],
    error_kinds=ERROR_KINDS,
)
