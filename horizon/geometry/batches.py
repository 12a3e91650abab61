"""Many questions in one call, with the bits of single calls. NumPy is imported when first used."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex

from librt.strings import BytesWriter, read_f64_le, write_f64_le, write_i64_le
from mypy_extensions import i64

from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Direction
from horizon.geometry.errors import ArrayError
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.packing import read_vector, write_cell, write_hit
from horizon.geometry.rays import DEFAULT_BUDGET, Budget, walk_ray
from horizon.geometry.shape import VoxelShape

if TYPE_CHECKING:
    from horizon.geometry.arrays import Hits


def join_many(a: Sequence[VoxelShape], b: Sequence[VoxelShape], op: BooleanOp) -> list[list[Aabb]]:
    """The boxes of each pair's join."""
    if len(a) != len(b):
        raise ArrayError(f"{len(a)} shapes cannot be paired with {len(b)}")
    return [a[row].join(b[row], op).boxes() for row in range(len(a))]


def collide_many(shapes: Sequence[VoxelShape], axes: Any, boxes: Any, distances: Any) -> Any:
    """`VoxelShape.collide` for each shape, with its row of axes, (n, 6) boxes and distances."""
    from horizon.geometry import arrays

    listed = list(shapes)
    rows: i64 = len(listed)
    if Direction in map(type, axes if isinstance(axes, (list, tuple)) else [axes]):
        raise ArrayError("a Direction is not an axis; use its `axis`")
    along = arrays.packed("axes", axes, "i1", 0, rows)
    moving = arrays.packed("boxes", boxes, "<f8", 6, rows)
    wanted, out = arrays.packed("distances", distances, "<f8", 0, rows), BytesWriter()
    if along.strip(b"\0\1\2"):
        raise ArrayError("an axis is 0, 1 or 2")
    for row in range(rows):
        at = 48 * row
        box = Aabb(
            read_f64_le(moving, at),
            read_f64_le(moving, at + 8),
            read_f64_le(moving, at + 16),
            read_f64_le(moving, at + 24),
            read_f64_le(moving, at + 32),
            read_f64_le(moving, at + 40),
        )
        write_f64_le(out, listed[row].collide_on(along[row], box, read_f64_le(wanted, 8 * row)))
    return arrays.unpacked(out.getvalue(), "<f8")


def clip_many(shapes: Sequence[VoxelShape], starts: Any, ends: Any) -> Hits:
    """`VoxelShape.clip` for each shape, with its row of (n, 3) starts and ends."""
    from horizon.geometry import arrays

    listed = list(shapes)
    rows: i64 = len(listed)
    at, out = arrays.packed("starts", starts, "<f8", 3, rows), BytesWriter()
    to = arrays.packed("ends", ends, "<f8", 3, rows)
    for row in range(rows):
        write_hit(out, listed[row].clip(read_vector(at, row), read_vector(to, row)))
    return arrays.hits(out.getvalue())


def traverse_many(
    starts: Any, ends: Any, budget: SupportsIndex = DEFAULT_BUDGET
) -> tuple[Any, Any]:
    """`traverse_blocks` for each ray: all the (m, 3) positions, and (n + 1,) offsets into them."""
    from horizon.geometry import arrays

    to = arrays.packed("ends", ends, "<f8", 3)
    rows: i64 = len(to) // 24
    at = arrays.packed("starts", starts, "<f8", 3, rows)
    cells, offsets, limit = BytesWriter(), BytesWriter(), index(budget)
    write_i64_le(offsets, 0)
    for row in range(rows):
        walk, left = walk_ray(read_vector(at, row), read_vector(to, row)), Budget(limit)
        while walk is not None:
            left.spend()
            write_cell(cells, walk.x, walk.y, walk.z)
            if not walk.advance():
                break
        write_i64_le(offsets, len(cells) // 12)
    return arrays.unpacked(cells.getvalue(), "<i4", 3), arrays.unpacked(offsets.getvalue(), "<i8")
