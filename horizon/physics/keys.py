"""What a player holds down in one tick, and the wish to move that the game makes of it."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from horizon.geometry.scalars import clamp
from horizon.geometry.vec3 import Vec3
from horizon.java.flags import Flag
from horizon.java.floats import divide, is_finite, minimum, to_float
from horizon.physics.errors import PhysicsError

_DAMPING: Final = to_float(0.98)
_LEAST_LENGTH: Final = to_float(1.0e-4)
_FIELDS: Final = ["forward", "strafe", "jump", "sneak", "sprint", "yaw", "pitch"]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Input:
    """These are the keys that are held for one tick, and the way that the player looks.

    `forward` and `strafe` are 1, 0 or -1, and a `strafe` of 1 is to the left. The angles are in
    degrees and become floats. A `yaw` of 0 faces +z and 90 faces -x; a `pitch` of 90 looks down.
    """

    def __init__(
        self,
        forward: float = 0,
        strafe: float = 0,
        jump: Flag = False,
        sneak: Flag = False,
        sprint: Flag = False,
        yaw: float = 0.0,
        pitch: float = 0.0,
    ) -> None:
        self.forward: Final = _key("forward", forward)
        self.strafe: Final = _key("strafe", strafe)
        self.jump: Final = bool(jump)
        self.sneak: Final = bool(sneak)
        self.sprint: Final = bool(sprint)
        self.yaw: Final = _angle("yaw", yaw)
        self.pitch: Final = clamp(_within_a_turn(_angle("pitch", pitch)), -90.0, 90.0)

    def _values(self) -> tuple[object, ...]:
        return self.forward, self.strafe, self.jump, self.sneak, self.sprint, self.yaw, self.pitch

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Input) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        given = zip(_FIELDS, self._values(), strict=True)
        return f"Input({', '.join([f'{name}={value!r}' for name, value in given if value])})"

    def __reduce__(self) -> tuple[object, ...]:
        return Input, self._values()


def _key(name: str, value: float) -> int:
    if value != 0.0 and abs(value) != 1.0:
        raise PhysicsError(f"{name} is {float(value)}, but keys can only make it 1, 0 or -1")
    return int(value)


def _angle(name: str, degrees: float) -> float:
    narrowed = to_float(float(degrees))
    if not is_finite(narrowed):
        raise PhysicsError(f"{name} is {float(degrees)}; give a finite angle in degrees")
    return narrowed


def _within_a_turn(degrees: float) -> float:
    return degrees if abs(degrees) < 360.0 else math.fmod(degrees, 360.0)


NO_KEYS: Final = Input()


def impulse_of(keys: Input) -> tuple[float, float]:
    """`KeyboardInput.tick` gives the unit vector of the keys, as left and forward, or zero."""
    left, forward = float(keys.strafe), float(keys.forward)
    length = _length(left, forward)
    if length < _LEAST_LENGTH:
        return 0.0, 0.0
    return to_float(left / length), to_float(forward / length)


def wish_from(left: float, forward: float, item_factor: float, sneak_factor: float) -> Vec3:
    """`modifyInput` slows an impulse, and stretches it from the unit circle towards the square.

    A factor is 1 where it does not apply. The wish is left, up and forward, all in floats.
    """
    if _length_sqr(left, forward) == 0.0:
        return Vec3(left, 0.0, forward)
    left = to_float(to_float(to_float(left * _DAMPING) * item_factor) * sneak_factor)
    forward = to_float(to_float(to_float(forward * _DAMPING) * item_factor) * sneak_factor)
    length = _length(left, forward)
    if length <= 0.0:
        return Vec3(left, 0.0, forward)
    inverse = to_float(1.0 / length)
    left, forward = to_float(left * inverse), to_float(forward * inverse)
    stretched = minimum(to_float(length * _distance_to_square(abs(left), abs(forward))), 1.0)
    return Vec3(to_float(left * stretched), 0.0, to_float(forward * stretched))


def _distance_to_square(a: float, b: float) -> float:
    return _length(1.0, to_float(divide(a, b) if b > a else divide(b, a)))


def _length_sqr(a: float, b: float) -> float:
    return to_float(to_float(a * a) + to_float(b * b))


def _length(a: float, b: float) -> float:
    return to_float(math.sqrt(_length_sqr(a, b)))
