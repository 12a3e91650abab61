"""Reads and prints geometric values. `Values.java` is the twin."""

from typing import Final

from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import AXES, DIRECTIONS, Axis, Direction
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
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape, create
from horizon.geometry.vec3 import Vec3
from horizon.parity.errors import OutOfScopeError
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader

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
_OPERATORS: Final = list(BooleanOp)


def axis(f: Reader) -> Axis:
    return AXES[f.byte()]


def direction(f: Reader) -> Direction:
    return DIRECTIONS[f.byte()]


def operator(f: Reader) -> BooleanOp:
    return _OPERATORS[f.byte()]


def vector(f: Reader) -> Vec3:
    return Vec3(f.double(), f.double(), f.double())


def position(f: Reader) -> BlockPos:
    return BlockPos(f.int32(), f.int32(), f.int32())


def aabb(f: Reader) -> Aabb:
    return Aabb(f.double(), f.double(), f.double(), f.double(), f.double(), f.double())


def shapes(f: Reader) -> list[VoxelShape]:
    return [shape(f) for _ in range(f.byte())]


def shape(f: Reader) -> VoxelShape:
    """Builds a recipe. The cases are in the order of `types.SHAPE`."""
    case = f.byte()
    if case < 2:
        return BLOCK if case == 1 else EMPTY
    if case == 2:
        return create(f.double(), f.double(), f.double(), f.double(), f.double(), f.double())
    if case == 3:
        return _patterned("cube", [f.byte(), f.byte(), f.byte()], f.int64())
    if case == 4:
        return _patterned("array", [_boundaries(f), _boundaries(f), _boundaries(f)], f.int64())
    if case == 5:
        return shape(f).move(vector(f))
    if case == 8:
        return shape(f).face(direction(f))
    op, a, b = operator(f), shape(f), shape(f)
    return a.join(b, op) if case == 6 else a.join_unoptimized(b, op)


def _boundaries(f: Reader) -> int | list[float]:
    return [f.double() for _ in range(f.byte())] if f.flag() else f.byte()


def _patterned(kind: str, axes: list[int | list[float]], pattern: int) -> VoxelShape:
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


def put_boxes(out: Lines, of: VoxelShape) -> None:
    for box in of.box_list():
        put_aabb(out.line(b"box"), box)


def put_shape(out: Lines, of: VoxelShape) -> None:
    """Everything that can be seen of a shape: its kind, grid, stored extrema and boxes."""
    layout = layout_of(of)
    out.line(b"shape").word(layout.kind.encode()).flag(of.is_empty)
    out.word(b"#" + layout.cells.encode())
    for index in range(3):
        coords = of.coords_on(index)
        out.line(b"axis").integer(list(of.grid.first)[index]).integer(list(of.grid.last)[index])
        if coords.even:
            out.word(b"even").integer(coords.cells)
        else:
            for value in coords.boundaries():
                out.double(value)
    put_boxes(out, of)
