"""Single boxes as `Shapes.create` lays them out, and the union of many without a grid for each."""

from typing import Final, final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from horizon.geometry.coords import Coords, even, span
from horizon.geometry.grid import NOTHING_FIRST, NOTHING_LAST, Grid, Triple, check_size, measured
from horizon.geometry.mergers import merge
from horizon.geometry.overlay import Axes
from horizon.geometry.scalars import EPSILON
from horizon.java.integers import round_long

MOST_UNITED: Final = 62
"""Each box of a union takes one bit of an integer."""


def is_thin(x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> bool:
    """Whether the game takes the box for the empty shape."""
    return x1 - x0 < EPSILON or y1 - y0 < EPSILON or z1 - z0 < EPSILON


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Cuboid:
    """If all of the box lies on eighths it is `snapped` to them; else it is one cell, as given."""

    def __init__(self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> None:
        x, y, z = _on_eighths(x0, x1), _on_eighths(y0, y1), _on_eighths(z0, z1)
        cells = x[0] * y[0] * z[0]
        self.snapped: Final = cells != 0
        self.is_block: Final = cells == 1
        self.axes: Final[Axes] = (
            (even(x[0]), even(y[0]), even(z[0]))
            if cells != 0
            else (span(x0, x1), span(y0, y1), span(z0, z1))
        )
        if cells == 0:
            x = y = z = (1, 0, 1)
        self.first: Final = (x[1], y[1], z[1])
        self.last: Final = (x[2], y[2], z[2])


def _on_eighths(low: float, high: float) -> Triple:
    """`Shapes.findBits`: the fewest of 1, 2, 4 and 8 cells that suit, else 0; and both ends."""
    if low < -EPSILON or high > 1.0000001:
        return 0, 0, 0
    first, last = round_long(low * 8.0), round_long(high * 8.0)
    margin = 8.0 * EPSILON
    if not (abs(low * 8.0 - float(first)) < margin and abs(high * 8.0 - float(last)) < margin):
        return 0, 0, 0
    cells: i64 = 8
    while cells > 1 and (first | last) & 1 == 0:
        cells, first, last = cells >> 1, first >> 1, last >> 1
    return cells, first, last


@final
@mypyc_attr(acyclic=True)
class _Shadows:
    """One axis of a union: its boundaries, and for each cell a bit for every box that spans it."""

    def __init__(self, coords: Coords, first: i64, last: i64) -> None:
        boxes = vec[i64]([0] * coords.cells)
        for cell in range(first, last):
            boxes[cell] = 1
        self.coords = coords
        self.boxes = boxes
        self.divided = False

    def add(self, cost: i64, coords: Coords, first: i64, last: i64, bit: i64) -> i64:
        """Merges the boundaries as a join would. It returns the bits that some cell still has."""
        merger, before = merge(cost, self.coords, coords, True, True), self.boxes
        boxes = vec[i64]([0] * merger.coords.cells)
        present: i64 = 0
        for cell in range(merger.coords.cells):
            old = merger.first[cell]
            spanning = before[old] if old >= 0 else i64(0)
            boxes[cell] = spanning | bit if first <= merger.second[cell] < last else spanning
            present |= boxes[cell]
        self.coords, self.boxes, self.divided = merger.coords, boxes, merger.divided
        return present


@final
@mypyc_attr(acyclic=True)
class Union:
    """What joining boxes one by one gives. A cell is filled if one box spans it on every axis."""

    def __init__(self, box: Cuboid) -> None:
        self.x: Final = _Shadows(box.axes[0], box.first[0], box.last[0])
        self.y: Final = _Shadows(box.axes[1], box.first[1], box.last[1])
        self.z: Final = _Shadows(box.axes[2], box.first[2], box.last[2])
        self._bit: i64 = 1

    def add(self, box: Cuboid) -> bool:
        """Whether every box so far still fills a cell."""
        x, y, z = self.x, self.y, self.z
        self._bit = bit = self._bit * 2
        present = x.add(1, box.axes[0], box.first[0], box.last[0], bit)
        present &= y.add(x.coords.cells, box.axes[1], box.first[1], box.last[1], bit)
        cost = x.coords.cells * y.coords.cells
        present &= z.add(cost, box.axes[2], box.first[2], box.last[2], bit)
        check_size(x.coords.cells, y.coords.cells, z.coords.cells)
        return present == 2 * bit - 1

    def grid(self) -> Grid:
        xs, ys, zs, cells = self.x.boxes, self.y.boxes, self.z.boxes, BytesWriter()
        for x in xs:
            for y in ys:
                for z in zs:
                    cells.append(1 if x & y & z != 0 else 0)
        size = (len(xs), len(ys), len(zs))
        return measured(size, cells.getvalue(), NOTHING_FIRST, NOTHING_LAST)
