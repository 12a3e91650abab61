"""The shift that some plants and speleothems take from their position."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.registry.states import BlockState
from horizon.geometry.scalars import clamp
from horizon.geometry.vec3 import ZERO, Vec3
from horizon.java.floats import to_float

_LOW_28: Final = 0xFFFFFFF


def _seed(x: i64, z: i64) -> i64:
    """The 12 bits of `Mth.getSeed(x, 0, z)` that are used.

    They are bits 16 to 27 of a sum of products, which no higher bit of any factor can reach.
    """
    mixed = ((x * 3129871) ^ (z * 116129781)) & _LOW_28
    return (((mixed * mixed & _LOW_28) * 42317861 + mixed * 11) & _LOW_28) >> 16


def _fraction(bits: i64) -> float:
    return to_float(float(bits & 15) / 15.0)  # divided in float, then widened


def offset_at(state: BlockState, x: i64, z: i64) -> Vec3:
    """`BlockStateBase.getOffset`: how far the block is shifted in that column."""
    limits = state.block.data.offset
    if limits is None:
        return ZERO
    seed, reach, drop = _seed(x, z), limits.horizontal, limits.vertical
    return Vec3(
        clamp((_fraction(seed) - 0.5) * 0.5, -reach, reach),
        (_fraction(seed >> 4) - 1.0) * drop if drop else 0.0,
        clamp((_fraction(seed >> 8) - 0.5) * 0.5, -reach, reach),
    )
