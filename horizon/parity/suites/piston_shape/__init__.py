"""The shapes of blocks that pistons are moving."""

from horizon.parity.model.answers import line, lines
from horizon.parity.model.arguments import FLOAT, record
from horizon.parity.model.suite import Operation, Scope, Suite
from horizon.parity.suites.geometry.types import DIRECTION, FLOAT_DISTANCE, POSITION, SHAPE_LINES
from horizon.parity.suites.piston_shape import answer, draw
from horizon.parity.suites.scripts.types import ERROR_KINDS, PISTON, READ_LINES, SCRIPT, STATE

_SHAPE = "PistonMovingBlockEntity.getCollisionShape, getCollisionRelatedBlockState"
_LINES = [*lines(related=STATE, movement=DIRECTION), *READ_LINES, *SHAPE_LINES]

SUITE = Suite(
    "piston-shape",
    Scope(
        shows="A moving piston has the game's collision shape for every moved state, with its "
        "float arithmetic, its exclusion direction and its collision-related state.",
        does_not_show="Piston ticks, or the pushing of entities.",
        imported="The cached shapes of the moved states.",
        computed="Which states move, how far, and the joined shape.",
    ),
    [
        Operation(
            record("moved", piston=PISTON, pos=POSITION, world=SCRIPT),
            f"{_SHAPE}, for every moved state",
            "blocks.piston_shape",
            answer.shapes,
            draw.moved,
            lines=_LINES,
            batch_size=1024,
        ),
        Operation(
            record("source", piston=PISTON, pos=POSITION, world=SCRIPT),
            f"{_SHAPE}, for the piston itself",
            "blocks.piston_shape",
            answer.shapes,
            draw.source,
            lines=_LINES,
            batch_size=1024,
            quick_size=256,
        ),
        Operation(
            record("interpolation", piston=PISTON, partial_tick=FLOAT),
            "PistonMovingBlockEntity.getProgress, getXOff, getYOff, getZOff",
            "blocks.MovingPiston.offset_at",
            answer.interpolation,
            draw.interpolation,
            lines=[
                *lines(progress=FLOAT),
                line("offset", x=FLOAT_DISTANCE, y=FLOAT_DISTANCE, z=FLOAT_DISTANCE),
            ],
        ),
    ],
    needs_registry=True,
    error_kinds=ERROR_KINDS,
)
