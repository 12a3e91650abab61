"""The blocks that a ray passes through."""

from collections.abc import Iterator
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.errors import BudgetError, NonFiniteError
from horizon.geometry.positions import BlockPos
from horizon.geometry.scalars import EPSILON, frac
from horizon.geometry.vec3 import Vec3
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


@final
@mypyc_attr(acyclic=True)
class _Crossings:
    """One axis of a walk: the current block, and the fraction of the way at which it is left."""

    def __init__(self, start: float, travel: float) -> None:
        self.block = floor_int(start)
        self.sign: Final[i64] = 0 if travel == 0.0 else 1 if travel > 0.0 else -1
        self.pace: Final = DOUBLE_MAX if travel == 0.0 else float(self.sign) / travel
        self.next = self.pace * (1.0 - frac(start) if travel > 0.0 else frac(start))

    def cross(self) -> None:
        self.block = wrap_int(self.block + self.sign)
        self.next += self.pace


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Walk:
    """Steps from block to block along a segment. At a tie, z goes before y and y before x."""

    def __init__(self, start: Vec3, travel: Vec3) -> None:
        require_finite(start)
        require_finite(travel)
        self.x: Final = _Crossings(start.x, travel.x)
        self.y: Final = _Crossings(start.y, travel.y)
        self.z: Final = _Crossings(start.z, travel.z)

    def advance(self) -> bool:
        """Enter the next block, unless the segment ends first."""
        x, y, z = self.x, self.y, self.z
        if not (x.next <= 1.0 or y.next <= 1.0 or z.next <= 1.0):
            return False
        nearer = x if x.next < y.next else y
        (nearer if nearer.next < z.next else z).cross()
        return True

    def pos(self) -> BlockPos:
        return BlockPos(self.x.block, self.y.block, self.z.block)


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


def traverse_blocks(start: Vec3, end: Vec3, *, budget: int = DEFAULT_BUDGET) -> Iterator[BlockPos]:
    """`BlockGetter.traverseBlocks`: the positions in order, lazily, `budget` at most."""
    return _visits(walk_ray(start, end), Budget(budget))


def _visits(walk: Walk | None, budget: Budget) -> Iterator[BlockPos]:
    while walk is not None:
        budget.spend()
        yield walk.pos()
        if not walk.advance():
            return
