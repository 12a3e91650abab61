"""Reads the arguments of one command of the `geometry` corpus."""

from collections.abc import Iterator

from horizon.geometry import Aabb, Axis, BlockHit, BlockPos, Vec3, VoxelShape
from tools.published import notation
from tools.published.notation import Line


class Arguments:
    """The words of a command, taken in order, and the shapes that earlier commands kept."""

    def __init__(self, words: list[str], kept: list[VoxelShape]) -> None:
        self.words: Iterator[str] = iter(words)
        self.kept = kept

    def integer(self) -> int:
        return int(next(self.words))

    def double(self) -> float:
        return notation.double(next(self.words))

    def axis(self) -> Axis:
        return Axis(self.integer())

    def vector(self) -> Vec3:
        return Vec3(self.double(), self.double(), self.double())

    def box(self) -> Aabb:
        return Aabb.between(self.vector(), self.vector())

    def position(self) -> BlockPos:
        return BlockPos(self.integer(), self.integer(), self.integer())

    def shape(self) -> VoxelShape:
        return self.kept[self.integer()]

    def shapes(self) -> list[VoxelShape]:
        return [self.shape() for _ in range(self.integer())]


def hit_line(hit: BlockHit | None) -> Line:
    """Where a ray met a block, or that it missed."""
    if hit is None:
        return "hit", "none"
    return "hit", hit.direction, hit.inside, hit.pos, hit.location
