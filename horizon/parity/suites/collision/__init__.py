"""Cached collision shapes: their import, their identities, and queries on them once placed."""

from horizon.parity.model.answers import WORD as WORD
from horizon.parity.model.answers import line, lines, or_none
from horizon.parity.model.arguments import DOUBLE as DOUBLE
from horizon.parity.model.arguments import (
    FLAG,
    INT,
    record,
)
from horizon.parity.model.arguments import FLOAT as FLOAT
from horizon.parity.model.arguments import LONG as LONG
from horizon.parity.model.arguments import ListOf as ListOf
from horizon.parity.model.arguments import Meaning as Meaning
from horizon.parity.model.arguments import Value as Value
from horizon.parity.model.arguments import Variant as Variant
from horizon.parity.model.arguments import meaning as meaning
from horizon.parity.model.arguments import small as small
from horizon.parity.model.suite import Operation, Scope, Suite
from horizon.parity.suites.collision import answer, draw
from horizon.parity.suites.geometry.types import ANGLE as ANGLE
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
from horizon.parity.suites.geometry.types import CORNERS as CORNERS
from horizon.parity.suites.geometry.types import DIRECTION as DIRECTION
from horizon.parity.suites.geometry.types import FINITE_MOVEMENT as FINITE_MOVEMENT
from horizon.parity.suites.geometry.types import FINITE_POINT as FINITE_POINT
from horizon.parity.suites.geometry.types import FLOAT_DISTANCE as FLOAT_DISTANCE
from horizon.parity.suites.geometry.types import MOVEMENT as MOVEMENT
from horizon.parity.suites.geometry.types import OPERATOR as OPERATOR
from horizon.parity.suites.geometry.types import SHAPE as SHAPE
from horizon.parity.suites.geometry.types import SHAPES as SHAPES
from horizon.parity.suites.geometry.types import SYMMETRY as SYMMETRY
from horizon.parity.suites.geometry.types import VECTOR as VECTOR
from horizon.parity.suites.geometry.types import VISITS as VISITS
from horizon.parity.suites.scripts.draw import every_state
from horizon.parity.suites.scripts.types import (
    CACHED_STATE,
    ERROR_KINDS,
    STATE,
)
from horizon.parity.suites.scripts.types import PISTON as PISTON
from horizon.parity.suites.scripts.types import READ_LINES as READ_LINES
from horizon.parity.suites.scripts.types import SCRIPT as SCRIPT
from horizon.parity.suites.scripts.types import SUPPORT_LINES as SUPPORT_LINES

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
