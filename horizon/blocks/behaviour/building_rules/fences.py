"""Blocks with a flag for each side on which they join a neighbour, and fence gates."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import Waterlogging, leaking_if_wet
from horizon.blocks.behaviour.building_rules.terms import clockwise, in_line
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING, HAS_FACE, flag
from horizon.blocks.registry.states import BlockState, Tag
from horizon.geometry.directions import HORIZONTAL, Direction, opposite

IN_WALL: Final = flag("in_wall")

_NEVER_JOINED: Final = frozenset(
    [
        f"minecraft:{name}"
        for name in ("barrier", "carved_pumpkin", "jack_o_lantern", "melon", "pumpkin")
    ]
)


class Joining(Update):
    """It sets the flag of each of its `sides` by whether it joins the neighbour there."""

    def __init__(self, state: BlockState, sides: list[Direction]) -> None:
        super().__init__(state)
        self.sides: Final = sides

    def joins(self, site: Site, side: Direction, neighbour: BlockState) -> bool:
        """Says whether the flag of that side is set beside that neighbour."""
        raise NotImplementedError

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side not in self.sides:
            return self.state
        return self.state.with_value(HAS_FACE[side], self.joins(site, side, neighbour))


@final
class Joined(Placement):
    """It is placed with every side as an update from there would leave it."""

    def __init__(self, joining: Joining) -> None:
        super().__init__(joining.state)
        self.joining: Final = joining

    def choose(self, click: Click) -> BlockState | None:
        state, site = self.state, click.site
        for side in self.joining.sides:
            joined = self.joining.joins(site, side, site.block(side))
            state = state.with_value(HAS_FACE[side], joined)
        return state


@final
class Pane(Joining):
    """It joins other panes and bars, walls, and most sturdy faces."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state, HORIZONTAL)
        self.walls: Final = state.registry.tag("walls")
        self.boxes: Final = state.registry.tag("shulker_boxes")

    def joins(self, site: Site, side: Direction, neighbour: BlockState) -> bool:
        if neighbour in self.walls or neighbour.block.is_a("IronBarsBlock"):
            return True
        return site.sturdy(neighbour, side) and not _is_exception(neighbour, self.boxes)


@final
class Fence(Joining):
    """It joins fences that are wooden if it is, the ends of gates, and most sturdy faces."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state, HORIZONTAL)
        self.fences: Final = state.registry.tag("fences")
        self.wooden: Final = state.registry.tag("wooden_fences")
        self.boxes: Final = state.registry.tag("shulker_boxes")

    def joins(self, site: Site, side: Direction, neighbour: BlockState) -> bool:
        if neighbour in self.fences and (neighbour in self.wooden) == (self.state in self.wooden):
            return True
        if is_end_of_gate(neighbour, side):
            return True
        return site.sturdy(neighbour, side) and not _is_exception(neighbour, self.boxes)


def _is_exception(state: BlockState, shulker_boxes: Tag) -> bool:
    """`isExceptionForConnection` is true of blocks whose sturdy faces nothing joins."""
    block = state.block
    return block.name in _NEVER_JOINED or state in shulker_boxes or block.is_a("LeavesBlock")


def is_end_of_gate(neighbour: BlockState, side: Direction) -> bool:
    """Says whether the neighbour on that side is a fence gate, with one of its posts this way."""
    return neighbour.block.is_a("FenceGateBlock") and not in_line(neighbour.get(FACING), side)


@final
class Gate(Placement):
    """It faces as the player does, and sits lower if a wall is at either end."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.walls: Final = state.registry.tag("walls")

    def choose(self, click: Click) -> BlockState | None:
        facing, site = click.placer.facing, click.site
        end = clockwise(facing)
        in_wall = site.block(end) in self.walls or site.block(opposite(end)) in self.walls
        return self.state.with_value(FACING, facing).with_value(IN_WALL, in_wall)


@final
class GateEnds(Update):
    """It looks for a wall again when a neighbour at either end changes."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.walls: Final = state.registry.tag("walls")
        self.end: Final = clockwise(state.get(FACING))

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if not in_line(side, self.end):
            return self.state
        in_wall = neighbour in self.walls or site.block(opposite(side)) in self.walls
        return self.state.with_value(IN_WALL, in_wall)


FAMILY: Final[Family] = Family(
    placements={
        "FenceBlock": lambda s: Waterlogging(Joined(Fence(s))),
        "FenceGateBlock": Gate,
        "IronBarsBlock": lambda s: Waterlogging(Joined(Pane(s))),
    },
    updates={
        "FenceBlock": lambda s: leaking_if_wet(Fence(s)),
        "FenceGateBlock": GateEnds,
        "IronBarsBlock": lambda s: leaking_if_wet(Pane(s)),
    },
)
