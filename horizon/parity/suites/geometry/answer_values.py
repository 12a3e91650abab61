"""Builds and prints geometric values. `Values.java`, `Recipes.java` and `Layout.java` are twins."""

from typing import Final

from mypy_extensions import i64

from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import DIRECTIONS
from horizon.geometry.errors import (
    BudgetError,
    CoordinateError,
    EmptyShapeError,
    GridTooLargeError,
    IllegalJoinError,
    NonFiniteError,
    VolumeTooLargeError,
)
from horizon.geometry.layout import Layout, from_layout, layout_of
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import Vec3
from horizon.parity.errors import OutOfScopeError
from horizon.parity.stream.lines import Lines

ERROR_KINDS: Final[dict[type[Exception], str]] = {
    CoordinateError: "IllegalArgumentException",
    IllegalJoinError: "IllegalArgumentException",
    EmptyShapeError: "UnsupportedOperationException",
    BudgetError: "OutOfScopeError",
    GridTooLargeError: "OutOfScopeError",
    NonFiniteError: "OutOfScopeError",
    VolumeTooLargeError: "OutOfScopeError",
}
DIRECTION_WORDS: Final = [each.name.lower().encode() for each in DIRECTIONS]

Boundaries = int | list[float]
"""A number of even cells, or the coordinates between cells."""


def position(x: i64, y: i64, z: i64) -> BlockPos:
    """Build a position. A reader calls a compiled function faster than it calls a class."""
    return BlockPos(x, y, z)


def cube(x: int, y: int, z: int, pattern: int) -> VoxelShape:
    return _patterned("cube", [x, y, z], pattern)


def array(x: Boundaries, y: Boundaries, z: Boundaries, pattern: int) -> VoxelShape:
    return _patterned("array", [x, y, z], pattern)


def _patterned(kind: str, axes: list[Boundaries], pattern: int) -> VoxelShape:
    count = 1
    for each in axes:
        count *= each if isinstance(each, int) else len(each) - 1
    digits = format(pattern & 0xFFFFFFFFFFFFFFFF, "064b")[::-1]
    try:
        return from_layout(Layout(kind, axes, (digits * (count // 64 + 1))[:count]))
    except CoordinateError as error:  # the game does not check a raw grid
        raise OutOfScopeError(str(error)) from error


def put_vector(out: Lines, v: Vec3 | None) -> Lines:
    return out.word(b"none") if v is None else out.double(v.x).double(v.y).double(v.z)


def put_position(out: Lines, pos: BlockPos) -> Lines:
    return out.integer(pos.x).integer(pos.y).integer(pos.z)


def put_aabb(out: Lines, box: Aabb) -> Lines:
    out.double(box.min_x).double(box.min_y).double(box.min_z)
    return out.double(box.max_x).double(box.max_y).double(box.max_z)


def put_hit(out: Lines, hit: BlockHit | None) -> Lines:
    if hit is None:
        return out.word(b"none")
    put_vector(out, hit.location).word(DIRECTION_WORDS[hit.direction])
    return put_position(out, hit.pos).flag(hit.inside)


def put_shape(out: Lines, of: VoxelShape) -> None:
    """Write everything that can be seen of a shape: its kind, grid, stored extrema and boxes."""
    layout = layout_of(of)
    out.line(b"shape").word(layout.kind.encode()).flag(of.is_empty)
    out.word(b"#" + layout.cells.encode())
    for index in range(3):
        coords = of.coords_on(index)
        out.line(b"axis").integer(list(of.grid.first)[index]).integer(list(of.grid.last)[index])
        if coords.even:
            out.word(b"even").integer(coords.cells)
        else:
            for value in of.coords(index):
                out.double(value)
    for box in of.box_list():
        put_aabb(out.line(b"box"), box)
