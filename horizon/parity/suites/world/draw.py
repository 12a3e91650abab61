"""Fixtures for the `world` suite."""

import math
from typing import Final

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.model.suite import Corpus
from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_values import (
    Point,
    corner_of,
    heading,
    near_block,
    plus,
    put_cell,
    put_point,
)
from horizon.parity.suites.geometry.draw_values import scaled as times
from horizon.parity.suites.scripts.draw import PISTON, States, put_piston, scaled, states_of
from horizon.parity.suites.world.draw_scenes import (
    Stock,
    feet,
    near_a_top,
    origin,
    put_asker,
    put_entity,
    put_entity_at,
    put_offset,
    put_scene,
    put_surroundings,
    stock_of,
)

_WALK: Final = 200
_UNIT_SPANS: Final = [(0.0, 1.0), (0.0, 1.0), (-6e-8, 6e-8), (0.99999994, 1.00000006), (0.5, 0.75)]
_GRAVITY: Final = -0.0784000015258789


def _put_one_block(d: Dice, stock: Stock, state: BlockState) -> None:
    at = origin(d)
    put_cell(d, at)
    d.put_int32(stock.air.id)
    d.put_byte(2)
    stock.put_block(d, (1, 1, 1), state)
    stock.put_block(d, (1, 2, 1), stock.fluids.any(d) if d.one_in(3) else stock.air)
    for _ in range(3):  # no absent chunk, border or other entity
        d.put_byte(0)
    put_offset(d, (1, 1, 1))
    put_asker(d, at, near_a_top(d, at[1] + 1))


def every_state(registry: Registry) -> Corpus:
    stock, states = stock_of(registry), States(registry.states)
    return Corpus(states.count, lambda d: _put_one_block(d, stock, states.in_turn(d)))


def contextual(registry: Registry) -> Corpus:
    stock = stock_of(registry)
    return scaled(registry, 40_000, lambda d: _put_one_block(d, stock, stock.special(d)))


def _seldom_nan(d: Dice, value: float) -> float:
    return math.nan if d.one_in(50) else value


def _put_region(d: Dice, stock: Stock) -> None:
    at = origin(d)
    put_scene(d, stock, at, 2, d.between(4, 14))
    put_asker(d, at)
    if d.one_in(6):  # within one cell
        corner = plus(
            corner_of(at),
            (float(d.between(3, 4)), float(d.between(1, 2)), float(d.between(3, 4))),
        )
        put_point(d, plus(corner, near_block(d)))
        put_point(d, plus(corner, near_block(d)))
    else:
        x, y, z = feet(d, at, 0.0)
        put_point(d, (_seldom_nan(d, x), _seldom_nan(d, y), _seldom_nan(d, z)))
        size = d.pick([0.0, 5e-8, 2e-7])  # either side of the least that can meet an entity
        put_point(d, (x + size, y + size, z + size) if d.one_in(16) else feet(d, at, 0.0))


def _put_snapping(d: Dice, stock: Stock) -> None:
    """A region in the unit cube. One as thin as a margin at its side becomes the whole cube."""
    at = (-3, -1, -3)
    put_scene(d, stock, at, 3, 4)
    put_asker(d, at)
    x, y, z = [_UNIT_SPANS[d.below(len(_UNIT_SPANS))] for _ in range(3)]
    put_point(d, (x[0], y[0], z[0]))
    put_point(d, (x[1], y[1], z[1]))


def _put_past_an_edge(d: Dice, stock: Stock, piston: BlockState, tall: States) -> None:
    """A fence that a piston moves sideways reaches the cells across the edges of its own."""
    at = origin(d)
    put_cell(d, at)
    d.put_int32(stock.air.id)
    d.put_byte(1)
    put_offset(d, (3, 1, 3))
    d.put_int32(piston.id)
    d.put_byte(PISTON)
    put_piston(d, tall.any(d), False)
    put_surroundings(d, at, False)
    put_asker(d, at)
    corner = plus(corner_of(at), (float(d.between(2, 4)), 2.0, float(d.between(2, 4))))
    put_point(d, plus(corner, (0.0625, 0.0625, 0.0625)))
    put_point(d, plus(corner, (0.9375, 0.9375, 0.9375)))


def _put_by_the_border(d: Dice, stock: Stock) -> None:
    """Feet at a whole distance from the border, where it begins or ceases to hold an entity."""
    at = origin(d)
    put_cell(d, at)
    d.put_int32(stock.air.id)
    d.put_byte(0)
    d.put_byte(0)
    d.put_flag(True)
    put_point(d, (float(at[0]), float(at[2]), 6.0))  # its centre and size
    d.put_byte(0)
    stand = plus(corner_of(at), (float(d.between(-5, 5)), 1.0, float(d.between(-5, 5))))
    d.put_flag(True)
    put_entity_at(d, stand, 0.6, 1.8)
    put_point(d, stand)
    put_point(d, plus(stand, (0.5, 1.0, 0.5)))


def _put_among_equals(d: Dice, stock: Stock, full: BlockState) -> None:
    """Feet at the corner that eight cells share, so that only their rank picks the support."""
    at = origin(d)
    put_cell(d, at)
    d.put_int32(stock.air.id)
    d.put_byte(8)
    for cell in range(8):
        offset = (2 + cell % 2, 1 + cell // 2 % 2, 2 + cell // 4)
        stock.put_block(d, offset, full if d.one_in(3) else stock.air)
    put_surroundings(d, at, False)
    stand = plus(corner_of(at), (3.0, 2.0, 3.0))
    d.put_flag(True)
    put_entity_at(d, stand, 0.6, 1.8)
    put_point(d, plus(stand, (-0.5, -0.5, -0.5)))
    put_point(d, plus(stand, (0.5, 0.5, 0.5)))


def colliders(registry: Registry) -> Corpus:
    stock, tall = stock_of(registry), states_of(registry, "FenceBlock")
    piston, stone = registry["moving_piston"], registry["stone"]

    def draw(d: Dice) -> None:
        if d.one_in(16):
            _put_snapping(d, stock)
        elif d.one_in(16):
            _put_past_an_edge(d, stock, piston, tall)
        elif d.one_in(16):
            _put_by_the_border(d, stock)
        elif d.one_in(16):
            _put_among_equals(d, stock, stone)
        else:
            _put_region(d, stock)

    return scaled(registry, 200_000, draw)


def _stride(d: Dice) -> Point:
    """A tick of walking, jumping or falling."""
    y = _GRAVITY if d.below(4) else 0.42 if d.one_in(2) else d.uniform(-1.5, 0.5)
    return d.uniform(-0.6, 0.6), y, d.uniform(-0.6, 0.6)


def collide(registry: Registry) -> Corpus:
    stock = stock_of(registry)

    def draw(d: Dice) -> None:
        at = origin(d)
        put_scene(d, stock, at, 2, d.between(3, 12))
        put_entity(d, at)
        put_point(d, heading(d, 1.5) if d.one_in(3) else _stride(d))

    return scaled(registry, 450_000, draw)


def walk(registry: Registry) -> Corpus:
    stock = stock_of(registry)

    def draw(d: Dice) -> None:
        at = origin(d)
        put_scene(d, stock, at, 0, d.between(10, 36))
        put_entity(d, at)
        d.put_byte(_WALK)
        x, y, z = _stride(d)
        for _ in range(_WALK):
            if d.one_in(10):
                x, y, z = _stride(d)
            put_point(d, (x, y, z))
            y = max(y - 0.08, -0.5) * 0.98 if y != _GRAVITY else y

    return scaled(registry, 5_000, draw)


def _ending(start: float, end: float) -> float:
    """The game takes 1 / travel. If that overflows, its walk can meet a NaN and never return."""
    return start if 0.0 < abs(end - start) < 1e-300 else end


def clip(registry: Registry) -> Corpus:
    stock = stock_of(registry)

    def draw(d: Dice) -> None:
        at = origin(d)
        put_scene(d, stock, at, 2, d.between(8, 20))
        put_asker(d, at)
        aim = plus(
            plus(corner_of(at), (float(d.between(2, 5)), 1.0, float(d.between(2, 5)))),
            near_block(d),
        )
        travel = heading(d, 2.5)
        if travel[1] > 0.0 and d.below(4):
            travel = times(travel, -1.0)
        start = plus(aim, times(travel, 0.0 if d.one_in(8) else -1.0))
        x, y, z = plus(aim, times(travel, 0.0 if d.one_in(8) else 1.0))
        put_point(d, start)
        put_point(d, (_ending(start[0], x), _ending(start[1], y), _ending(start[2], z)))
        d.put_byte(d.below(2))
        d.put_byte(d.below(4))

    return scaled(registry, 300_000, draw)
