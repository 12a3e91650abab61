"""Fixtures for rotations, edges and occlusion."""

from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_shapes import (
    BLOCK,
    CREATE,
    CUBE,
    put_shape,
    put_varied_shape,
)
from horizon.parity.suites.geometry.draw_values import (
    jittered,
    near_block,
    put_point,
    spoiled,
)


def symmetry(d: Dice) -> None:
    d.put_byte(d.index % 48)
    d.put_byte((d.index // 48 + 7 * d.index) % 48)


def shape_rotate(d: Dice) -> None:
    put_varied_shape(d, 1)
    d.put_byte(d.index % 48)
    put_point(d, (0.5, 0.5, 0.5) if d.one_in(2) else spoiled(d, near_block(d), 40))


def shape_edges(d: Dice) -> None:
    put_varied_shape(d, 1)


def _put_cover(d: Dice) -> None:
    """Mostly something that reaches the sides of its block, or nearly."""
    kind = d.below(12)
    if kind < 5:
        d.put_byte(CREATE)
        for end in (0.0, 0.0, 0.0, 1.0, 1.0, 1.0):
            d.put_double(0.5 if d.one_in(8) else jittered(d, end) if d.one_in(3) else end)
    elif kind < 9:
        d.put_byte(CUBE)
        for _ in range(3):
            d.put_byte(d.between(1, 2))
        d.put_int64(d.int64() | d.int64())
    elif kind == 9:
        d.put_byte(BLOCK)
    else:
        put_shape(d, 1)


def shape_occludes(d: Dice) -> None:
    _put_cover(d)
    _put_cover(d)
    d.put_byte(d.below(6))
