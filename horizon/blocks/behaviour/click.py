"""A player's click with a block in hand, and the directions that a look stands for."""

import math
from typing import Final, final

from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.context import CollisionContext
from horizon.blocks.registry.states import Block
from horizon.geometry.directions import Direction, opposite
from horizon.geometry.positions import BlockHit
from horizon.geometry.scalars import cos, sin
from horizon.java.floats import to_float
from horizon.java.integers import floor_int

BY_YAW: Final = [Direction.SOUTH, Direction.WEST, Direction.NORTH, Direction.EAST]
"""These are the directions of a yaw of 0, 90, 180 and 270 degrees."""

_RADIANS_PER_DEGREE: Final = to_float(to_float(math.pi) / 180.0)
_SEGMENTS_PER_DEGREE: Final = to_float(16.0 / 360.0)


@final
class Placer:
    """This is all that placement asks about the player. Its angles are floats, in degrees."""

    def __init__(self, yaw: float, pitch: float, body: CollisionContext, operator: bool) -> None:
        self.yaw: Final = to_float(yaw)
        self.pitch: Final = to_float(pitch)
        self.body: Final = body
        self.sneaking: Final = body.descending
        self.operator: Final = operator
        self.facing: Final[Direction] = BY_YAW[floor_int(self.yaw / 90.0 + 0.5) & 3]

    def segment(self, turn: float) -> int:
        """`RotationSegment.convertToSegment` gives the sixteenth of the yaw, turned further."""
        return floor_int(to_float(to_float(self.yaw + turn) * _SEGMENTS_PER_DEGREE) + 0.5) & 15

    def looks(self) -> list[Direction]:
        """`Direction.orderedByNearest` gives the six directions, nearest to the look first."""
        pitch = to_float(self.pitch * _RADIANS_PER_DEGREE)
        yaw = to_float(-self.yaw * _RADIANS_PER_DEGREE)
        east, down, south, level = sin(yaw), sin(pitch), cos(yaw), cos(pitch)
        x = Direction.EAST if east > 0.0 else Direction.WEST
        y = Direction.UP if down < 0.0 else Direction.DOWN
        z = Direction.SOUTH if south > 0.0 else Direction.NORTH
        major, minor = (x, z) if abs(east) > abs(south) else (z, x)
        if abs(down) > to_float(max(abs(east), abs(south)) * level):
            nearest = [y, major, minor]
        elif to_float(min(abs(east), abs(south)) * level) > abs(down):
            nearest = [major, minor, y]
        else:
            nearest = [major, y, minor]
        return nearest + [opposite(side) for side in reversed(nearest)]


@final
class Click:
    """`BlockPlaceContext` is a click, with the `site` at which the new block would stand.

    That is the clicked cell itself if `replacing`, and otherwise the cell before the clicked face.
    """

    def __init__(
        self,
        level: LevelAccess,
        held: Block,
        placer: Placer,
        hit: BlockHit,
        site: Site,
        replacing: bool,
    ) -> None:
        self.level: Final = level
        self.held: Final = held
        self.placer: Final = placer
        self.hit: Final = hit
        self.face: Final = hit.direction
        self.site: Final = site
        self.replacing: Final = replacing

    def is_high(self) -> bool:
        """Says whether the clicked point is above the middle of the site."""
        return self.hit.location.y - float(self.site.y) > 0.5

    def looks(self) -> list[Direction]:
        """`getNearestLookingDirections` puts the side of the clicked block before the others."""
        sides = self.placer.looks()
        if self.replacing:
            return sides
        clicked = opposite(self.face)
        return [clicked] + [side for side in sides if side is not clicked]
