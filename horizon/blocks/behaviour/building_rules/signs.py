"""Signs, banners and heads, which stand at any of sixteen angles or go on a wall."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.replacing import gives_way
from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import (
    Breaking,
    OnWall,
    Waterlogging,
    only_leaking,
)
from horizon.blocks.behaviour.building_rules.terms import (
    ATTACHED,
    ROTATION,
    behind,
    clockwise,
    counterclockwise,
    in_line,
    is_vertical,
)
from horizon.blocks.behaviour.click import BY_YAW, Click
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import Direction, opposite


@final
class Rotated(Placement):
    """It stands at the player's yaw, turned further by some degrees."""

    def __init__(self, state: BlockState, turn: float) -> None:
        super().__init__(state)
        self.turn: Final = turn

    def choose(self, click: Click) -> BlockState | None:
        return self.state.with_value(ROTATION, click.placer.segment(self.turn))


@final
class WallSkull(Placement):
    """It needs no support, and goes on the first side whose block would not give way to it."""

    def choose(self, click: Click) -> BlockState | None:
        for side in click.looks():
            if not is_vertical(side) and not gives_way(click.site.block(side), click):
                return self.state.with_value(FACING, opposite(side))
        return None


@final
class CeilingSign(Placement):
    """It hangs square from two chains where it can, and otherwise at any angle from one point."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.signs: Final = state.registry.tag("all_hanging_signs")

    def choose(self, click: Click) -> BlockState | None:
        placer, above = click.placer, click.site.block(Direction.UP)
        if not placer.sneaking and (
            click.site.has_full_face(above, Direction.UP, Direction.DOWN)
            or (above in self.signs and _is_parallel(above, placer.facing))
        ):
            return self.state.with_value(ROTATION, 4 * BY_YAW.index(opposite(placer.facing)))
        return self.state.with_value(ATTACHED, True).with_value(ROTATION, placer.segment(180.0))


def _is_parallel(sign: BlockState, facing: Direction) -> bool:
    if sign.has_property(FACING):
        return in_line(sign.get(FACING), facing)
    rotation = sign.get(ROTATION)
    return rotation % 4 == 0 and in_line(BY_YAW[rotation // 4], facing)


@final
class BracketSign(Placement):
    """It sticks out from a wall at either end, and never lies along the clicked face."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.signs: Final = state.registry.tag("wall_hanging_signs")

    def choose(self, click: Click) -> BlockState | None:
        for side in click.looks():
            if is_vertical(side) or in_line(side, click.face):
                continue
            for end in (clockwise(side), counterclockwise(side)):
                if self._holds(click.site, end, side):
                    return self.state.with_value(FACING, opposite(side))
        return None

    def _holds(self, site: Site, end: Direction, front: Direction) -> bool:
        holder = site.block(end)
        if holder in self.signs:
            return in_line(holder.get(FACING), front)
        return site.sturdy(holder, end)


FAMILY: Final[Family] = Family(
    placements={
        "BannerBlock": lambda s: Rotated(s, 180.0),
        "CeilingHangingSignBlock": lambda s: Waterlogging(CeilingSign(s)),
        "SkullBlock": lambda s: Rotated(s, 0.0),
        "StandingSignBlock": lambda s: Waterlogging(Rotated(s, 180.0)),
        "WallBannerBlock": OnWall,
        "WallHangingSignBlock": lambda s: Waterlogging(BracketSign(s)),
        "WallSignBlock": lambda s: Waterlogging(OnWall(s)),
        "WallSkullBlock": WallSkull,
    },
    updates={
        "BannerBlock": lambda s: Breaking([Direction.DOWN], Update(s)),
        "CeilingHangingSignBlock": lambda s: Breaking([Direction.UP], only_leaking(s)),
        "StandingSignBlock": lambda s: Breaking([Direction.DOWN], only_leaking(s)),
        "WallBannerBlock": lambda s: Breaking([behind(s)], Update(s)),
        "WallHangingSignBlock": only_leaking,  # it asks whether it survives, and always does
        "WallSignBlock": lambda s: Breaking([behind(s)], only_leaking(s)),
    },
)
