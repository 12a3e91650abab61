"""Corals, which ask for the tick that kills them when no water is near, and conduits."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Arrival, Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import (
    Breaking,
    Layer,
    OnWall,
    leaking_if_wet,
    only_leaking,
)
from horizon.blocks.behaviour.building_rules.terms import behind, is_full_of_water, is_water
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import WATERLOGGED
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, Direction


def _dry_out(coral: BlockState, level: LevelAccess, site: Site) -> None:
    """`tryScheduleDieTick` gives a coral without water three to five seconds."""
    if coral.get_or(WATERLOGGED, False) or any(is_water(site.fluid(side)) for side in DIRECTIONS):
        return
    level.schedule(site, coral.block, 60 + level.random(40))


@final
class Immersing(Placement):
    """It is placed by another rule, and keeps water that fills its cell, even falling water."""

    def __init__(self, dry: Placement) -> None:
        super().__init__(dry.state)
        self.dry: Final = dry

    def choose(self, click: Click) -> BlockState | None:
        state, wet = self.dry.choose(click), is_full_of_water(click.site.fluid_here())
        return None if state is None else state.with_value(WATERLOGGED, wet)


@final
class NewCoralBlock(Placement):
    """It starts to dry as soon as it is chosen, even if it then cannot be placed."""

    def choose(self, click: Click) -> BlockState | None:
        _dry_out(self.state, click.level, click.site)
        return self.state


@final
class Drying(Layer):
    """It looks for water at every update."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        _dry_out(self.state, level, site)
        return self.rest.updated(level, site, side, neighbour)


@final
class DryingOnArrival(Arrival):
    """It looks for water as it arrives."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        _dry_out(self.state, level, site)


FAMILY: Final[Family] = Family(
    placements={
        "BaseCoralPlantTypeBlock": lambda s: Immersing(Placement(s)),
        "BaseCoralWallFanBlock": lambda s: Immersing(OnWall(s)),
        "ConduitBlock": lambda s: Immersing(Placement(s)),
        "CoralBlock": NewCoralBlock,
    },
    updates={
        "BaseCoralPlantTypeBlock": lambda s: leaking_if_wet(Breaking([Direction.DOWN], Update(s))),
        "BaseCoralWallFanBlock": lambda s: leaking_if_wet(Breaking([behind(s)], Update(s))),
        "CoralBlock": lambda s: Drying(Update(s)),
        "CoralFanBlock": lambda s: Breaking([Direction.DOWN], Drying(only_leaking(s))),
        "CoralPlantBlock": lambda s: Breaking([Direction.DOWN], Drying(only_leaking(s))),
        "CoralWallFanBlock": lambda s: Breaking([behind(s)], Drying(only_leaking(s))),
    },
    arrivals={
        "CoralFanBlock": DryingOnArrival,
        "CoralPlantBlock": DryingOnArrival,
        "CoralWallFanBlock": DryingOnArrival,
    },
)
