"""Every block position in a box, in the game's two orders."""

from collections.abc import Iterator

from mypy_extensions import i64

from horizon.geometry.aabb import Aabb
from horizon.geometry.errors import VolumeTooLargeError
from horizon.geometry.movement import z_before_x
from horizon.geometry.positions import BlockPos, PosLike, as_block_pos
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.integers import INT_MAX


def blocks_between(a: PosLike, b: PosLike, *, towards: VecLike | None = None) -> Iterator[BlockPos]:
    """The positions between two corners, both included.

    `BlockPos.betweenClosed` has x changing fastest and z slowest. With `towards`, the order is
    that of `betweenCornersInDirection`: each axis runs the way of the movement, y slowest and the
    shorter horizontal axis fastest.
    """
    a, b = as_block_pos(a), as_block_pos(b)
    volume = _length(a.x, b.x) * _length(a.y, b.y) * _length(a.z, b.z)
    if volume > INT_MAX:
        raise VolumeTooLargeError(
            f"{a} to {b} holds {volume:,} positions, over the limit of {INT_MAX:,}; split the box"
        )
    return _ascending(a, b) if towards is None else _directed(a, b, as_vec3(towards))


def blocks_in(box: Aabb, *, towards: VecLike | None = None) -> Iterator[BlockPos]:
    """The positions that a box touches, those just beyond its high faces included."""
    return blocks_between(
        BlockPos.containing(box.low), BlockPos.containing(box.high), towards=towards
    )


def _length(a: int, b: int) -> int:
    return abs(a - b) + 1


def _run(a: i64, b: i64, heading: float) -> range:
    low, high = min(a, b), max(a, b)
    return range(low, high + 1) if heading >= 0.0 else range(high, low - 1, -1)


def _ascending(a: BlockPos, b: BlockPos) -> Iterator[BlockPos]:
    for z in range(min(a.z, b.z), max(a.z, b.z) + 1):
        for y in range(min(a.y, b.y), max(a.y, b.y) + 1):
            for x in range(min(a.x, b.x), max(a.x, b.x) + 1):
                yield BlockPos(x, y, z)


def _directed(a: BlockPos, b: BlockPos, towards: Vec3) -> Iterator[BlockPos]:
    xs, zs = _run(a.x, b.x, towards.x), _run(a.z, b.z, towards.z)
    for y in _run(a.y, b.y, towards.y):
        if z_before_x(towards):
            for z in zs:
                for x in xs:
                    yield BlockPos(x, y, z)
        else:
            for x in xs:
                for z in zs:
                    yield BlockPos(x, y, z)
