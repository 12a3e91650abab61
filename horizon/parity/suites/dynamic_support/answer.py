"""The library's side of the `dynamic-support` suite."""

from horizon.blocks.behaviour.shapes import block_offset, collision_shape, support_shape
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import position, put_shape, put_vector
from horizon.parity.suites.scripts.answer import Script, put_sturdiness, state


def shapes(f: Reader, out: Lines) -> None:
    of, pos, world = state(f), position(f), Script(f, out)
    put_vector(out.line(b"offset"), block_offset(of, pos))
    put_shape(out, collision_shape(of, world, pos))
    put_shape(out, support_shape(of, world, pos))
    put_sturdiness(out, of, world, pos)
