"""Clips one line segment against boxes, keeping the nearest face that it enters."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.directions import DOWN, NORTH, WEST
from horizon.geometry.scalars import EPSILON
from horizon.geometry.vec3 import Vec3

MISSED: Final = -1


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Segment:
    """The state of `AABB.clip`. Neither end counts, and of equally near faces the first stays."""

    def __init__(self, start: Vec3, end: Vec3) -> None:
        self.x: Final = start.x
        self.y: Final = start.y
        self.z: Final = start.z
        self.dx: Final = end.x - start.x
        self.dy: Final = end.y - start.y
        self.dz: Final = end.z - start.z
        self.fraction = 1.0
        self.face: i64 = MISSED

    def meet(self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> None:
        """Try the faces of a box that look towards the start: on x, then y, then z."""
        t = _crossing(self.x, self.dx, x0, x1)
        if (
            0.0 < t < self.fraction
            and _within(self.y + t * self.dy, y0, y1)
            and _within(self.z + t * self.dz, z0, z1)
        ):
            self._enter(t, WEST, self.dx)
        t = _crossing(self.y, self.dy, y0, y1)
        if (
            0.0 < t < self.fraction
            and _within(self.z + t * self.dz, z0, z1)
            and _within(self.x + t * self.dx, x0, x1)
        ):
            self._enter(t, DOWN, self.dy)
        t = _crossing(self.z, self.dz, z0, z1)
        if (
            0.0 < t < self.fraction
            and _within(self.x + t * self.dx, x0, x1)
            and _within(self.y + t * self.dy, y0, y1)
        ):
            self._enter(t, NORTH, self.dz)

    def _enter(self, fraction: float, low_face: i64, delta: float) -> None:
        self.fraction = fraction
        self.face = low_face if delta > 0.0 else low_face + 1

    def point(self) -> Vec3:
        """Where the nearest face so far is entered."""
        return self.at(self.fraction)

    def at(self, t: float) -> Vec3:
        return Vec3(self.x + t * self.dx, self.y + t * self.dy, self.z + t * self.dz)


def _crossing(start: float, delta: float, low: float, high: float) -> float:
    """The fraction at which the near plane is crossed, or 0 when running parallel to it."""
    if delta > EPSILON:
        return (low - start) / delta
    if delta < -EPSILON:
        return (high - start) / delta
    return 0.0


def _within(value: float, low: float, high: float) -> bool:
    return low - EPSILON < value < high + EPSILON
