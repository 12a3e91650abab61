"""One rotation shared by many boxes, and their separating-axis tests against upright ones."""

from __future__ import annotations

import math
from typing import Final, final

from horizon.geometry.aabb import Aabb
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import INF, is_finite, to_float
from horizon.world.errors import WorldError

EPS: Final = 1e-7
SHALLOW: Final = 0.05
"""A box that is in deeper than this is stuck, and is not held."""
WALKABLE: Final = math.cos(math.radians(50.0))
"""The least y of a normal that can be stood on."""
FARTHEST: Final = 1e8
UP: Final = Vec3(0.0, 1.0, 0.0)
WORLD_AXES: Final = [Vec3(1.0, 0.0, 0.0), UP, Vec3(0.0, 0.0, 1.0)]

Rotation = tuple[float, float, float, float]
"""A quaternion as (x, y, z, w), of any length but zero."""
UNTURNED: Rotation = (0.0, 0.0, 0.0, 1.0)  # mypyc never sets a `Final` tuple of literals


def turn(axis: Vec3, degrees: float) -> Rotation:
    """Anticlockwise, looking back along the axis."""
    if not (0.0 < axis.length() < INF and is_finite(degrees)):
        raise WorldError(
            f"cannot turn {degrees} degrees about {axis}; give a finite angle and axis"
        )
    half = math.radians(degrees) / 2.0
    part = axis * (math.sin(half) / axis.length())
    return part.x, part.y, part.z, math.cos(half)


def require_near(what: str, value: Vec3) -> None:
    if not (abs(value.x) <= FARTHEST and abs(value.y) <= FARTHEST and abs(value.z) <= FARTHEST):
        raise WorldError(f"{what} is {value}; keep it finite and within {FARTHEST:,.0f} of zero")


@final
class Part:
    """A box by its centre, and its half extents along a frame's axes."""

    def __init__(self, center: Vec3, half: Vec3, resistance: float = 6.0) -> None:
        require_near("a box's centre", center)
        require_near("a box's half extent", half)
        if half.x < 0.0 or half.y < 0.0 or half.z < 0.0 or not resistance >= 0.0:
            raise WorldError(
                f"a box has extents {half} and resistance {resistance}; none may be negative"
            )
        self.center: Final = center
        self.half: Final = half
        self.resistance: Final = to_float(float(resistance))

    def __repr__(self) -> str:
        return f"Part({self.center!r}, {self.half!r}, {self.resistance!r})"


@final
class _Axis:
    """A unit direction, with how far along it each axis of the world and of the frame reaches."""

    def __init__(self, unit: Vec3, frame: list[Vec3]) -> None:
        self.unit: Final = unit
        self.world: Final = Vec3(abs(unit.x), abs(unit.y), abs(unit.z))
        self.turned: Final = Vec3(
            abs(unit.dot(frame[0])), abs(unit.dot(frame[1])), abs(unit.dot(frame[2]))
        )

    def reach(self, part: Part, half: Vec3) -> float:
        """The sum of both projected radii."""
        return self.turned.dot(part.half) + self.world.dot(half)


@final
class Frame:
    """Parts are given with their centres in the world. Normals point out of the part."""

    def __init__(self, rotation: Rotation = UNTURNED) -> None:
        largest = max([abs(each) for each in rotation])
        if not (largest > 0.0 and all(is_finite(each) for each in rotation)):
            raise WorldError(
                f"the quaternion {rotation} is no rotation; (0, 0, 0, 1) is none at all"
            )
        x, y, z, w = [each / largest for each in rotation]
        s = 2.0 / (x * x + y * y + z * z + w * w)
        self.rotation: Final = rotation
        self.axes: Final = [
            Vec3(1.0 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)),
            Vec3(s * (x * y - z * w), 1.0 - s * (x * x + z * z), s * (y * z + x * w)),
            Vec3(s * (x * z + y * w), s * (y * z - x * w), 1.0 - s * (x * x + y * y)),
        ]
        self._tests: list[_Axis] = []

    def _separating(self) -> list[_Axis]:
        if not self._tests:
            crossed = [a.cross(b) for a in WORLD_AXES for b in self.axes]
            units = [each * (1.0 / each.length()) for each in crossed if each.length() >= EPS]
            self._tests = [_Axis(each, self.axes) for each in WORLD_AXES + self.axes + units]
        return self._tests

    def to_world(self, origin: Vec3, local: Vec3) -> Vec3:
        return origin + (self.axes[0] * local.x + self.axes[1] * local.y + self.axes[2] * local.z)

    def to_local(self, origin: Vec3, point: Vec3) -> Vec3:
        return self._along_axes(point - origin)

    def _along_axes(self, v: Vec3) -> Vec3:
        return Vec3(v.dot(self.axes[0]), v.dot(self.axes[1]), v.dot(self.axes[2]))

    def half_extent(self, part: Part, axis: int) -> float:
        """Half its size on a world axis."""
        return _Axis(WORLD_AXES[axis], self.axes).turned.dot(part.half)

    def bounds(self, part: Part) -> Aabb:
        half = Vec3(self.half_extent(part, 0), self.half_extent(part, 1), self.half_extent(part, 2))
        return Aabb.between(part.center - half, part.center + half)

    def contains(self, part: Part, point: Vec3) -> bool:
        """Faces count."""
        local, half = self.to_local(part.center, point), part.half
        return abs(local.x) <= half.x and abs(local.y) <= half.y and abs(local.z) <= half.z

    def depth(self, part: Part, box: Aabb) -> float:
        """How far the box is in; zero or less when they are apart."""
        return self.escape(part, box)[0]

    def escape(self, part: Part, box: Aabb) -> tuple[float, Vec3]:
        """The shortest way out for the box, and its direction."""
        offset, half = box.center - part.center, box.size * 0.5
        least, normal = INF, UP
        for axis in self._separating():
            along = axis.unit.dot(offset)
            overlap = axis.reach(part, half) - abs(along)
            if overlap < least:
                least, normal = overlap, -axis.unit if along < 0.0 else axis.unit
        return least, normal

    def contact(self, part: Part, box: Aabb, heading: Vec3) -> tuple[float, Vec3] | None:
        """How far the box can go along a unit vector, and the normal that stops it."""
        depth, way_out = self.escape(part, box)
        if depth > EPS:
            return (0.0, way_out) if depth <= SHALLOW and heading.dot(way_out) < -EPS else None
        offset, half = box.center - part.center, box.size * 0.5
        enter, leave, normal = -INF, INF, UP
        for axis in self._separating():
            along, reach, speed = (
                axis.unit.dot(offset),
                axis.reach(part, half),
                axis.unit.dot(heading),
            )
            if abs(speed) < EPS:
                if reach - abs(along) <= EPS:
                    return None
                continue
            edge = math.copysign(reach, speed)
            first, facing = (-edge - along) / speed, -axis.unit if speed > 0.0 else axis.unit
            if first > enter + EPS or (first >= enter - EPS and facing.y > normal.y):
                normal = facing
            enter, leave = max(enter, first), min(leave, (edge - along) / speed)
        return (max(enter, 0.0), normal) if leave > max(enter, EPS) else None

    def exit_along(self, part: Part, box: Aabb, heading: Vec3) -> float:
        """How far the box must go along a unit vector to be clear; 0 if it is."""
        offset, half = box.center - part.center, box.size * 0.5
        soonest = INF
        for axis in self._separating():
            along, reach, speed = (
                axis.unit.dot(offset),
                axis.reach(part, half),
                axis.unit.dot(heading),
            )
            if reach - abs(along) <= EPS:
                return 0.0
            if abs(speed) >= EPS:
                soonest = min(soonest, (math.copysign(reach, speed) - along) / speed)
        return soonest

    def ray_hit(self, part: Part, origin: Vec3, travel: Vec3) -> tuple[float, Vec3] | None:
        """The fraction of `travel` at which it enters, 0 from inside, and the face's normal."""
        enter, leave, normal = self._line(part, origin, travel)
        return (max(enter, 0.0), normal) if max(enter, 0.0) <= min(leave, 1.0) else None

    def column_span(self, part: Part, x: float, z: float) -> tuple[float, float] | None:
        """Its bottom and top on one vertical line."""
        enter, leave, _ = self._line(part, Vec3(x, part.center.y, z), UP)
        return (part.center.y + enter, part.center.y + leave) if enter <= leave else None

    def _line(self, part: Part, origin: Vec3, travel: Vec3) -> tuple[float, float, Vec3]:
        """Where a whole line enters and leaves, and the normal where it enters."""
        start, pace = self.to_local(part.center, origin), self._along_axes(travel)
        enter, leave, normal = -INF, INF, UP
        for i in range(3):
            if pace[i] == 0.0:
                if abs(start[i]) > part.half[i]:
                    return INF, -INF, UP
                continue
            edge = math.copysign(part.half[i], pace[i])
            first = (-edge - start[i]) / pace[i]
            if first > enter:
                enter, normal = first, -self.axes[i] if pace[i] > 0.0 else self.axes[i]
            leave = min(leave, (edge - start[i]) / pace[i])
        return enter, leave, normal
