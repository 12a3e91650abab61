"""The library's side of the `face-support` suite."""

from horizon.blocks.support import SupportType, is_supporting
from horizon.geometry.directions import DIRECTIONS, Direction
from horizon.geometry.shape import VoxelShape
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import DIRECTION_WORDS, put_shape


def _put_face(out: Lines, of: VoxelShape, side: Direction) -> VoxelShape:
    face = of.face(side)
    out.line(b"face").word(DIRECTION_WORDS[side]).flag(face is of).flag(face is of.face(side))
    put_shape(out, face)
    return face


def faces(out: Lines, shape: VoxelShape) -> None:
    for side in DIRECTIONS:
        face = _put_face(out, shape, side)
        for nested in DIRECTIONS:
            _put_face(out, face, nested)
    for side in DIRECTIONS:
        out.line(DIRECTION_WORDS[side])
        for kind in SupportType:
            out.flag(is_supporting(shape, side, kind))
