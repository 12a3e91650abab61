"""Made-up blocks whose shapes lie on the thresholds of solidity and of being a full cube."""

from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_shapes import CREATE, put_shape
from horizon.parity.suites.geometry.draw_values import Point, jittered, put_point, sixteenths


def _put_box(d: Dice, low: Point, high: Point) -> None:
    d.put_byte(CREATE)
    put_point(d, low)
    put_point(d, high)


def synthetic(d: Dice) -> None:
    kind = d.below(3)
    if kind == 0:  # the three sizes sum to 35/16, give or take a step
        x, y = 0.5 + sixteenths(d, 0, 8), d.uniform(0.5, 0.99)
        _put_box(d, (0.0, 0.0, 0.0), (x, y, d.nudged(d.nudged(2.1875 - x - y))))
    elif kind == 1:  # slender, and about one block high
        bottom = 0.0 if d.below(3) else sixteenths(d, -8, 8)
        _put_box(d, (0.1, bottom, 0.1), (d.uniform(0.2, 0.5), d.nudged(bottom + 1.0), 0.4))
    else:
        put_shape(d, 1)
    d.put_flag(not d.one_in(8))
    d.put_flag(d.one_in(8))
    d.put_flag(d.one_in(8))
    if d.one_in(2):
        low = (jittered(d, 0.0), jittered(d, 0.0), 0.0)
        _put_box(d, low, (1.0, jittered(d, 1.0), jittered(d, 1.0)))
    else:
        put_shape(d, 1)
    d.put_flag(not d.one_in(4))
