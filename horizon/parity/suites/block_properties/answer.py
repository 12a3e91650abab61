"""The library's side of the `block-properties` suite."""

from horizon.blocks.support import is_full_block, is_solid
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import shape
from horizon.parity.suites.scripts.answer import state


def registered(f: Reader, out: Lines) -> None:
    of = state(f)
    out.line(b"solid").flag(of.is_solid)
    out.line(b"solid_render").flag(of.is_solid_render)
    out.line(b"flags").flag(of.is_replaceable).flag(of.is_liquid).flag(of.is_air)


def synthetic(f: Reader, out: Lines) -> None:
    collision, cached = shape(f), f.flag()
    solid = is_solid(collision if cached else None, force_on=f.flag(), force_off=f.flag())
    occlusion, can_occlude = shape(f), f.flag()
    out.line(b"solid").flag(solid)
    out.line(b"solid_render").flag(can_occlude and is_full_block(occlusion))
