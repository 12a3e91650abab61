"""Fixtures for the `dynamic-support` suite."""

from horizon.blocks.registry.states import Registry
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import cell
from horizon.parity.suites.scripts.draw import (
    BlockEntities,
    States,
    exclusion,
    scaled,
    scattered,
    script,
    states_of,
    uncached_states,
)


def _corpus(registry: Registry, states: States, size: int, failing: bool = False) -> Drawn:
    entities = BlockEntities(registry)

    def draw(rng: Random) -> Values:
        state, pos = scattered(rng, states), cell(rng)
        wanted = "piston" if state.block.is_a("MovingPistonBlock") else "shulker"
        inside, excluded = entities.several(rng, wanted), exclusion(rng)
        # A fixture reads 20 times, or more through a piston.
        failure = ("block_entity", (rng.below(22),)) if failing else "none"
        return state, pos, script([], [], 0, inside, excluded, failure)

    return scaled(registry, size, draw)


def uncached(registry: Registry) -> Drawn:
    return _corpus(registry, uncached_states(registry), 110_000)


def failures(registry: Registry) -> Drawn:
    return _corpus(registry, uncached_states(registry), 8_000, failing=True)


def shulker_progress(registry: Registry) -> Drawn:
    return _corpus(registry, states_of(registry, "ShulkerBoxBlock"), 20_000)


def active_piston(registry: Registry) -> Drawn:
    return _corpus(registry, states_of(registry, "MovingPistonBlock"), 14_000)


def offsets(registry: Registry) -> Drawn:
    return _corpus(registry, [s for s in registry.states if s.block.data.offset], 5_000)
