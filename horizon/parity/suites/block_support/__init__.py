"""The support that every cached state gives."""

from horizon.parity.model.answers import WORD as WORD
from horizon.parity.model.answers import line as line
from horizon.parity.model.answers import lines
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
from horizon.parity.model.suite import Operation, Scope, Suite
from horizon.parity.suites.block_support import answer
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
from horizon.parity.suites.geometry.types import SHAPE as SHAPE
from horizon.parity.suites.geometry.types import SHAPE_LINES as SHAPE_LINES
from horizon.parity.suites.geometry.types import SHAPES as SHAPES
from horizon.parity.suites.geometry.types import SYMMETRY as SYMMETRY
from horizon.parity.suites.geometry.types import VECTOR as VECTOR
from horizon.parity.suites.geometry.types import VISITS as VISITS
from horizon.parity.suites.scripts.draw import every_state
from horizon.parity.suites.scripts.types import CACHED_STATE as CACHED_STATE
from horizon.parity.suites.scripts.types import ERROR_KINDS as ERROR_KINDS
from horizon.parity.suites.scripts.types import PISTON as PISTON
from horizon.parity.suites.scripts.types import READ_LINES as READ_LINES
from horizon.parity.suites.scripts.types import SCRIPT as SCRIPT
from horizon.parity.suites.scripts.types import (
    STATE,
    SUPPORT_LINES,
)

SUITE = Suite(
    "block-support",
    Scope(
        shows="Every cached state passes the same support tests as in the game, on six sides and "
        "of three kinds, and the same states are uncached.",
        does_not_show="The support of uncached states.",
        imported="Which states are cached, and their support shapes.",
        computed="Faces, and every test on them.",
    ),
    [
        Operation(
            record("cached_support", state=STATE),
            "BlockState.isFaceSturdy",
            "blocks.is_face_sturdy",
            answer.cached_support,
            every_state,
            lines=[*lines(cached=FLAG), *SUPPORT_LINES],
            quick_size=1024,
        )
    ],
    needs_registry=True,
)
