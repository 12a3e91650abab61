"""What solids mean for rain, shade, blasts and rays, whether or not they stop entities."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from horizon.geometry import Aabb, BlockHit, Vec3
from horizon.geometry.positions import PosLike
from horizon.geometry.vec3 import VecLike, as_vec3
from horizon.world.places import as_pos
from horizon.world.solids.index import JUST_INSIDE, SolidIndex
from horizon.world.solids.solid import Solid

_FULL_SKY = 15


@dataclass(frozen=True)
class Cover:
    """This answers for all of a world's solids together."""

    index: SolidIndex

    def top(self, x: int, z: int) -> float:
        """Returns the top of the highest solid over a block column, or NaN."""
        return self.index.cover_top(x, z)

    def shelters(self, place: PosLike) -> bool:
        """Says whether a solid keeps rain off that block, and so snow and ice too."""
        x, y, z = as_pos(place)
        return self.top(x, z) > y + 0.5

    def rain_height(self, x: int, z: int) -> int:
        """Returns where rain ends: on the terrain, or on a solid above that."""
        ground, top = self.index.level.surface_height(x, z), self.top(x, z)
        return ground if math.isnan(top) else max(ground, math.ceil(top - JUST_INSIDE))

    def sky_light(self, place: PosLike) -> int:
        """Returns 15 in the open, 14 at the rim of the shade, and 1 less each column inwards."""
        x, y, z = as_pos(place)
        area = Aabb(x, y, z, x + 1, math.inf, z + 1)
        solids = self.index.near(area.inflate(Vec3(_FULL_SKY, 0.0, _FULL_SKY)))
        shades = [_shade_of(solid) for solid in solids if solid.casts_shade()]
        for steps in range(_FULL_SKY):
            for dx in range(-steps, steps + 1):
                for dz in {steps - abs(dx), abs(dx) - steps}:
                    if not any(top(x + dx, z + dz) > y + 0.5 for top in shades):
                        return _FULL_SKY - steps
        return 0

    def overlaps(self, area: Aabb) -> bool:
        """Says whether any solid shares space with the area."""
        return any(solid.overlaps(area) for solid in self.index.near(area))

    def resistance_at(self, point: VecLike, block: float = -1.0) -> float:
        """Returns the greatest blast resistance there: any solid's, or that given for the block."""
        point = as_vec3(point)
        solids = self.index.near(Aabb.between(point, point))
        return max([block, *(solid.resistance_at(point) for solid in solids)])

    def hides(self, start: VecLike, end: VecLike) -> bool:
        """Says whether a solid is between two points, such as a blast and an entity."""
        return self.clip(start, end, None) is not None

    def clip(self, start: VecLike, end: VecLike, block_hit: BlockHit | None) -> BlockHit | None:
        """Returns whichever comes first, the block on a tie. A solid's `pos` is just inside it."""
        return self.index.clip(as_vec3(start), as_vec3(end), block_hit)


def _shade_of(solid: Solid) -> Callable[[int, int], float]:
    """Only the columns asked for are worked out, unless the solid has `shade_tops` of its own."""
    if type(solid).shade_tops is Solid.shade_tops:
        return lambda x, z: solid.top_at(x + 0.5, z + 0.5)
    tops = solid.shade_tops()
    return lambda x, z: tops.get((x, z), math.nan)
