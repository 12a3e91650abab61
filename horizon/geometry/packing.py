"""Vectors and hits as the batch loops read and write them. `arrays` is the NumPy end."""

from collections.abc import Callable
from typing import Final, final

from librt.strings import BytesWriter, read_f64_le, write_f64_le, write_i32_le, write_i64_le
from mypy_extensions import i32, i64, u8

from horizon.geometry.positions import ORIGIN, BlockHit, BlockPos
from horizon.geometry.segment import Segment
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import NAN

VECTOR_BYTES: Final = 24
_NOWHERE: Final = Vec3(NAN, NAN, NAN)
_NO_FACE: Final = 255


def read_point(data: bytes, row: i64) -> tuple[float, float, float]:
    at = VECTOR_BYTES * row
    return read_f64_le(data, at), read_f64_le(data, at + 8), read_f64_le(data, at + 16)


def read_vector(data: bytes, row: i64) -> Vec3:
    x, y, z = read_point(data, row)
    return Vec3(x, y, z)


def write_vector(out: BytesWriter, vector: Vec3) -> None:
    write_f64_le(out, vector.x)
    write_f64_le(out, vector.y)
    write_f64_le(out, vector.z)


def write_cell(out: BytesWriter, x: i64, y: i64, z: i64) -> None:
    write_i64_le(out, y * 0x100000000 + (x & 0xFFFFFFFF))  # two ints in one write
    write_i32_le(out, i32(z))


def ends_a_piece(row: i64) -> bool:
    """Whether a loop should hand over what it has written, while that is still in the cache."""
    return row & 511 == 511


def taken(out: BytesWriter) -> bytes:
    """What has been written so far, after which the writer is empty."""
    piece = out.getvalue()
    out.truncate(0)
    return piece


@final
class HitColumns:
    """Collects a hit or a miss for each ray, and hands them over in pieces."""

    def __init__(self, receive: Callable[[list[bytes]], None]) -> None:
        self._receive: Final = receive
        self._locations: Final = BytesWriter()
        self._directions: Final = BytesWriter()
        self._cells: Final = BytesWriter()
        self._insides: Final = BytesWriter()

    def add(self, hit: BlockHit | None) -> None:
        if hit is None:
            self._write(_NOWHERE, _NO_FACE, ORIGIN, False)
        else:
            self._write(hit.location, hit.direction, hit.pos, hit.inside)

    def add_segment(self, segment: Segment) -> None:
        """Adds what a segment has met at the origin."""
        self._write(segment.point(), segment.face, ORIGIN, segment.inside)

    def _write(self, location: Vec3, face: i64, pos: BlockPos, inside: bool) -> None:
        write_vector(self._locations, location)
        write_cell(self._cells, pos.x, pos.y, pos.z)
        self._directions.append(u8(face))
        self._insides.append(u8(i64(inside)))
        if ends_a_piece(len(self._insides)):
            self.hand_over()

    def hand_over(self) -> None:
        """Gives the locations, directions, positions and insides that it holds to the receiver."""
        columns = [self._locations, self._directions, self._cells, self._insides]
        self._receive([taken(each) for each in columns])
