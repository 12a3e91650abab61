"""The blocks that a moving box passes through."""

from collections.abc import Iterator
from operator import index
from typing import Final, SupportsIndex

from mypy_extensions import i64

from horizon.geometry.aabb import Aabb, far_side
from horizon.geometry.positions import BlockPos
from horizon.geometry.rays import DEFAULT_BUDGET, Budget, Walk, require_finite
from horizon.geometry.regions import blocks_between, blocks_in
from horizon.geometry.scalars import FLOAT_EPSILON, clamp
from horizon.geometry.segment import MISSED, Segment
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.floats import to_float

_STILL_SQR: Final = to_float(FLOAT_EPSILON * FLOAT_EPSILON)  # squared in float


def sweep_intersected_blocks(
    start: VecLike, end: VecLike, box_at_end: Aabb, *, budget: SupportsIndex = DEFAULT_BUDGET
) -> Iterator[tuple[BlockPos, int]]:
    """`BlockGetter.forEachBlockIntersectedBetween`: each position with its step, lazily.

    Step 0 is the box where it began. The budget pays for every step of the leading corner and
    every candidate position, repeats included.
    """
    start, end = as_vec3(start), as_vec3(end)
    travel = end - start
    for point in (start, end, travel, box_at_end.low, box_at_end.high, box_at_end.size):
        require_finite(point)
    if travel.length_sqr() < _STILL_SQR:
        return _standing(box_at_end, Budget(index(budget)))
    box_at_start = box_at_end.move(-travel)
    require_finite(box_at_start.size)
    return _moving(box_at_start, box_at_end, travel, Budget(index(budget)))


def _standing(box: Aabb, budget: Budget) -> Iterator[tuple[BlockPos, int]]:
    for pos in blocks_in(box):
        budget.spend()
        yield pos, 0


def _moving(
    box_at_start: Aabb, box_at_end: Aabb, travel: Vec3, budget: Budget
) -> Iterator[tuple[BlockPos, int]]:
    seen: set[int] = set()
    for step, footprint in enumerate(_footprints(box_at_start, box_at_end, travel, budget)):
        for pos in footprint:
            budget.spend()
            packed = pos.as_long()
            # The first box is visited whole, even where two of its positions pack alike.
            if step == 0 or packed not in seen:
                seen.add(packed)
                yield pos, step


def _footprints(
    box_at_start: Aabb, box_at_end: Aabb, travel: Vec3, budget: Budget
) -> Iterator[Iterator[BlockPos]]:
    """The first box, the box wherever one of its corners enters a block, and the last box."""
    yield blocks_in(box_at_start, towards=travel)

    size, side = box_at_end.size, _tracked_corner(travel)
    corner_at_end = box_at_end.center + (size * 0.5).multiply(side)
    corner_at_start = corner_at_end - travel
    walk = Walk(
        corner_at_start.x, corner_at_start.y, corner_at_start.z, travel.x, travel.y, travel.z
    )
    while walk.advance():
        budget.spend()
        pos = walk.pos()
        segment = Segment.between(corner_at_start, corner_at_end)
        low = pos.corner()
        segment.meet(low.x, low.y, low.z, far_side(pos.x), far_side(pos.y), far_side(pos.z))
        if segment.face != MISSED:
            hit = segment.point()
            corner = Vec3(_inside(hit.x, pos.x), _inside(hit.y, pos.y), _inside(hit.z, pos.z))
            opposite = BlockPos.containing(corner - size.multiply(side))
            yield blocks_between(pos, opposite, towards=travel)

    yield blocks_in(box_at_end, towards=travel)


def _inside(value: float, block: i64) -> float:
    """Just inside the block. The margin is a float, but both sums are in double."""
    return clamp(value, float(block) + FLOAT_EPSILON, float(block) + 1.0 - FLOAT_EPSILON)


def _tracked_corner(travel: Vec3) -> Vec3:
    """`getFurthestCorner`: the signs of the corner to follow, chosen by the shortest axis."""
    x = 1.0 if travel.x >= 0.0 else -1.0
    y = 1.0 if travel.y >= 0.0 else -1.0
    z = 1.0 if travel.z >= 0.0 else -1.0
    if abs(travel.x) <= abs(travel.y) and abs(travel.x) <= abs(travel.z):
        return Vec3(-x, -z, y)
    return Vec3(z, -y, -x) if abs(travel.y) <= abs(travel.z) else Vec3(-y, x, -z)
