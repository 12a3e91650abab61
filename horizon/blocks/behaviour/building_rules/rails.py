"""Rails, which bend and slope to meet each other as they arrive, and break on any news."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.redstone import TERMINALS
from horizon.blocks.behaviour.building_rules.rule import (
    Arrival,
    Departure,
    Family,
    Placement,
    Reaction,
)
from horizon.blocks.behaviour.building_rules.shared import Waterlogging, only_leaking
from horizon.blocks.behaviour.building_rules.terms import in_line, state_at, survives
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import HORIZONTAL, Direction, opposite

_N: Final = Direction.NORTH
_S: Final = Direction.SOUTH
_W: Final = Direction.WEST
_E: Final = Direction.EAST

_ENDS: Final = {
    "north_south": [_N, _S],
    "east_west": [_W, _E],
    "ascending_east": [_W, _E],
    "ascending_west": [_W, _E],
    "ascending_north": [_N, _S],
    "ascending_south": [_N, _S],
    "south_east": [_E, _S],
    "south_west": [_W, _S],
    "north_east": [_E, _N],
    "north_west": [_W, _N],
}
"""Each shape has two ends, which are visited in this order."""
_CURVES: Final = ["south_east", "south_west", "north_east", "north_west"]
"""An unpowered junction prefers its curves in this order."""
_RISES: Final = {f"ascending_{side.name.lower()}": side for side in HORIZONTAL}


def _is_rail(state: BlockState) -> bool:
    return state.block.is_a("BaseRailBlock") and state in state.registry.tag("rails")


def _bends(state: BlockState) -> bool:
    return "south_east" in state.block.data.properties["shape"]


def _rail_near(site: Site) -> Site | None:
    """`getRail` looks in the cell, then above it, then below it."""
    for cell in (site, site.beside(Direction.UP), site.beside(Direction.DOWN)):
        if _is_rail(state_at(cell)):
            return cell
    return None


def _rail_at_end(site: Site, shape: str, end: Direction) -> Site | None:
    beyond = site.beside(end)
    return _rail_near(beyond.beside(Direction.UP) if _RISES.get(shape) is end else beyond)


def _firm_ends(site: Site) -> list[Direction]:
    """`removeSoftConnections` keeps the ends of a rail at which another rail leads back."""
    shape, firm = state_at(site)["shape"], []
    for end in _ENDS[shape]:
        other = _rail_at_end(site, shape, end)
        if other is not None and opposite(end) in _ENDS[state_at(other)["shape"]]:
            firm.append(end)
    return firm


def _can_lead(site: Site, way: Direction) -> bool:
    firm = _firm_ends(site)
    return way in firm or len(firm) < 2


def _shaped(rail: BlockState, site: Site, ends: list[Direction], crossing: str) -> BlockState:
    """Returns the rail that serves those ends. If it cannot, it takes the shape `crossing`."""
    curves = [curve for curve in _CURVES if all(end in ends for end in _ENDS[curve])]
    if not curves:
        shape = "north_south" if _N in ends or _S in ends else "east_west"
    else:
        shape = curves[0] if _bends(rail) else crossing
    return _sloped(rail, site, shape)


def _sloped(rail: BlockState, site: Site, shape: str) -> BlockState:
    """A straight rail rises to a rail one higher, and to the south or west if it has a choice."""
    for end in {"north_south": [_S, _N], "east_west": [_W, _E]}.get(shape, []):
        if _is_rail(site.beside(end).block(Direction.UP)):
            return rail.changed({"shape": f"ascending_{end.name.lower()}"})
    return rail.changed({"shape": shape})


def _lay(rail: BlockState, level: LevelAccess, site: Site, *, is_new: bool) -> BlockState:
    """`RailState.place` turns a rail to the rails that can take it, and then those to it."""
    ends = []
    for side in HORIZONTAL:
        other = _rail_near(site.beside(side))
        if other is not None and _can_lead(other, opposite(side)):
            ends.append(side)
    laid = _shaped(rail, site, ends, rail["shape"]) if ends else rail
    if is_new or state_at(site) is not laid:
        level.set_block(site, laid, Reason.ADAPTED)
        for end in _ENDS[laid["shape"]]:
            other = _rail_at_end(site, laid["shape"], end)
            if other is not None and _can_lead(other, opposite(end)):
                turned = _shaped(
                    state_at(other), other, [*_firm_ends(other), opposite(end)], "east_west"
                )
                level.set_block(other, turned, Reason.ADAPTED)
    return laid


@final
class NewRail(Placement):
    """It runs as the player faces, until it arrives."""

    def choose(self, click: Click) -> BlockState | None:
        along_z = in_line(click.placer.facing, _N)
        return self.state.changed({"shape": "north_south" if along_z else "east_west"})


@final
class RailLaid(Arrival):
    """A new rail joins its neighbours. One that cannot bend then checks its own support."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        if before.block is not self.block:
            laid = _lay(self.state, level, site, is_new=True)
            if not _bends(laid):
                level.notify(site, self.block, laid)


@final
class RailLifted(Departure):
    """It tells more than its neighbours if it sloped or could carry power."""

    def depart(self, level: LevelAccess, site: Site) -> None:
        if self.state["shape"] in _RISES:
            level.notify_around(site.beside(Direction.UP), self.block)
        if not _bends(self.state):
            level.notify_around(site, self.block)
            level.notify_around(site.beside(Direction.DOWN), self.block)


@final
class Rail(Reaction):
    """It needs a floor, and a block under its raised end. News of a signal resets a junction."""

    def react(self, level: LevelAccess, site: Site, source: Block) -> None:
        if state_at(site).block is not self.block:
            return
        rise = _RISES.get(self.state["shape"])
        if not survives(self.state, site) or not (
            rise is None or survives(self.state, site.beside(rise).beside(Direction.UP))
        ):
            level.remove(site, Reason.BROKE)
        elif _bends(self.state) and TERMINALS.of(source.default).is_source:
            near = [side for side in HORIZONTAL if _rail_near(site.beside(side)) is not None]
            if len(near) == 3:
                _lay(self.state, level, site, is_new=False)


FAMILY: Final[Family] = Family(
    placements={"BaseRailBlock": lambda s: Waterlogging(NewRail(s))},
    updates={"BaseRailBlock": only_leaking},
    arrivals={"BaseRailBlock": RailLaid, "DetectorRailBlock": RailLaid},
    departures={"BaseRailBlock": RailLifted},
    reactions={"BaseRailBlock": Rail},
)
