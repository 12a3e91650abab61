"""Fire, which clings to what can burn, and the nether portal, which needs its whole frame."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Arrival, Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import Breaking
from horizon.blocks.behaviour.building_rules.terms import (
    AGE,
    AXIS,
    default_of,
    in_line,
    is_named,
    is_vertical,
    state_at,
    survives,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import HAS_FACE, WATERLOGGED
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Axis, Direction, opposite
from horizon.versions import at_least

_WIDEST_PORTAL: Final = 21


def _burns(state: BlockState) -> bool:
    return state.block.data.ignite_odds > 0 and not state.get_or(WATERLOGGED, False)


def _clinging(fire: BlockState, site: Site) -> BlockState:
    """Returns fire that stands on the floor if it can, and else clings to each side that burns."""
    below = site.block(Direction.DOWN)
    if not (_burns(below) or site.sturdy(below, Direction.DOWN)):
        for side in [Direction.UP, *HORIZONTAL]:
            fire = fire.with_value(HAS_FACE[side], _burns(site.block(side)))
    return fire


def _kindled(site: Site, age: int) -> BlockState:
    registry = site.registry
    if site.block(Direction.DOWN) in registry.tag("soul_fire_base_blocks"):
        return registry.block("soul_fire").default
    return _clinging(registry.block("fire").default.with_value(AGE, age), site)


@final
class NewFire(Placement):
    """It is ordinary fire, whatever is below."""

    def choose(self, click: Click) -> BlockState | None:
        return _clinging(self.state, click.site)


@final
class AnyFire(Placement):
    """It is the kind of fire that suits the block below."""

    def choose(self, click: Click) -> BlockState | None:
        return _kindled(click.site, 0)


@final
class Fire(Update):
    """It is kindled afresh, and keeps its age."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        return _kindled(site, self.state.get(AGE))


class Lit(Arrival):
    """New fire goes out at once where it cannot survive."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        if before.block is not self.block and not survives(self.state, site):
            level.remove(site, Reason.BROKE)


@final
class Spreading(Lit):
    """It also asks for the tick at which it would spread."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        super().arrive(level, site, before)
        level.schedule(site, self.block, 30 + level.random(10))


@final
class Portal(Update):
    """It breaks when a block in its plane changes, unless a full frame of it still stands."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.right: Final = Direction.WEST if state.get(AXIS) is Axis.X else Direction.SOUTH

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        in_plane = is_vertical(side) or in_line(side, self.right)
        if not in_plane or neighbour.block is self.block or self._is_complete(level, site):
            return self.state
        return default_of("air", self.state)

    def _is_complete(self, level: LevelAccess, site: Site) -> bool:
        """`PortalShape.isComplete` finds the lower left corner, and then climbs row by row.

        The game also searches through air and fire, but a frame that holds either is not full.
        """
        lowest = max(level.min_y, site.y - _WIDEST_PORTAL)
        while site.y > lowest and site.block(Direction.DOWN).block is self.block:
            site = site.beside(Direction.DOWN)
        leftwards = self._along_the_sill(site, opposite(self.right))
        row = self._along_the_sill(leftwards[-1], self.right) if leftwards else []
        if len(row) < 2:
            return False
        height = 0
        while height < _WIDEST_PORTAL and self._is_full_row(row):
            row = [cell.beside(Direction.UP) for cell in row]
            height += 1
        return height >= 3 and all(_is_frame(state_at(cell)) for cell in row)

    def _along_the_sill(self, site: Site, way: Direction) -> list[Site]:
        """Returns the portal's cells over the frame up to its side, or none if it has no side."""
        cells: list[Site] = []
        while len(cells) < _WIDEST_PORTAL and state_at(site).block is self.block:
            if not _is_frame(site.block(Direction.DOWN)):
                return []
            cells.append(site)
            site = site.beside(way)
        return cells if _is_frame(state_at(site)) else []

    def _is_full_row(self, row: list[Site]) -> bool:
        left, right = row[0].block(opposite(self.right)), row[-1].block(self.right)
        framed = _is_frame(left) and _is_frame(right)
        return framed and all(state_at(cell).block is self.block for cell in row)


def _is_frame(state: BlockState) -> bool:
    if at_least(state.registry.minecraft, "26.3"):
        return state in state.registry.tag("nether_portal_frame")
    return is_named(state, "minecraft:obsidian")


FAMILY: Final[Family] = Family(
    placements={"BaseFireBlock": AnyFire, "FireBlock": NewFire},
    updates={"FireBlock": lambda s: Breaking(DIRECTIONS, Fire(s)), "NetherPortalBlock": Portal},
    arrivals={"BaseFireBlock": Lit, "FireBlock": Spreading},
)
