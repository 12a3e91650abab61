"""A shape as plain data, and the checks that data from outside must pass to become one."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from horizon.geometry.coords import count_cells, restore
from horizon.geometry.errors import CoordinateError
from horizon.geometry.grid import NOTHING_FIRST, NOTHING_LAST, Grid, Triple, check_size, measured
from horizon.geometry.placed import ARRAY, CUBE
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape

KINDS: Final = ["cube", "array", "slice"]

_TO_DIGITS: Final = bytes.maketrans(b"\x00\x01", b"01")
_FROM_DIGITS: Final = bytes.maketrans(b"01", b"\x00\x01")


class Layout(NamedTuple):
    """Everything about a shape but its identity."""

    kind: str
    """`cube`, `array` or `slice`; or `empty` or `block` for those two shared shapes."""
    axes: Sequence[int | Sequence[float]]
    """For x, y and z: the boundaries, or the number of equal cells between 0 and 1."""
    cells: str
    """A `0` or `1` for each cell, x changing slowest and z fastest."""
    first: Sequence[int] | None = None
    """The stored index of the first filled cell on each axis. Measured if left out."""
    last: Sequence[int] | None = None
    """One past the last."""


def kind_of(shape: VoxelShape) -> str:
    """The word for the shape's class, or for the shared shape that it is."""
    if shape is EMPTY:
        return "empty"
    return "block" if shape is BLOCK else KINDS[shape.kind]


def layout_of(shape: VoxelShape) -> Layout:
    """The shape as plain data, from which `from_layout` makes an equal one."""
    grid = shape.grid
    axes = (shape.axes[0].describe(), shape.axes[1].describe(), shape.axes[2].describe())
    cells = grid.cells.translate(_TO_DIGITS).decode()
    return Layout(kind_of(shape), axes, cells, grid.first, grid.last)


def from_layout(layout: Layout) -> VoxelShape:
    """A new shape, or one of the two shared ones. Slices are made only by `VoxelShape.face`."""
    if layout.kind not in ("cube", "array", "empty", "block"):
        raise CoordinateError(f"the kind is {layout.kind!r}; expected cube, array, empty or block")
    if len(layout.axes) != 3:
        raise CoordinateError(f"a shape has 3 axes, not {len(layout.axes)}")
    grid = _checked_grid(layout)
    x, y, z = restore(layout.axes[0]), restore(layout.axes[1]), restore(layout.axes[2])
    if layout.kind == "cube" and not (x.even and y.even and z.even):
        raise CoordinateError("a cube's axes are numbers of cells; for boundaries, use an array")
    shape = VoxelShape(CUBE if layout.kind == "cube" else ARRAY, grid, (x, y, z))
    if layout.kind in ("cube", "array"):
        return shape
    shared = EMPTY if layout.kind == "empty" else BLOCK
    if layout_of(shape)[1:] != layout_of(shared)[1:]:
        raise CoordinateError(f"these are not the cells of the shared {layout.kind} shape")
    return shared


def _checked_grid(layout: Layout) -> Grid:
    nx, ny, nz = [count_cells(axis) for axis in layout.axes]
    check_size(nx, ny, nz)
    if len(layout.cells) != nx * ny * nz or layout.cells.strip("01"):
        raise CoordinateError(f"{nx} x {ny} x {nz} cells need {nx * ny * nz} digits, each 0 or 1")
    size: Triple = (nx, ny, nz)
    grid = measured(size, layout.cells.encode().translate(_FROM_DIGITS), size, (0, 0, 0))
    first = list(grid.first if layout.first is None else layout.first)
    last = list(grid.last if layout.last is None else layout.last)
    if not grid.empty:
        if first != list(grid.first) or last != list(grid.last):
            raise CoordinateError(
                f"the extrema are {first} to {last}, but the cells fill {grid.first} to {grid.last}"
            )
        return grid
    from_join = first == list(NOTHING_FIRST) and last == list(NOTHING_LAST)
    if not (from_join or (_inside(first, [nx, ny, nz]) and _inside(last, [nx, ny, nz]))):
        raise CoordinateError(f"the extrema {first} to {last} lie outside the grid")
    return Grid(size, grid.cells, (first[0], first[1], first[2]), (last[0], last[1], last[2]), True)


def _inside(index: list[int], size: list[int]) -> bool:
    return len(index) == 3 and all(0 <= index[axis] <= size[axis] for axis in range(3))
