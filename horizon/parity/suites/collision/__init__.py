"""Cached collision shapes: their import, their identities, and queries on them once placed."""

from horizon.parity.model.answers import line, lines, or_none
from horizon.parity.model.arguments import FLAG, INT, record
from horizon.parity.model.suite import Operation, Scope, Suite
from horizon.parity.suites.collision import answer, draw
from horizon.parity.suites.geometry.types import (
    AXIS,
    BOX,
    DISTANCE,
    EXTENT_LINE,
    HIT_LINES,
    POINT,
    POSITION,
    SHAPE_LINES,
)
from horizon.parity.suites.scripts.draw import every_state
from horizon.parity.suites.scripts.types import CACHED_STATE, ERROR_KINDS, STATE

SUITE = Suite(
    "collision",
    Scope(
        shows="Each state id, as chunk sections store it, gives the game's state and cached "
        "collision shape, and queries on the placed shape give the game's bits.",
        does_not_show="Shapes that depend on the world or an entity.",
        imported="State ids and names; each cached shape's grid, extrema and identity.",
        computed="Greedy boxes, translation, and every query.",
    ),
    [
        Operation(
            record("cached_shape", state=STATE),
            "Block.stateById, BlockState.getCollisionShape without a context",
            "blocks.Registry.by_id",
            answer.cached_shape,
            every_state,
            lines=[line("state", state=STATE, cached=FLAG), *SHAPE_LINES],
            batch_size=2048,
        ),
        Operation(
            record("same_shape", a=CACHED_STATE, b=CACHED_STATE),
            "BlockState.getCollisionShape, compared by identity",
            "blocks.registry.importer.build",
            answer.same_shape,
            draw.pairs,
            lines=lines(same=FLAG),
        ),
        Operation(
            record(
                "placed_query",
                state=CACHED_STATE,
                pos=POSITION,
                axis=AXIS,
                box=BOX,
                distance=DISTANCE,
                start=POINT,
                end=POINT,
                point=POINT,
            ),
            "VoxelShape.move, collide, clip, closestPointTo",
            "geometry.VoxelShape",
            answer.placed_query,
            draw.placed_queries,
            lines=[
                EXTENT_LINE,
                *lines(collide=DISTANCE, boxes=INT),
                *HIT_LINES,
                *or_none("closest", point=POINT),
            ],
            batch_size=2048,
        ),
    ],
    needs_registry=True,
    error_kinds=ERROR_KINDS,
)
