"""Fixtures for the `collision` suite."""

from horizon.blocks.registry.states import Registry
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_shapes import approach
from horizon.parity.suites.geometry.draw_values import cell, corner_of, near_block, plus, segment
from horizon.parity.suites.scripts.draw import cached_states, scattered


def pairs(registry: Registry) -> Drawn:
    """Pair each state with one that is near it in id, and so often shares its shape."""
    cached = cached_states(registry)

    def draw(rng: Random) -> Values:
        rng.scatter(len(cached))
        first = rng.turn(len(cached))
        return cached[first], cached[(first + (1 << rng.below(7))) % len(cached)]

    return Drawn(len(cached), draw)


def placed_queries(registry: Registry) -> Drawn:
    cached = cached_states(registry)

    def draw(rng: Random) -> Values:
        pos = cell(rng)
        axis, box, distance = approach(rng, corner_of(pos))
        start, end = segment(rng, corner_of(pos))
        point = plus(corner_of(pos), near_block(rng))
        return scattered(rng, cached), pos, axis, box, distance, start, end, point

    return Drawn(6 * len(cached), draw)
