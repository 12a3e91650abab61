"""The three axes and six directions. Both are integers, so inner loops can use them as indices."""

from __future__ import annotations

from enum import IntEnum
from typing import Final

from mypy_extensions import i64

from horizon.java.floats import FLOAT_TINIEST, to_float


class Axis(IntEnum):
    """`Direction.Axis`."""

    X = 0
    Y = 1
    Z = 2


class Direction(IntEnum):
    """`Direction`, in the game's order: each is next to its opposite, negative first."""

    DOWN = 0
    UP = 1
    NORTH = 2
    SOUTH = 3
    WEST = 4
    EAST = 5

    @property
    def opposite(self) -> Direction:
        return DIRECTIONS[self ^ 1]

    @property
    def axis(self) -> Axis:
        return AXES[axis_of(self)]

    @property
    def step(self) -> tuple[int, int, int]:
        """The unit offset, as (x, y, z)."""
        return step_x(self), step_y(self), step_z(self)


AXES: Final = list(Axis)
DIRECTIONS: Final = list(Direction)

# The same values as plain integers, which compiled code keeps in registers.
X: Final = 0
Y: Final = 1
Z: Final = 2
DOWN: Final = 0
UP: Final = 1
NORTH: Final = 2
SOUTH: Final = 3
WEST: Final = 4
EAST: Final = 5


def axis_of(direction: i64) -> i64:
    if direction <= UP:
        return Y
    return Z if direction <= SOUTH else X


def after(axis: i64) -> i64:
    """The next in the cycle x, y, z."""
    if axis == Z:
        return X
    return axis + 1


def step_x(direction: i64) -> i64:
    return _step(direction, WEST)


def step_y(direction: i64) -> i64:
    return _step(direction, DOWN)


def step_z(direction: i64) -> i64:
    return _step(direction, NORTH)


def _step(direction: i64, negative: i64) -> i64:
    if direction == negative:
        return -1
    return 1 if direction == negative + 1 else 0


def choose(axis: i64, x: float, y: float, z: float) -> float:
    """`Axis.choose`."""
    if axis == X:
        return x
    return y if axis == Y else z


def nearest_direction(x: float, y: float, z: float) -> Direction:
    """`Direction.getApproximateNearest`: in floats, the first of equals, and north for none."""
    x, y, z = to_float(x), to_float(y), to_float(z)
    nearest: i64 = NORTH
    highest = FLOAT_TINIEST
    for side in range(i64(6)):
        # The zero terms stay: one infinite component makes the other axes NaN.
        dot = x * float(step_x(side)) + y * float(step_y(side)) + z * float(step_z(side))
        if dot > highest:
            nearest, highest = side, dot
    return DIRECTIONS[nearest]
