"""Fixtures for the `entity-obstruction` suite."""

from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_shapes import BLOCK, MOVE, put_placed_shape
from horizon.parity.suites.geometry.draw_values import origin, put_box, put_point


def obstruction(d: Dice) -> None:
    at = origin(d)
    if d.one_in(3):
        d.put_byte(MOVE)
        d.put_byte(BLOCK)
        put_point(d, at)
    else:
        put_placed_shape(d, at)
    count = 0 if d.one_in(30) else d.between(1, 5)
    d.put_byte(count)
    for earlier in range(count):
        put_box(d, at, 80)
        d.put_flag(d.one_in(6))
        d.put_flag(d.one_in(6))
        d.put_flag(not d.one_in(6))
        d.put_byte(0 if d.one_in(2) else d.between(0, earlier))
    d.put_byte(d.between(0, count))
    d.put_byte(d.between(1, count + 1) if d.one_in(10) else 0)
