"""Draws states, block entities and scripts. It uses only what a registry imports."""

import math
from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.block_entities import SHULKER_STATUSES
from horizon.blocks.registry.states import BlockState, FluidState, Registry
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.batch import Draw
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import SIDES, awkward
from horizon.parity.suites.scripts.types import BLOCK_ENTITY

States = list[BlockState]

_PROGRESS: Final = [0.0, 0.0, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0, 1.0]
_BLOCK_ENTITY_CASES: Final = list(BLOCK_ENTITY.cases)
_STATUSES: Final = list(SHULKER_STATUSES)


def scattered(rng: Random, states: States) -> BlockState:
    """Give each state once in as many consecutive fixtures, in a scattered order."""
    rng.scatter(len(states))
    return rng.in_turn(states)


def states_of(registry: Registry, game_class: str) -> States:
    return [state for state in registry.states if state.block.is_a(game_class)]


def cached_states(registry: Registry) -> States:
    return [state for state in registry.states if state.cached_collision is not None]


def uncached_states(registry: Registry) -> States:
    return [state for state in registry.states if state.cached_collision is None]


def every_state(registry: Registry) -> Drawn:
    return Drawn(len(registry.states), lambda rng: (scattered(rng, registry.states),))


def scaled(registry: Registry, size: int, draw: Draw) -> Drawn:
    """Draw `size` fixtures over a full registry, and a fifth of that over the sample."""
    return Drawn(size // 5 if registry.contents == "sample" else size, draw)


def script(
    blocks: States,
    fluids: list[FluidState],
    light: i64 = 0,
    block_entities: list[object] | None = None,
    piston_exclusion: str = "none",
    failure: object = "none",
) -> Values:
    """Give the fields of a script, with plain ones for those that are left out."""
    return blocks, fluids, light, block_entities or [], piston_exclusion, failure


def progress(rng: Random) -> float:
    """Draw mostly a tick's value or a float next to one, and sometimes anything."""
    kind = rng.below(12)
    if kind == 0:
        return awkward(rng)
    if kind < 4:
        return rng.uniform(-0.2, 1.2)
    value = rng.pick(_PROGRESS)
    return (
        value + float(rng.between(-2, 2)) * math.ldexp(1.0, -rng.between(23, 26))
        if kind < 8
        else value
    )


def _previous(rng: Random, now: float) -> float:
    return now if rng.one_in(3) else progress(rng)


def shulker(rng: Random) -> Values:
    """Draw a shulker box, as a block entity."""
    status, now = rng.pick(_STATUSES), progress(rng)
    return "shulker", (status, now, _previous(rng, now))


def piston(rng: Random, moved: BlockState, source: bool) -> Values:
    """Draw the fields of a piston that moves a given state."""
    direction, extending, now = rng.pick(SIDES), rng.one_in(2), progress(rng)
    return moved, direction, extending, source, now, _previous(rng, now)


def exclusion(rng: Random) -> str:
    """Draw the direction in which pistons let entities through, if there is one."""
    return "none" if rng.one_in(2) else rng.pick(SIDES)


@final
class BlockEntities:
    """Draws block entities whose pistons move the states of one registry."""

    def __init__(self, registry: Registry) -> None:
        self._bases: Final = states_of(registry, "PistonBaseBlock")
        self._uncached: Final = uncached_states(registry)
        self._cached: Final = cached_states(registry)

    def moving(self, rng: Random) -> tuple[Values, bool]:
        """Draw a piston, and say if it moves a moving piston, which reads a block entity again."""
        kind = rng.below(8)
        moved = rng.pick(self._bases if kind < 3 else self._uncached if kind == 3 else self._cached)
        fields = piston(rng, moved, rng.below(8) < (6 if kind < 3 else 1))
        return ("piston", fields), moved.block.is_a("MovingPistonBlock")

    def several(self, rng: Random, wanted: str) -> list[object]:
        """Draw a list, mostly of the `wanted` case. It never makes an endless chain of pistons."""
        entities: list[object] = []
        chained = False
        for _ in range(1 if rng.below(3) else rng.between(2, 3)):
            case = wanted if rng.below(4) else rng.pick(_BLOCK_ENTITY_CASES)
            if case == "piston":
                entity, nested = self.moving(rng)
                entities.append(entity)
                chained = chained or nested
            else:
                entities.append(shulker(rng) if case == "shulker" else case)
        return [*entities, "none"] if chained else entities
