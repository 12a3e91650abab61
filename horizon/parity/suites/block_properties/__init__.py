"""Solidity and solid rendering."""

from horizon.parity.model.answers import line, lines
from horizon.parity.model.arguments import FLAG, record
from horizon.parity.model.suite import Operation, Scope, Suite, drawn
from horizon.parity.suites.block_properties import answer, draw
from horizon.parity.suites.geometry.types import SHAPE
from horizon.parity.suites.scripts.draw import every_state
from horizon.parity.suites.scripts.types import ERROR_KINDS, STATE

SUITE = Suite(
    "block-properties",
    Scope(
        shows="Solidity and solid rendering are the game's, for every state and for made-up blocks "
        "at each threshold; the replaceable, liquid and air flags survive import.",
        does_not_show="Replacement by a particular item or fluid.",
        imported="Definition flags; cached collision shapes and raw occlusion shapes.",
        computed="Solidity and solid rendering.",
    ),
    [
        Operation(
            record("registered", state=STATE),
            "BlockState.isSolid, isSolidRender, canBeReplaced, liquid, isAir",
            "blocks.support.is_solid, blocks.is_full_block",
            answer.registered,
            every_state,
            lines=[
                *lines(solid=FLAG, solid_render=FLAG),
                line("flags", replaceable=FLAG, liquid=FLAG, air=FLAG),
            ],
            quick_size=1024,
        ),
        Operation(
            record(
                "synthetic",
                collision=SHAPE,
                cached=FLAG,
                force_solid_on=FLAG,
                force_solid_off=FLAG,
                occlusion=SHAPE,
                can_occlude=FLAG,
            ),
            "BlockState.initCache",
            "blocks.support.is_solid, blocks.is_full_block",
            answer.synthetic,
            drawn(20_000, draw.synthetic),
            lines=lines(solid=FLAG, solid_render=FLAG),
            batch_size=2048,
            quick_size=512,
        ),
    ],
    needs_registry=True,
    error_kinds=ERROR_KINDS,
)
