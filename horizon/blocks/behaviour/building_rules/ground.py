"""Soil that minds what lies on it, and blocks that mind what they stand on."""

from collections.abc import Callable
from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Arrival, Family, Placement, Tick, Update
from horizon.blocks.behaviour.building_rules.shared import Weakening, leaking_if_wet
from horizon.blocks.behaviour.building_rules.terms import (
    VERTICAL,
    WATER,
    default_of,
    is_named,
    survives,
    waterlogged_at,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING, WATERLOGGED, flag
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, Direction
from horizon.versions import at_least

LIT: Final = flag("lit")
SIGNAL_FIRE: Final = flag("signal_fire")
SNOWY: Final = flag("snowy")

_HEAD_SOUNDS: Final = frozenset(
    ["zombie", "skeleton", "creeper", "dragon", "wither_skeleton", "piglin", "custom_head"]
)


def _untilled(state: BlockState) -> BlockState:
    """Returns what farmland or a path goes back to. From 26.3 on, each block names its own."""
    named = at_least(state.registry.minecraft, "26.3")
    return default_of(state.block.field("base_block") if named else "dirt", state)


@final
class Tilled(Placement):
    """It is placed as plain soil where it would not survive."""

    def __init__(self, state: BlockState, instead: BlockState) -> None:
        super().__init__(state)
        self.instead: Final = instead

    def choose(self, click: Click) -> BlockState | None:
        return self.state if survives(self.state, click.site) else self.instead


@final
class Farmland(Tick):
    """It goes back to soil if it is still covered."""

    def run(self, level: LevelAccess, site: Site) -> None:
        if not survives(self.state, site):
            level.set_block(site, _untilled(self.state), Reason.ADAPTED)


@final
class Path(Tick):
    """It goes back to soil, even if it is no longer covered."""

    def run(self, level: LevelAccess, site: Site) -> None:
        level.set_block(site, _untilled(self.state), Reason.ADAPTED)


Fitting = Callable[[BlockState, Site, BlockState], BlockState]
"""This gives the state that fits at a site, given the neighbour that it watches."""


@final
class Watching(Update):
    """It fits itself to the neighbour on one of these sides when that changes."""

    def __init__(self, state: BlockState, sides: list[Direction], fit: Fitting) -> None:
        super().__init__(state)
        self.sides: Final = sides
        self.fit: Final = fit

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        return self.fit(self.state, site, neighbour) if side in self.sides else self.state


@final
class Fitted(Placement):
    """It is placed already fitted to the neighbour on one side."""

    def __init__(self, state: BlockState, side: Direction, fit: Fitting) -> None:
        super().__init__(state)
        self.side: Final = side
        self.fit: Final = fit

    def choose(self, click: Click) -> BlockState | None:
        return self.fit(self.state, click.site, click.site.block(self.side))


def _snowed(soil: BlockState, _site: Site, above: BlockState) -> BlockState:
    return soil.with_value(SNOWY, above in soil.registry.tag("snow"))


def _smoking(campfire: BlockState, _site: Site, below: BlockState) -> BlockState:
    return campfire.with_value(SIGNAL_FIRE, is_named(below, "minecraft:hay_block"))


def _tuned(note_block: BlockState, site: Site, _neighbour: BlockState) -> BlockState:
    """A head above gives its sound, and otherwise the block below does, unless that is a head."""
    sound = site.block(Direction.UP).block.data.instrument
    if sound not in _HEAD_SOUNDS:
        below = site.block(Direction.DOWN).block.data.instrument
        sound = "harp" if below in _HEAD_SOUNDS else below
    return note_block.changed({"instrument": sound})


def _venting(sulfur: BlockState, site: Site, _neighbour: BlockState) -> BlockState:
    """Potent sulfur is wet under a source of water, and a geyser if it is also heated."""
    key, tag, below = "potent_sulfur_state", sulfur.registry.tag, site.block(Direction.DOWN)
    still = below.fluid.is_empty or below.fluid.is_source
    if site.fluid(Direction.UP).type != WATER:
        word = "dry"
    elif still and below in tag("causes_continuous_geyser_eruptions"):
        word = "continuous"
    elif still and below in tag("causes_periodic_geyser_eruptions"):
        word = "erupting" if sulfur[key] == "erupting" else "dormant"
    else:
        word = "wet"
    return sulfur.changed({key: word})


@final
class Campfire(Placement):
    """It faces as the player does, is unlit in water, and smokes high over hay."""

    def choose(self, click: Click) -> BlockState | None:
        site = click.site
        state = waterlogged_at(_smoking(self.state, site, site.block(Direction.DOWN)), site)
        state = state.with_value(LIT, not state.get(WATERLOGGED))
        return state.with_value(FACING, click.placer.facing)


@final
class SnifferEgg(Arrival):
    """It asks for the tick of its next crack, which comes twice as soon on moss."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        boosted = site.block(Direction.DOWN) in site.registry.tag("sniffer_egg_hatch_boost")
        level.schedule(site, self.block, (4000 if boosted else 8000) + level.random(300))


def _path(state: BlockState) -> Placement:
    return Tilled(state, default_of("dirt", state))


def _coverable(state: BlockState) -> Update:
    return Weakening([Direction.UP], Update(state))


FAMILY: Final[Family] = Family(
    placements={
        "CampfireBlock": Campfire,
        "DirtPathBlock": _path,
        "FarmlandBlock": lambda s: Tilled(s, _untilled(s)),
        "NoteBlock": lambda s: Fitted(s, Direction.DOWN, _tuned),
        "PathBlock": _path,
        "PotentSulfurBlock": lambda s: Fitted(s, Direction.DOWN, _venting),
        "SnowyBlock": lambda s: Fitted(s, Direction.UP, _snowed),
    },
    updates={
        "CampfireBlock": lambda s: leaking_if_wet(Watching(s, [Direction.DOWN], _smoking)),
        "DirtPathBlock": _coverable,
        "FarmlandBlock": _coverable,
        "NoteBlock": lambda s: Watching(s, VERTICAL, _tuned),
        "PathBlock": _coverable,
        "PotentSulfurBlock": lambda s: Watching(s, DIRECTIONS, _venting),
        "SnowyBlock": lambda s: Watching(s, [Direction.UP], _snowed),
    },
    arrivals={"SnifferEggBlock": SnifferEgg},
    ticks={"DirtPathBlock": Path, "FarmlandBlock": Farmland, "PathBlock": Path},
)
