"""Every question that a move or a tick asks of the world, in one place."""

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.motion import MOTION, BlockMotion
from horizon.blocks.behaviour.shapes import sturdy_at
from horizon.blocks.fluids import fluid_shape
from horizon.blocks.support import SupportType
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Direction
from horizon.geometry.positions import BlockPos
from horizon.geometry.rays import walk_ray
from horizon.geometry.shape import BLOCK
from horizon.geometry.vec3 import Vec3
from horizon.java.integers import floor_int
from horizon.world.collision.level import Level, Move
from horizon.world.entities import Entity
from horizon.world.moving.edition import Edition
from horizon.world.storage.kinds import kinds_of


@mypyc_attr(allow_interpreted_subclasses=True)
class Surroundings:
    """This is a level as the rules of movement see it, with the version whose rules they are."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.edition = Edition(level.minecraft)
        self.fast_lava = False

    def motion_at(self, x: i64, y: i64, z: i64) -> BlockMotion:
        """Returns what the block there means to movement."""
        return MOTION.of(self.level.view.block_state(x, y, z))

    def has_any(self, kind: i64, box: Aabb) -> bool:
        """Says whether a cell that the box meets or touches has a block of that kind."""
        x0, y0, z0 = floor_int(box.min_x), floor_int(box.min_y), floor_int(box.min_z)
        x1, y1, z1 = floor_int(box.max_x), floor_int(box.max_y), floor_int(box.max_z)
        terrain = self.level.terrain
        if terrain is not None:
            return terrain.holds_any(kind, x0, y0, z0, x1, y1, z1)
        for x in range(x0, x1 + 1):
            for y in range(y0, y1 + 1):
                for z in range(z0, z1 + 1):
                    if kinds_of(self.level.view.block_state(x, y, z)) >> kind & 1:
                        return True
        return False

    def resolve(self, entity: Entity, movement: Vec3) -> Move:
        """Works out `Entity.collide`, and changes nothing."""
        return self.level.resolve(entity, movement)

    def no_collision(self, entity: Entity, region: Aabb) -> bool:
        """`noCollision` says whether the region is clear of all that stops the entity."""
        return self.level.no_collision(region, entity)

    def is_face_sturdy(self, x: i64, y: i64, z: i64, side: Direction) -> bool:
        """`isFaceSturdy` says whether that side of the block there is whole."""
        view = self.level.view
        return sturdy_at(view.block_state(x, y, z), view, x, y, z, side, SupportType.FULL)

    def is_loaded_around(self, box: Aabb) -> bool:
        """Says whether every chunk within a block of the box is loaded."""
        for x in range((floor_int(box.min_x) - 1) >> 4, (-floor_int(-box.max_x) >> 4) + 1):
            for z in range((floor_int(box.min_z) - 1) >> 4, (-floor_int(-box.max_z) >> 4) + 1):
                if not self.level.view.is_chunk_loaded(x, z):
                    return False
        return True

    def breaks_fall(self, entity: Entity, start: Vec3, end: Vec3) -> bool:
        """Says whether the segment meets water, or a block of `FALLDAMAGE_RESETTING`."""
        walk = walk_ray(start, end)
        while walk is not None and not self._breaks_fall_at(entity, start, end, walk.pos()):
            if not walk.advance():
                return False
        return walk is not None

    def _breaks_fall_at(self, entity: Entity, start: Vec3, end: Vec3, pos: BlockPos) -> bool:
        block = self.motion_at(pos.x, pos.y, pos.z)
        if block.breaks_fall or (block.is_end_portal and entity.traits.living):
            return BLOCK.clip(start, end, pos) is not None
        if not block.is_water:
            return False
        water = fluid_shape(block.state.fluid, self.level.view, pos.x, pos.y, pos.z)
        return water.clip(start, end, pos) is not None
