"""Vines, lichen and moss, each of whose faces clings to a neighbour of its own."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Completion, Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import (
    Breaking,
    Collapsing,
    Weakening,
    leaking_if_wet,
)
from horizon.blocks.behaviour.building_rules.terms import (
    WALL_SIDE,
    WallSide,
    default_of,
    state_at,
    waterlogged_at,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import BOTTOM, HAS_FACE, flag
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction, opposite

TIP: Final = flag("tip")


def _clings(site: Site, side: Direction) -> bool:
    return site.can_attach(site.block(side), side, opposite(side))


def _or_air(state: BlockState) -> BlockState:
    """Returns the state if it still has a face."""
    has_face = any(state.get_or(HAS_FACE[side], False) for side in DIRECTIONS)
    return state if has_face else default_of("air", state)


@final
class NewMultiface(Placement):
    """It covers the first face that is free and held, in the order of the look."""

    def choose(self, click: Click) -> BlockState | None:
        state = state_at(click.site)
        if state.block is not self.block:
            state = waterlogged_at(self.state, click.site)
        for side in click.looks():
            if not state.get(HAS_FACE[side]) and _clings(click.site, side):
                return state.with_value(HAS_FACE[side], True)
        return None


@final
class Multiface(Update):
    """It loses a face that is no longer held, and breaks with its last."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        state = self.state
        if state.get(HAS_FACE[side]) and not site.can_attach(neighbour, side, opposite(side)):
            state = state.with_value(HAS_FACE[side], False)
        return _or_air(state)


def _holds_vine(vine: Block, site: Site, side: Direction) -> bool:
    """`canSupportAtFace` is true beside a full face, and under the same face of a vine."""
    if _clings(site, side):
        return True
    above = site.block(Direction.UP)
    return side is not Direction.UP and above.block is vine and above.get(HAS_FACE[side])


@final
class NewVine(Placement):
    """It covers the first face that is free and held, but never the floor."""

    def choose(self, click: Click) -> BlockState | None:
        there = state_at(click.site)
        vine = there if there.block is self.block else self.state
        for side in click.looks():
            free = side is not Direction.DOWN and not vine.get(HAS_FACE[side])
            if free and _holds_vine(self.block, click.site, side):
                return vine.with_value(HAS_FACE[side], True)
        return there if there.block is self.block else None


@final
class Vine(Update):
    """It tests all of its faces again, unless the update comes from below."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        vine, up = self.state, Direction.UP
        if side is Direction.DOWN:
            return vine
        # For the top, the game tests the far face of the block above, not the near one.
        if vine.get(HAS_FACE[up]) and not site.can_attach(site.block(up), up, up):
            vine = vine.with_value(HAS_FACE[up], False)
        for wall in HORIZONTAL:
            if vine.get(HAS_FACE[wall]) and not _holds_vine(self.block, site, wall):
                vine = vine.with_value(HAS_FACE[wall], False)
        return _or_air(vine)


@final
class HangingMoss(Update):
    """It is the tip unless more of it hangs below."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        return self.state.with_value(TIP, site.block(Direction.DOWN).block is not self.block)


def _climbing(moss: BlockState, site: Site, *, spreads: bool) -> BlockState:
    """`getUpdatedState` fits a moss carpet's sides to its walls and to the moss above and below."""
    above, below = site.block(Direction.UP), site.block(Direction.DOWN)
    topped = above.block is moss.block and not above.get(BOTTOM)
    rests_on_moss = below.block is moss.block and not moss.get(BOTTOM)
    for side in HORIZONTAL:
        key = WALL_SIDE[side]
        height = WallSide.LOW if spreads else moss.get(key)
        if not _clings(site, side):
            height = WallSide.NONE
        elif height is WallSide.LOW:
            if rests_on_moss and below.get(key) is WallSide.NONE:
                height = WallSide.NONE
            elif topped and above.get(key) is not WallSide.NONE:
                height = WallSide.TALL
        moss = moss.with_value(key, height)
    return moss


def _is_bare(moss: BlockState) -> bool:
    climbs = any(moss.get(WALL_SIDE[side]) is not WallSide.NONE for side in HORIZONTAL)
    return not (climbs or moss.get(BOTTOM))


@final
class NewMossCarpet(Placement):
    """It climbs every wall beside it."""

    def choose(self, click: Click) -> BlockState | None:
        return _climbing(self.state, click.site, spreads=True)


@final
class MossTopper(Completion):
    """It climbs a block higher, on each wall with even odds."""

    def complete(self, level: LevelAccess, site: Site) -> None:
        above = site.beside(Direction.UP)
        there = state_at(above)
        if there.get(BOTTOM) if there.block is self.block else not there.is_replaceable:
            return
        topper = _climbing(self.block.default.with_value(BOTTOM, False), above, spreads=True)
        for side in HORIZONTAL:
            if topper.get(WALL_SIDE[side]) is not WallSide.NONE and level.random(2) == 0:
                topper = topper.with_value(WALL_SIDE[side], WallSide.NONE)
        if not _is_bare(topper):
            level.set_block(above, topper, Reason.PLACED)


@final
class MossCarpet(Update):
    """On the floor it climbs new walls. Higher up it only loses sides, and breaks with its last."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        moss = _climbing(self.state, site, spreads=self.state.get(BOTTOM))
        return default_of("air", moss) if _is_bare(moss) else moss


FAMILY: Final[Family] = Family(
    placements={
        "MossyCarpetBlock": NewMossCarpet,
        "MultifaceBlock": NewMultiface,
        "VineBlock": NewVine,
    },
    completions={"MossyCarpetBlock": MossTopper},
    updates={
        "HangingMossBlock": lambda s: Weakening(DIRECTIONS, HangingMoss(s)),
        "MossyCarpetBlock": lambda s: Breaking(DIRECTIONS, MossCarpet(s)),
        "MultifaceBlock": lambda s: leaking_if_wet(Multiface(s)),
        "VineBlock": Vine,
    },
    ticks={"HangingMossBlock": Collapsing},
)
