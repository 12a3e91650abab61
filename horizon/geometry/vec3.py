"""`Vec3`: three doubles, with the game's order of operations."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable, Iterator
from typing import Final, final

from mypy_extensions import mypyc_attr

from horizon.geometry.directions import (
    AxisLike,
    Direction,
    DirectionLike,
    X,
    Y,
    Z,
    as_axis,
    as_direction,
    choose,
    nearest_direction,
    step_x,
    step_y,
    step_z,
)
from horizon.geometry.scalars import FLOAT_EPSILON, cos, lerp, sin
from horizon.java.floats import divide, is_finite, same, to_bits, to_float
from horizon.java.integers import floor_int
from horizon.java.inverse_trig import asin, atan2

_PI: Final = to_float(math.pi)
_RADIANS_PER_DEGREE: Final = to_float(_PI / 180.0)
_DEGREES_PER_RADIAN: Final = to_float(180.0 / _PI)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Vec3:
    """An immutable vector. As in the game, `==` compares bits: NaN is itself, -0.0 is not 0.0."""

    def __init__(self, x: float, y: float, z: float) -> None:
        self.x: Final = float(x)
        self.y: Final = float(y)
        self.z: Final = float(z)

    @staticmethod
    def from_rotation(pitch: float, yaw: float) -> Vec3:
        """`Vec3.directionFromRotation`: the look direction for angles in degrees, all in floats."""
        turn = to_float(to_float(-to_float(yaw) * _RADIANS_PER_DEGREE) - _PI)
        tilt = to_float(-to_float(pitch) * _RADIANS_PER_DEGREE)
        reach = -cos(tilt)
        return Vec3(to_float(sin(turn) * reach), sin(tilt), to_float(cos(turn) * reach))

    def __add__(self, other: VecLike) -> Vec3:
        other = as_vec3(other)
        return Vec3(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: VecLike) -> Vec3:
        other = as_vec3(other)
        return Vec3(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec3:
        by = float(factor)  # a NumPy float32 would make the products floats too
        return Vec3(self.x * by, self.y * by, self.z * by)

    def __rmul__(self, factor: float) -> Vec3:
        return self * factor

    def __neg__(self) -> Vec3:
        return Vec3(-self.x, -self.y, -self.z)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __getitem__(self, axis: AxisLike) -> float:
        if type(axis) is int and not X <= axis <= Z:
            raise IndexError(f"a Vec3 has the axes 0, 1 and 2, not {axis}")
        return choose(as_axis(axis), self.x, self.y, self.z)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Vec3)
            and same(self.x, other.x)
            and same(self.y, other.y)
            and same(self.z, other.z)
        )

    def __hash__(self) -> int:
        return hash((to_bits(self.x), to_bits(self.y), to_bits(self.z)))

    def __repr__(self) -> str:
        return f"Vec3({self.x!r}, {self.y!r}, {self.z!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Vec3, (self.x, self.y, self.z)

    def multiply(self, other: VecLike) -> Vec3:
        """The product component by component."""
        other = as_vec3(other)
        return Vec3(self.x * other.x, self.y * other.y, self.z * other.z)

    def vector_to(self, other: VecLike) -> Vec3:
        """The vector from this point to the other."""
        return as_vec3(other) - self

    def dot(self, other: VecLike) -> float:
        """The dot product, summed in the order x, y, z."""
        other = as_vec3(other)
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: VecLike) -> Vec3:
        """The cross product of this vector with the other."""
        other = as_vec3(other)
        return Vec3(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def length_sqr(self) -> float:
        """The square of the length."""
        return self.dot(self)

    def length(self) -> float:
        """The Euclidean length."""
        return math.sqrt(self.length_sqr())

    def horizontal(self) -> Vec3:
        """The same vector with y set to zero."""
        return Vec3(self.x, 0.0, self.z)

    def horizontal_distance_sqr(self) -> float:
        """The square of the length, leaving y out."""
        return self.x * self.x + self.z * self.z

    def horizontal_distance(self) -> float:
        """The length, leaving y out."""
        return math.sqrt(self.horizontal_distance_sqr())

    def distance_to_sqr(self, other: VecLike) -> float:
        """The square of the distance to the other point."""
        return (as_vec3(other) - self).length_sqr()

    def distance_to(self, other: VecLike) -> float:
        """The distance to the other point."""
        return (as_vec3(other) - self).length()

    def closer_than(self, other: VecLike, distance: float) -> bool:
        """Whether the other point is nearer than that, judged by the squares."""
        return self.distance_to_sqr(other) < float(distance) * float(distance)

    def is_finite(self) -> bool:
        """Whether no component is NaN or infinite."""
        return is_finite(self.x) and is_finite(self.y) and is_finite(self.z)

    def normalize(self) -> Vec3:
        """The unit vector, or zero for one shorter than the float 1e-5."""
        length = self.length()
        if length < FLOAT_EPSILON:
            return ZERO
        return Vec3(self.x / length, self.y / length, self.z / length)

    def lerp(self, other: VecLike, fraction: float) -> Vec3:
        """The point that lies that fraction of the way to the other."""
        other = as_vec3(other)
        t = float(fraction)
        return Vec3(lerp(t, self.x, other.x), lerp(t, self.y, other.y), lerp(t, self.z, other.z))

    def projected_on(self, onto: VecLike) -> Vec3:
        """`Vec3.projectedOn`: scaled twice, the second time by a reciprocal."""
        onto = as_vec3(onto)
        length_sqr = onto.length_sqr()
        return onto if length_sqr == 0.0 else onto * self.dot(onto) * (1.0 / length_sqr)

    def with_axis(self, axis: AxisLike, value: float) -> Vec3:
        """`Vec3.with`: one component replaced."""
        along = as_axis(axis)
        return Vec3(
            value if along == X else self.x,
            value if along == Y else self.y,
            value if along == Z else self.z,
        )

    def align(self, *axes: AxisLike) -> Vec3:
        """`Vec3.align`: the given components floored, through a saturating int."""
        aligned = self
        for axis in axes:
            aligned = aligned.with_axis(axis, float(floor_int(self[as_axis(axis)])))
        return aligned

    def relative(self, direction: DirectionLike, distance: float) -> Vec3:
        """The point that lies that far in that direction."""
        return self + unit(as_direction(direction)) * distance

    def x_rot(self, radians: float) -> Vec3:
        """`Vec3.xRot`: turns it about the x axis, by an angle that is narrowed to a float."""
        s, c = _sine_and_cosine(radians)
        return Vec3(self.x, self.y * c + self.z * s, self.z * c - self.y * s)

    def y_rot(self, radians: float) -> Vec3:
        """`Vec3.yRot`: turns it about the y axis, by an angle that is narrowed to a float."""
        s, c = _sine_and_cosine(radians)
        return Vec3(self.x * c + self.z * s, self.y, self.z * c - self.x * s)

    def z_rot(self, radians: float) -> Vec3:
        """`Vec3.zRot`: turns it about the z axis, by an angle that is narrowed to a float."""
        s, c = _sine_and_cosine(radians)
        return Vec3(self.x * c + self.y * s, self.y * c - self.x * s, self.z)

    def rotate_clockwise_90(self) -> Vec3:
        """Turns it a quarter about the y axis, so that north becomes east."""
        return Vec3(-self.z, self.y, self.x)

    def rotation(self) -> tuple[float, float]:
        """`Vec3.rotation`: (pitch, yaw) in degrees. Each angle is narrowed before it is scaled."""
        pitch = to_float(asin(divide(-self.y, self.length())))
        yaw = to_float(atan2(-self.x, self.z))
        return to_float(pitch * _DEGREES_PER_RADIAN), to_float(yaw * _DEGREES_PER_RADIAN)

    def nearest_direction(self) -> Direction:
        """`Direction.getApproximateNearest`: the direction that it points along most."""
        return nearest_direction(self.x, self.y, self.z)


VecLike = Vec3 | Iterable[float]
"""A `Vec3`, or three numbers in a tuple, a list or an array."""

ZERO: Final = Vec3(0.0, 0.0, 0.0)


def as_vec3(value: VecLike) -> Vec3:
    """Every public call takes its points and movements through this."""
    return value if isinstance(value, Vec3) else _from_numbers(value)


def _from_numbers(value: Iterable[float]) -> Vec3:
    try:
        x, y, z = array("d", value)
        return Vec3(x, y, z)
    except (TypeError, ValueError):
        raise TypeError(f"expected a Vec3 or three numbers, not {value!r}") from None


def unit(direction: Direction) -> Vec3:
    """The vector of length 1 that points that way."""
    return Vec3(float(step_x(direction)), float(step_y(direction)), float(step_z(direction)))


def _sine_and_cosine(radians: float) -> tuple[float, float]:
    angle = to_float(radians)
    return sin(angle), cos(angle)
