"""`horizon.geometry` against the game's vectors, boxes, shapes and movement."""

from horizon.parity.arguments import DOUBLE, FLAG, FLOAT, INT, ListOf, Variant, record
from horizon.parity.suite import Operation, Scope, Suite, drawn
from horizon.parity.suites.geometry import (
    answer_motion,
    answer_shapes,
    answer_vectors,
    draw_motion,
    draw_shapes,
    draw_vectors,
)
from horizon.parity.suites.geometry.answer_values import ERROR_KINDS
from horizon.parity.suites.geometry.types import (
    AXIS,
    BOX,
    DIRECTION,
    OPERATOR,
    POINT,
    POSITION,
    SHAPE,
    SHAPES,
    VECTOR,
    VISITS,
)

_VECTORS = [
    Operation(
        record("sine_table", radians=DOUBLE),
        "Mth.sin, cos, at every entry of the table",
        answer_vectors.sincos,
        drawn(65_536, draw_vectors.sine_table),
    ),
    Operation(
        record("sincos", radians=DOUBLE),
        "Mth.sin, cos",
        answer_vectors.sincos,
        drawn(12_000, draw_vectors.sincos),
    ),
    Operation(
        record("scalars", a=DOUBLE, b=DOUBLE, c=DOUBLE),
        "Mth.lerp, clamp, floor, lfloor, frac",
        answer_vectors.scalars,
        drawn(8_000, draw_vectors.scalars),
    ),
    Operation(
        record("vec3", v=VECTOR),
        "Vec3.normalize, length, rotation and other unary methods; Direction.getApproximateNearest",
        answer_vectors.vec3,
        drawn(12_000, draw_vectors.vec3),
    ),
    Operation(
        record("vec3_pair", a=VECTOR, b=VECTOR, t=DOUBLE),
        "Vec3.add, cross, lerp, projectedOn, distanceTo, equals and other binary methods",
        answer_vectors.vec3_pair,
        drawn(8_000, draw_vectors.vec3_pair),
    ),
    Operation(
        record("vec3_axis", v=VECTOR, side=DIRECTION, amount=DOUBLE, other=AXIS),
        "Vec3.get, with, relative, align",
        answer_vectors.vec3_axis,
        drawn(4_000, draw_vectors.vec3_axis),
    ),
    Operation(
        record("vec3_rotate", v=VECTOR, radians=FLOAT),
        "Vec3.xRot, yRot, zRot",
        answer_vectors.vec3_rotate,
        drawn(6_000, draw_vectors.vec3_rotate),
    ),
    Operation(
        record("look", pitch=FLOAT, yaw=FLOAT),
        "Vec3.directionFromRotation",
        answer_vectors.look,
        drawn(12_000, draw_vectors.look),
    ),
    Operation(
        record("block_pos", a=POSITION, b=POSITION, side=DIRECTION, steps=INT),
        "BlockPos.offset, subtract, relative, asLong; AABB.encapsulatingFullBlocks",
        answer_vectors.block_pos,
        drawn(4_000, draw_vectors.block_pos),
    ),
    Operation(
        record("aabb_pair", a=BOX, b=BOX),
        "AABB.intersect, minmax, intersects, distanceToSqr, getSize, getCenter, equals",
        answer_vectors.aabb_pair,
        drawn(8_000, draw_vectors.aabb_pair),
    ),
    Operation(
        record("aabb_vector", box=BOX, v=VECTOR),
        "AABB.move, expandTowards, contract, inflate, deflate, contains and the setters",
        answer_vectors.aabb_vector,
        drawn(6_000, draw_vectors.aabb_vector),
    ),
    Operation(
        record("aabb_next_deflated", box=BOX),
        "AABB.nextDeflated",
        answer_vectors.aabb_next_deflated,
        drawn(4_000, draw_vectors.one_box),
        since="26.3",
    ),
    Operation(
        record("aabb_clip", box=BOX, start=VECTOR, end=VECTOR),
        "AABB.clip",
        answer_vectors.aabb_clip,
        drawn(24_000, draw_vectors.aabb_clip),
        quick_size=512,
    ),
    Operation(
        record("aabb_swept", box=BOX, movement=VECTOR, obstacles=ListOf(BOX)),
        "AABB.collidedAlongVector",
        answer_vectors.aabb_swept,
        drawn(12_000, draw_vectors.aabb_swept),
        quick_size=512,
    ),
]

_SHAPES = [
    Operation(
        record("shape_box", corners=BOX),
        "Shapes.box",
        answer_shapes.shape_box,
        drawn(12_000, draw_shapes.shape_box),
    ),
    Operation(
        record("shape_build", shape=SHAPE),
        "Shapes.create; VoxelShape.move, toAabbs, min, max, optimize, bounds",
        answer_shapes.shape_build,
        drawn(8_000, draw_shapes.shape_build),
        batch_size=512,
    ),
    Operation(
        record(
            "shape_join",
            op=OPERATOR,
            a=SHAPE,
            b=Variant("operand").case("same").case("other", shape=SHAPE),
        ),
        "Shapes.join, joinUnoptimized, joinIsNotEmpty",
        answer_shapes.shape_join,
        drawn(16_000, draw_shapes.shape_join),
        batch_size=512,
        quick_size=256,
    ),
    Operation(
        record("shape_collide", axis=AXIS, box=BOX, distance=DOUBLE, shapes=SHAPES),
        "Shapes.collide, VoxelShape.collide",
        answer_shapes.shape_collide,
        drawn(24_000, draw_shapes.shape_collide),
        batch_size=1024,
        quick_size=512,
    ),
    Operation(
        record("shape_clip", shape=SHAPE, start=VECTOR, end=VECTOR, pos=POSITION),
        "VoxelShape.clip",
        answer_shapes.shape_clip,
        drawn(24_000, draw_shapes.shape_clip),
        batch_size=1024,
        quick_size=512,
    ),
    Operation(
        record("shape_point", shape=SHAPE, point=VECTOR),
        "VoxelShape.closestPointTo, min and max of a column",
        answer_shapes.shape_point,
        drawn(12_000, draw_shapes.shape_point),
        batch_size=1024,
        quick_size=256,
    ),
    Operation(
        record("floor_height", shape=SHAPE, below=SHAPE),
        "BlockGetter.getBlockFloorHeight",
        answer_shapes.floor_height,
        drawn(12_000, draw_shapes.floor_height),
        batch_size=1024,
    ),
]

_MOTION = [
    Operation(
        record("shape_movement", box=BOX, movement=VECTOR, shapes=SHAPES),
        "Entity.collideWithShapes",
        answer_motion.shape_movement,
        drawn(10_000, draw_motion.shape_movement),
        batch_size=1024,
        quick_size=256,
    ),
    Operation(
        record("step_heights", box=BOX, shapes=SHAPES, max_up_step=FLOAT, skip=FLOAT),
        "Entity.collectCandidateStepUpHeights",
        answer_motion.step_heights,
        drawn(8_000, draw_motion.step_heights),
        batch_size=1024,
        quick_size=256,
    ),
    Operation(
        record(
            "step_up",
            box=BOX,
            movement=VECTOR,
            on_ground=FLAG,
            max_up_step=FLOAT,
            entities=SHAPES,
            border=Variant("border").case("far").case("near", shape=SHAPE),
            blocks=SHAPES,
            later_blocks=SHAPES,
        ),
        "Entity.collide, with the bounds of its queries",
        answer_motion.step_up,
        drawn(24_000, draw_motion.step_up),
        batch_size=1024,
        quick_size=512,
    ),
    Operation(
        record("corners", a=POSITION, b=POSITION, towards=VECTOR, limit=VISITS),
        "BlockPos.betweenClosed, betweenCornersInDirection, of positions",
        answer_motion.corners,
        drawn(2_400, draw_motion.corners),
    ),
    Operation(
        record("box_blocks", box=BOX, towards=VECTOR, limit=VISITS),
        "BlockPos.betweenClosed, betweenCornersInDirection, of a box",
        answer_motion.box_blocks,
        drawn(2_400, draw_motion.box_blocks),
    ),
    Operation(
        record("traverse", start=POINT, end=POINT, limit=VISITS),
        "BlockGetter.traverseBlocks",
        answer_motion.traverse,
        drawn(12_000, draw_motion.traverse),
        quick_size=256,
    ),
    Operation(
        record("sweep", start=POINT, end=POINT, box=BOX, limit=VISITS),
        "BlockGetter.forEachBlockIntersectedBetween",
        answer_motion.sweep,
        drawn(12_000, draw_motion.sweep),
        batch_size=1024,
        quick_size=256,
    ),
]

SUITE = Suite(
    "geometry",
    Scope(
        shows="Vectors, boxes, voxel shapes, movement and step-up over supplied colliders, ray "
        "traversal and box sweeps give the game's bits on these fixtures.",
        does_not_show="How a world chooses colliders. Non-finite rays and sweeps, grids over "
        "1,048,576 cells and volumes over 2^31 - 1 blocks are left out: the library refuses them "
        "on purpose, where the game may overflow or never return.",
    ),
    [*_VECTORS, *_SHAPES, *_MOTION],
    error_kinds=ERROR_KINDS,
)
