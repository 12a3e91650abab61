"""What a shape can hold up, and whether it counts as solid."""

from enum import IntEnum
from typing import Final, SupportsIndex, final

from mypy_extensions import i64

from horizon.geometry.directions import DIRECTIONS, DirectionLike, member
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.shape import BLOCK, VoxelShape, box


class SupportType(IntEnum):
    """`SupportType`: the part of a face that must be covered."""

    FULL = 0
    CENTER = 1
    RIGID = 2


SUPPORT_TYPES: Final = list(SupportType)
_SOLID_MEAN_SIZE: Final = 0.7291666666666666


def as_support_type(kind: SupportsIndex) -> SupportType:
    """Takes a `SupportType` or its number, and refuses anything else."""
    return kind if isinstance(kind, SupportType) else member(kind, SUPPORT_TYPES)


def column(width: float, bottom: float, top: float) -> VoxelShape:
    """`Block.column`: a centred square pillar, measured in sixteenths."""
    low, high = (8.0 - width / 2.0) / 16.0, (8.0 + width / 2.0) / 16.0
    return box(low, bottom / 16.0, low, high, top / 16.0, high)


_POST: Final = column(2.0, 0.0, 10.0)
_RIM: Final = BLOCK - column(12.0, 0.0, 16.0)


def is_full_block(shape: VoxelShape) -> bool:
    """`Block.isShapeFullBlock`: the unit cube, and nothing outside it."""
    return not BLOCK.join_is_not_empty(shape, BooleanOp.NOT_SAME)


def is_supporting(
    shape: VoxelShape, side: DirectionLike, kind: SupportsIndex = SupportType.FULL
) -> bool:
    """`SupportType.isSupporting`, for a block with this support shape."""
    face, needed = shape.face(side), as_support_type(kind)
    if needed is SupportType.FULL:
        return is_full_block(face)
    part = _POST if needed is SupportType.CENTER else _RIM
    return not face.join_is_not_empty(part, BooleanOp.ONLY_SECOND)


def is_solid(collision: VoxelShape | None, *, force_on: bool, force_off: bool) -> bool:
    """`BlockStateBase.calculateSolid`, from the cached collision shape if there is one."""
    if force_on or force_off:
        return force_on
    if collision is None or collision.is_empty:
        return False
    bounds = collision.bounds()
    return bounds.mean_size >= _SOLID_MEAN_SIZE or bounds.max_y - bounds.min_y >= 1.0


@final
class Faces:
    """Whether one geometry leaves its cell, and its support tests, each made when first needed."""

    def __init__(self, shape: VoxelShape) -> None:
        self.shape: Final = shape
        self.is_large: Final = any(shape.min_on(a) < 0.0 or shape.max_on(a) > 1.0 for a in range(3))
        self._known: i64 = 0
        self._passed: i64 = 0

    def supports(self, side: i64, kind: i64) -> bool:
        """`is_supporting`, with the numbers of a `Direction` and a `SupportType`."""
        bit: i64 = 1 << (3 * side + kind)
        if not self._known & bit:
            if is_supporting(self.shape, DIRECTIONS[side], kind):
                self._passed |= bit
            self._known |= bit
        return self._passed & bit != 0
