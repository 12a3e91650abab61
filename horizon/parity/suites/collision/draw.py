"""Fixtures for the `collision` suite."""

from horizon.blocks.registry.states import Registry
from horizon.parity.model.suite import Corpus
from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_shapes import put_approach
from horizon.parity.suites.geometry.draw_values import (
    cell,
    corner_of,
    near_block,
    plus,
    put_cell,
    put_point,
    put_segment,
)
from horizon.parity.suites.scripts.draw import cached_states, scattered


def pairs(registry: Registry) -> Corpus:
    """Each state with one that is near it in id, and so often shares its shape."""
    cached = cached_states(registry)

    def draw(d: Dice) -> None:
        first = scattered(d, cached.count)
        d.put_int32(cached.states[first].id)
        d.put_int32(cached.states[(first + (1 << d.below(7))) % cached.count].id)

    return Corpus(cached.count, draw)


def placed_queries(registry: Registry) -> Corpus:
    cached = cached_states(registry)

    def draw(d: Dice) -> None:
        at = cell(d)
        d.put_int32(cached.in_turn(d).id)
        put_cell(d, at)
        put_approach(d, corner_of(at))
        put_segment(d, corner_of(at))
        put_point(d, plus(corner_of(at), near_block(d)))

    return Corpus(6 * cached.count, draw)
