"""`WorldBorder`, standing still."""

import math
from typing import Final, final

from horizon.geometry.aabb import Aabb
from horizon.geometry.scalars import clamp
from horizon.geometry.shape import VoxelShape, box
from horizon.geometry.vec3 import VecLike, as_vec3
from horizon.java.floats import INF, is_finite, maximum
from horizon.world.errors import WorldError

_FARTHEST: Final = 29_999_984.0
_EVERYWHERE: Final = box(-INF, -INF, -INF, INF, INF, INF)


@final
class Border:
    """A border is a square, `size` across. Its wall stands on whole blocks, at or outside that."""

    def __init__(self, center_x: float = 0.0, center_z: float = 0.0, size: float = 2 * _FARTHEST):
        center_x, center_z, size = float(center_x), float(center_z), float(size)
        if not (is_finite(center_x) and is_finite(center_z) and is_finite(size) and size >= 0.0):
            raise WorldError(f"a border at {center_x} {center_z} of size {size} is no square")
        self.min_x: Final = clamp(center_x - size / 2.0, -_FARTHEST, _FARTHEST)
        self.min_z: Final = clamp(center_z - size / 2.0, -_FARTHEST, _FARTHEST)
        self.max_x: Final = clamp(center_x + size / 2.0, -_FARTHEST, _FARTHEST)
        self.max_z: Final = clamp(center_z + size / 2.0, -_FARTHEST, _FARTHEST)
        self._arguments: Final = [center_x, center_z, size]
        self._shape: VoxelShape | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Border, tuple(self._arguments)

    def __repr__(self) -> str:
        return f"<Border x {self.min_x} to {self.max_x}, z {self.min_z} to {self.max_z}>"

    def shape(self) -> VoxelShape:
        """`getCollisionShape` gives everything outside the wall."""
        shape = self._shape
        if shape is None:
            x0, z0, x1, z1 = (
                _floor(self.min_x),
                _floor(self.min_z),
                _ceil(self.max_x),
                _ceil(self.max_z),
            )
            shape = self._shape = _EVERYWHERE - box(x0, -INF, z0, x1, INF, z1)
        return shape

    def holds(self, position: VecLike, region: Aabb) -> bool:
        """`isInsideCloseToBorder` is true of those near the wall, but not those well outside it."""
        feet = as_vec3(position)
        x, z = feet.x, feet.z
        reach = maximum(maximum(region.max_x - region.min_x, region.max_z - region.min_z), 1.0)
        near = reach * 2.0
        return (
            (
                x - self.min_x < near
                or self.max_x - x < near
                or z - self.min_z < near
                or self.max_z - z < near
            )
            and self.min_x - reach <= x < self.max_x + reach
            and self.min_z - reach <= z < self.max_z + reach
        )


def _floor(value: float) -> float:
    """`Math.floor` keeps the sign of a zero."""
    return math.copysign(float(math.floor(value)), value)


def _ceil(value: float) -> float:
    return -_floor(-value)
