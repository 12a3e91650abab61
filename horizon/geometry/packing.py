"""Vectors and hits as the batch loops read and write them. `arrays` is the NumPy end."""

from typing import Final

from librt.strings import BytesWriter, read_f64_le, write_f64_le, write_i32_le
from mypy_extensions import i32, i64, u8

from horizon.geometry.positions import BlockHit
from horizon.geometry.vec3 import Vec3

VECTOR_BYTES: Final = 24
_MISS: Final = b"\0\0\0\0\0\0\xf8\x7f" * 3 + bytes(12) + b"\xff\0"


def read_vector(data: bytes, row: i64) -> Vec3:
    at = VECTOR_BYTES * row
    return Vec3(read_f64_le(data, at), read_f64_le(data, at + 8), read_f64_le(data, at + 16))


def write_vector(out: BytesWriter, vector: Vec3) -> None:
    write_f64_le(out, vector.x)
    write_f64_le(out, vector.y)
    write_f64_le(out, vector.z)


def write_cell(out: BytesWriter, x: i64, y: i64, z: i64) -> None:
    write_i32_le(out, i32(x))
    write_i32_le(out, i32(y))
    write_i32_le(out, i32(z))


def write_hit(out: BytesWriter, hit: BlockHit | None) -> None:
    if hit is None:
        out.write(_MISS)
        return
    write_vector(out, hit.location)
    write_cell(out, hit.pos.x, hit.pos.y, hit.pos.z)
    face: i64 = hit.direction
    out.append(u8(face))
    out.append(1 if hit.inside else 0)
