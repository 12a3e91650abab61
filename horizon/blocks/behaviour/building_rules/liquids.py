"""Water, lava, bubble columns and frosted ice. They ask for ticks here, but never flow."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Arrival, Family, Reaction, Update
from horizon.blocks.behaviour.building_rules.shared import Leaking, Timed
from horizon.blocks.behaviour.building_rules.terms import (
    WATER,
    WATER_DELAY,
    default_of,
    is_named,
    is_water,
    survives,
)
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import DIRECTIONS, Direction

_LAVA: Final = "minecraft:lava"
_LAVA_DELAY: Final = 30
_QUENCHING_SIDES: Final = [
    Direction.UP,
    Direction.NORTH,
    Direction.SOUTH,
    Direction.WEST,
    Direction.EAST,
]


def _ask_to_flow(liquid: BlockState, level: LevelAccess, site: Site) -> None:
    delay = _LAVA_DELAY if _LAVA in liquid.fluid.tags else WATER_DELAY
    level.schedule_fluid(site, liquid.fluid.type, delay)


def _can_bubble(state: BlockState) -> bool:
    fluid, tag = state.fluid, state.registry.fluid_tag("bubble_column_can_occupy")
    return fluid.is_source and tag in fluid.tags and state.block.is_a("LiquidBlock")


def _ask_to_bubble(liquid: BlockState, level: LevelAccess, site: Site, below: BlockState) -> None:
    tag = liquid.registry.tag
    if _can_bubble(liquid) and (
        below in tag("enables_bubble_column_drag_down")
        or below in tag("enables_bubble_column_push_up")
    ):
        level.schedule(site, liquid.block, 20)


def _hardened(lava: BlockState, site: Site) -> str | None:
    """Returns the block that water, or blue ice over soul soil, makes of this lava."""
    over_soul_soil = is_named(site.block(Direction.DOWN), "minecraft:soul_soil")
    for side in _QUENCHING_SIDES:
        if is_water(site.fluid(side)):
            return "obsidian" if lava.fluid.is_source else "cobblestone"
        if over_soul_soil and is_named(site.block(side), "minecraft:blue_ice"):
            return "basalt"
    return None


def _stir(liquid: BlockState, level: LevelAccess, site: Site) -> None:
    stone = _hardened(liquid, site) if _LAVA in liquid.fluid.tags else None
    if stone is None:
        _ask_to_flow(liquid, level, site)
        _ask_to_bubble(liquid, level, site, site.block(Direction.DOWN))
    else:
        level.set_block(site, default_of(stone, liquid), Reason.ADAPTED)


@final
class Liquid(Update):
    """It asks to flow if it or its neighbour is a source, and to bubble over what makes bubbles."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if self.state.fluid.is_source or neighbour.fluid.is_source:
            _ask_to_flow(self.state, level, site)
        if side is Direction.DOWN:
            _ask_to_bubble(self.state, level, site, neighbour)
        return self.state


@final
class Poured(Arrival):
    """It hardens, or asks to flow and to bubble."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        _stir(self.state, level, site)


@final
class Stirred(Reaction):
    """It hardens, or asks to flow and to bubble."""

    def react(self, level: LevelAccess, site: Site, source: Block) -> None:
        _stir(self.state, level, site)


@final
class BubbleColumn(Update):
    """It asks for a tick when it may have to rise further, turn round or end."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        rises = side is Direction.UP and _can_bubble(neighbour)
        if rises or side is Direction.DOWN or not survives(self.state, site):
            level.schedule(site, self.block, 5)
        return self.state


@final
class FrostedIce(Reaction):
    """It melts when frosted ice nearby changes and fewer than two are left beside it."""

    def react(self, level: LevelAccess, site: Site, source: Block) -> None:
        if source is not self.block:
            return
        if len([side for side in DIRECTIONS if site.block(side).block is source]) < 2:
            water = default_of(WATER, self.state)
            level.set_block(site, water, Reason.ADAPTED)
            level.notify(site, water.block)


FAMILY: Final[Family] = Family(
    updates={"BubbleColumnBlock": lambda s: Leaking(BubbleColumn(s)), "LiquidBlock": Liquid},
    arrivals={"FrostedIceBlock": lambda s: Timed(s, 60, 61), "LiquidBlock": Poured},
    reactions={"FrostedIceBlock": FrostedIce, "LiquidBlock": Stirred},
)
