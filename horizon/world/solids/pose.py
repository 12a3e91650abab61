"""A solid's boxes as they stand in the world at one moment."""

import math
import operator
from functools import cached_property, reduce

from horizon.geometry import Aabb, Vec3
from horizon.world.collision.columns import MOST_SCANNED, ColumnGrid
from horizon.world.places import require_near
from horizon.world.solids.frame import EPS, Frame, Part, Rotation

_COLUMN_WIDTH = 2.0


class Pose:
    """A pose never changes; a solid that moves takes another."""

    def __init__(self, local: list[Part], position: Vec3, rotation: Rotation) -> None:
        require_near("a solid's position", position)
        self.position, self.frame = position, Frame(rotation)
        self._parts = [
            Part(self.frame.to_world(position, p.center), p.half, p.resistance) for p in local
        ]
        boxes = [self.frame.bounds(part) for part in self._parts]
        self._boxes = [box.inflate(EPS) for box in boxes]
        self.bounds: Aabb = reduce(operator.or_, boxes)

    @cached_property
    def _grid(self) -> ColumnGrid:
        grid = ColumnGrid(_COLUMN_WIDTH)
        for number, box in enumerate(self._boxes):
            grid.put(number, box)
        return grid

    def near(self, area: Aabb) -> list[Part]:
        """Returns the parts whose bounds meet or touch the area, in their order."""
        few = len(self._parts) <= MOST_SCANNED
        numbers = range(len(self._parts)) if few else self._grid.near(area)
        return [self._parts[number] for number in numbers if self._boxes[number].intersects(area)]

    def depth(self, box: Aabb) -> float:
        """Returns how far the box is in the part that it is furthest in."""
        return max((self.frame.depth(part, box) for part in self.near(box)), default=0.0)

    def strike(self, box: Aabb, travel: Vec3) -> tuple[float, Vec3] | None:
        """Says how this pose, having come by `travel`, struck a box on its way, if it did.

        The answer is how far the face went on after it touched the box, and that face's normal.
        """
        length = travel.length()
        if length <= EPS:
            return None
        came_from, heading, touches = box.move(travel), travel * (-1.0 / length), []
        for part in self.near(box | came_from):
            depth, normal = self.frame.escape(part, came_from)
            met = (0.0, normal) if depth > EPS else self.frame.contact(part, came_from, heading)
            if met and met[0] < length and (met[0] - length) * heading.dot(met[1]) > EPS:
                touches.append(met)
        if not touches:
            return None
        free, normal = min(touches, key=lambda touch: touch[0])
        return (free - length) * heading.dot(normal), normal

    def way_out(self, box: Aabb, heading: Vec3, travel: Vec3, most: float) -> float:
        """Returns how far along `heading` the box is clear, and was not passed through.

        That is infinite if it is further than `most`.
        """
        distance = 0.0
        while distance <= most:
            moved = box.move(heading * distance)
            exits = (self.frame.exit_along(part, moved, heading) for part in self.near(moved))
            more = max(exits, default=0.0)
            if not more:
                if not (struck := self.strike(moved, travel)):
                    return distance
                overrun, normal = struck
                more = overrun / heading.dot(normal) if heading.dot(normal) > EPS else math.inf
            distance += more
        return math.inf
