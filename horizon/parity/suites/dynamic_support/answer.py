"""The library's side of the `dynamic-support` suite."""

from horizon.blocks.behaviour.shapes import block_offset, collision_shape, support_shape
from horizon.blocks.registry.states import BlockState
from horizon.geometry.positions import BlockPos
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import put_shape, put_vector
from horizon.parity.suites.scripts.answer import Script, put_sturdiness


def shapes(out: Lines, state: BlockState, pos: BlockPos, world: Script) -> None:
    put_vector(out.line(b"offset"), block_offset(state, pos))
    put_shape(out, collision_shape(state, world, pos))
    put_shape(out, support_shape(state, world, pos))
    put_sturdiness(out, state, world, pos)
