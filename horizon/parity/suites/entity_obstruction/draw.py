"""Fixtures for the `entity-obstruction` suite."""

from horizon.parity.stream.codecs import ByName
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_shapes import placed_shape
from horizon.parity.suites.geometry.draw_values import Point, box_near, origin


def _occupant(rng: Random, at: Point, earlier: int) -> ByName:
    return {
        "box": box_near(rng, at, 80),
        "spectator": rng.one_in(6),
        "removed": rng.one_in(6),
        "blocks_building": not rng.one_in(6),
        "vehicle": 0 if rng.one_in(2) else rng.between(0, earlier),
    }


def obstruction(rng: Random) -> ByName:
    at = origin(rng)
    shape = ("move", ("block", at)) if rng.one_in(3) else placed_shape(rng, at)
    count = 0 if rng.one_in(30) else rng.between(1, 5)
    return {
        "shape": shape,
        "entities": [_occupant(rng, at, earlier) for earlier in range(count)],
        "source": rng.between(0, count),
        "fails_at": rng.between(1, count + 1) if rng.one_in(10) else 0,
    }
