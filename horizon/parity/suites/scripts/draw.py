"""Draws states, block entities and scripts. It uses only what a registry imports."""

import math
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.model.suite import Corpus
from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_values import awkward

# The cases of `types.BLOCK_ENTITY`, and the kinds of read that can fail.
SHULKER: Final = 2
PISTON: Final = 3
BLOCK_ENTITY_READ: Final = 4

_PROGRESS: Final = [0.0, 0.0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0, 1.0]
_STRIDE: Final = 1_000_000_007  # a prime above every corpus's size


def scattered(d: Dice, size: i64) -> i64:
    """The fixture's index under a permutation, so that any one batch spreads over the corpus."""
    return d.index * _STRIDE % size


@final
class States:
    """Ids to draw from."""

    def __init__(self, states: list[BlockState]) -> None:
        self.states: Final = states
        self.count: Final[i64] = len(states)

    def any(self, d: Dice) -> BlockState:
        return self.states[d.below(self.count)]

    def in_turn(self, d: Dice) -> BlockState:
        """Each once in every `count` consecutive fixtures."""
        return self.states[scattered(d, self.count)]


def states_of(registry: Registry, game_class: str) -> States:
    return States([state for state in registry.states if state.block.is_a(game_class)])


def cached_states(registry: Registry) -> States:
    return States([state for state in registry.states if state.cached_collision is not None])


def uncached_states(registry: Registry) -> States:
    return States([state for state in registry.states if state.cached_collision is None])


def every_state(registry: Registry) -> Corpus:
    states = States(registry.states)
    return Corpus(states.count, lambda d: d.put_int32(states.in_turn(d).id))


def scaled(registry: Registry, size: int, draw: Callable[[Dice], None]) -> Corpus:
    """`size` fixtures over a full registry, and a fifth of that over the sample."""
    return Corpus(size // 5 if registry.extent == "sample" else size, draw)


def progress(d: Dice) -> float:
    """Mostly a tick's value or a float next to one; sometimes anything."""
    kind = d.below(12)
    if kind == 0:
        return awkward(d)
    if kind < 4:
        return d.uniform(-0.2, 1.2)
    value = d.pick(_PROGRESS)
    return (
        value + float(d.between(-2, 2)) * math.ldexp(1.0, -d.between(23, 26)) if kind < 8 else value
    )


def put_progress(d: Dice) -> None:
    """The progress and the one before it."""
    now = progress(d)
    d.put_single(now)
    d.put_single(now if d.one_in(3) else progress(d))


def put_shulker(d: Dice) -> None:
    d.put_byte(SHULKER)
    d.put_byte(d.below(4))
    put_progress(d)


def put_piston(d: Dice, moved: BlockState, source: bool) -> None:
    d.put_int32(moved.id)
    d.put_byte(d.below(6))
    d.put_flag(d.one_in(2))
    d.put_flag(source)
    put_progress(d)


@final
class BlockEntities:
    def __init__(self, registry: Registry) -> None:
        self._bases: Final = states_of(registry, "PistonBaseBlock")
        self._uncached: Final = uncached_states(registry)
        self._cached: Final = cached_states(registry)

    def put_moving(self, d: Dice) -> bool:
        """A piston. Returns whether it moves a moving piston, which reads a block entity again."""
        kind = d.below(8)
        moved = (self._bases if kind < 3 else self._uncached if kind == 3 else self._cached).any(d)
        d.put_byte(PISTON)
        put_piston(d, moved, d.below(8) < (6 if kind < 3 else 1))
        return moved.block.is_a("MovingPistonBlock")

    def put_list(self, d: Dice, wanted: i64) -> None:
        """Mostly of the `wanted` case. It never makes an endless chain of pistons."""
        at, count = len(d.packed), 1 if d.below(3) else d.between(2, 3)
        d.put_byte(count)
        nested = False
        for _ in range(count):
            case = wanted if d.below(4) else d.below(4)
            if case == PISTON:
                nested = self.put_moving(d) or nested
            elif case == SHULKER:
                put_shulker(d)
            else:
                d.put_byte(case)
        if nested:
            d.packed[at] += 1
            d.put_byte(0)


def put_no_blocks(d: Dice) -> None:
    """The first three fields of a script, for a fixture that reads only block entities."""
    for _ in range(3):
        d.put_byte(0)


def put_exclusion(d: Dice) -> None:
    d.put_byte(0 if d.one_in(2) else d.between(1, 6))
