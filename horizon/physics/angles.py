"""The directions that a yaw and a pitch stand for. Every angle here is a float, in degrees."""

import math
from typing import Final

from horizon.geometry.scalars import cos, sin
from horizon.geometry.vec3 import ZERO, Vec3
from horizon.java.floats import to_float

_RADIANS_PER_DEGREE: Final = to_float(to_float(math.pi) / 180.0)


def radians(degrees: float) -> float:
    """Converts an angle as the game does, in floats."""
    return to_float(degrees * _RADIANS_PER_DEGREE)


def turned(wish: Vec3, yaw: float) -> Vec3:
    """Turns a vector of left, up and forward into one of x, y and z."""
    angle = radians(yaw)
    sine, cosine = sin(angle), cos(angle)
    return Vec3(wish.x * cosine - wish.z * sine, wish.y, wish.z * cosine + wish.x * sine)


def thrust(wish: Vec3, speed: float, yaw: float) -> Vec3:
    """`getInputVector` gives what a wish adds to the velocity in one tick."""
    length_sqr = wish.length_sqr()
    if length_sqr < 1.0e-7:
        return ZERO
    return turned((wish.normalize() if length_sqr > 1.0 else wish) * speed, yaw)


def look_direction(yaw: float, pitch: float) -> Vec3:
    """`calculateViewVector` differs from `Vec3.from_rotation` in its last bits."""
    turn, tilt = radians(-yaw), radians(pitch)
    reach = cos(tilt)
    return Vec3(to_float(sin(turn) * reach), -sin(tilt), to_float(cos(turn) * reach))
