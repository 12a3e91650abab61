"""The library's answers about rotations, edges and occlusion."""

from typing import Final

from horizon.geometry.directions import DIRECTIONS
from horizon.geometry.surfaces import (
    block_occludes,
    edges,
    face_shape_occludes,
    merged_face_occludes,
)
from horizon.geometry.symmetry import Symmetry, rotate
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import (
    DIRECTION_WORDS,
    direction,
    put_shape,
    put_vector,
    shape,
    vector,
)

_SYMMETRIES: Final = list(Symmetry)


def symmetry(f: Reader, out: Lines) -> None:
    a, b = _SYMMETRIES[f.byte()], _SYMMETRIES[f.byte()]
    out.line(b"compose").word(a.after(b).name.lower().encode())
    out.line(b"inverse").word(a.inverse().name.lower().encode())
    out.line(b"directions")
    for side in DIRECTIONS:
        out.word(DIRECTION_WORDS[a.turn(side)])


def shape_rotate(f: Reader, out: Lines) -> None:
    put_shape(out, rotate(shape(f), _SYMMETRIES[f.byte()], vector(f)))


def shape_edges(f: Reader, out: Lines) -> None:
    found = edges(shape(f))
    for start, end in found:
        put_vector(put_vector(out.line(b"edge"), start), end)
    out.line(b"edges").integer(len(found))


def shape_occludes(f: Reader, out: Lines) -> None:
    a, b, side = shape(f), shape(f), direction(f)
    out.line(b"block").flag(block_occludes(a, b, side))
    out.line(b"merged").flag(merged_face_occludes(a, b, side))
    out.line(b"faces").flag(face_shape_occludes(a.face(side), b.face(side.opposite)))
