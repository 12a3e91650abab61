"""The operations on movement, rays and sweeps."""

from horizon.parity.model.answers import line, lines
from horizon.parity.model.arguments import FLAG, INT, ListOf, Meaning, Variant, meaning, record
from horizon.parity.model.suite import Operation, drawn
from horizon.parity.suites.geometry import answer_motion, draw_motion
from horizon.parity.suites.geometry.draw_values import heading, spoiled
from horizon.parity.suites.geometry.types import (
    AXIS,
    BOX,
    FINITE_POINT,
    FLOAT_DISTANCE,
    MOVEMENT,
    POSITION,
    SHAPE,
    SHAPES,
    VISITS,
)

OPERATIONS = [
    Operation(
        record("shape_movement", box=BOX, movement=MOVEMENT, shapes=SHAPES),
        "Entity.collideWithShapes",
        "geometry.resolve_shape_movement",
        answer_motion.shape_movement,
        drawn(10_000, draw_motion.shape_movement),
        lines=[line("allowed", movement=MOVEMENT)],
        batch_size=1024,
        quick_size=256,
    ),
    Operation(
        record(
            "step_heights", box=BOX, shapes=SHAPES, max_up_step=FLOAT_DISTANCE, skip=FLOAT_DISTANCE
        ),
        "Entity.collectCandidateStepUpHeights",
        "geometry.candidate_step_heights",
        answer_motion.step_heights,
        drawn(8_000, draw_motion.step_heights),
        lines=lines(heights=ListOf(FLOAT_DISTANCE)),
        batch_size=1024,
        quick_size=256,
    ),
    Operation(
        record(
            "step_up",
            box=BOX,
            movement=MOVEMENT,
            on_ground=FLAG,
            max_up_step=FLOAT_DISTANCE,
            entities=SHAPES,
            border=Variant("nearby border").case("far").case("near", shape=SHAPE),
            blocks=SHAPES,
            later_blocks=SHAPES,
        ),
        "Entity.collide, with the bounds of its queries",
        "geometry.resolve_step_movement, geometry.entity_collision_bounds",
        answer_motion.step_up,
        drawn(24_000, draw_motion.step_up),
        lines=[
            meaning(Meaning.READ, line("entities", region=BOX)),
            meaning(Meaning.READ, line("blocks", region=BOX)),
            line("allowed", movement=MOVEMENT),
        ],
        batch_size=1024,
        quick_size=512,
    ),
    Operation(
        record("corners", a=POSITION, b=POSITION, towards=MOVEMENT, limit=VISITS),
        "BlockPos.betweenClosed, betweenCornersInDirection, of positions",
        "geometry.blocks_between",
        answer_motion.corners,
        drawn(2_400, draw_motion.corners),
        lines=lines(closed=POSITION, directed=POSITION, stopped=FLAG),
    ),
    Operation(
        record("box_blocks", box=BOX, towards=MOVEMENT, limit=VISITS),
        "BlockPos.betweenClosed, betweenCornersInDirection, of a box",
        "geometry.blocks_in",
        answer_motion.box_blocks,
        drawn(2_400, draw_motion.box_blocks),
        lines=lines(closed=POSITION, directed=POSITION, stopped=FLAG),
    ),
    Operation(
        record("traverse", start=FINITE_POINT, end=FINITE_POINT, limit=VISITS),
        "BlockGetter.traverseBlocks",
        "geometry.traverse_blocks",
        answer_motion.traverse,
        drawn(12_000, draw_motion.traverse),
        lines=[line("visit", pos=POSITION), *lines(stopped=FLAG)],
        quick_size=256,
    ),
    Operation(
        record("sweep", start=FINITE_POINT, end=FINITE_POINT, box=BOX, limit=VISITS),
        "BlockGetter.forEachBlockIntersectedBetween",
        "geometry.sweep_intersected_blocks",
        answer_motion.sweep,
        drawn(12_000, draw_motion.sweep),
        lines=[line("visit", pos=POSITION, step=INT), *lines(stopped=FLAG)],
        batch_size=1024,
        quick_size=256,
    ),
    Operation(
        record("axis_step_order", movement=MOVEMENT),
        "Direction.axisStepOrder",
        "geometry.axis_step_order",
        answer_motion.step_order,
        drawn(2_000, lambda rng: (spoiled(rng, heading(rng, 8.0), 20),)),
        lines=[line("order", first=AXIS, second=AXIS, third=AXIS)],
    ),
]
