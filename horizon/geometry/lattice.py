"""Joins of shapes whose boundaries all lie on marks, done on sets of bits.

There the margin merges nothing, so a join is exact. Its greedy boxes then depend only on the space
that is filled, and not on the grid, and one carving serves both the join and its `optimize`. The
tests hold the result equal to that of `overlay`, which takes any boundaries.
"""

from typing import Final, final

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from horizon.geometry.coords import EVEN_LIMIT, Coords, even
from horizon.geometry.grid import Grid
from horizon.geometry.marks import (
    ONE,
    STEPS,
    ZERO,
    after_lowest,
    coords_of,
    count,
    lowest,
    marks_of,
    rank,
)
from horizon.geometry.overlay import IN_BOTH, IN_FIRST, IN_SECOND, Axes

_EIGHTH: Final = STEPS // 8
_EVEN_MARKS: Final = vec[i64]([marks_of(even(max(cells, 1))) for cells in range(9)])


@final
@mypyc_attr(acyclic=True)
class Rows:
    """For each cell of x and y, a bit for every step along z that is filled.

    An empty row lies before and after the cells on both axes, so a look outside needs no test.
    """

    def __init__(self, x_marks: i64, y_marks: i64) -> None:
        self.x_marks: Final = x_marks
        self.y_marks: Final = y_marks
        self.stride: Final = count(y_marks) + 1
        self.bits: Final = vec[i64]([0] * ((count(x_marks) + 1) * self.stride))


def rows_of(grid: Grid, axes: Axes) -> Rows | None:
    """The shape's cells as bits, or None if it is not on the lattice."""
    x_marks, y_marks, z_marks = marks_of(axes[0]), marks_of(axes[1]), marks_of(axes[2])
    if grid.empty or x_marks == 0 or y_marks == 0 or z_marks == 0:
        return None
    rows, cells = Rows(x_marks, y_marks), grid.cells
    at: i64 = 0
    for x in range(1, grid.size[0] + 1):
        for y in range(1, grid.size[1] + 1):
            row: i64 = 0
            left = z_marks
            for cell in range(at, at + grid.size[2]):
                low = left & -left
                left -= low
                row |= ((left & -left) - low) * cells[cell]
            rows.bits[x * rows.stride + y] = row
            at += grid.size[2]
    return rows


def joined_boxes(a: Rows, b: Rows, table: i64) -> vec[i64]:
    """Six marks for each greedy box of the join, in the game's order."""
    joined = Rows(a.x_marks | b.x_marks, a.y_marks | b.y_marks)
    first, second, both = (
        _all_if(table, IN_FIRST),
        _all_if(table, IN_SECOND),
        _all_if(table, IN_BOTH),
    )
    a_start: i64 = 0
    b_start: i64 = 0
    at: i64 = 0
    xs = joined.x_marks
    while after_lowest(xs):
        a_start += a.stride * _has(a.x_marks, xs & -xs)
        b_start += b.stride * _has(b.x_marks, xs & -xs)
        a_at, b_at, ys = a_start, b_start, joined.y_marks
        at += joined.stride
        for cell in range(at + 1, at + joined.stride - 1):
            a_at += _has(a.y_marks, ys & -ys)
            b_at += _has(b.y_marks, ys & -ys)
            p, q = a.bits[a_at], b.bits[b_at]
            joined.bits[cell] = p & ~q & first | ~p & q & second | p & q & both
            ys = after_lowest(ys)
        xs = after_lowest(xs)
    return _carved(joined)


def _all_if(table: i64, case: i64) -> i64:
    return -_has(table, case)


def _has(marks: i64, bit: i64) -> i64:
    return i64(marks & bit != 0)


def _carved(rows: Rows) -> vec[i64]:
    """Takes boxes out of the rows: each grows along z, then x, then y."""
    found, bits, stride = vec[i64](capacity=72), rows.bits, rows.stride
    ys, y = rows.y_marks, i64(1)
    while after_lowest(ys):
        xs, at = rows.x_marks, stride + y
        while after_lowest(xs):
            while bits[at] != 0:
                row = bits[at]
                start = row & -row
                run = row & ~(row + start)
                end, x_end, y_end = at, xs, after_lowest(ys)
                while bits[end] & run == run:
                    bits[end] ^= run
                    end, x_end = end + stride, after_lowest(x_end)
                layer: i64 = 1
                while _take(bits, at + layer, end + layer, stride, run):
                    layer, y_end = layer + 1, after_lowest(y_end)
                found = append(append(append(found, lowest(xs)), lowest(ys)), lowest(start))
                found = append(append(found, lowest(x_end)), lowest(y_end))
                found = append(found, lowest(run + start))
            xs, at = after_lowest(xs), at + stride
        ys, y = after_lowest(ys), y + 1
    return found


def _take(bits: vec[i64], start: i64, end: i64, stride: i64, run: i64) -> bool:
    """Clears a run from some rows of one layer, if all of them still have it."""
    at = start
    while at < end:
        if bits[at] & run != run:
            return False
        at += stride
    while at > start:
        at -= stride
        bits[at] ^= run
    return True


# One axis of a union: its marks; its number of cells if it is even, else 0; and whether the last
# merge was by a common denominator.
_Axis = tuple[i64, i64, bool]


def _axis_of(low: i64, high: i64, snapped: bool) -> _Axis:
    """As `Shapes.create` lays one box out."""
    if not snapped:
        return 1 << low | 1 << high, 0, False
    ends = (low - ZERO) | (high - ZERO) | STEPS
    cells = STEPS >> lowest(ends)
    return _EVEN_MARKS[cells], cells, False


def _merged(cost: i64, a: _Axis, b: _Axis) -> _Axis:
    """As `mergers.merge` does for a union."""
    cells = max(a[1], b[1])
    if a[1] != 0 and b[1] != 0 and cost * cells <= EVEN_LIMIT:
        return a[0] | b[0], cells, True
    return a[0] | b[0], a[1] if a[0] == b[0] else i64(0), False


def _box_axes(boxes: vec[i64], at: i64) -> tuple[_Axis, _Axis, _Axis]:
    x0, y0, z0 = boxes[at], boxes[at + 1], boxes[at + 2]
    x1, y1, z1 = boxes[at + 3], boxes[at + 4], boxes[at + 5]
    in_cube = (min(min(x0, y0), z0) >= ZERO) & (max(max(x1, y1), z1) <= ONE)
    snapped = in_cube & ((x0 | y0 | z0 | x1 | y1 | z1) & _EIGHTH - 1 == 0)
    return _axis_of(x0, x1, snapped), _axis_of(y0, y1, snapped), _axis_of(z0, z1, snapped)


def unite(boxes: vec[i64]) -> tuple[bool, Grid, Axes]:
    """What joining two or more boxes one by one gives: whether it is a cube, its grid and axes.

    The marks in `boxes` are replaced by indices into those axes.
    """
    x, y, z = _box_axes(boxes, 0)
    for at in range(6, len(boxes), 6):
        box = _box_axes(boxes, at)
        x = _merged(1, x, box[0])
        cost = count(x[0]) - 1
        y = _merged(cost, y, box[1])
        z = _merged(cost * (count(y[0]) - 1), z, box[2])
    for at in range(0, len(boxes), 3):
        boxes[at] = rank(x[0], boxes[at])
        boxes[at + 1] = rank(y[0], boxes[at + 1])
        boxes[at + 2] = rank(z[0], boxes[at + 2])
    xs, ys, zs = _coords(x), _coords(y), _coords(z)
    return x[2] and y[2] and z[2], _painted(xs.cells, ys.cells, zs.cells, boxes), (xs, ys, zs)


def _coords(axis: _Axis) -> Coords:
    return even(axis[1]) if axis[1] != 0 else coords_of(axis[0])


def _painted(nx: i64, ny: i64, nz: i64, boxes: vec[i64]) -> Grid:
    """The grid that has these greedy boxes."""
    cells = BytesWriter()
    cells.write(b"\0" * (nx * ny * nz))
    first, last = (nx, ny, nz), (boxes[3], boxes[4], boxes[5])
    for at in range(0, len(boxes), 6):
        x0, y0, z0 = boxes[at], boxes[at + 1], boxes[at + 2]
        x1, y1, z1 = boxes[at + 3], boxes[at + 4], boxes[at + 5]
        first = (min(first[0], x0), min(first[1], y0), min(first[2], z0))
        last = (max(last[0], x1), max(last[1], y1), max(last[2], z1))
        for x in range(x0, x1):
            for y in range(y0, y1):
                row = (x * ny + y) * nz
                for cell in range(row + z0, row + z1):
                    cells[cell] = 1
    grid = Grid((nx, ny, nz), cells.getvalue(), first, last, False)
    grid.carved = boxes
    return grid
