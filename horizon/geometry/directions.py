"""The three axes and six directions. Both are integers, so inner loops can use them as indices."""

from __future__ import annotations

from enum import IntEnum
from operator import index
from typing import Final, SupportsIndex, TypeVar

from mypy_extensions import i64

from horizon.geometry.errors import CoordinateError
from horizon.java.floats import FLOAT_TINIEST, to_float

E = TypeVar("E", bound=IntEnum)


class Axis(IntEnum):
    """`Direction.Axis`: one of the three axes."""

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
        """The direction that points the other way."""
        return opposite(self)

    @property
    def axis(self) -> Axis:
        """The axis that it runs along."""
        return AXES[axis_of(self)]

    @property
    def step(self) -> tuple[int, int, int]:
        """The unit offset, as (x, y, z)."""
        return step_x(self), step_y(self), step_z(self)


# Compiled code would turn a parameter of type `int` into a bare number, and hide which enum it was.
AxisLike = Axis | SupportsIndex
DirectionLike = Direction | SupportsIndex

AXES: Final = list(Axis)
DIRECTIONS: Final = list(Direction)
HORIZONTAL: Final = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST]
"""`Direction.Plane.HORIZONTAL`, whose order is not that of `Direction`."""

# The same values as plain integers, which hot loops keep in registers. Rules use the enums.
X: Final = 0
Y: Final = 1
Z: Final = 2
DOWN: Final = 0
UP: Final = 1
NORTH: Final = 2
SOUTH: Final = 3
WEST: Final = 4


def member(value: SupportsIndex, members: list[E]) -> E:
    """The member with that number. That of another enum is refused, though it is an int too."""
    kind = type(members[0])
    if isinstance(value, (IntEnum, bool)) or not hasattr(value, "__index__"):
        hint = "; use its `axis`" if kind is Axis and isinstance(value, Direction) else ""
        raise TypeError(f"expected a member of {kind.__name__}, not {value!r}{hint}")
    if not 0 <= index(value) < len(members):
        raise CoordinateError(f"{kind.__name__} runs from 0 to {len(members) - 1}, not to {value}")
    return members[index(value)]


def as_axis(axis: AxisLike) -> i64:
    """The number of an `Axis`, given as one or as 0, 1 or 2. Anything else is refused."""
    if isinstance(axis, Axis):
        return axis
    return axis if type(axis) is int and X <= axis <= Z else member(axis, AXES)


def as_direction(side: DirectionLike) -> Direction:
    """Takes a `Direction` or its number, and refuses anything else."""
    return side if isinstance(side, Direction) else member(side, DIRECTIONS)


def opposite(direction: Direction) -> Direction:
    """`Direction.opposite`, as a call that compiled code makes directly."""
    side: i64 = direction
    return DIRECTIONS[side ^ 1]


def axis_of(direction: i64) -> i64:
    """The axis that a direction runs along."""
    if direction <= UP:
        return Y
    return Z if direction <= SOUTH else X


def after(axis: i64) -> i64:
    """The next in the cycle x, y, z."""
    if axis == Z:
        return X
    return axis + 1


def step_x(direction: i64) -> i64:
    """How far one step that way moves on x: -1, 0 or 1."""
    return _step(direction, WEST)


def step_y(direction: i64) -> i64:
    return _step(direction, DOWN)


def step_z(direction: i64) -> i64:
    return _step(direction, NORTH)


def _step(direction: i64, negative: i64) -> i64:
    return i64(direction == negative + 1) - i64(direction == negative)


def choose(axis: i64, x: float, y: float, z: float) -> float:
    """`Axis.choose`: the one of three values that belongs to the axis."""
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
