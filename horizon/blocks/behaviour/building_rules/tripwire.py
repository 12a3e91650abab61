"""Tripwire and its hooks, which are attached once the string runs from one hook to another."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.fences import Joined, Joining
from horizon.blocks.behaviour.building_rules.rule import (
    Arrival,
    Completion,
    Departure,
    Family,
    Tick,
)
from horizon.blocks.behaviour.building_rules.terms import (
    ATTACHED,
    POWERED,
    behind,
    is_named,
    state_at,
)
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING, flag
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import HORIZONTAL, Direction

DISARMED: Final = flag("disarmed")

_REACH: Final = 41
_HOOK: Final = "minecraft:tripwire_hook"
_STRING: Final = "minecraft:tripwire"


@final
class String(Joining):
    """It joins more string, and a hook that faces it."""

    def joins(self, site: Site, side: Direction, neighbour: BlockState) -> bool:
        if is_named(neighbour, self.block.field("hook")):
            return behind(neighbour) is side
        return neighbour.block is self.block


@final
class Line:
    """This is what a hook finds before it: the string, up to any hook that faces back.

    A string that has just come or gone is given as `changed`, `steps` away, and counts as there.
    """

    def __init__(
        self, hook: BlockState, site: Site, changed: BlockState | None = None, steps: int = 0
    ) -> None:
        self.hook: Final = hook
        self.site: Final = site
        self.changed: BlockState | None = None
        self.strings: Final[list[tuple[Site, BlockState]]] = []
        self.far_end: Site | None = None
        self.is_taut = False
        facing = hook.get(FACING)
        for step in range(1, _REACH + 1):
            site = site.beside(facing)
            state = state_at(site)
            if is_named(state, _HOOK):
                if behind(state) is facing:
                    self.far_end, self.is_taut = site, 0 < len(self.strings) == step - 1
                break
            if step == steps and changed is not None:
                self.changed = changed
                self.strings.append((site, changed))
            elif is_named(state, _STRING):
                self.strings.append((site, state))

    def tighten(
        self, level: LevelAccess, *, hook_is_gone: bool = False, tells: bool = True
    ) -> None:
        """`calculateState` attaches or releases both hooks and the string between them."""
        hook, changed = self.hook, self.changed
        attached = self.is_taut and not hook_is_gone
        if changed is not None:
            level.schedule(self.site, hook.block, 10)
            attached = attached and not changed.get(DISARMED)
        tripped = any(s.get(POWERED) and not s.get(DISARMED) for _, s in self.strings)
        near = hook.with_value(ATTACHED, attached).with_value(POWERED, attached and tripped)
        if self.far_end is not None:
            far = near.with_value(FACING, behind(hook))
            level.set_block(self.far_end, far, Reason.ADAPTED)
            _notify(far, level, self.far_end)
            if not is_named(state_at(self.site), _HOOK):
                _unhook(near.with_value(FACING, hook.block.default.get(FACING)), level, self.site)
                return
        if not hook_is_gone:
            level.set_block(self.site, near, Reason.ADAPTED)
            if tells:
                _notify(near, level, self.site)
        if self.far_end is not None and attached != hook.get(ATTACHED):
            for site, string in self.strings:
                if state_at(site).block.name in (_STRING, _HOOK):
                    level.set_block(site, string.with_value(ATTACHED, attached), Reason.ADAPTED)


def _notify(hook: BlockState, level: LevelAccess, site: Site) -> None:
    level.notify_around(site, hook.block)
    level.notify_around(site.beside(behind(hook)), hook.block)


def _unhook(hook: BlockState, level: LevelAccess, site: Site) -> None:
    if hook.get(ATTACHED) or hook.get(POWERED):
        Line(hook, site).tighten(level, hook_is_gone=True)
    if hook.get(POWERED):
        _notify(hook, level, site)


def _tell_hooks(string: BlockState, level: LevelAccess, site: Site) -> None:
    """`updateSource` follows the string south and west to a hook, which tells its far end."""
    for way in (Direction.SOUTH, Direction.WEST):
        cell, steps = site.beside(way), 1
        while steps < _REACH and state_at(cell).block is string.block:
            cell, steps = cell.beside(way), steps + 1
        end = state_at(cell)
        if is_named(end, string.block.field("hook")) and behind(end) is way:
            Line(end, cell, string, steps).tighten(level)


@final
class StringLaid(Arrival):
    """New string may complete a line."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        if before.block is not self.block:
            _tell_hooks(self.state, level, site)


@final
class StringCut(Departure):
    """String trips its line as it goes."""

    def depart(self, level: LevelAccess, site: Site) -> None:
        _tell_hooks(self.state.with_value(POWERED, True), level, site)


@final
class HookPlaced(Completion):
    """A hook that a player places may complete a line."""

    def complete(self, level: LevelAccess, site: Site) -> None:
        Line(self.state, site).tighten(level, tells=False)


@final
class HookRemoved(Departure):
    """It releases the hook at the far end."""

    def depart(self, level: LevelAccess, site: Site) -> None:
        _unhook(self.state, level, site)


@final
class HookCheck(Tick):
    """It looks along its line again, and so lets go of one that was cut."""

    def run(self, level: LevelAccess, site: Site) -> None:
        Line(self.state, site).tighten(level)


FAMILY: Final[Family] = Family(
    placements={"TripWireBlock": lambda s: Joined(String(s, HORIZONTAL))},
    completions={"TripWireHookBlock": HookPlaced},
    updates={"TripWireBlock": lambda s: String(s, HORIZONTAL)},
    arrivals={"TripWireBlock": StringLaid},
    departures={"TripWireBlock": StringCut, "TripWireHookBlock": HookRemoved},
    ticks={"TripWireHookBlock": HookCheck},
)
