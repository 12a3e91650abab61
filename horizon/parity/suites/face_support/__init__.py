"""The faces of shapes, and the three support tests on them."""

from horizon.parity.model.answers import WORD as WORD
from horizon.parity.model.answers import line
from horizon.parity.model.answers import lines as lines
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
from horizon.parity.suites.face_support import answer, draw
from horizon.parity.suites.geometry.answer_values import ERROR_KINDS
from horizon.parity.suites.geometry.types import ANGLE as ANGLE
from horizon.parity.suites.geometry.types import AXIS as AXIS
from horizon.parity.suites.geometry.types import BOX as BOX
from horizon.parity.suites.geometry.types import CORNERS as CORNERS
from horizon.parity.suites.geometry.types import (
    DIRECTION,
    SHAPE,
    SHAPE_LINES,
)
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
from horizon.parity.suites.geometry.types import SHAPES as SHAPES
from horizon.parity.suites.geometry.types import SYMMETRY as SYMMETRY
from horizon.parity.suites.geometry.types import VECTOR as VECTOR
from horizon.parity.suites.geometry.types import VISITS as VISITS
from horizon.parity.suites.scripts.types import SUPPORT_LINES

SUITE = Suite(
    "face-support",
    Scope(
        shows="Faces, faces of faces, their identities, and the FULL, CENTER and RIGID tests are "
        "the game's, on made-up shapes.",
        does_not_show="Which support shape a block has.",
    ),
    [
        Operation(
            record("faces", shape=SHAPE),
            "VoxelShape.getFaceShape, SupportType.isSupporting",
            "geometry.VoxelShape.face, blocks.is_supporting",
            answer.faces,
            drawn(4_000, draw.faces),
            lines=[
                line("face", side=DIRECTION, is_itself=FLAG, is_kept=FLAG),
                *SHAPE_LINES,
                *SUPPORT_LINES,
            ],
            batch_size=256,
        )
    ],
    error_kinds=ERROR_KINDS,
)
