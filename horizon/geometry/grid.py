"""`DiscreteVoxelShape`: which cells of a shape are filled, without saying where they are."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from horizon.geometry.directions import X, Y
from horizon.geometry.errors import GridTooLargeError
from horizon.java.integers import INT_MAX, INT_MIN

MAX_CELLS: Final = 1_048_576

Triple = tuple[i64, i64, i64]

NOTHING_FIRST: Final[Triple] = (INT_MAX, INT_MAX, INT_MAX)
NOTHING_LAST: Final[Triple] = (INT_MIN + 1, INT_MIN + 1, INT_MIN + 1)
"""The extrema that a join stores when it filled no cell."""


@final
@mypyc_attr(acyclic=True)
class Grid:
    """One byte a cell, x changing slowest and z fastest.

    `first` and `last` are the first filled index and one past the last, *as the game stores
    them*. They and `empty` are given rather than derived: a slice inherits them from its parent,
    and a box that rounds to no cell on one axis keeps them on the others.
    """

    def __init__(self, size: Triple, cells: bytes, first: Triple, last: Triple, empty: bool):
        self.size: Final = size
        self.cells: Final = cells
        self.first: Final = first
        self.last: Final = last
        self.empty: Final = empty
        self.is_one_cell: Final = cells == b"\x01"
        self.carved = vec[i64]()  # the greedy boxes, once they are known

    def stride(self, axis: i64) -> i64:
        """How far apart neighbouring cells of that axis lie in `cells`."""
        _, ny, nz = self.size
        return pick((ny * nz, nz, i64(1)), axis)

    def is_filled(self, x: i64, y: i64, z: i64) -> bool:
        """`isFullWide`: false outside the grid."""
        nx, ny, nz = self.size
        inside = 0 <= x < nx and 0 <= y < ny and 0 <= z < nz
        return inside and self.cells[(x * ny + y) * nz + z] != 0

    def boxes(self) -> vec[i64]:
        """`forAllBoxes`: six boundary indices for each greedy box, in the game's order."""
        if len(self.carved) == 0 and not self.empty:
            self.carved = _Carver(self).boxes()
        return self.carved

    def layer(self, axis: i64, index: i64) -> Grid:
        """`SubShape`: one layer. Its extrema are this grid's, clamped, whatever it holds."""
        start = put((0, 0, 0), axis, index)
        size = put(self.size, axis, 1)
        cells = BytesWriter()
        for x in range(size[0]):
            for y in range(size[1]):
                for z in range(size[2]):
                    cells.append(self.is_filled(start[0] + x, start[1] + y, start[2] + z))
        first = _clamp_into(self.first, start, size)
        last = _clamp_into(self.last, start, size)
        empty = first[0] >= last[0] or first[1] >= last[1] or first[2] >= last[2]
        return Grid(size, cells.getvalue(), first, last, empty)


def pick(triple: Triple, axis: i64) -> i64:
    if axis == X:
        return triple[0]
    return triple[1] if axis == Y else triple[2]


def put(triple: Triple, axis: i64, value: i64) -> Triple:
    x, y, z = triple
    if axis == X:
        return value, y, z
    return (x, value, z) if axis == Y else (x, y, value)


def _clamp_into(index: Triple, start: Triple, size: Triple) -> Triple:
    zero: i64 = 0
    return (
        min(max(index[0] - start[0], zero), size[0]),
        min(max(index[1] - start[1], zero), size[1]),
        min(max(index[2] - start[2], zero), size[2]),
    )


def check_size(nx: int, ny: int, nz: int) -> None:
    """Refuse a grid past the limit. An axis without cells does not excuse the others."""
    if max(nx, 1) * max(ny, 1) * max(nz, 1) > MAX_CELLS:
        raise GridTooLargeError(
            f"a grid of {nx} x {ny} x {nz} cells is over the limit of {MAX_CELLS:,}; "
            "keep the parts as separate shapes"
        )


def measured(size: Triple, cells: bytes, nothing_first: Triple, nothing_last: Triple) -> Grid:
    """A grid with the extrema of its cells, or the given ones if none is filled."""
    nx, ny, nz = size
    x0, y0, z0 = size
    x1 = y1 = z1 = i64(0)
    at: i64 = 0
    for x in range(nx):
        for y in range(ny):
            low, high = at, at + nz
            while low < high and cells[low] == 0:
                low += 1
            if low < high:
                while cells[high - 1] == 0:
                    high -= 1
                x0, y0, z0 = min(x0, x), min(y0, y), min(z0, low - at)
                x1, y1, z1 = x + 1, max(y1, y + 1), max(z1, high - at)
            at += nz
    if x1 == 0:
        return Grid(size, cells, nothing_first, nothing_last, True)
    return Grid(size, cells, (x0, y0, z0), (x1, y1, z1), False)


def filled_between(size: Triple, first: Triple, last: Triple) -> Grid:
    """`BitSetDiscreteVoxelShape.withFilledBounds`: a grid with one box filled."""
    cells = BytesWriter()
    for x in range(size[0]):
        for y in range(size[1]):
            in_row = first[0] <= x < last[0] and first[1] <= y < last[1]
            for z in range(size[2]):
                cells.append(1 if in_row and first[2] <= z < last[2] else 0)
    empty = first[0] >= last[0] or first[1] >= last[1] or first[2] >= last[2]
    return Grid(size, cells.getvalue(), first, last, empty)


@final
@mypyc_attr(acyclic=True)
class _Carver:
    """Takes boxes out of a copy of the cells: each grows along z, then x, then y."""

    def __init__(self, grid: Grid) -> None:
        self.nx: Final = grid.size[0]
        self.ny: Final = grid.size[1]
        self.nz: Final = grid.size[2]
        self.left: Final = BytesWriter()
        self.left.write(grid.cells)

    def boxes(self) -> vec[i64]:
        found, left = vec[i64](capacity=48), self.left
        for y in range(self.ny):
            for x in range(self.nx):
                row = (x * self.ny + y) * self.nz
                for z in range(self.nz):
                    if left[row + z] != 0:
                        x1, y1, z1 = self._carve(x, y, z)
                        found = append(append(append(found, x), y), z)
                        found = append(append(append(found, x1), y1), z1)
        return found

    def _carve(self, x: i64, y: i64, z: i64) -> Triple:
        x1, y1, z1 = x + 1, y + 1, z + 1
        row = (x * self.ny + y) * self.nz
        while z1 < self.nz and self.left[row + z1] != 0:
            z1 += 1
        self._take(x, x1, y, z, z1)
        while x1 < self.nx and self._take(x1, x1 + 1, y, z, z1):
            x1 += 1
        while y1 < self.ny and self._take(x, x1, y1, z, z1):
            y1 += 1
        return x1, y1, z1

    def _take(self, x0: i64, x1: i64, y: i64, z0: i64, z1: i64) -> bool:
        """Clear a rectangle of one y layer, if all of it is still there."""
        left, ny, nz = self.left, self.ny, self.nz
        for x in range(x0, x1):
            row = (x * ny + y) * nz
            for at in range(row + z0, row + z1):
                if left[at] == 0:
                    return False
        for x in range(x0, x1):
            row = (x * ny + y) * nz
            for at in range(row + z0, row + z1):
                left[at] = 0
        return True
