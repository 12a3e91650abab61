"""The shapes of redstone: how wire joins its neighbours, and when a repeater is locked.

No power is computed. These blocks still tell far neighbours of their coming and going, as they do
for the sake of power, because that decides the order in which unsupported things break.
"""

from enum import Enum, auto
from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import (
    Arrival,
    Departure,
    DiagonalUpdate,
    Family,
    Placement,
    Reaction,
    Update,
)
from horizon.blocks.behaviour.building_rules.shared import facing_the_player
from horizon.blocks.behaviour.building_rules.terms import (
    POWERED,
    VERTICAL,
    behind,
    clockwise,
    default_of,
    fills_cell,
    in_line,
    is_named,
    is_sturdy,
    state_at,
    survives,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.column import Column
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING, choice, flag
from horizon.blocks.registry.states import Block, BlockState, Rule
from horizon.blocks.support import SupportType
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction, opposite


class WireSide(Enum):
    """This says whether wire leaves its cell on one side, and whether it climbs the block there."""

    UP = auto()
    SIDE = auto()
    NONE = auto()


LOCKED: Final = flag("locked")
WIRE_SIDE: Final = {side: choice(side.name.lower(), WireSide) for side in HORIZONTAL}


@final
class Terminal(Rule):
    """This lists the directions in which wire runs into a state."""

    def __init__(self, ways: list[Direction], *, is_source: bool = True) -> None:
        self.ways: Final = ways
        self.is_source: Final = is_source


def _diode(state: BlockState) -> Terminal:
    repeats = state.block.is_a("RepeaterBlock")
    return Terminal([state.get(FACING), behind(state)] if repeats else HORIZONTAL)


_SOURCES: Final = """
    BasePressurePlateBlock ButtonBlock DaylightDetectorBlock DetectorRailBlock JukeboxBlock
    LecternBlock LeverBlock LightningRodBlock PoweredBlock RedStoneWireBlock RedstoneTorchBlock
    RedstoneWireBlock SculkSensorBlock TargetBlock TrappedChestBlock TripWireHookBlock
"""
TERMINALS: Final = Column[Terminal](
    ["isSignalSource", "shouldRedstoneWireConnectTo"],
    dict.fromkeys(_SOURCES.split(), lambda _: Terminal(HORIZONTAL)),
    {
        "BlockBehaviour": lambda _: Terminal([], is_source=False),
        "DiodeBlock": _diode,
        "ObserverBlock": lambda s: Terminal([s.get(FACING)]),
        "RepeaterBlock": _diode,
    },
)


def _conducts(state: BlockState, site: Site) -> bool:
    listed = state.block.data.conducts
    return fills_cell(state, site) if listed is None else listed[state.place]


def _carries_wire(state: BlockState, site: Site) -> bool:
    return is_sturdy(state, site, Direction.UP) or is_named(state, "minecraft:hopper")


def _link(wire: Block, site: Site, side: Direction) -> WireSide:
    """`getConnectingSide` looks up a step, straight on, and down a step."""
    beside, neighbour = site.beside(side), site.block(side)
    climbs = (
        beside.block(Direction.UP).block is wire
        and not _conducts(site.block(Direction.UP), site)  # asked at the wire's own position
        and (neighbour.block.is_a("TrapDoorBlock") or _carries_wire(neighbour, beside))
    )
    if climbs:
        return WireSide.UP if site.sturdy(neighbour, side) else WireSide.SIDE
    if side in TERMINALS.of(neighbour).ways:
        return WireSide.SIDE
    descends = beside.block(Direction.DOWN).block is wire and not _conducts(neighbour, beside)
    return WireSide.SIDE if descends else WireSide.NONE


def _linked_sides(wire: BlockState) -> list[Direction]:
    return [side for side in HORIZONTAL if wire.get(WIRE_SIDE[side]) is not WireSide.NONE]


def _rewired(wire: BlockState, site: Site, *, may_be_dot: bool) -> BlockState:
    """`getConnectionState` links every side afresh, and lets a lone link run straight through."""
    for side in HORIZONTAL:
        wire = wire.with_value(WIRE_SIDE[side], _link(wire.block, site, side))
    linked = _linked_sides(wire)
    if linked or not may_be_dot:
        for side in HORIZONTAL:
            if side not in linked and all(in_line(side, other) for other in linked):
                wire = wire.with_value(WIRE_SIDE[side], WireSide.SIDE)
    return wire


@final
class NewWire(Placement):
    """It is a cross where it has nothing to join."""

    def choose(self, click: Click) -> BlockState | None:
        return _rewired(self.state, click.site, may_be_dot=False)


@final
class Wire(Update):
    """It breaks over a bad floor, and is linked afresh when a link comes or goes."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.linked: Final = _linked_sides(state)

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        wire = self.state
        if side is Direction.DOWN:
            return wire if _carries_wire(neighbour, site.beside(side)) else default_of("air", wire)
        if side is Direction.UP:
            return _rewired(wire, site, may_be_dot=not self.linked)
        link = _link(self.block, site, side)
        if (link is not WireSide.NONE) == (side in self.linked) and len(self.linked) < 4:
            return wire.with_value(WIRE_SIDE[side], link)
        return _rewired(wire, site, may_be_dot=False)


@final
class WireSteps(DiagonalUpdate):
    """It has the wire adapt that lies a step down or up from each of its links."""

    def spread(self, level: LevelAccess, site: Site, depth: int) -> None:
        for side in _linked_sides(self.state):
            if site.block(side).block is not self.block:
                for step in VERTICAL:
                    other = site.beside(side).beside(step)
                    if state_at(other).block is self.block:
                        level.reshape(other, opposite(side), site.block(step), depth)


def _notify_two_deep(level: LevelAccess, site: Site, source: Block) -> None:
    for side in DIRECTIONS:
        level.notify_around(site.beside(side), source)


def _notify_through_wires(level: LevelAccess, site: Site, wire: Block) -> None:
    """`updateNeighborsOfNeighboringWires` goes to wire at this height, then a step up or down."""
    for side in HORIZONTAL:
        _notify_if_wire(level, site.beside(side), wire)
    for side in HORIZONTAL:
        beside = site.beside(side)
        step = Direction.UP if _conducts(state_at(beside), beside) else Direction.DOWN
        _notify_if_wire(level, beside.beside(step), wire)


def _notify_if_wire(level: LevelAccess, site: Site, wire: Block) -> None:
    if state_at(site).block is wire:
        level.notify_around(site, wire)
        _notify_two_deep(level, site, wire)


@final
class WireLaid(Arrival):
    """New wire tells what is around the blocks above and below it, and around other wire."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        if before.block is not self.block:
            level.notify_around(site.beside(Direction.UP), self.block)
            level.notify_around(site.beside(Direction.DOWN), self.block)
            _notify_through_wires(level, site, self.block)


@final
class WireLifted(Departure):
    """It tells the neighbours of its neighbours, and what is around other wire."""

    def depart(self, level: LevelAccess, site: Site) -> None:
        _notify_two_deep(level, site, self.block)
        _notify_through_wires(level, site, self.block)


@final
class Loosening(Reaction):
    """It breaks on any news if it cannot survive. A diode then tells two blocks deep."""

    def react(self, level: LevelAccess, site: Site, source: Block) -> None:
        if not survives(self.state, site):
            level.remove(site, Reason.BROKE)
            if self.block.is_a("DiodeBlock"):
                _notify_two_deep(level, site, self.block)


def _notify_outputs(state: BlockState, level: LevelAccess, site: Site) -> None:
    """A diode tells the block that it feeds and those around that; a torch tells two deep."""
    if state.block.is_a("DiodeBlock"):
        fed = site.beside(behind(state))
        level.notify(fed, state.block)
        level.notify_around(fed, state.block, state.get(FACING))
    else:
        _notify_two_deep(level, site, state.block)


@final
class SourceAdded(Arrival):
    """It tells its outputs whenever its state is stored."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        _notify_outputs(self.state, level, site)


@final
class SourceRemoved(Departure):
    """It tells its outputs when it goes."""

    def depart(self, level: LevelAccess, site: Site) -> None:
        _notify_outputs(self.state, level, site)


def notify_comparators(level: LevelAccess, site: Site, source: Block) -> None:
    """`updateNeighbourForOutputSignal` tells comparators at the sides, even through a conductor."""
    for side in HORIZONTAL:
        cell = site.beside(side)
        if _conducts(state_at(cell), cell):
            cell = cell.beside(side)
        if state_at(cell).block.is_a("ComparatorBlock"):
            level.notify(cell, source)


def _locked(repeater: BlockState, site: Site) -> BlockState:
    """A powered diode locks it from the side. A powered comparator is taken to give a signal."""
    right = clockwise(repeater.get(FACING))
    for side in (right, opposite(right)):
        other = site.block(side)
        if other.block.is_a("DiodeBlock") and other.get(POWERED) and other.get(FACING) is side:
            return repeater.with_value(LOCKED, True)
    return repeater.with_value(LOCKED, False)


@final
class NewRepeater(Placement):
    """It takes its input from the player's side, and may be locked from the start."""

    def choose(self, click: Click) -> BlockState | None:
        return _locked(self.state.with_value(FACING, opposite(click.placer.facing)), click.site)


class Diode(Update):
    """It breaks when the block below turns into one without a rigid top."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side is Direction.DOWN and not site.sturdy(neighbour, side, SupportType.RIGID):
            return default_of("air", self.state)
        return self.state


@final
class Repeater(Diode):
    """It also looks for a lock when anything changes that is not in line with it."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        state = super().updated(level, site, side, neighbour)
        return state if state.is_air or in_line(side, state.get(FACING)) else _locked(state, site)


@final
class Observer(Update):
    """It asks for the tick that starts its pulse when the block before it changes."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side is self.state.get(FACING) and not self.state.get(POWERED):
            level.schedule(site, self.block, 2)
        return self.state


_WIRES: Final = ["RedStoneWireBlock", "RedstoneWireBlock"]
_OUTPUTS: Final = ["DiodeBlock", "RedstoneTorchBlock"]

FAMILY: Final[Family] = Family(
    placements={
        **dict.fromkeys(_WIRES, NewWire),
        "DiodeBlock": facing_the_player,
        "RepeaterBlock": NewRepeater,
    },
    updates={
        **dict.fromkeys(_WIRES, Wire),
        "ComparatorBlock": Diode,
        "ObserverBlock": Observer,
        "RepeaterBlock": Repeater,
    },
    diagonal_updates=dict.fromkeys(_WIRES, WireSteps),
    arrivals={**dict.fromkeys(_WIRES, WireLaid), **dict.fromkeys(_OUTPUTS, SourceAdded)},
    departures={**dict.fromkeys(_WIRES, WireLifted), **dict.fromkeys(_OUTPUTS, SourceRemoved)},
    reactions=dict.fromkeys([*_WIRES, "DiodeBlock"], Loosening),
)
