"""The rules from which most rows are put together, whatever the family."""

from collections.abc import Callable
from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Arrival, Placement, Tick, Update
from horizon.blocks.behaviour.building_rules.terms import (
    WATER,
    WATER_DELAY,
    default_of,
    is_vertical,
    survives,
    waterlogged_at,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING, WATERLOGGED
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import Direction, opposite


@final
class Facing(Placement):
    """It faces a direction that follows from the click alone."""

    def __init__(self, state: BlockState, direction: Callable[[Click], Direction]) -> None:
        super().__init__(state)
        self.direction: Final = direction

    def choose(self, click: Click) -> BlockState | None:
        return self.state.with_value(FACING, self.direction(click))


def facing_the_player(state: BlockState) -> Placement:
    """Makes the rule of a block that turns its front to the player, and stays upright."""
    return Facing(state, lambda click: opposite(click.placer.facing))


def facing_away(state: BlockState) -> Placement:
    """Makes the rule of a block that faces as the player does, and stays upright."""
    return Facing(state, lambda click: click.placer.facing)


def facing_outwards(state: BlockState) -> Placement:
    """Makes the rule of a block that points away from the clicked face."""
    return Facing(state, lambda click: click.face)


@final
class OnWall(Placement):
    """It takes the first wall that holds it, in the order of the player's look."""

    def choose(self, click: Click) -> BlockState | None:
        for side in click.looks():
            if not is_vertical(side):
                state = self.state.with_value(FACING, opposite(side))
                if survives(state, click.site):
                    return state
        return None


@final
class Waterlogging(Placement):
    """It is placed by another rule, and keeps a source of water that it is placed in."""

    def __init__(self, dry: Placement) -> None:
        super().__init__(dry.state)
        self.dry: Final = dry

    def choose(self, click: Click) -> BlockState | None:
        state = self.dry.choose(click)
        return None if state is None else waterlogged_at(state, click.site)


class Layer(Update):
    """This is one step of an update, which leaves the rest to another rule."""

    def __init__(self, rest: Update) -> None:
        super().__init__(rest.state)
        self.rest: Final = rest


@final
class Breaking(Layer):
    """It breaks at once, if an update from one of these sides finds that it cannot survive."""

    def __init__(self, sides: list[Direction], rest: Update) -> None:
        super().__init__(rest)
        self.sides: Final = sides
        self.air: Final = default_of("air", rest.state)

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side in self.sides and not survives(self.state, site):
            return self.air
        return self.rest.updated(level, site, side, neighbour)


@final
class Weakening(Layer):
    """It asks for the next tick, if an update from one of these sides finds it unsupported."""

    def __init__(self, sides: list[Direction], rest: Update) -> None:
        super().__init__(rest)
        self.sides: Final = sides

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side in self.sides and not survives(self.state, site):
            level.schedule(site, self.block, 1)
        return self.rest.updated(level, site, side, neighbour)


@final
class Waking(Layer):
    """It asks for a tick at every update."""

    def __init__(self, delay: int, rest: Update) -> None:
        super().__init__(rest)
        self.delay: Final = delay

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        level.schedule(site, self.block, self.delay)
        return self.rest.updated(level, site, side, neighbour)


@final
class Leaking(Layer):
    """It holds water, which gets a chance to flow at every update."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        level.schedule_fluid(site, WATER, WATER_DELAY)
        return self.rest.updated(level, site, side, neighbour)


def leaking_if_wet(rest: Update) -> Update:
    """Puts `Leaking` before the rule of a waterlogged state."""
    return Leaking(rest) if rest.state.get(WATERLOGGED) else rest


def only_leaking(state: BlockState) -> Update:
    """Makes the rule of a state that never changes, but may be waterlogged."""
    return leaking_if_wet(Update(state))


@final
class Timed(Arrival):
    """It asks for a tick on arrival, after a delay with up to `spread` random ticks more."""

    def __init__(self, state: BlockState, delay: int, spread: int = 0) -> None:
        super().__init__(state)
        self.delay: Final = delay
        self.spread: Final = spread

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        more = level.random(self.spread) if self.spread else 0
        level.schedule(site, self.block, self.delay + more)


@final
class Collapsing(Tick):
    """It breaks if it still cannot survive when its tick comes."""

    def run(self, level: LevelAccess, site: Site) -> None:
        if not survives(self.state, site):
            level.remove(site, Reason.BROKE)
