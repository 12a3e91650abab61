"""The blocks that a ray passes through."""

from collections.abc import Iterator
from operator import index
from typing import Final, SupportsIndex, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.errors import BudgetError, NonFiniteError
from horizon.geometry.positions import BlockPos
from horizon.geometry.scalars import EPSILON, frac, lerp
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.floats import DOUBLE_MAX, is_finite
from horizon.java.integers import floor_int, wrap_int

DEFAULT_BUDGET: Final = 1_048_576
_ENDLESS: Final = 1 << 60
_SATURATING: Final = 2147483648.0


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Budget:
    """Counts down the work that one ray or sweep may do."""

    def __init__(self, limit: int) -> None:
        self.limit: Final = limit
        self.left: i64 = min(max(limit, 0), _ENDLESS)

    def spend(self) -> None:
        if self.left <= 0:
            raise self._spent()
        self.left -= 1

    def _spent(self) -> BudgetError:
        return BudgetError(
            f"the path needs more than {self.limit:,} steps; shorten it or raise `budget`"
        )


def _along(start: float, travel: float) -> tuple[i64, i64, float, float]:
    """One axis: the block, the step, the fraction of the way a block takes, and when it is left."""
    block = floor_int(start)
    behind = start - float(block) if abs(start) < _SATURATING else frac(start)
    if travel == 0.0:
        return block, 0, DOUBLE_MAX, DOUBLE_MAX * behind
    forwards, pace = i64(travel > 0.0), 1.0 / abs(travel)
    step = 2 * forwards - 1
    ahead = float(forwards) - float(step) * behind  # `1 - behind` or `behind`, with no branch
    return block, step, pace, pace * ahead


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Walk:
    """Steps from block to block along a segment. At a tie, z goes before y and y before x."""

    def __init__(self, x: float, y: float, z: float, dx: float, dy: float, dz: float) -> None:
        _require_finite(x, y, z)
        _require_finite(dx, dy, dz)
        self.x, self._x_step, self._x_pace, self._x_next = _along(x, dx)
        self.y, self._y_step, self._y_pace, self._y_next = _along(y, dy)
        self.z, self._z_step, self._z_pace, self._z_next = _along(z, dz)

    def advance(self) -> bool:
        """Enter the next block, unless the segment ends first."""
        x, y, z = self._x_next, self._y_next, self._z_next
        if not (x <= 1.0) | (y <= 1.0) | (z <= 1.0):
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
    _require_finite(point.x, point.y, point.z)


def _require_finite(x: float, y: float, z: float) -> None:
    if not (is_finite(x) and is_finite(y) and is_finite(z)):
        raise _not_finite(Vec3(x, y, z))


def _not_finite(point: Vec3) -> NonFiniteError:
    return NonFiniteError(f"a path must be finite, but this one has or computes {point}")


def walk_ray(start: Vec3, end: Vec3) -> Walk | None:
    """The walk of a ray, lengthened by 1e-7 of itself at each end. None if the ends are equal."""
    require_finite(start)
    require_finite(end)
    if start.x == end.x and start == end:  # by bits: from 0.0 to -0.0 visits one block
        return None
    x0, x1 = lerp(-EPSILON, start.x, end.x), lerp(-EPSILON, end.x, start.x)
    y0, y1 = lerp(-EPSILON, start.y, end.y), lerp(-EPSILON, end.y, start.y)
    z0, z1 = lerp(-EPSILON, start.z, end.z), lerp(-EPSILON, end.z, start.z)
    return Walk(x0, y0, z0, x1 - x0, y1 - y0, z1 - z0)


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
