"""Clips one line segment against boxes, keeping the nearest face that it enters."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.directions import DIRECTIONS, DOWN, NORTH, WEST
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.geometry.scalars import EPSILON
from horizon.geometry.vec3 import Vec3

MISSED: Final = -1


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Segment:
    """The state of `AABB.clip`. Neither end counts, and of equally near faces the first stays."""

    def __init__(self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> None:
        self.x: Final = x0
        self.y: Final = y0
        self.z: Final = z0
        self.dx: Final = x1 - x0
        self.dy: Final = y1 - y0
        self.dz: Final = z1 - z0
        self.fraction = 1.0
        self.face: i64 = MISSED
        self.inside = False

    @staticmethod
    def between(start: Vec3, end: Vec3) -> "Segment":
        return Segment(start.x, start.y, start.z, end.x, end.y, end.z)

    def meet(self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> None:
        """Try the faces of a box that look towards the start: on x, then y, then z.

        `&` makes one branch of a face's tests, each of which is hard for a processor to foresee.
        """
        x, y, z, dx, dy, dz = self.x, self.y, self.z, self.dx, self.dy, self.dz
        t = _crossing(x, dx, x0, x1)
        if self._is_nearer(t) & _within(y + t * dy, y0, y1) & _within(z + t * dz, z0, z1):
            self._enter(t, WEST, dx)
        t = _crossing(y, dy, y0, y1)
        if self._is_nearer(t) & _within(z + t * dz, z0, z1) & _within(x + t * dx, x0, x1):
            self._enter(t, DOWN, dy)
        t = _crossing(z, dz, z0, z1)
        if self._is_nearer(t) & _within(x + t * dx, x0, x1) & _within(y + t * dy, y0, y1):
            self._enter(t, NORTH, dz)

    def _is_nearer(self, t: float) -> bool:
        return (t > 0.0) & (t < self.fraction)

    def _enter(self, fraction: float, low_face: i64, delta: float) -> None:
        self.fraction = fraction
        self.face = low_face + i64(delta < 0.0)

    def start_inside(self, fraction: float, face: i64) -> None:
        """Takes a point that is inside a shape for the hit."""
        self.fraction, self.face, self.inside = fraction, face, True

    def forget(self) -> None:
        """Drops the hit, so that the segment can be clipped afresh."""
        self.fraction, self.face, self.inside = 1.0, MISSED, False

    def point(self) -> Vec3:
        """Where the nearest face so far is entered."""
        t = self.fraction
        return Vec3(self.x + t * self.dx, self.y + t * self.dy, self.z + t * self.dz)

    def hit(self, pos: BlockPos) -> BlockHit:
        """The nearest face so far, as that of a block."""
        return BlockHit(self.point(), DIRECTIONS[self.face], pos, self.inside)


def _crossing(start: float, delta: float, low: float, high: float) -> float:
    """The fraction at which the near plane is crossed, or 0 when running parallel to it."""
    if delta > EPSILON:
        return (low - start) / delta
    if delta < -EPSILON:
        return (high - start) / delta
    return 0.0


def _within(value: float, low: float, high: float) -> bool:
    return (low - EPSILON < value) & (value < high + EPSILON)
