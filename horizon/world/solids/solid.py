"""What a solid must answer. Subclass it for a shape of your own, or use `BoxSolid`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import product
from typing import Protocol

from horizon.geometry import Aabb, Axis, BlockPos, Vec3
from horizon.world.collision.level import Level
from horizon.world.entities import Entity
from horizon.world.solids.frame import WALKABLE

STANDING_MARGIN = 0.05
"""Feet this near a walkable face stand on it."""

Column = tuple[int, int]


def meet(a: Aabb, b: Aabb) -> bool:
    """Says whether two boxes overlap or touch."""
    return all(a.min(axis) <= b.max(axis) and b.min(axis) <= a.max(axis) for axis in range(3))


class Index(Protocol):
    """This is what a solid asks of the `SolidIndex` that holds it."""

    level: Level

    def moved(self, solid: "Solid") -> None: ...

    def stopping(self, entity: Entity | None, area: Aabb) -> list["Solid"]: ...


class Solid(ABC):
    """A solid answers these. An absent height or fraction is NaN, and an absent resistance -1."""

    index: Index | None = None
    """This is the index of the world that it is in."""
    removed: bool = False
    """Set it, and the solid is dropped at the next search."""
    is_solid: bool = True
    """This says whether it stops entities. Rays, blasts and weather always see it."""

    @property
    @abstractmethod
    def bounds(self) -> Aabb:
        """This is a box around it as it is now."""

    @abstractmethod
    def sweep(self, box: Aabb, axis: Axis, move: float) -> tuple[float, Vec3]:
        """Returns how much of `move` the box may travel, and the normal that stops it, else up."""

    @abstractmethod
    def deepens(self, start: Aabb, end: Aabb) -> bool:
        """Says whether `end` is further into some part of it than `start`."""

    @abstractmethod
    def overlaps(self, area: Aabb) -> bool:
        """Says whether it shares space with the area."""

    @abstractmethod
    def clip(self, start: Vec3, end: Vec3) -> tuple[float, Vec3]:
        """Returns the fraction at which a segment first enters, 0 from inside, and the normal."""

    @abstractmethod
    def resistance_at(self, point: Vec3) -> float:
        """Returns the blast resistance of the material there."""

    @abstractmethod
    def top_at(self, x: float, z: float) -> float:
        """Returns its highest surface on one vertical line."""

    @abstractmethod
    def cover_top(self, x: int, z: int) -> float:
        """Returns its highest point over a whole block column."""

    def ignores(self, entity: Entity) -> bool:
        """Says whether this entity passes through it. By default none does."""
        return False

    def stops(self, entity: Entity | None) -> bool:
        """Says whether the entity collides with it."""
        exempt = entity and (entity.spectator or entity.no_physics or self.ignores(entity))
        return self.is_solid and not exempt

    def touches(self, area: Aabb) -> bool:
        """Says whether it is solid and shares space with the area."""
        return self.is_solid and self.overlaps(area)

    def supports(self, entity: Entity) -> bool:
        """Says whether the entity stands on it."""
        gap, normal = self.sweep(entity.box, Axis.Y, -STANDING_MARGIN)
        return self.stops(entity) and gap > -STANDING_MARGIN and normal.y >= WALKABLE

    def cover(self) -> dict[Column, float]:
        """Returns `cover_top` for each block column that it covers."""
        tops = ((column, self.cover_top(*column)) for column in self._columns())
        return {column: top for column, top in tops if not math.isnan(top)}

    def shade_tops(self) -> dict[Column, float]:
        """Returns its top over the middle of each column."""
        tops = (((x, z), self.top_at(x + 0.5, z + 0.5)) for x, z in self._columns())
        return {column: top for column, top in tops if not math.isnan(top)}

    def _columns(self) -> Iterator[Column]:
        box = self.bounds
        xs = range(math.floor(box.min_x), math.ceil(box.max_x))
        return product(xs, range(math.floor(box.min_z), math.ceil(box.max_z)))

    def shade_cells(self) -> set[BlockPos]:
        """Returns the cells that it fills, for ambient shading."""
        return set()

    def casts_shade(self) -> bool:
        """Says whether it darkens what is below. It should not while it moves."""
        return True

    def landed(self, entity: Entity, speed: float) -> None:  # noqa: B027 - optional
        """This is called when an entity comes down on it, at so many blocks a second."""

    def advance(self) -> None:  # noqa: B027 - optional
        """Takes this tick's pose."""

    def shift_at(self, point: Vec3) -> Vec3:
        """Returns how far `advance` took the point of it that was there."""
        return Vec3(0.0, 0.0, 0.0)

    def client_advance(self, player: Entity) -> Vec3 | None:
        """Advances for a client's own tick, and returns the shift under the player if it rides."""
        riding = self.supports(player)
        self.advance()
        return self.shift_at(player.position) if riding else None

    def push_out(self, entity: Entity, carried: Vec3) -> None:  # noqa: B027 - optional
        """Expels an entity that it moved into or through, which has moved `carried` this tick."""
