"""The blocks that a ray passes through."""

from collections.abc import Iterator
from operator import index
from typing import Final, SupportsIndex, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.errors import BudgetError, NonFiniteError
from horizon.geometry.positions import BlockPos
from horizon.geometry.scalars import EPSILON, frac
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.floats import DOUBLE_MAX
from horizon.java.integers import floor_int, wrap_int

DEFAULT_BUDGET: Final = 1_048_576


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Budget:
    """Counts down the work that one ray or sweep may do."""

    def __init__(self, limit: int) -> None:
        self.limit: Final = limit
        self.left = limit

    def spend(self) -> None:
        if self.left <= 0:
            raise BudgetError(
                f"the path needs more than {self.limit:,} steps; shorten it or raise `budget`"
            )
        self.left -= 1


def _along(start: float, travel: float) -> tuple[i64, i64, float, float]:
    """One axis: the block, the step, the fraction of the way a block takes, and when it is left."""
    if travel == 0.0:
        return floor_int(start), 0, DOUBLE_MAX, DOUBLE_MAX * frac(start)
    if travel > 0.0:
        return floor_int(start), 1, 1.0 / travel, 1.0 / travel * (1.0 - frac(start))
    return floor_int(start), -1, -1.0 / travel, -1.0 / travel * frac(start)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Walk:
    """Steps from block to block along a segment. At a tie, z goes before y and y before x."""

    def __init__(self, start: Vec3, travel: Vec3) -> None:
        require_finite(start)
        require_finite(travel)
        self.x, self._x_step, self._x_pace, self._x_next = _along(start.x, travel.x)
        self.y, self._y_step, self._y_pace, self._y_next = _along(start.y, travel.y)
        self.z, self._z_step, self._z_pace, self._z_next = _along(start.z, travel.z)

    def advance(self) -> bool:
        """Enter the next block, unless the segment ends first."""
        x, y, z = self._x_next, self._y_next, self._z_next
        if not (x <= 1.0 or y <= 1.0 or z <= 1.0):
            return False
        if x < y and x < z:
            self.x, self._x_next = wrap_int(self.x + self._x_step), x + self._x_pace
        elif not x < y and y < z:
            self.y, self._y_next = wrap_int(self.y + self._y_step), y + self._y_pace
        else:
            self.z, self._z_next = wrap_int(self.z + self._z_step), z + self._z_pace
        return True

    def pos(self) -> BlockPos:
        return BlockPos(self.x, self.y, self.z)


def require_finite(point: Vec3) -> None:
    if not point.is_finite():
        raise NonFiniteError(f"a path must be finite, but this one has or computes {point}")


def walk_ray(start: Vec3, end: Vec3) -> Walk | None:
    """The walk of a ray, lengthened by 1e-7 of itself at each end. None if the ends are equal."""
    require_finite(start)
    require_finite(end)
    if start == end:  # by bits: from 0.0 to -0.0 visits one block
        return None
    origin = start.lerp(end, -EPSILON)
    return Walk(origin, end.lerp(start, -EPSILON) - origin)


def traverse_blocks(
    start: VecLike, end: VecLike, *, budget: SupportsIndex = DEFAULT_BUDGET
) -> Iterator[BlockPos]:
    """`BlockGetter.traverseBlocks`: the positions in order, lazily, `budget` at most."""
    return _visits(walk_ray(as_vec3(start), as_vec3(end)), Budget(index(budget)))


def _visits(walk: Walk | None, budget: Budget) -> Iterator[BlockPos]:
    while walk is not None:
        budget.spend()
        yield walk.pos()
        if not walk.advance():
            return
