"""Shapes that only just cover, or only just miss, the centre, the rim or all of a face."""

from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_shapes import Recipe, created, varied_shape
from horizon.parity.suites.geometry.draw_values import jittered, sixteenths


def _column(rng: Random, insets: list[float]) -> Recipe:
    inset, top = rng.pick(insets), 0.5 + sixteenths(rng, 0, 8)
    low = (jittered(rng, inset), jittered(rng, 0.0), inset)
    return created(low, (1.0 - inset, jittered(rng, top), jittered(rng, 1.0 - inset)))


def faces(rng: Random) -> Values:
    kind = rng.below(6)
    if kind == 0:
        return (_column(rng, [0.0, 0.375, 0.4375, 0.4375, 0.46875]),)
    if kind == 1:  # a cube with a hole in it
        return (("join", ("only_first", "block", _column(rng, [0.0625, 0.125, 0.125, 0.1875]))),)
    return (varied_shape(rng, 1),)
