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
        nx, ny, nz = size = _divisions(x0, x1), _divisions(y0, y1), _divisions(z0, z1)
        snapped, divided = nx * ny * nz != 0, nx * ny * nz > 1
        self.snapped: Final = snapped
        self.is_block: Final = snapped and not divided
        self.axes: Final[Axes] = (
            (even(nx), even(ny), even(nz))
            if snapped
            else (span(x0, x1), span(y0, y1), span(z0, z1))
        )
        first: Triple = (0, 0, 0)
        last: Triple = (1, 1, 1)
        if divided:
            first, last = _snap(x0, y0, z0, size), _snap(x1, y1, z1, size)
        self.first: Final = first
        self.last: Final = last


def _divisions(low: float, high: float) -> i64:
    """`Shapes.findBits`: the first of 1, 2, 4 and 8 divisions that both ends lie on, else 0."""
    if low < -EPSILON or high > 1.0000001:
        return 0
    cells: i64 = 1
    while cells <= 8:
        if _on_boundary(low, float(cells)) and _on_boundary(high, float(cells)):
            return cells
        cells *= 2
    return 0


def _on_boundary(value: float, cells: float) -> bool:
    scaled = value * cells
    return abs(scaled - float(round_long(scaled))) < EPSILON * cells


def _snap(x: float, y: float, z: float, size: Triple) -> Triple:
    nx, ny, nz = size
    return round_long(x * float(nx)), round_long(y * float(ny)), round_long(z * float(nz))


@final
@mypyc_attr(acyclic=True)
class _Shadows:
    """One axis of a union: its boundaries, and for each cell a bit for every box that spans it."""

    def __init__(self, coords: Coords, first: i64, last: i64) -> None:
        boxes = vec[i64]([i64(0)] * coords.cells)
        for cell in range(first, last):
            boxes[cell] = 1
        self.coords = coords
        self.boxes = boxes
        self.divided = False

    def add(self, cost: i64, coords: Coords, first: i64, last: i64, bit: i64) -> i64:
        """Merges the boundaries as a join would. It returns the bits that some cell still has."""
        merger, before = merge(cost, self.coords, coords, True, True), self.boxes
        boxes = vec[i64]([i64(0)] * merger.coords.cells)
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
