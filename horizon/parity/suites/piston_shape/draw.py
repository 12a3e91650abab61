"""Fixtures for the `piston-shape` suite. The moved blocks have no block entities."""

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import cell
from horizon.parity.suites.scripts.draw import (
    exclusion,
    piston,
    progress,
    scaled,
    scattered,
    script,
    states_of,
)


def _fixture(rng: Random, state: BlockState, is_source: bool) -> Values:
    return piston(rng, state, is_source), cell(rng), script([], [], piston_exclusion=exclusion(rng))


def moved(registry: Registry) -> Drawn:
    states = registry.states
    return Drawn(4 * len(states), lambda rng: _fixture(rng, scattered(rng, states), False))


def source(registry: Registry) -> Drawn:
    bases = states_of(registry, "PistonBaseBlock")

    def draw(rng: Random) -> Values:
        state = rng.pick(registry.states if rng.one_in(6) else bases)
        return _fixture(rng, state, not rng.one_in(8))

    return scaled(registry, 20_000, draw)


def interpolation(registry: Registry) -> Drawn:
    def draw(rng: Random) -> Values:
        moving = piston(rng, rng.pick(registry.states), False)
        return moving, rng.uniform(-1.5, 1.5) if rng.one_in(2) else progress(rng)

    return Drawn(10_000, draw)
