"""Fixtures for rotations, edges and occlusion."""

from typing import Final

from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_shapes import Recipe, shape, varied_shape
from horizon.parity.suites.geometry.draw_values import SIDES, jittered, near_block, spoiled
from horizon.parity.suites.geometry.types import SYMMETRY

_SYMMETRIES: Final = list(SYMMETRY.words)


def symmetry(rng: Random) -> Values:
    """Give every pair, with a stride that makes both of them vary within one batch."""
    count = len(_SYMMETRIES)
    first, lap = rng.turn(count), rng.turn(count)
    return _SYMMETRIES[first], _SYMMETRIES[(lap + 7 * first) % count]


def shape_rotate(rng: Random) -> Values:
    turned = varied_shape(rng, 1)
    about = (0.5, 0.5, 0.5) if rng.one_in(2) else spoiled(rng, near_block(rng), 40)
    return turned, rng.in_turn(_SYMMETRIES), about


def shape_edges(rng: Random) -> Values:
    return (varied_shape(rng, 1),)


def _near_side(rng: Random, side: float) -> float:
    return 0.5 if rng.one_in(8) else jittered(rng, side) if rng.one_in(3) else side


def _cover(rng: Random) -> Recipe:
    """Draw what mostly reaches the sides of its block, or nearly."""
    kind = rng.below(12)
    if kind < 5:
        return "create", tuple([_near_side(rng, side) for side in [0.0, 0.0, 0.0, 1.0, 1.0, 1.0]])
    if kind < 9:
        cells = [rng.between(1, 2) for _ in range(3)]
        return "cube", (*cells, rng.int64() | rng.int64())
    return "block" if kind == 9 else shape(rng, 1)


def shape_occludes(rng: Random) -> Values:
    return _cover(rng), _cover(rng), rng.pick(SIDES)
