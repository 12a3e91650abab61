"""The shapes and support of states that the game does not cache."""

from horizon.parity.model.answers import lines
from horizon.parity.model.arguments import record
from horizon.parity.model.suite import Operation, Scope, Suite
from horizon.parity.suites.dynamic_support import answer, draw
from horizon.parity.suites.geometry.types import MOVEMENT, POSITION, SHAPE_LINES
from horizon.parity.suites.scripts.types import (
    ERROR_KINDS,
    READ_LINES,
    SCRIPT,
    STATE,
    SUPPORT_LINES,
)

_CORPORA = {
    "uncached": ("for every uncached state", draw.uncached),
    "failures": ("when a read throws", draw.failures),
    "shulker_progress": ("for shulker boxes on the move", draw.shulker_progress),
    "active_piston": ("for pistons on the move", draw.active_piston),
    "offsets": ("for every block that has an offset, cached or not", draw.offsets),
}

SUITE = Suite(
    "dynamic-support",
    Scope(
        shows="Every uncached state has the game's offset, collision shape, support shape and "
        "support, and makes the same reads in the same order.",
        does_not_show="Shapes for a particular entity, or how block entities change over time.",
        imported="Each block's class and offset limits; the cached shapes that pistons move.",
        computed="Offsets, every dynamic shape, and every support test.",
    ),
    [
        Operation(
            record(name, state=STATE, pos=POSITION, world=SCRIPT),
            f"BlockState.getOffset, getCollisionShape, getBlockSupportShape, isFaceSturdy, {when}",
            "blocks.collision_shape, blocks.support_shape, blocks.is_face_sturdy",
            answer.shapes,
            corpus,
            lines=[*lines(offset=MOVEMENT), *READ_LINES, *SHAPE_LINES, *SUPPORT_LINES],
            batch_size=512,
        )
        for name, (when, corpus) in _CORPORA.items()
    ],
    needs_registry=True,
    error_kinds=ERROR_KINDS,
    cause=lambda arguments: arguments[0].block.data.classes[0],
)
