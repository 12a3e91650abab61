"""Solidity and solid rendering."""

from horizon.parity.model.answers import WORD as WORD
from horizon.parity.model.answers import line, lines
from horizon.parity.model.answers import or_none as or_none
from horizon.parity.model.arguments import DOUBLE as DOUBLE
from horizon.parity.model.arguments import (
    FLAG,
    record,
)
from horizon.parity.model.arguments import FLOAT as FLOAT
from horizon.parity.model.arguments import INT as INT
from horizon.parity.model.arguments import LONG as LONG
from horizon.parity.model.arguments import ListOf as ListOf
from horizon.parity.model.arguments import Meaning as Meaning
from horizon.parity.model.arguments import Value as Value
from horizon.parity.model.arguments import Variant as Variant
from horizon.parity.model.arguments import meaning as meaning
from horizon.parity.model.arguments import small as small
from horizon.parity.model.suite import Operation, Scope, Suite, drawn
from horizon.parity.suites.block_properties import answer, draw
from horizon.parity.suites.geometry.types import ANGLE as ANGLE
from horizon.parity.suites.geometry.types import AXIS as AXIS
from horizon.parity.suites.geometry.types import BOX as BOX
from horizon.parity.suites.geometry.types import CORNERS as CORNERS
from horizon.parity.suites.geometry.types import DIRECTION as DIRECTION
from horizon.parity.suites.geometry.types import DISTANCE as DISTANCE
from horizon.parity.suites.geometry.types import EXTENT_LINE as EXTENT_LINE
from horizon.parity.suites.geometry.types import FINITE_MOVEMENT as FINITE_MOVEMENT
from horizon.parity.suites.geometry.types import FINITE_POINT as FINITE_POINT
from horizon.parity.suites.geometry.types import FLOAT_DISTANCE as FLOAT_DISTANCE
from horizon.parity.suites.geometry.types import HIT_LINES as HIT_LINES
from horizon.parity.suites.geometry.types import MOVEMENT as MOVEMENT
from horizon.parity.suites.geometry.types import OPERATOR as OPERATOR
from horizon.parity.suites.geometry.types import POINT as POINT
from horizon.parity.suites.geometry.types import POSITION as POSITION
from horizon.parity.suites.geometry.types import SHAPE
from horizon.parity.suites.geometry.types import SHAPE_LINES as SHAPE_LINES
from horizon.parity.suites.geometry.types import SHAPES as SHAPES
from horizon.parity.suites.geometry.types import SYMMETRY as SYMMETRY
from horizon.parity.suites.geometry.types import VECTOR as VECTOR
from horizon.parity.suites.geometry.types import VISITS as VISITS
from horizon.parity.suites.scripts.draw import every_state
from horizon.parity.suites.scripts.types import CACHED_STATE as CACHED_STATE
from horizon.parity.suites.scripts.types import (
    ERROR_KINDS,
    STATE,
)
from horizon.parity.suites.scripts.types import PISTON as PISTON
from horizon.parity.suites.scripts.types import READ_LINES as READ_LINES
from horizon.parity.suites.scripts.types import SCRIPT as SCRIPT
from horizon.parity.suites.scripts.types import SUPPORT_LINES as SUPPORT_LINES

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
