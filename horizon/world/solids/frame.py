"""One rotation shared by many boxes, and their separating-axis tests against upright ones."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Final, final

from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Axis, as_axis
from horizon.geometry.movement import z_before_x
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.floats import INF, is_finite, to_float
from horizon.world.errors import WorldError
from horizon.world.places import require_near

EPS: Final = 1e-7
SHALLOW: Final = 0.05
"""A box that is in deeper than this is stuck, and is not held."""
WALKABLE: Final = math.cos(math.radians(50.0))
"""This is the least y of a normal that can be stood on."""
UP: Final = Vec3(0.0, 1.0, 0.0)
WORLD_AXES: Final = [Vec3(1.0, 0.0, 0.0), UP, Vec3(0.0, 0.0, 1.0)]

Rotation = tuple[float, float, float, float]
"""A rotation is a quaternion as (x, y, z, w), of any length but zero."""
UNTURNED: Rotation = (0.0, 0.0, 0.0, 1.0)  # mypyc never sets a `Final` tuple of literals


def turn(axis: VecLike, degrees: float) -> Rotation:
    """Returns the rotation about an axis, anticlockwise when looking back along it."""
    axis = as_vec3(axis)
    if not (0.0 < axis.length() < INF and is_finite(degrees)):
        raise WorldError(
            f"cannot turn {degrees} degrees about {axis}; give a finite angle and axis"
        )
    half = math.radians(degrees) / 2.0
    part = axis * (math.sin(half) / axis.length())
    return part.x, part.y, part.z, math.cos(half)


def legs(movement: Vec3) -> list[Axis]:
    """Returns the axes in the order in which the game sweeps them."""
    return [Axis.Y, Axis.Z, Axis.X] if z_before_x(movement) else [Axis.Y, Axis.X, Axis.Z]


@final
class Part:
    """A part is a box, given by its centre and its half extents along a frame's axes."""

    def __init__(self, center: VecLike, half: VecLike, resistance: float = 6.0) -> None:
        center, half = as_vec3(center), as_vec3(half)
        require_near("a box's centre", center)
        require_near("a box's half extent", half)
        if half.x < 0.0 or half.y < 0.0 or half.z < 0.0 or not resistance >= 0.0:
            raise WorldError(
                f"a box has extents {half} and resistance {resistance}; none may be negative"
            )
        self.center: Final[Vec3] = center
        self.half: Final[Vec3] = half
        self.resistance: Final = to_float(float(resistance))

    def __repr__(self) -> str:
        return f"Part({self.center!r}, {self.half!r}, {self.resistance!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Part, (self.center, self.half, self.resistance)


@final
class _Axis:
    """This is a unit direction, with how far along it the world's and the frame's axes reach."""

    def __init__(self, unit: Vec3, frame: list[Vec3]) -> None:
        self.unit: Final = unit
        self.world: Final = Vec3(abs(unit.x), abs(unit.y), abs(unit.z))
        self.turned: Final = Vec3(
            abs(unit.dot(frame[0])), abs(unit.dot(frame[1])), abs(unit.dot(frame[2]))
        )

    def reach(self, part: Part, half: Vec3) -> float:
        """Returns the sum of both projected radii."""
        return self.turned.dot(part.half) + self.world.dot(half)


@final
class Frame:
    """Parts are given with their centres in the world. Normals point out of the part."""

    def __init__(self, rotation: Iterable[float] = UNTURNED) -> None:
        x, y, z, w = [float(each) for each in rotation]
        self.rotation: Final[Rotation] = (x, y, z, w)
        largest = max([abs(each) for each in (x, y, z, w)])
        if not (largest > 0.0 and all(is_finite(each) for each in (x, y, z, w))):
            raise WorldError(
                f"the quaternion {rotation} is no rotation; (0, 0, 0, 1) is none at all"
            )
        x, y, z, w = [each / largest for each in (x, y, z, w)]
        s = 2.0 / (x * x + y * y + z * z + w * w)
        self.axes: Final = [
            Vec3(1.0 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)),
            Vec3(s * (x * y - z * w), 1.0 - s * (x * x + z * z), s * (y * z + x * w)),
            Vec3(s * (x * z + y * w), s * (y * z - x * w), 1.0 - s * (x * x + y * y)),
        ]
        self._tests: list[_Axis] = []

    def __reduce__(self) -> tuple[object, ...]:
        return Frame, (self.rotation,)

    def _separating(self) -> list[_Axis]:
        if not self._tests:
            crossed = [a.cross(b) for a in WORLD_AXES for b in self.axes]
            units = [each * (1.0 / each.length()) for each in crossed if each.length() >= EPS]
            self._tests = [_Axis(each, self.axes) for each in WORLD_AXES + self.axes + units]
        return self._tests

    def to_world(self, origin: VecLike, local: VecLike) -> Vec3:
        """Returns where a point along the frame's axes from `origin` lies in the world."""
        v = as_vec3(local)
        return as_vec3(origin) + (self.axes[0] * v.x + self.axes[1] * v.y + self.axes[2] * v.z)

    def to_local(self, origin: VecLike, point: VecLike) -> Vec3:
        """Returns how far along the frame's axes a point of the world lies from `origin`."""
        return self._along_axes(as_vec3(point) - as_vec3(origin))

    def _along_axes(self, v: Vec3) -> Vec3:
        return Vec3(v.dot(self.axes[0]), v.dot(self.axes[1]), v.dot(self.axes[2]))

    def half_extent(self, part: Part, axis: int) -> float:
        """Returns half the part's size on a world axis."""
        return _Axis(WORLD_AXES[as_axis(axis)], self.axes).turned.dot(part.half)

    def bounds(self, part: Part) -> Aabb:
        """Returns the least upright box around the part."""
        half = Vec3(self.half_extent(part, 0), self.half_extent(part, 1), self.half_extent(part, 2))
        return Aabb.between(part.center - half, part.center + half)

    def contains(self, part: Part, point: VecLike) -> bool:
        """Says whether the point is in the part. Faces count."""
        local, half = self.to_local(part.center, point), part.half
        return abs(local.x) <= half.x and abs(local.y) <= half.y and abs(local.z) <= half.z

    def depth(self, part: Part, box: Aabb) -> float:
        """Returns how far the box is in, which is zero or less when they are apart."""
        return self.escape(part, box)[0]

    def escape(self, part: Part, box: Aabb) -> tuple[float, Vec3]:
        """Returns the shortest way out for the box, and its direction."""
        offset, half = box.center - part.center, box.size * 0.5
        least, normal = INF, UP
        for axis in self._separating():
            along = axis.unit.dot(offset)
            overlap = axis.reach(part, half) - abs(along)
            if overlap < least:
                least, normal = overlap, -axis.unit if along < 0.0 else axis.unit
        return least, normal

    def contact(self, part: Part, box: Aabb, heading: VecLike) -> tuple[float, Vec3] | None:
        """Returns how far the box can go along a unit vector, and the normal that stops it."""
        heading = as_vec3(heading)
        depth, way_out = self.escape(part, box)
        if depth > EPS:
            return (0.0, way_out) if depth <= SHALLOW and heading.dot(way_out) < -EPS else None
        offset, half = box.center - part.center, box.size * 0.5
        enter, leave, normal = -INF, INF, UP
        for axis in self._separating():
            along, speed = axis.unit.dot(offset), axis.unit.dot(heading)
            reach = axis.reach(part, half)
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

    def exit_along(self, part: Part, box: Aabb, heading: VecLike) -> float:
        """Returns how far the box must go along a unit vector to be clear; 0 if it is."""
        offset, half = box.center - part.center, box.size * 0.5
        heading, soonest = as_vec3(heading), INF
        for axis in self._separating():
            along, speed = axis.unit.dot(offset), axis.unit.dot(heading)
            reach = axis.reach(part, half)
            if reach - abs(along) <= EPS:
                return 0.0
            if abs(speed) >= EPS:
                soonest = min(soonest, (math.copysign(reach, speed) - along) / speed)
        return soonest

    def ray_hit(self, part: Part, origin: VecLike, travel: VecLike) -> tuple[float, Vec3] | None:
        """Returns the fraction of `travel` at which a ray enters, 0 from inside, and the normal."""
        enter, leave, normal = self._line(part, as_vec3(origin), as_vec3(travel))
        return (max(enter, 0.0), normal) if max(enter, 0.0) <= min(leave, 1.0) else None

    def column_span(self, part: Part, x: float, z: float) -> tuple[float, float] | None:
        """Returns the part's bottom and top on one vertical line, or None."""
        enter, leave, _ = self._line(part, Vec3(x, part.center.y, z), UP)
        return (part.center.y + enter, part.center.y + leave) if enter <= leave else None

    def _line(self, part: Part, origin: Vec3, travel: Vec3) -> tuple[float, float, Vec3]:
        """Returns where a whole line enters and leaves, and the normal where it enters."""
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
