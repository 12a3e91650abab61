"""The faces of shapes, and the three support tests on them."""

from horizon.parity.model.answers import line
from horizon.parity.model.arguments import FLAG, record
from horizon.parity.model.suite import Operation, Scope, Suite, drawn
from horizon.parity.suites.face_support import answer, draw
from horizon.parity.suites.geometry.answer_values import ERROR_KINDS
from horizon.parity.suites.geometry.types import DIRECTION, SHAPE, SHAPE_LINES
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
