"""Sand, concrete powder and scaffolding, which fall when their tick finds nothing under them."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Tick, Update
from horizon.blocks.behaviour.building_rules.shared import (
    Layer,
    Timed,
    Waking,
    Waterlogging,
    leaking_if_wet,
)
from horizon.blocks.behaviour.building_rules.terms import default_of, is_water, state_at
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.column import not_implemented
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import BOTTOM, DISTANCE
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction

UNSUPPORTED: Final = 7
"""Scaffolding falls at this distance from a column that stands."""

_DELAYS: Final = {"BrushableBlock": 2, "DragonEggBlock": 5, "FallingBlock": 2}


def _delay(state: BlockState) -> int:
    methods = ["getDelayAfterPlace", "tick"]
    owner = state.block.declaring_class(methods)
    if owner not in _DELAYS:
        raise not_implemented(state.block, methods)
    return _DELAYS[owner]


@final
class Falling(Tick):
    """It leaves its cell if anything could take the place of the block below."""

    def run(self, level: LevelAccess, site: Site) -> None:
        if site.block(Direction.DOWN).is_replaceable:  # as air, liquids and fire all are
            level.remove(site, Reason.FELL)


def _touches_water(site: Site) -> bool:
    """Water counts above and at the sides, unless the block that holds it is closed this way."""
    for side in DIRECTIONS:
        if side is not Direction.DOWN:
            neighbour = site.block(side)
            if is_water(neighbour.fluid) and not site.sturdy(neighbour, side):
                return True
    return False


def _concrete(powder: BlockState) -> BlockState:
    return default_of(powder.block.field("concrete"), powder)


@final
class NewPowder(Placement):
    """It sets at once in water, or beside it."""

    def choose(self, click: Click) -> BlockState | None:
        wet = is_water(state_at(click.site).fluid) or _touches_water(click.site)
        return _concrete(self.state) if wet else self.state


@final
class Powder(Layer):
    """It sets beside water."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if _touches_water(site):
            return _concrete(self.state)
        return self.rest.updated(level, site, side, neighbour)


def scaffolding_distance(scaffolding: Block, site: Site) -> int:
    """`getDistance` counts the steps sideways to a column of scaffolding that stands."""
    below, distance = site.block(Direction.DOWN), UNSUPPORTED
    if below.block is scaffolding:
        distance = below.get(DISTANCE)
    elif site.sturdy(below, Direction.DOWN):
        return 0
    for side in HORIZONTAL:
        neighbour = site.block(side)
        if neighbour.block is scaffolding:
            distance = min(distance, neighbour.get(DISTANCE) + 1)
    return distance


def _braced(state: BlockState, site: Site) -> BlockState:
    distance = scaffolding_distance(state.block, site)
    hangs = distance > 0 and site.block(Direction.DOWN).block is not state.block
    return state.with_value(DISTANCE, distance).with_value(BOTTOM, hangs)


@final
class NewScaffolding(Placement):
    """It knows its distance, and has a floor if it hangs."""

    def choose(self, click: Click) -> BlockState | None:
        return _braced(self.state, click.site)


@final
class Scaffolding(Tick):
    """It measures again. Too far out, it falls if it always was, and breaks if it was held."""

    def run(self, level: LevelAccess, site: Site) -> None:
        state = _braced(self.state, site)
        if state.get(DISTANCE) < UNSUPPORTED:
            level.set_block(site, state, Reason.ADAPTED)
        else:
            never_held = self.state.get(DISTANCE) == UNSUPPORTED
            level.remove(site, Reason.FELL if never_held else Reason.BROKE)


def _waking(state: BlockState) -> Update:
    return Waking(_delay(state), Update(state))


FAMILY: Final[Family] = Family(
    placements={
        "ConcretePowderBlock": NewPowder,
        "ScaffoldingBlock": lambda s: Waterlogging(NewScaffolding(s)),
    },
    updates={
        "BrushableBlock": _waking,
        "ConcretePowderBlock": lambda s: Powder(_waking(s)),
        "FallingBlock": _waking,
        "ScaffoldingBlock": lambda s: leaking_if_wet(Waking(1, Update(s))),
    },
    arrivals={
        "BrushableBlock": lambda s: Timed(s, _delay(s)),
        "FallingBlock": lambda s: Timed(s, _delay(s)),
        "ScaffoldingBlock": lambda s: Timed(s, 1),
    },
    ticks={"BrushableBlock": Falling, "FallingBlock": Falling, "ScaffoldingBlock": Scaffolding},
)
