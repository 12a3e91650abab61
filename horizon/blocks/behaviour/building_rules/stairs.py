"""Stairs, slabs and trapdoors, which take the upper or the lower half of their cell."""

from enum import IntEnum, auto
from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import (
    Waterlogging,
    leaking_if_wet,
    only_leaking,
)
from horizon.blocks.behaviour.building_rules.terms import (
    SLAB_TYPE,
    SlabType,
    counterclockwise,
    in_line,
    is_vertical,
    state_at,
    waterlogged_at,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING, choice
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import Direction, opposite


class Half(IntEnum):
    """This says which half of its cell a stair or a trapdoor is in."""

    TOP = auto()
    BOTTOM = auto()


class StairsShape(IntEnum):
    """This says whether a stair is straight, or which corner it turns."""

    STRAIGHT = auto()
    INNER_LEFT = auto()
    INNER_RIGHT = auto()
    OUTER_LEFT = auto()
    OUTER_RIGHT = auto()


HALF: Final = choice("half", Half)
STAIRS_SHAPE: Final = choice("shape", StairsShape)


def _is_upper(click: Click) -> bool:
    return click.face is Direction.DOWN if is_vertical(click.face) else click.is_high()


@final
class Slab(Placement):
    """It takes the clicked half, or doubles a slab of its kind, which drives any water out."""

    def choose(self, click: Click) -> BlockState | None:
        if state_at(click.site).block is self.block:
            return self.state.with_value(SLAB_TYPE, SlabType.DOUBLE)
        kind = SlabType.TOP if _is_upper(click) else SlabType.BOTTOM
        return waterlogged_at(self.state.with_value(SLAB_TYPE, kind), click.site)


@final
class Trapdoor(Placement):
    """It hinges on a clicked side, and otherwise on the side away from the player."""

    def choose(self, click: Click) -> BlockState | None:
        if click.replacing or is_vertical(click.face):
            facing, upper = opposite(click.placer.facing), click.face is not Direction.UP
        else:
            facing, upper = click.face, click.is_high()
        half = Half.TOP if upper else Half.BOTTOM
        return self.state.with_value(FACING, facing).with_value(HALF, half)


@final
class NewStairs(Placement):
    """They rise away from the player, in the clicked half."""

    def choose(self, click: Click) -> BlockState | None:
        state = self.state.with_value(HALF, Half.TOP if _is_upper(click) else Half.BOTTOM)
        return _cornered(state.with_value(FACING, click.placer.facing), click.site)


@final
class Stairs(Update):
    """They look for a corner again when a neighbour at their own height changes."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        return self.state if is_vertical(side) else _cornered(self.state, site)


def _cornered(stairs: BlockState, site: Site) -> BlockState:
    """`getStairsShape` turns towards crossing stairs, unless that would break a straight run."""
    facing, shape = stairs.get(FACING), StairsShape.STRAIGHT
    left = counterclockwise(facing)
    ahead = _facing_of_stairs(stairs, site, facing)
    if ahead is not None and _turns(stairs, site, opposite(ahead)):
        shape = StairsShape.OUTER_LEFT if ahead is left else StairsShape.OUTER_RIGHT
    else:
        back = _facing_of_stairs(stairs, site, opposite(facing))
        if back is not None and _turns(stairs, site, back):
            shape = StairsShape.INNER_LEFT if back is left else StairsShape.INNER_RIGHT
    return stairs.with_value(STAIRS_SHAPE, shape)


def _turns(stairs: BlockState, site: Site, flank: Direction) -> bool:
    facing = stairs.get(FACING)
    return not in_line(flank, facing) and _facing_of_stairs(stairs, site, flank) is not facing


def _facing_of_stairs(stairs: BlockState, site: Site, side: Direction) -> Direction | None:
    """Returns how the neighbour faces, if it is a stair in the same half."""
    other = site.block(side)
    alike = other.block.is_a("StairBlock") and other.get(HALF) is stairs.get(HALF)
    return other.get(FACING) if alike else None


FAMILY: Final[Family] = Family(
    placements={
        "SlabBlock": Slab,
        "StairBlock": lambda s: Waterlogging(NewStairs(s)),
        "TrapDoorBlock": lambda s: Waterlogging(Trapdoor(s)),
    },
    updates={
        "SlabBlock": only_leaking,
        "StairBlock": lambda s: leaking_if_wet(Stairs(s)),
        "TrapDoorBlock": only_leaking,
    },
)
