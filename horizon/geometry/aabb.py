"""`AABB`: an axis-aligned box of doubles."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.directions import AxisLike, as_axis, choose
from horizon.geometry.positions import ORIGIN, BlockHit, PosLike, as_block_pos
from horizon.geometry.scalars import EPSILON, lerp
from horizon.geometry.segment import MISSED, Segment
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.floats import maximum, minimum, next_down, next_up
from horizon.java.integers import wrap_int


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Aabb:
    """An immutable box. Any two opposite corners will do: each axis is put in order.

    So no operation gives an inside-out box, and a NaN spreads to both ends of its axis.
    """

    def __init__(self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> None:
        x0, y0, z0, x1, y1, z1 = float(x0), float(y0), float(z0), float(x1), float(y1), float(z1)
        if not ((x0 < x1) & (y0 < y1) & (z0 < z1)):
            x0, x1 = minimum(x0, x1), maximum(x0, x1)
            y0, y1 = minimum(y0, y1), maximum(y0, y1)
            z0, z1 = minimum(z0, z1), maximum(z0, z1)
        self.min_x: Final = x0
        self.min_y: Final = y0
        self.min_z: Final = z0
        self.max_x: Final = x1
        self.max_y: Final = y1
        self.max_z: Final = z1

    @staticmethod
    def between(a: VecLike, b: VecLike) -> Aabb:
        """The box that has these two opposite corners."""
        a, b = as_vec3(a), as_vec3(b)
        return Aabb(a.x, a.y, a.z, b.x, b.y, b.z)

    @staticmethod
    def of_size(center: VecLike, size: VecLike) -> Aabb:
        """`AABB.ofSize`: the box of that size around a point."""
        center = as_vec3(center)
        half = as_vec3(size) * 0.5
        return Aabb.between(center - half, center + half)

    @staticmethod
    def unit_cube(corner: VecLike) -> Aabb:
        """`AABB.unitCubeFromLowerCorner`: the cube of side 1 with that lowest corner."""
        corner = as_vec3(corner)
        return Aabb.between(corner, corner + Vec3(1.0, 1.0, 1.0))

    @staticmethod
    def of_block(pos: PosLike) -> Aabb:
        """`new AABB(pos)`: the cell of one block."""
        pos = as_block_pos(pos)
        return Aabb.of_blocks(pos, pos)

    @staticmethod
    def of_blocks(a: PosLike, b: PosLike) -> Aabb:
        """`AABB.encapsulatingFullBlocks`. The far corner is found in ints, so it can wrap."""
        a, b = as_block_pos(a), as_block_pos(b)
        return Aabb(
            float(min(a.x, b.x)),
            float(min(a.y, b.y)),
            float(min(a.z, b.z)),
            far_side(max(a.x, b.x)),
            far_side(max(a.y, b.y)),
            far_side(max(a.z, b.z)),
        )

    def __iter__(self) -> Iterator[float]:
        return iter((self.min_x, self.min_y, self.min_z, self.max_x, self.max_y, self.max_z))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Aabb) and self.low == other.low and self.high == other.high

    def __hash__(self) -> int:
        return hash((self.low, self.high))

    def __repr__(self) -> str:
        return f"Aabb{tuple(self)!r}"

    def __reduce__(self) -> tuple[object, ...]:
        return Aabb, tuple(self)

    def __contains__(self, point: VecLike) -> bool:
        """`AABB.contains`: the low faces are inside, the high ones outside."""
        point = as_vec3(point)
        return (
            self.min_x <= point.x < self.max_x
            and self.min_y <= point.y < self.max_y
            and self.min_z <= point.z < self.max_z
        )

    def __and__(self, other: Aabb) -> Aabb:
        """`AABB.intersect`. Of disjoint boxes it gives the gap between them."""
        return Aabb(
            maximum(self.min_x, other.min_x),
            maximum(self.min_y, other.min_y),
            maximum(self.min_z, other.min_z),
            minimum(self.max_x, other.max_x),
            minimum(self.max_y, other.max_y),
            minimum(self.max_z, other.max_z),
        )

    def __or__(self, other: Aabb) -> Aabb:
        """`AABB.minmax`: the smallest box around both."""
        return Aabb(
            minimum(self.min_x, other.min_x),
            minimum(self.min_y, other.min_y),
            minimum(self.min_z, other.min_z),
            maximum(self.max_x, other.max_x),
            maximum(self.max_y, other.max_y),
            maximum(self.max_z, other.max_z),
        )

    @property
    def low(self) -> Vec3:
        """The corner with the lowest coordinates."""
        return Vec3(self.min_x, self.min_y, self.min_z)

    @property
    def high(self) -> Vec3:
        """The corner with the highest coordinates."""
        return Vec3(self.max_x, self.max_y, self.max_z)

    @property
    def size(self) -> Vec3:
        """Its length on each axis."""
        return Vec3(self.max_x - self.min_x, self.max_y - self.min_y, self.max_z - self.min_z)

    @property
    def mean_size(self) -> float:
        """`AABB.getSize`: the mean of its three lengths."""
        size = self.size
        return (size.x + size.y + size.z) / 3.0

    @property
    def center(self) -> Vec3:
        """The point in its middle."""
        return self.low.lerp(self.high, 0.5)

    @property
    def bottom_center(self) -> Vec3:
        """The middle of its lowest face."""
        x, z = lerp(0.5, self.min_x, self.max_x), lerp(0.5, self.min_z, self.max_z)
        return Vec3(x, self.min_y, z)

    def min(self, axis: AxisLike) -> float:
        """Its lowest coordinate on the axis."""
        return self.min_on(as_axis(axis))

    def max(self, axis: AxisLike) -> float:
        """Its highest coordinate on the axis."""
        return self.max_on(as_axis(axis))

    def min_on(self, axis: i64) -> float:
        """`min` for hot loops, whose axis needs no check."""
        return choose(axis, self.min_x, self.min_y, self.min_z)

    def max_on(self, axis: i64) -> float:
        """`max` for hot loops."""
        return choose(axis, self.max_x, self.max_y, self.max_z)

    def has_nan(self) -> bool:
        """Whether any of its coordinates is NaN."""
        return math.isnan(self.min_x) or math.isnan(self.min_y) or math.isnan(self.min_z)

    def with_min(self, axis: AxisLike, value: float) -> Aabb:
        """`AABB.setMinX` and its kin: the box with one low face put elsewhere."""
        return Aabb.between(self.low.with_axis(axis, value), self.high)

    def with_max(self, axis: AxisLike, value: float) -> Aabb:
        """`AABB.setMaxX` and its kin: the box with one high face put elsewhere."""
        return Aabb.between(self.low, self.high.with_axis(axis, value))

    def move(self, by: VecLike) -> Aabb:
        """The same box, shifted by a vector."""
        by = as_vec3(by)
        return Aabb(
            self.min_x + by.x,
            self.min_y + by.y,
            self.min_z + by.z,
            self.max_x + by.x,
            self.max_y + by.y,
            self.max_z + by.z,
        )

    def inflate(self, by: VecLike | float) -> Aabb:
        """Moves every face outwards, by one amount or by one for each axis."""
        margin = _on_every_axis(by)
        return self._grown(margin.x, margin.y, margin.z)

    def _grown(self, x: float, y: float, z: float) -> Aabb:
        return Aabb(
            self.min_x - x,
            self.min_y - y,
            self.min_z - z,
            self.max_x + x,
            self.max_y + y,
            self.max_z + z,
        )

    def deflate(self, by: VecLike | float) -> Aabb:
        """Moves every face inwards, by one amount or by one for each axis."""
        margin = _on_every_axis(by)
        return self._grown(-margin.x, -margin.y, -margin.z)

    def grown_by(self, margin: float) -> Aabb:
        """`inflate` for hot loops, which would have to box their number."""
        return self._grown(margin, margin, margin)

    def next_deflated(self) -> Aabb:
        """`AABB.nextDeflated`, new in 26.3: every face one double inwards. A flat axis grows."""
        return Aabb(
            next_up(self.min_x),
            next_up(self.min_y),
            next_up(self.min_z),
            next_down(self.max_x),
            next_down(self.max_y),
            next_down(self.max_z),
        )

    def expand_towards(self, by: VecLike) -> Aabb:
        """The leading faces moved along `by`; the others are not touched."""
        by = as_vec3(by)
        return Aabb(
            self.min_x + by.x if by.x < 0.0 else self.min_x,
            self.min_y + by.y if by.y < 0.0 else self.min_y,
            self.min_z + by.z if by.z < 0.0 else self.min_z,
            self.max_x + by.x if by.x > 0.0 else self.max_x,
            self.max_y + by.y if by.y > 0.0 else self.max_y,
            self.max_z + by.z if by.z > 0.0 else self.max_z,
        )

    def contract(self, by: VecLike) -> Aabb:
        """The leading faces moved back against `by`."""
        by = as_vec3(by)
        return Aabb(
            self.min_x - by.x if by.x < 0.0 else self.min_x,
            self.min_y - by.y if by.y < 0.0 else self.min_y,
            self.min_z - by.z if by.z < 0.0 else self.min_z,
            self.max_x - by.x if by.x > 0.0 else self.max_x,
            self.max_y - by.y if by.y > 0.0 else self.max_y,
            self.max_z - by.z if by.z > 0.0 else self.max_z,
        )

    def intersects(self, other: Aabb) -> bool:
        """Whether they overlap. Touching is not enough."""
        return (
            self.min_x < other.max_x
            and self.max_x > other.min_x
            and self.min_y < other.max_y
            and self.max_y > other.min_y
            and self.min_z < other.max_z
            and self.max_z > other.min_z
        )

    def intersects_block(self, pos: PosLike) -> bool:
        """`AABB.intersects(pos)`. Unlike `of_block`, it leaves a wrapped far side out of order."""
        pos = as_block_pos(pos)
        return (
            self.min_x < far_side(pos.x)
            and self.max_x > float(pos.x)
            and self.min_y < far_side(pos.y)
            and self.max_y > float(pos.y)
            and self.min_z < far_side(pos.z)
            and self.max_z > float(pos.z)
        )

    def distance_to_sqr(self, other: Aabb | VecLike) -> float:
        """The square of the gap to another box or to a point, which is 0 if they meet."""
        box = other if isinstance(other, Aabb) else _at_point(as_vec3(other))
        return Vec3(
            _gap(self.min_x - box.max_x, box.min_x - self.max_x),
            _gap(self.min_y - box.max_y, box.min_y - self.max_y),
            _gap(self.min_z - box.max_z, box.min_z - self.max_z),
        ).length_sqr()

    def clip(self, start: VecLike, end: VecLike) -> Vec3 | None:
        """`AABB.clip`: where the segment enters the box from outside, if it does."""
        segment = Segment.between(as_vec3(start), as_vec3(end))
        segment.meet(self.min_x, self.min_y, self.min_z, self.max_x, self.max_y, self.max_z)
        return None if segment.face == MISSED else segment.point()

    @staticmethod
    def clip_boxes(
        boxes: Iterable[Aabb], start: VecLike, end: VecLike, pos: PosLike = ORIGIN
    ) -> BlockHit | None:
        """The static `AABB.clip`: the first face that a segment enters, of boxes at `pos`."""
        segment, pos = Segment.between(as_vec3(start), as_vec3(end)), as_block_pos(pos)
        met = meets_any(list(boxes), segment, float(pos.x), float(pos.y), float(pos.z))
        return segment.hit(pos) if met else None

    def collided_along_vector(self, movement: VecLike, obstacles: Iterable[Aabb]) -> bool:
        """`AABB.collidedAlongVector`: whether this box meets an obstacle anywhere on its way."""
        start = self.center
        end = start + movement
        margin = self.size * 0.5 - Vec3(EPSILON, EPSILON, EPSILON)
        for obstacle in obstacles:
            grown = obstacle.inflate(margin)
            if end in grown or start in grown or grown.clip(start, end) is not None:
                return True
        return False


def meets_any(boxes: list[Aabb], segment: Segment, x: float, y: float, z: float) -> bool:
    """Clips a fresh segment against each of the boxes, moved by x, y and z."""
    for b in boxes:
        segment.meet(b.min_x + x, b.min_y + y, b.min_z + z, b.max_x + x, b.max_y + y, b.max_z + z)
    return segment.face != MISSED


def far_side(block: i64) -> float:
    """`(double) (block + 1)`, which wraps at the top of the int range."""
    return float(wrap_int(block + 1))


def _on_every_axis(amount: VecLike | float) -> Vec3:
    if isinstance(amount, Vec3):
        return amount
    if isinstance(amount, float) or not isinstance(amount, Iterable):  # the first test is quicker
        return Vec3(amount, amount, amount)
    return as_vec3(amount)


def _at_point(point: Vec3) -> Aabb:
    return Aabb.between(point, point)


def _gap(below: float, above: float) -> float:
    return maximum(maximum(below, above), 0.0)
