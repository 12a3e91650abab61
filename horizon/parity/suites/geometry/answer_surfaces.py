"""The library's answers about rotations, edges and occlusion."""

from horizon.geometry.directions import DIRECTIONS, Direction
from horizon.geometry.shape import VoxelShape
from horizon.geometry.surfaces import (
    block_occludes,
    edges,
    face_shape_occludes,
    merged_face_occludes,
)
from horizon.geometry.symmetry import Symmetry, rotate
from horizon.geometry.vec3 import Vec3
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import DIRECTION_WORDS, put_shape, put_vector


def symmetry(out: Lines, a: Symmetry, b: Symmetry) -> None:
    out.line(b"compose").word(a.after(b).name.lower().encode())
    out.line(b"inverse").word(a.inverse().name.lower().encode())
    out.line(b"directions")
    for side in DIRECTIONS:
        out.word(DIRECTION_WORDS[a.turn(side)])


def shape_rotate(out: Lines, shape: VoxelShape, symmetry: Symmetry, about: Vec3) -> None:
    put_shape(out, rotate(shape, symmetry, about))


def shape_edges(out: Lines, shape: VoxelShape) -> None:
    found = edges(shape)
    for start, end in found:
        put_vector(put_vector(out.line(b"edge"), start), end)
    out.line(b"edges").integer(len(found))


def shape_occludes(out: Lines, a: VoxelShape, b: VoxelShape, side: Direction) -> None:
    out.line(b"block").flag(block_occludes(a, b, side))
    out.line(b"merged").flag(merged_face_occludes(a, b, side))
    out.line(b"faces").flag(face_shape_occludes(a.face(side), b.face(side.opposite)))
