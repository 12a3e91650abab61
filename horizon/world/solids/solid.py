"""What a solid must answer. Subclass it for a shape of your own, or use `BoxSolid`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from horizon.geometry import Aabb, Axis, BlockPos, Vec3
from horizon.world.entities import Entity
from horizon.world.solids.frame import WALKABLE

if TYPE_CHECKING:
    from horizon.world.solids.index import SolidIndex

STANDING_MARGIN = 0.05
"""Feet this near a walkable face stand on it."""

Column = tuple[int, int]


class Solid(ABC):
    """An absent height or fraction is NaN, and an absent resistance is -1."""

    index: "SolidIndex | None" = None
    """That of the world it is in."""
    removed: bool = False
    """Set it, and the solid is dropped at the next search."""
    is_solid: bool = True
    """Whether it stops entities. Rays, blasts and weather always see it."""

    @property
    @abstractmethod
    def bounds(self) -> Aabb:
        """A box around it as it is now."""

    @abstractmethod
    def sweep(self, box: Aabb, axis: Axis, move: float) -> tuple[float, Vec3]:
        """How much of `move` the box may travel, and the normal that stops it, else up."""

    @abstractmethod
    def deepens(self, start: Aabb, end: Aabb) -> bool:
        """Whether `end` is further into some part of it than `start`."""

    @abstractmethod
    def overlaps(self, area: Aabb) -> bool: ...

    @abstractmethod
    def clip(self, start: Vec3, end: Vec3) -> tuple[float, Vec3]:
        """The fraction at which a segment first enters, 0 from inside, and the face's normal."""

    @abstractmethod
    def resistance_at(self, point: Vec3) -> float:
        """The blast resistance of the material there."""

    @abstractmethod
    def top_at(self, x: float, z: float) -> float:
        """Its highest surface on one vertical line."""

    @abstractmethod
    def cover_top(self, x: int, z: int) -> float:
        """Its highest point over a whole block column."""

    def ignores(self, entity: Entity) -> bool:
        return False

    def stops(self, entity: Entity | None) -> bool:
        exempt = entity and (entity.spectator or entity.no_physics or self.ignores(entity))
        return self.is_solid and not exempt

    def touches(self, area: Aabb) -> bool:
        return self.is_solid and self.overlaps(area)

    def supports(self, entity: Entity) -> bool:
        """Whether the entity stands on it."""
        gap, normal = self.sweep(entity.box, Axis.Y, -STANDING_MARGIN)
        return self.stops(entity) and gap > -STANDING_MARGIN and normal.y >= WALKABLE

    def cover(self) -> dict[Column, float]:
        tops = ((column, self.cover_top(*column)) for column in self._columns())
        return {column: top for column, top in tops if not math.isnan(top)}

    def shade_tops(self) -> dict[Column, float]:
        """Its top over the middle of each column."""
        tops = (((x, z), self.top_at(x + 0.5, z + 0.5)) for x, z in self._columns())
        return {column: top for column, top in tops if not math.isnan(top)}

    def _columns(self) -> Iterator[Column]:
        box = self.bounds
        xs = range(math.floor(box.min_x), math.ceil(box.max_x))
        return product(xs, range(math.floor(box.min_z), math.ceil(box.max_z)))

    def shade_cells(self) -> set[BlockPos]:
        """The cells that it fills, for ambient shading."""
        return set()

    def casts_shade(self) -> bool:
        """It should be false while it moves."""
        return True

    def landed(self, entity: Entity, speed: float) -> None:  # noqa: B027 - optional
        """Told when an entity comes down on it, at so many blocks a second."""

    def advance(self) -> None:  # noqa: B027 - optional
        """Take this tick's pose."""

    def shift_at(self, point: Vec3) -> Vec3:
        """How far `advance` took the point of it that was there."""
        return Vec3(0.0, 0.0, 0.0)

    def client_advance(self, player: Entity) -> Vec3 | None:
        """For a client's own tick: `advance`, giving the shift under the player if it rides."""
        riding = self.supports(player)
        self.advance()
        return self.shift_at(player.position) if riding else None

    def push_out(self, entity: Entity, carried: Vec3) -> None:  # noqa: B027 - optional
        """Expel an entity that it moved into. `carried` is that entity's ride so far this tick."""
