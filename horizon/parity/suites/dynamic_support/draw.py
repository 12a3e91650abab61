"""Fixtures for the `dynamic-support` suite."""

from horizon.blocks.registry.states import Registry
from horizon.parity.model.suite import Corpus
from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_values import cell, put_cell
from horizon.parity.suites.scripts.draw import (
    BLOCK_ENTITY_READ,
    PISTON,
    SHULKER,
    BlockEntities,
    States,
    put_exclusion,
    put_no_blocks,
    scaled,
    states_of,
    uncached_states,
)


def _corpus(registry: Registry, states: States, size: int, failing: bool = False) -> Corpus:
    entities = BlockEntities(registry)

    def draw(d: Dice) -> None:
        state = states.in_turn(d)
        d.put_int32(state.id)
        put_cell(d, cell(d))
        put_no_blocks(d)
        entities.put_list(d, PISTON if state.block.is_a("MovingPistonBlock") else SHULKER)
        put_exclusion(d)
        d.put_byte(BLOCK_ENTITY_READ if failing else 0)
        if failing:
            d.put_byte(d.below(22))  # a fixture reads 20 times, or more through a piston

    return scaled(registry, size, draw)


def uncached(registry: Registry) -> Corpus:
    return _corpus(registry, uncached_states(registry), 110_000)


def failures(registry: Registry) -> Corpus:
    return _corpus(registry, uncached_states(registry), 8_000, failing=True)


def shulker_progress(registry: Registry) -> Corpus:
    return _corpus(registry, states_of(registry, "ShulkerBoxBlock"), 20_000)


def active_piston(registry: Registry) -> Corpus:
    return _corpus(registry, states_of(registry, "MovingPistonBlock"), 14_000)


def offsets(registry: Registry) -> Corpus:
    return _corpus(registry, States([s for s in registry.states if s.block.data.offset]), 5_000)
