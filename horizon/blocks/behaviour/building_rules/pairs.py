"""Things of two blocks, which stand and fall together: doors, tall plants and beds."""

from enum import Enum, auto
from typing import Final, final

from horizon.blocks.behaviour.building_rules.replacing import gives_way
from horizon.blocks.behaviour.building_rules.rule import Completion, Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import Breaking, leaking_if_wet
from horizon.blocks.behaviour.building_rules.terms import (
    AGE,
    behind,
    clockwise,
    default_of,
    fills_cell,
    is_full_of_water,
    is_water,
    state_at,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import MAX_DEPTH, LevelAccess, Reason, reshape_around
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import (
    DOUBLE_BLOCK_HALF,
    FACING,
    WATERLOGGED,
    DoubleBlockHalf,
    choice,
    flag,
)
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, Direction, opposite, step_x
from horizon.versions import at_least


class Hinge(Enum):
    """This says on which side a door turns, as its placer sees it."""

    LEFT = auto()
    RIGHT = auto()


class BedPart(Enum):
    """This says which end of a bed a state is."""

    HEAD = auto()
    FOOT = auto()


BED_PART: Final = choice("part", BedPart)
HINGE: Final = choice("hinge", Hinge)
OCCUPIED: Final = flag("occupied")

_TALL_PITCHER_AGE: Final = 3


def _has_headroom(click: Click) -> bool:
    site = click.site
    return site.y < click.level.max_y and gives_way(site.block(Direction.UP), click)


def _is_lower(state: BlockState) -> bool:
    return state.get(DOUBLE_BLOCK_HALF) is DoubleBlockHalf.LOWER


def _towards_other_half(state: BlockState) -> Direction:
    return Direction.UP if _is_lower(state) else Direction.DOWN


@final
class Door(Placement):
    """It hinges away from a door beside it, towards the more solid side, or as it was clicked."""

    def choose(self, click: Click) -> BlockState | None:
        if not _has_headroom(click):
            return None
        return self.state.with_value(FACING, click.placer.facing).with_value(HINGE, _hinge(click))


def _hinge(click: Click) -> Hinge:
    site, right = click.site, clockwise(click.placer.facing)
    on_left, on_right = site.beside(opposite(right)), site.beside(right)
    solid_right = _cubes(on_right) - _cubes(on_left)
    door_left, door_right = _is_door(on_left), _is_door(on_right)
    if (door_left and not door_right) or solid_right > 0:
        return Hinge.RIGHT
    if (door_right and not door_left) or solid_right < 0:
        return Hinge.LEFT
    point = click.hit.location
    across = point.x - float(site.x) if step_x(right) else point.z - float(site.z)
    rightwards = across > 0.5 if right in (Direction.EAST, Direction.SOUTH) else across < 0.5
    return Hinge.RIGHT if rightwards else Hinge.LEFT


def _cubes(jamb: Site) -> int:
    return sum([int(fills_cell(state_at(s), s)) for s in (jamb, jamb.beside(Direction.UP))])


def _is_door(site: Site) -> bool:
    state = state_at(site)
    return state.block.is_a("DoorBlock") and _is_lower(state)


@final
class DoorHalf(Update):
    """It becomes a copy of its other half, even of another kind of door, and breaks without one."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        state = self.state
        if side is not _towards_other_half(state):
            return state
        if neighbour.block.is_a("DoorBlock") and _is_lower(neighbour) != _is_lower(state):
            return neighbour.with_value(DOUBLE_BLOCK_HALF, state.get(DOUBLE_BLOCK_HALF))
        return default_of("air", state)


@final
class TallPlant(Placement):
    """It needs room above."""

    def choose(self, click: Click) -> BlockState | None:
        return self.state if _has_headroom(click) else None


@final
class TallSeagrass(Placement):
    """It needs room above, and that must be full of water."""

    def choose(self, click: Click) -> BlockState | None:
        fits = _has_headroom(click) and is_full_of_water(click.site.fluid(Direction.UP))
        return self.state if fits else None


@final
class SmallDripleaf(Placement):
    """It needs room above, faces the player, and keeps even flowing water."""

    def choose(self, click: Click) -> BlockState | None:
        if not _has_headroom(click):
            return None
        return _soaked(self.state.with_value(FACING, opposite(click.placer.facing)), click.site)


def _soaked(state: BlockState, site: Site) -> BlockState:
    if not state.has_property(WATERLOGGED):
        return state
    return state.with_value(WATERLOGGED, is_water(site.fluid_here()))


@final
class PlantHalf(Update):
    """It breaks without its other half."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        state = self.state
        whole = neighbour.block is self.block and _is_lower(neighbour) != _is_lower(state)
        return (
            state if whole or side is not _towards_other_half(state) else default_of("air", state)
        )


@final
class UpperHalf(Completion):
    """Its upper half is put above it."""

    def complete(self, level: LevelAccess, site: Site) -> None:
        above = site.beside(Direction.UP)
        upper = self.state.with_value(DOUBLE_BLOCK_HALF, DoubleBlockHalf.UPPER)
        level.set_block(above, _soaked(upper, above), Reason.PLACED)


@final
class Bed(Placement):
    """Its head needs room beyond its foot, inside the border."""

    def choose(self, click: Click) -> BlockState | None:
        facing = click.placer.facing
        head = click.site.beside(facing)
        fits = gives_way(state_at(head), click) and click.level.is_inside_border(head)
        return self.state.with_value(FACING, facing) if fits else None


@final
class BedHead(Completion):
    """Its head is put beyond its foot."""

    def complete(self, level: LevelAccess, site: Site) -> None:
        foot = self.state
        head = foot.with_value(BED_PART, BedPart.HEAD)
        level.set_block(site.beside(foot.get(FACING)), head, Reason.PLACED)
        if not at_least(foot.registry.minecraft, "26.3"):
            # Until then the foot's item placed it in silence, so its neighbours hear of it now.
            level.notify_around(site, default_of("air", foot).block)
            reshape_around(level, site, foot, MAX_DEPTH)


@final
class BedEnd(Update):
    """It is occupied when its other end is, and breaks without one."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        state, part = self.state, self.state.get(BED_PART)
        if side is not (state.get(FACING) if part is BedPart.FOOT else behind(state)):
            return state
        if neighbour.block is self.block and neighbour.get(BED_PART) is not part:
            return state.with_value(OCCUPIED, neighbour.get(OCCUPIED))
        return default_of("air", state)


def _door(state: BlockState) -> Update:
    return Breaking([Direction.DOWN], DoorHalf(state)) if _is_lower(state) else DoorHalf(state)


def _tall_plant(state: BlockState) -> Update:
    return Breaking(DIRECTIONS, PlantHalf(state))


def _pitcher_crop(state: BlockState) -> Update:
    tall = state.get(AGE) >= _TALL_PITCHER_AGE
    return _tall_plant(state) if tall else Breaking(DIRECTIONS, Update(state))


FAMILY: Final[Family] = Family(
    placements={
        "AbstractBedBlock": Bed,
        "BedBlock": Bed,
        "DoorBlock": Door,
        "DoublePlantBlock": TallPlant,
        "PitcherCropBlock": Placement,
        "SmallDripleafBlock": SmallDripleaf,
        "TallSeagrassBlock": TallSeagrass,
    },
    completions={
        "AbstractBedBlock": BedHead,
        "BedBlock": BedHead,
        "DoorBlock": UpperHalf,
        "DoublePlantBlock": UpperHalf,
        "PitcherCropBlock": Completion,
        "SmallDripleafBlock": UpperHalf,
    },
    updates={
        "AbstractBedBlock": BedEnd,
        "BedBlock": BedEnd,
        "DoorBlock": _door,
        "DoublePlantBlock": _tall_plant,
        "PitcherCropBlock": _pitcher_crop,
        "SmallDripleafBlock": lambda s: leaking_if_wet(_tall_plant(s)),
    },
)
