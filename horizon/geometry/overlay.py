"""Boolean operators, and their application to two grids cell by cell."""

from enum import IntEnum
from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr, u8

from horizon.geometry.coords import Coords
from horizon.geometry.errors import IllegalJoinError
from horizon.geometry.grid import NOTHING_FIRST, NOTHING_LAST, Grid, check_size, measured
from horizon.geometry.mergers import OUTSIDE, merge

# An operator is its truth table: one bit for each way that a cell can be filled.
IN_NEITHER: Final = 1
IN_SECOND: Final = 2
IN_FIRST: Final = 4
IN_BOTH: Final = 8


class BooleanOp(IntEnum):
    """`BooleanOp`. The odd ones would fill empty space, and no join accepts them."""

    FALSE = 0
    NOT_OR = 1
    ONLY_SECOND = 2
    NOT_FIRST = 3
    ONLY_FIRST = 4
    NOT_SECOND = 5
    NOT_SAME = 6
    NOT_AND = 7
    AND = 8
    SAME = 9
    SECOND = 10
    CAUSES = 11
    FIRST = 12
    CAUSED_BY = 13
    OR = 14
    TRUE = 15


def truth_table(op: BooleanOp) -> i64:
    """The bits of a legal operator."""
    table: i64 = op
    if table & IN_NEITHER:
        legal = ", ".join([each.name for each in BooleanOp if not each & IN_NEITHER])
        raise IllegalJoinError(f"{op.name} fills the space outside both shapes; use one of {legal}")
    return table


Axes = tuple[Coords, Coords, Coords]


@final
@mypyc_attr(acyclic=True)
class Overlay:
    """Two grids on their merged boundaries, under one operator."""

    def __init__(self, a: Grid, a_axes: Axes, b: Grid, b_axes: Axes, table: i64) -> None:
        keep_a, keep_b = table & IN_FIRST != 0, table & IN_SECOND != 0
        x = merge(1, a_axes[0], b_axes[0], keep_a, keep_b)
        y = merge(x.coords.cells, a_axes[1], b_axes[1], keep_a, keep_b)
        z = merge(x.coords.cells * y.coords.cells, a_axes[2], b_axes[2], keep_a, keep_b)
        check_size(x.coords.cells, y.coords.cells, z.coords.cells)
        self.a: Final = a
        self.b: Final = b
        self.table: Final = table
        self.x: Final = x
        self.y: Final = y
        self.z: Final = z

    def grid(self) -> Grid:
        """`BitSetDiscreteVoxelShape.join`: the cells that the operator fills."""
        size = (self.x.coords.cells, self.y.coords.cells, self.z.coords.cells)
        cells, table, a, b = BytesWriter(), self.table, self.a.cells, self.b.cells
        in_a, in_b = self.z.first, self.z.second
        for x in range(size[0]):
            for y in range(size[1]):
                row_a, row_b = self._rows(x, y)
                for z in range(size[2]):
                    case = 2 * _cell(a, row_a, in_a[z]) + _cell(b, row_b, in_b[z])
                    cells.append(u8(table >> case & 1))
        return measured(size, cells.getvalue(), NOTHING_FIRST, NOTHING_LAST)

    def fills_any(self) -> bool:
        a, b, in_a, in_b = self.a.cells, self.b.cells, self.z.first, self.z.second
        for x in range(self.x.coords.cells):
            for y in range(self.y.coords.cells):
                row_a, row_b = self._rows(x, y)
                for z in range(self.z.coords.cells):
                    case = 2 * _cell(a, row_a, in_a[z]) + _cell(b, row_b, in_b[z])
                    if self.table >> case & 1:
                        return True
        return False

    def _rows(self, x: i64, y: i64) -> tuple[i64, i64]:
        return (
            _row(self.a, self.x.first[x], self.y.first[y]),
            _row(self.b, self.x.second[x], self.y.second[y]),
        )


def _row(grid: Grid, x: i64, y: i64) -> i64:
    return OUTSIDE if x < 0 or y < 0 else (x * grid.size[1] + y) * grid.size[2]


def _cell(cells: bytes, row: i64, z: i64) -> i64:
    if row < 0 or z < 0:
        return 0
    return cells[row + z]
