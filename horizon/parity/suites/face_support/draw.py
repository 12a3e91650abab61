"""Shapes that only just cover, or only just miss, the centre, the rim or all of a face."""

from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_shapes import BLOCK, CREATE, JOIN, put_varied_shape
from horizon.parity.suites.geometry.draw_values import jittered, put_point, sixteenths

_ONLY_FIRST = 4


def _put_column(d: Dice, inset: float, top: float) -> None:
    d.put_byte(CREATE)
    put_point(d, (jittered(d, inset), jittered(d, 0.0), inset))
    put_point(d, (1.0 - inset, jittered(d, top), jittered(d, 1.0 - inset)))


def faces(d: Dice) -> None:
    kind = d.below(6)
    if kind == 0:
        _put_column(d, d.pick([0.0, 0.375, 0.4375, 0.4375, 0.46875]), 0.5 + sixteenths(d, 0, 8))
    elif kind == 1:  # a cube with a hole in it
        d.put_byte(JOIN)
        d.put_byte(_ONLY_FIRST)
        d.put_byte(BLOCK)
        _put_column(d, d.pick([0.0625, 0.125, 0.125, 0.1875]), 0.5 + sixteenths(d, 0, 8))
    else:
        put_varied_shape(d, 1)
