"""The library's side of the `block-properties` suite."""

from horizon.blocks.registry.states import BlockState
from horizon.blocks.support import is_full_block, is_solid
from horizon.geometry.shape import VoxelShape
from horizon.parity.stream.lines import Lines


def registered(out: Lines, state: BlockState) -> None:
    out.line(b"solid").flag(state.is_solid)
    out.line(b"solid_render").flag(state.is_solid_render)
    out.line(b"flags").flag(state.is_replaceable).flag(state.is_liquid).flag(state.is_air)


def synthetic(
    out: Lines,
    collision: VoxelShape,
    cached: bool,
    force_solid_on: bool,
    force_solid_off: bool,
    occlusion: VoxelShape,
    can_occlude: bool,
) -> None:
    solid = is_solid(
        collision if cached else None, force_on=force_solid_on, force_off=force_solid_off
    )
    out.line(b"solid").flag(solid)
    out.line(b"solid_render").flag(can_occlude and is_full_block(occlusion))
