"""A grid of cells placed in space, and the loops that take a box or a segment through it."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.aabb import Aabb, meets_any
from horizon.geometry.coords import Coords
from horizon.geometry.directions import X, Y, Z, after, choose, nearest_direction
from horizon.geometry.grid import Grid, pick
from horizon.geometry.overlay import Axes
from horizon.geometry.scalars import EPSILON
from horizon.geometry.segment import Segment
from horizon.java.floats import INF, maximum, minimum

# The game's three classes of shape. Only a cube finds its cells by arithmetic.
CUBE: Final = 0
ARRAY: Final = 1
SLICE: Final = 2

UNMOVED: Final = -0.0
"""The one number whose addition changes no bits of any other."""


@mypyc_attr(acyclic=True)
class PlacedGrid:
    """The part of a `VoxelShape` that hot loops use. An axis is an unchecked integer here.

    A moved shape shares its boundaries, and adds its offset to each as it is read.
    """

    def __init__(
        self, kind: i64, grid: Grid, axes: Axes, moved: bool, dx: float, dy: float, dz: float
    ) -> None:
        self.kind: Final = kind
        self.grid: Final = grid
        self._xs: Final = axes[0]
        self._ys: Final = axes[1]
        self._zs: Final = axes[2]
        self._dx: Final = dx
        self._dy: Final = dy
        self._dz: Final = dz
        self._moved: Final = moved
        self._moved_axes: Axes | None = None
        self._boxes: list[Aabb] | None = None

    @property
    def axes(self) -> Axes:
        """The boundaries on x, y and z, where the shape now is."""
        if not self._moved:
            return self._xs, self._ys, self._zs
        axes = self._moved_axes
        if axes is None:
            axes = self._moved_axes = (
                self._xs.shifted(self._dx),
                self._ys.shifted(self._dy),
                self._zs.shifted(self._dz),
            )
        return axes

    def coords_on(self, axis: i64) -> Coords:
        xs, ys, zs = self.axes
        return xs if axis == X else ys if axis == Y else zs

    def _unmoved(self, axis: i64) -> Coords:
        return self._xs if axis == X else self._ys if axis == Y else self._zs

    def boundary(self, axis: i64, index: i64) -> float:
        return self._unmoved(axis).at(index) + choose(axis, self._dx, self._dy, self._dz)

    def _find(self, axis: i64, value: float) -> i64:
        if self.kind == CUBE:
            return self._unmoved(axis).scale(value)
        return self._unmoved(axis).search(value, choose(axis, self._dx, self._dy, self._dz))

    def min_on(self, axis: i64) -> float:
        first = pick(self.grid.first, axis)
        return INF if first >= pick(self.grid.size, axis) else self.boundary(axis, first)

    def max_on(self, axis: i64) -> float:
        last = pick(self.grid.last, axis)
        return -INF if last <= 0 else self.boundary(axis, last)

    def _corners(self, at: i64) -> tuple[float, float, float, float, float, float]:
        """The greedy box that starts at that index, before `Aabb` orders it."""
        index = self.grid.boxes()
        return (
            self._xs.at(index[at]) + self._dx,
            self._ys.at(index[at + 1]) + self._dy,
            self._zs.at(index[at + 2]) + self._dz,
            self._xs.at(index[at + 3]) + self._dx,
            self._ys.at(index[at + 4]) + self._dy,
            self._zs.at(index[at + 5]) + self._dz,
        )

    def new_boxes(self) -> list[Aabb]:
        boxes = []
        for at in range(0, len(self.grid.boxes()), 6):
            x0, y0, z0, x1, y1, z1 = self._corners(at)
            boxes.append(Aabb(x0, y0, z0, x1, y1, z1))
        return boxes

    def box_list(self) -> list[Aabb]:
        """The cached greedy boxes themselves, which the caller must not change."""
        boxes = self._boxes
        if boxes is None:
            boxes = self._boxes = self.new_boxes()
        return boxes

    def _is_outside(self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> bool:
        """Whether a box lies beyond all boundaries of some axis. `|` makes this one branch."""
        return (
            (x0 > self._xs.highest + self._dx)
            | (x1 < self._xs.lowest + self._dx)
            | (y0 > self._ys.highest + self._dy)
            | (y1 < self._ys.lowest + self._dy)
            | (z0 > self._zs.highest + self._dz)
            | (z1 < self._zs.lowest + self._dz)
        )

    def _is_out_of_reach(self, a: i64, moving: Aabb, distance: float) -> bool:
        """Most shapes lie beside the path of a box, which shows without a search."""
        back = min(distance, 0.0) - EPSILON
        ahead = max(distance, 0.0) + EPSILON
        return self._is_outside(
            moving.min_x + (back if a == X else EPSILON),
            moving.min_y + (back if a == Y else EPSILON),
            moving.min_z + (back if a == Z else EPSILON),
            moving.max_x + (ahead if a == X else -EPSILON),
            moving.max_y + (ahead if a == Y else -EPSILON),
            moving.max_z + (ahead if a == Z else -EPSILON),
        )

    def collide_on(self, a: i64, moving: Aabb, distance: float) -> float:
        """`collide` for hot loops, whose axis needs no check."""
        if self.grid.empty:
            return distance
        if abs(distance) < EPSILON:
            return 0.0
        if self.kind != CUBE and self.grid.is_one_cell and self._has_no_nan():
            return self._distance_to_box(a, moving, distance)
        if self._is_out_of_reach(a, moving, distance):
            return distance
        return self._distance_to_cells(a, moving, distance)

    def _has_no_nan(self) -> bool:
        return not math.isnan(self._xs.lowest + self._ys.lowest + self._zs.lowest)

    def _distance_to_box(self, a: i64, moving: Aabb, distance: float) -> float:
        """`_distance_to_cells` of a single cell, such as a full block in its place or an entity."""
        x0, x1 = self._xs.lowest + self._dx, self._xs.highest + self._dx
        y0, y1 = self._ys.lowest + self._dy, self._ys.highest + self._dy
        z0, z1 = self._zs.lowest + self._dz, self._zs.highest + self._dz
        if not (
            ((a == X) | _overlaps(moving.min_x, moving.max_x, x0, x1))
            & ((a == Y) | _overlaps(moving.min_y, moving.max_y, y0, y1))
            & ((a == Z) | _overlaps(moving.min_z, moving.max_z, z0, z1))
        ):
            return distance
        if distance > 0.0:
            front, face = moving.max_on(a), choose(a, x0, y0, z0)
            return _forwards(distance, face - front) if front - EPSILON < face else distance
        front, face = moving.min_on(a), choose(a, x1, y1, z1)
        return distance if front + EPSILON < face else _backwards(distance, face - front)

    def _distance_to_cells(self, a: i64, moving: Aabb, distance: float) -> float:
        b0, b1 = self._covered(moving, after(a))
        c0, c1 = self._covered(moving, after(after(a)))
        if distance > 0.0:
            front = moving.max_on(a)
            for k in range(self._find(a, front - EPSILON) + 1, pick(self.grid.size, a)):
                if self._blocks(a, k, b0, b1, c0, c1):
                    return _forwards(distance, self.boundary(a, k) - front)
        elif distance < 0.0:
            front = moving.min_on(a)
            for k in range(self._find(a, front + EPSILON) - 1, -1, -1):
                if self._blocks(a, k, b0, b1, c0, c1):
                    return _backwards(distance, self.boundary(a, k + 1) - front)
        return distance

    def _covered(self, moving: Aabb, axis: i64) -> tuple[i64, i64]:
        """The range of cells that a box overlaps by more than the margin."""
        first = self._find(axis, moving.min_on(axis) + EPSILON)
        last = self._find(axis, moving.max_on(axis) - EPSILON)
        return max(first, i64(0)), min(last + 1, pick(self.grid.size, axis))

    def _blocks(self, a: i64, k: i64, b0: i64, b1: i64, c0: i64, c1: i64) -> bool:
        """Whether layer `k` of axis `a` has a filled cell in those ranges of the next two axes."""
        grid = self.grid
        cells, start = grid.cells, k * grid.stride(a)
        b_stride, c_stride = grid.stride(after(a)), grid.stride(after(after(a)))
        for b in range(b0, b1):
            for c in range(c0, c1):
                if cells[start + b * b_stride + c * c_stride] != 0:
                    return True
        return False

    def stops(self, segment: Segment, x: float, y: float, z: float) -> bool:
        """`clip` for hot loops, with the shape at x, y and z. A hit is left in the segment."""
        dx, dy, dz = segment.dx, segment.dy, segment.dz
        if self.grid.empty or dx * dx + dy * dy + dz * dz < EPSILON:
            return False
        probe = 0.001
        px, py = segment.x + probe * dx - x, segment.y + probe * dy - y
        pz = segment.z + probe * dz - z
        if not self._is_outside(px, py, pz, px, py, pz) and self.grid.is_filled(
            self._find(X, px), self._find(Y, py), self._find(Z, pz)
        ):
            heading: i64 = nearest_direction(dx, dy, dz)
            segment.start_inside(probe, heading ^ 1)
            return True
        return meets_any(self.box_list(), segment, x, y, z)


def _overlaps(low: float, high: float, start: float, end: float) -> bool:
    """Whether the first range covers the second by more than the margin, as `_covered` finds."""
    return (low + EPSILON < end) & (not high - EPSILON < start)


def _forwards(distance: float, gap: float) -> float:
    return minimum(distance, gap) if gap >= -EPSILON else distance


def _backwards(distance: float, gap: float) -> float:
    return maximum(distance, gap) if gap <= EPSILON else distance
