"""Chests, which pair up side by side. Copper ones pair across their stages of weathering."""

from enum import Enum, auto
from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import Waterlogging, leaking_if_wet
from horizon.blocks.behaviour.building_rules.terms import (
    clockwise,
    counterclockwise,
    in_line,
    is_vertical,
    with_properties_of,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING, choice
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import Direction, opposite


class ChestType(Enum):
    """This says whether a chest stands alone, or which half of a large one it is."""

    SINGLE = auto()
    LEFT = auto()
    RIGHT = auto()


CHEST_TYPE: Final = choice("type", ChestType)


def _can_pair(chest: BlockState, other: BlockState) -> bool:
    if chest.block.is_a("CopperChestBlock"):
        return other in chest.registry.tag("copper_chests") and other.has_property(CHEST_TYPE)
    return other.block is chest.block


def _partner_side(chest: BlockState) -> Direction | None:
    kind, facing = chest.get(CHEST_TYPE), chest.get(FACING)
    if kind is ChestType.SINGLE:
        return None
    return clockwise(facing) if kind is ChestType.LEFT else counterclockwise(facing)


def _paired(chest: BlockState, side: Direction) -> BlockState:
    left = side is clockwise(chest.get(FACING))
    return chest.with_value(CHEST_TYPE, ChestType.LEFT if left else ChestType.RIGHT)


class NewChest(Placement):
    """It pairs with a lone chest that faces alike; a sneaking player picks one by its side."""

    def choose(self, click: Click) -> BlockState | None:
        facing = opposite(click.placer.facing)
        chest = self.state.with_value(FACING, facing)
        if not click.placer.sneaking:
            for side in (clockwise(facing), counterclockwise(facing)):
                if self._facing_of_lone_chest(click.site, side) is facing:
                    return _paired(chest, side)
        elif not is_vertical(click.face):
            clicked = opposite(click.face)
            theirs = self._facing_of_lone_chest(click.site, clicked)
            if theirs is not None and not in_line(theirs, clicked):
                return _paired(chest.with_value(FACING, theirs), clicked)
        return chest

    def _facing_of_lone_chest(self, site: Site, side: Direction) -> Direction | None:
        other = site.block(side)
        alone = _can_pair(self.state, other) and other.get(CHEST_TYPE) is ChestType.SINGLE
        return other.get(FACING) if alone else None


@final
class NewCopperChest(NewChest):
    """A pair takes the fresher copper of the two, and keeps its wax only if both have some."""

    def choose(self, click: Click) -> BlockState | None:
        chest = super().choose(click)
        assert chest is not None
        side = _partner_side(chest)
        if side is None:
            return chest
        mine, theirs = self.block, click.site.block(side).block
        fresher = (
            mine if int(mine.field("weathering")) <= int(theirs.field("weathering")) else theirs
        )
        if _is_waxed(fresher) and _is_waxed(mine) != _is_waxed(theirs):
            fresher = chest.registry.block(fresher.field("unwaxed"))
        return with_properties_of(fresher, chest)


def _is_waxed(block: Block) -> bool:
    return "unwaxed" in block.data.fields


class Chest(Update):
    """It answers a neighbour that has paired with it, and stands alone when its partner goes."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        chest = self.state
        if is_vertical(side) or not _can_pair(chest, neighbour):
            bereft = side is _partner_side(chest)
            return chest.with_value(CHEST_TYPE, ChestType.SINGLE) if bereft else chest
        chosen = _partner_side(neighbour) is opposite(side)
        alike = neighbour.get(FACING) is chest.get(FACING)
        return _paired(chest, side) if chosen and alike and _partner_side(chest) is None else chest


@final
class CopperChest(Chest):
    """It also takes on the copper of its partner."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        chest = super().updated(level, site, side, neighbour)
        return with_properties_of(neighbour.block, chest) if side is _partner_side(chest) else chest


FAMILY: Final[Family] = Family(
    placements={
        "ChestBlock": lambda s: Waterlogging(NewChest(s)),
        "CopperChestBlock": lambda s: Waterlogging(NewCopperChest(s)),
    },
    updates={
        "ChestBlock": lambda s: leaking_if_wet(Chest(s)),
        "CopperChestBlock": lambda s: leaking_if_wet(CopperChest(s)),
    },
)
