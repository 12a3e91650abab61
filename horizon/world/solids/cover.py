"""What solids mean for rain, shade, blasts and rays, whether or not they stop entities."""

import math
from dataclasses import dataclass

from horizon.geometry import Aabb, BlockHit, BlockPos, Vec3
from horizon.world.solids.index import SolidIndex
from horizon.world.storage.terrain import Place, as_pos

_FULL_SKY = 15
_JUST_INSIDE = 1e-6


@dataclass(frozen=True)
class Cover:
    index: SolidIndex

    def top(self, x: int, z: int) -> float:
        """The highest solid over a block column, or NaN."""
        return self.index.cover_top(x, z)

    def shelters(self, place: Place) -> bool:
        """Whether a solid keeps rain off that block, and so snow and ice, and fills no cauldron."""
        x, y, z = as_pos(place)
        return self.top(x, z) > y + 0.5

    def rain_height(self, x: int, z: int) -> int:
        """Where rain ends: on the terrain, or on a solid above that."""
        ground, top = self.index.level.surface_height(x, z), self.top(x, z)
        return ground if math.isnan(top) else max(ground, math.ceil(top - _JUST_INSIDE))

    def sky_light(self, place: Place) -> int:
        """15 in the open, 14 at the rim of a solid's shade, and 1 less for each column inwards."""
        x, y, z = as_pos(place)
        area = Aabb(x, y, z, x + 1, math.inf, z + 1)
        solids = self.index.near(area.inflate(Vec3(_FULL_SKY, 0.0, _FULL_SKY)))
        tops = [solid.shade_tops() for solid in solids if solid.casts_shade()]
        shaded = {column for each in tops for column, top in each.items() if top > y + 0.5}
        for steps in range(_FULL_SKY):
            ring = (
                (dx, side * (steps - abs(dx)))
                for dx in range(-steps, steps + 1)
                for side in (-1, 1)
            )
            if any((x + dx, z + dz) not in shaded for dx, dz in ring):
                return _FULL_SKY - steps
        return 0

    def overlaps(self, area: Aabb) -> bool:
        return any(solid.overlaps(area) for solid in self.index.near(area))

    def resistance_at(self, point: Vec3, block: float = -1.0) -> float:
        """The greatest blast resistance there: of any solid, or that given for the block."""
        solids = self.index.near(Aabb.between(point, point))
        return max([block, *(solid.resistance_at(point) for solid in solids)])

    def hides(self, start: Vec3, end: Vec3) -> bool:
        """Whether a solid is between two points, such as a blast and an entity."""
        return self.clip(start, end, None) is not None

    def clip(self, start: Vec3, end: Vec3, block_hit: BlockHit | None) -> BlockHit | None:
        """Whichever comes first, the block on a tie. A solid's `pos` is just inside its surface."""
        first = block_hit
        for solid in self.index.near(Aabb.between(start, end)):
            fraction, normal = solid.clip(start, end)
            point = start.lerp(end, fraction)
            if not math.isnan(fraction) and (
                first is None
                or start.distance_to_sqr(point) < start.distance_to_sqr(first.location)
            ):
                pos = BlockPos.containing(point - normal * _JUST_INSIDE)
                first = BlockHit(point, normal.nearest_direction(), pos, fraction == 0.0)
        return first
