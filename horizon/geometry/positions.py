"""Block positions, and the face of one that a ray hit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import index
from typing import Final, SupportsIndex, final

from mypy_extensions import i64, mypyc_attr

from horizon import form
from horizon.geometry.directions import (
    Direction,
    DirectionLike,
    as_direction,
    step_x,
    step_y,
    step_z,
)
from horizon.geometry.errors import CoordinateError
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.flags import Flag
from horizon.java.integers import INT_MAX, INT_MIN, floor_int, wrap_int

_INTERPRETED: Final = form.current() == "interpreted"
"""Compiled code checks the types of arguments by itself, and would box a number to do so again."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class BlockPos:
    """An immutable position of three Java ints. Its arithmetic wraps at 32 bits."""

    def __init__(self, x: int, y: int, z: int) -> None:
        self.x: Final = _java_int(x)
        self.y: Final = _java_int(y)
        self.z: Final = _java_int(z)

    @staticmethod
    def containing(point: VecLike) -> BlockPos:
        """`BlockPos.containing`: floors, saturating at the ends of the int range."""
        point = as_vec3(point)
        return BlockPos(floor_int(point.x), floor_int(point.y), floor_int(point.z))

    def __add__(self, other: PosLike) -> BlockPos:
        other = as_block_pos(other)
        return wrapped(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: PosLike) -> BlockPos:
        other = as_block_pos(other)
        return wrapped(self.x - other.x, self.y - other.y, self.z - other.z)

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.z))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, BlockPos)
            and self.x == other.x
            and self.y == other.y
            and self.z == other.z
        )

    def __hash__(self) -> int:
        return hash((self.x, self.y, self.z))

    def __repr__(self) -> str:
        return f"BlockPos({self.x}, {self.y}, {self.z})"

    def __reduce__(self) -> tuple[object, ...]:
        return BlockPos, (self.x, self.y, self.z)

    def relative(self, direction: DirectionLike, steps: int = 1) -> BlockPos:
        """The position that many steps away in that direction."""
        direction = as_direction(direction)
        far = _java_int(steps)
        return wrapped(
            self.x + step_x(direction) * far,
            self.y + step_y(direction) * far,
            self.z + step_z(direction) * far,
        )

    def corner(self) -> Vec3:
        """`Vec3.atLowerCornerOf`: the block's lowest corner."""
        return Vec3(float(self.x), float(self.y), float(self.z))

    def center(self) -> Vec3:
        """`Vec3.atCenterOf`: the middle of the block."""
        return Vec3(float(self.x) + 0.5, float(self.y) + 0.5, float(self.z) + 0.5)

    def as_long(self) -> int:
        """`BlockPos.asLong`: 26 bits of x, 26 of z and 12 of y. Distant positions collide."""
        signed_x = ((self.x & 0x3FFFFFF) ^ 0x2000000) - 0x2000000
        return signed_x * 0x4000000000 + ((self.z & 0x3FFFFFF) << 12) + (self.y & 0xFFF)


def _java_int(n: int) -> i64:
    if _INTERPRETED and not isinstance(n, int):
        raise TypeError(f"a block coordinate is an int, not {n!r}; see BlockPos.containing")
    if not INT_MIN <= n <= INT_MAX:
        raise CoordinateError(f"{n} does not fit a block coordinate, which is a signed 32-bit int")
    return n


PosLike = BlockPos | Iterable[SupportsIndex]
"""A `BlockPos`, or three integers in a tuple, a list or an array."""

ORIGIN: Final = BlockPos(0, 0, 0)


def as_block_pos(value: PosLike) -> BlockPos:
    """Every public call takes its block positions through this."""
    return value if isinstance(value, BlockPos) else _from_integers(value)


def _from_integers(value: Iterable[SupportsIndex]) -> BlockPos:
    try:
        x, y, z = [index(each) for each in value]
    except (TypeError, ValueError):
        raise TypeError(
            f"expected a BlockPos or three ints, not {value!r}; see BlockPos.containing"
        ) from None
    return BlockPos(x, y, z)


def wrapped(x: i64, y: i64, z: i64) -> BlockPos:
    """The position that Java's int arithmetic would have reached."""
    return BlockPos(wrap_int(x), wrap_int(y), wrap_int(z))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class BlockHit:
    """`BlockHitResult`: where a ray met a block, on which face, and whether it began inside."""

    def __init__(
        self, location: VecLike, direction: DirectionLike, pos: PosLike, inside: Flag
    ) -> None:
        self.location: Final = as_vec3(location)
        self.direction: Final = as_direction(direction)
        self.pos: Final = as_block_pos(pos)
        self.inside: Final = inside if isinstance(inside, bool) else bool(inside)

    def _fields(self) -> tuple[Vec3, Direction, BlockPos, bool]:
        return self.location, self.direction, self.pos, self.inside

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BlockHit) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        face = f"Direction.{self.direction.name}"
        return f"BlockHit({self.location!r}, {face}, {self.pos!r}, inside={self.inside})"

    def __reduce__(self) -> tuple[object, ...]:
        return BlockHit, self._fields()
