"""Many questions in one call, with the bits of single calls. NumPy is imported when first used."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import TYPE_CHECKING, Any, Final, SupportsIndex

from librt.strings import BytesWriter, read_f64_le, write_f64_le, write_i64_le
from mypy_extensions import i64

from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Direction
from horizon.geometry.errors import ArrayError
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.packing import (
    HitColumns,
    ends_a_piece,
    read_point,
    read_vector,
    taken,
    write_cell,
)
from horizon.geometry.rays import DEFAULT_BUDGET, Budget, walk_ray
from horizon.geometry.segment import Segment
from horizon.geometry.shape import VoxelShape

if TYPE_CHECKING:
    from horizon.geometry.arrays import Hits

_USUAL_CELLS: Final = 16
"""Room is set aside for so many a ray. It is not touched until it is needed."""


def join_many(a: Sequence[VoxelShape], b: Sequence[VoxelShape], op: BooleanOp) -> list[list[Aabb]]:
    """The boxes of each pair's join."""
    if len(a) != len(b):
        raise ArrayError(f"{len(a)} shapes cannot be paired with {len(b)}")
    first, second = list(a), list(b)
    return [first[row].join(second[row], op).new_boxes() for row in range(len(first))]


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
    if along.translate(None, b"\0\1\2"):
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
    at, hits = arrays.packed("starts", starts, "<f8", 3, rows), arrays.GrowingHits(rows)
    out = HitColumns(hits.extend)
    to = arrays.packed("ends", ends, "<f8", 3, rows)
    for row in range(rows):
        x, y, z = read_point(at, row)
        end_x, end_y, end_z = read_point(to, row)
        segment = Segment(x, y, z, end_x, end_y, end_z)
        if listed[row].stops(segment, 0.0, 0.0, 0.0):
            out.add_segment(segment)
        else:
            out.add(None)
    out.hand_over()
    return hits.whole()


def traverse_many(
    starts: Any, ends: Any, budget: SupportsIndex = DEFAULT_BUDGET
) -> tuple[Any, Any]:
    """`traverse_blocks` for each ray: all the (m, 3) positions, and (n + 1,) offsets into them."""
    from horizon.geometry import arrays

    to = arrays.packed("ends", ends, "<f8", 3)
    rows: i64 = len(to) // 24
    at = arrays.packed("starts", starts, "<f8", 3, rows)
    cells = arrays.GrowingArray(_USUAL_CELLS * rows, "<i4", 3)
    out, offsets, limit = BytesWriter(), BytesWriter(), index(budget)
    visited: i64 = 0
    write_i64_le(offsets, visited)
    for row in range(rows):
        walk, left = walk_ray(read_vector(at, row), read_vector(to, row)), Budget(limit)
        while walk is not None:
            left.spend()
            write_cell(out, walk.x, walk.y, walk.z)
            visited += 1
            if not walk.advance():
                break
        write_i64_le(offsets, visited)
        if ends_a_piece(row):
            cells.extend(taken(out))
    cells.extend(taken(out))
    return cells.whole(), arrays.unpacked(offsets.getvalue(), "<i8")
