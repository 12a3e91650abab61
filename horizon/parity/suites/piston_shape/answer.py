"""The library's side of the `piston-shape` suite."""

from horizon.blocks.behaviour.shapes import piston_shape
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import DIRECTION_WORDS, position, put_shape
from horizon.parity.suites.scripts.answer import Script, piston


def shapes(f: Reader, out: Lines) -> None:
    moving, pos, world = piston(f), position(f), Script(f, out)
    out.line(b"related").word(moving.collision_related_state().name.encode())
    out.line(b"movement").word(DIRECTION_WORDS[moving.movement_direction])
    put_shape(out, piston_shape(moving, world, pos))


def interpolation(f: Reader, out: Lines) -> None:
    moving, tick = piston(f), f.single()
    offset = moving.offset_at(tick)
    out.line(b"progress").single(moving.progress_at(tick))
    out.line(b"offset").single(offset.x).single(offset.y).single(offset.z)
