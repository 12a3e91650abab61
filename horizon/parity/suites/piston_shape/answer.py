"""The library's side of the `piston-shape` suite."""

from horizon.blocks.behaviour.shapes import piston_shape
from horizon.blocks.block_entities import MovingPiston
from horizon.geometry.positions import BlockPos
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import DIRECTION_WORDS, put_shape
from horizon.parity.suites.scripts.answer import Script


def shapes(out: Lines, piston: MovingPiston, pos: BlockPos, world: Script) -> None:
    out.line(b"related").word(piston.collision_related_state().name.encode())
    out.line(b"movement").word(DIRECTION_WORDS[piston.movement_direction])
    put_shape(out, piston_shape(piston, world, pos))


def interpolation(out: Lines, piston: MovingPiston, partial_tick: float) -> None:
    offset = piston.offset_at(partial_tick)
    out.line(b"progress").single(piston.progress_at(partial_tick))
    out.line(b"offset").single(offset.x).single(offset.y).single(offset.z)
