"""Pointed dripstone and sulfur spikes, which taper along their row."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Tick, Update
from horizon.blocks.behaviour.building_rules.shared import Collapsing, Waterlogging, leaking_if_wet
from horizon.blocks.behaviour.building_rules.terms import is_vertical, state_at, survives
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import THICKNESS, VERTICAL_DIRECTION, Thickness
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import Direction, opposite
from horizon.versions import at_least


def _points(state: BlockState, like: Block, tip: Direction) -> bool:
    """Says whether the state is a speleothem that points that way. From 26.3 on, any kind is."""
    if at_least(like.registry.minecraft, "26.3"):
        return state in like.registry.tag("speleothems") and state.get(VERTICAL_DIRECTION) is tip
    return state.block is like and state.get(VERTICAL_DIRECTION) is tip


def _is_tip(state: BlockState) -> bool:
    return state.get(THICKNESS) in (Thickness.TIP, Thickness.TIP_MERGE)


def _tapered(state: BlockState, site: Site, *, merges: bool) -> BlockState:
    block, tip = state.block, state.get(VERTICAL_DIRECTION)
    ahead = site.block(tip)
    if ahead.block is block and _points(ahead, block, opposite(tip)):
        merged = merges or ahead.get(THICKNESS) is Thickness.TIP_MERGE
        thickness = Thickness.TIP_MERGE if merged else Thickness.TIP
    elif not _points(ahead, block, tip):
        thickness = Thickness.TIP
    elif _is_tip(ahead):
        thickness = Thickness.FRUSTUM
    else:
        continued = _points(site.block(opposite(tip)), block, tip)
        thickness = Thickness.MIDDLE if continued else Thickness.BASE
    return state.with_value(THICKNESS, thickness)


@final
class NewSpeleothem(Placement):
    """It points against the look if it can, and merges with a tip unless the player sneaks."""

    def choose(self, click: Click) -> BlockState | None:
        preferred = Direction.DOWN if click.placer.pitch < 0.0 else Direction.UP
        for tip in (preferred, opposite(preferred)):
            state = self.state.with_value(VERTICAL_DIRECTION, tip)
            if survives(state, click.site):
                return _tapered(state, click.site, merges=not click.placer.sneaking)
        return None


@final
class Speleothem(Update):
    """It tapers anew, or asks for a tick if its root has gone. One about to fall stays as it is."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        state, tip = self.state, self.state.get(VERTICAL_DIRECTION)
        hangs = tip is Direction.DOWN
        if not is_vertical(side) or (hangs and level.is_scheduled(site, self.block)):
            return state
        if side is opposite(tip) and not survives(state, site):
            level.schedule(site, self.block, 2 if hangs else 1)
            return state
        return _tapered(state, site, merges=state.get(THICKNESS) is Thickness.TIP_MERGE)


@final
class Stalactite(Tick):
    """It falls with all that hangs from it down to its tip, even if it has found a hold again."""

    def run(self, level: LevelAccess, site: Site) -> None:
        part = self.state
        while _points(part, self.block, Direction.DOWN):
            level.remove(site, Reason.FELL)
            if _is_tip(part):
                break
            site = site.beside(Direction.DOWN)
            part = state_at(site)


def _tick(state: BlockState) -> Tick:
    hangs = state.get(VERTICAL_DIRECTION) is Direction.DOWN
    return Stalactite(state) if hangs else Collapsing(state)


_CLASSES: Final = ["PointedDripstoneBlock", "SpeleothemBlock"]

FAMILY: Final[Family] = Family(
    placements=dict.fromkeys(_CLASSES, lambda s: Waterlogging(NewSpeleothem(s))),
    updates=dict.fromkeys(_CLASSES, lambda s: leaking_if_wet(Speleothem(s))),
    ticks=dict.fromkeys(_CLASSES, _tick),
)
