"""The positions that a world refuses."""

from typing import Final

from horizon.geometry.positions import BlockPos, PosLike, as_block_pos
from horizon.geometry.vec3 import Vec3
from horizon.world.errors import WorldError

FARTHEST: Final = 1e8


def as_pos(place: PosLike) -> BlockPos:
    """Returns the block position that three integers stand for, or raises `WorldError`."""
    try:
        return as_block_pos(place)
    except TypeError as error:
        raise WorldError(f"{place} is not three integers; see BlockPos.containing") from error


def require_near(what: str, value: Vec3) -> None:
    """Refuses a point that is not finite, or is too far out for blocks to be found around it."""
    if not (abs(value.x) <= FARTHEST and abs(value.y) <= FARTHEST and abs(value.z) <= FARTHEST):
        raise WorldError(f"{what} is {value}; keep it finite and within {FARTHEST:,.0f} of zero")
