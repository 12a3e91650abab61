"""Fixtures for the `piston-shape` suite. The moved blocks have no block entities."""

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.model.suite import Corpus
from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_values import cell, put_cell
from horizon.parity.suites.scripts.draw import (
    States,
    progress,
    put_exclusion,
    put_no_blocks,
    put_piston,
    scaled,
    states_of,
)


def _put_fixture(d: Dice, state: BlockState, is_source: bool) -> None:
    put_piston(d, state, is_source)
    put_cell(d, cell(d))
    put_no_blocks(d)
    d.put_byte(0)
    put_exclusion(d)
    d.put_byte(0)


def moved(registry: Registry) -> Corpus:
    states = States(registry.states)
    return Corpus(4 * states.count, lambda d: _put_fixture(d, states.in_turn(d), False))


def source(registry: Registry) -> Corpus:
    bases, others = states_of(registry, "PistonBaseBlock"), States(registry.states)

    def draw(d: Dice) -> None:
        _put_fixture(d, (others if d.one_in(6) else bases).any(d), not d.one_in(8))

    return scaled(registry, 20_000, draw)


def interpolation(registry: Registry) -> Corpus:
    states = States(registry.states)

    def draw(d: Dice) -> None:
        put_piston(d, states.any(d), False)
        d.put_single(d.uniform(-1.5, 1.5) if d.one_in(2) else progress(d))

    return Corpus(10_000, draw)
