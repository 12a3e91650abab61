"""Things that are fixed to one neighbour, and break when it goes."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Departure, Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import (
    Breaking,
    OnWall,
    Timed,
    Waterlogging,
    facing_outwards,
    leaking_if_wet,
    only_leaking,
)
from horizon.blocks.behaviour.building_rules.terms import (
    behind,
    in_line,
    is_sturdy,
    is_vertical,
    survives,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import (
    ATTACH_FACE,
    BELL_ATTACHMENT,
    FACING,
    HANGING,
    AttachFace,
    BellAttachment,
)
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, Direction, opposite


@final
class FaceAttached(Placement):
    """It takes the first floor, wall or ceiling that holds it, in the order of the look."""

    def choose(self, click: Click) -> BlockState | None:
        for side in click.looks():
            face, facing = AttachFace.WALL, opposite(side)
            if is_vertical(side):
                face = AttachFace.CEILING if side is Direction.UP else AttachFace.FLOOR
                facing = click.placer.facing
            state = self.state.with_value(ATTACH_FACE, face).with_value(FACING, facing)
            if survives(state, click.site):
                return state
        return None


@final
class Ladder(Placement):
    """It goes on a wall, but never on the front of another ladder."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.on_wall: Final = OnWall(state)

    def choose(self, click: Click) -> BlockState | None:
        if not click.replacing:
            clicked = click.site.block(opposite(click.face))
            if clicked.block is self.block and clicked.get(FACING) is click.face:
                return None
        return self.on_wall.choose(click)


@final
class Lantern(Placement):
    """It stands or hangs, whichever holds first in the order of the look."""

    def choose(self, click: Click) -> BlockState | None:
        for side in click.looks():
            if is_vertical(side):
                state = self.state.with_value(HANGING, side is Direction.UP)
                if survives(state, click.site):
                    return state
        return None


@final
class Cocoa(Placement):
    """It goes on a wall as a torch does, but faces into it."""

    def choose(self, click: Click) -> BlockState | None:
        for side in click.looks():
            if not is_vertical(side):
                state = self.state.with_value(FACING, side)
                if survives(state, click.site):
                    return state
        return None


@final
class Bell(Placement):
    """It takes the clicked face. From a side it tries two walls, one, then floor or ceiling."""

    def choose(self, click: Click) -> BlockState | None:
        site, face = click.site, click.face
        if is_vertical(face):
            facing = click.placer.facing
            choices = [BellAttachment.FLOOR if face is Direction.UP else BellAttachment.CEILING]
        else:
            facing = opposite(face)
            between = _is_held(site, face) and _is_held(site, facing)
            choices = [
                BellAttachment.DOUBLE_WALL if between else BellAttachment.SINGLE_WALL,
                BellAttachment.FLOOR if _is_held(site, Direction.DOWN) else BellAttachment.CEILING,
            ]
        for attachment in choices:
            state = self.state.with_value(FACING, facing).with_value(BELL_ATTACHMENT, attachment)
            if survives(state, site):
                return state
        return None


def _is_held(site: Site, side: Direction) -> bool:
    return site.sturdy(site.block(side), side)


@final
class BellBetweenWalls(Update):
    """It turns to the other wall when one goes. The game tests the neighbour's far face."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        state = self.state
        if not in_line(side, state.get(FACING)) or is_sturdy(neighbour, site.beside(side), side):
            return state
        single = state.with_value(BELL_ATTACHMENT, BellAttachment.SINGLE_WALL)
        return single.with_value(FACING, opposite(side))


@final
class BellOnWall(Update):
    """It takes hold of a second wall that appears opposite the first."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side is behind(self.state) and site.sturdy(neighbour, side):
            return self.state.with_value(BELL_ATTACHMENT, BellAttachment.DOUBLE_WALL)
        return self.state


@final
class PistonHead(Departure):
    """It takes its base with it."""

    def depart(self, level: LevelAccess, site: Site) -> None:
        back = behind(self.state)
        # A head also survives on a moving piston, which is no base.
        if survives(self.state, site) and site.block(back).block.is_a("PistonBaseBlock"):
            level.remove(site.beside(back), Reason.BROKE)


def _standing(state: BlockState) -> Update:
    return Breaking([Direction.DOWN], Update(state))


def _on_wall(state: BlockState) -> Update:
    return Breaking([behind(state)], Update(state))


def _anywhere(state: BlockState) -> Update:
    return Breaking(DIRECTIONS, Update(state))


def _bell(state: BlockState) -> Update:
    attachment = state.get(BELL_ATTACHMENT)
    if attachment is BellAttachment.DOUBLE_WALL:
        return BellBetweenWalls(state)
    if attachment is BellAttachment.SINGLE_WALL:
        return Breaking([state.get(FACING)], BellOnWall(state))
    side = Direction.DOWN if attachment is BellAttachment.FLOOR else Direction.UP
    return Breaking([side], Update(state))


def _face_attached(state: BlockState) -> Update:
    face = state.get(ATTACH_FACE)
    if face is AttachFace.WALL:
        return _on_wall(state)
    return Breaking([Direction.DOWN if face is AttachFace.FLOOR else Direction.UP], Update(state))


def _lantern(state: BlockState) -> Update:
    side = Direction.UP if state.get(HANGING) else Direction.DOWN
    return leaking_if_wet(Breaking([side], Update(state)))


FAMILY: Final[Family] = Family(
    placements={
        "AmethystClusterBlock": lambda s: Waterlogging(facing_outwards(s)),
        "BellBlock": Bell,
        "CocoaBlock": Cocoa,
        "FaceAttachedHorizontalDirectionalBlock": FaceAttached,
        "LadderBlock": lambda s: Waterlogging(Ladder(s)),
        "LanternBlock": lambda s: Waterlogging(Lantern(s)),
        "RedstoneWallTorchBlock": OnWall,
        "ShelfMushroomBlock": OnWall,
        "TripWireHookBlock": OnWall,
        "WallTorchBlock": OnWall,
    },
    updates={
        "AmethystClusterBlock": lambda s: leaking_if_wet(_on_wall(s)),
        "BasePressurePlateBlock": _standing,
        "BaseTorchBlock": _standing,
        "BellBlock": _bell,
        "CakeBlock": _standing,
        "CandleCakeBlock": _standing,
        "CarpetBlock": _anywhere,
        "CocoaBlock": lambda s: Breaking([s.get(FACING)], Update(s)),
        "FaceAttachedHorizontalDirectionalBlock": _face_attached,
        "FrogspawnBlock": _anywhere,
        "HangingRootsBlock": lambda s: Breaking([Direction.UP], only_leaking(s)),
        "LadderBlock": lambda s: Breaking([behind(s)], only_leaking(s)),
        "LanternBlock": _lantern,
        "PistonHeadBlock": _on_wall,
        "RedstoneWallTorchBlock": _on_wall,
        "ShelfMushroomBlock": _on_wall,
        "SnowLayerBlock": _anywhere,
        "SoulFireBlock": _anywhere,
        "SporeBlossomBlock": lambda s: Breaking([Direction.UP], Update(s)),
        "TripWireHookBlock": _on_wall,
        "VegetationBlock": _anywhere,
        "WallTorchBlock": _on_wall,
    },
    arrivals={"FrogspawnBlock": lambda s: Timed(s, 3600, 8400)},
    departures={"PistonHeadBlock": PistonHead},
)
