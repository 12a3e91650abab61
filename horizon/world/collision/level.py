"""The game's collision questions about a world of blocks, entities and a border."""

from typing import Final

from mypy_extensions import mypyc_attr

from horizon.blocks.behaviour.survival import can_survive
from horizon.blocks.registry.states import BlockState, Registry
from horizon.geometry.aabb import Aabb
from horizon.geometry.movement import entity_collision_bounds, resolve_step_movement
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.positions import BlockPos
from horizon.geometry.shape import VoxelShape, shape_of
from horizon.geometry.vec3 import Vec3
from horizon.world.collision.border import Border
from horizon.world.collision.colliders import BlockSearch, entities_in_the_way, nearest_cell
from horizon.world.collision.context import collision_for, outline_for
from horizon.world.entities import Entity
from horizon.world.errors import WorldError
from horizon.world.storage.terrain import Place, Terrain, as_pos

_DEFAULT_BORDER: Final = Border()


@mypyc_attr(allow_interpreted_subclasses=True)
class Level(Terrain):
    """The part of `World` that knows of no solids."""

    def __init__(self, registry: Registry, light: int = 15) -> None:
        super().__init__(registry, light)
        if type(self).block_state is not Terrain.block_state:
            raise WorldError(
                f"{type(self).__name__} overrides block_state, but collision reads the stored "
                "sections; copy your blocks in with `paste`, or subclass BlockView for survival"
            )
        self.border = _DEFAULT_BORDER
        self.entities: list[Entity] = []

    def collision_shape(self, place: Place, entity: Entity | None = None) -> VoxelShape:
        """Of the block there, as that entity meets it, and relative to the block."""
        pos = as_pos(place)
        return collision_for(entity, self[pos], self, pos.x, pos.y, pos.z)

    def outline_shape(self, place: Place, entity: Entity | None = None) -> VoxelShape:
        pos = as_pos(place)
        return outline_for(entity, self[pos], self, pos.x, pos.y, pos.z)

    def can_survive(self, state: BlockState | str, place: Place) -> bool:
        """Whether that state would stay there, whatever is there now."""
        return can_survive(self.state(state), self, as_pos(place))

    def colliders(self, region: Aabb, entity: Entity | None = None) -> list[VoxelShape]:
        """`Entity.collectAllColliders`: entities, then the border, then blocks."""
        return self.with_terrain(self._entity_shapes(entity, region), entity, region)

    def _entity_shapes(self, mover: Entity | None, region: Aabb) -> list[VoxelShape]:
        return [shape_of(each.box) for each in entities_in_the_way(self.entities, mover, region)]

    def entity_shapes_for_move(self, entity: Entity, movement: Vec3) -> list[VoxelShape]:
        if not self.entities:
            return []
        version, step = self.registry.minecraft, entity.max_up_step
        return self._entity_shapes(
            entity, entity_collision_bounds(entity.box, movement, step, minecraft=version)
        )

    def with_terrain(
        self, shapes: list[VoxelShape], entity: Entity | None, region: Aabb
    ) -> list[VoxelShape]:
        """A copy of `shapes`, followed by the border if it is near, and the region's blocks."""
        found = shapes.copy()
        if entity is not None and self.border.holds(entity.position, region):
            found.append(self.border.shape())
        BlockSearch(self, entity, region, found, None).run()
        return found

    def collide_with_level(self, entity: Entity, movement: Vec3) -> Vec3:
        """`Entity.collide`."""
        others = self.entity_shapes_for_move(entity, movement)
        return resolve_step_movement(
            entity.box,
            movement,
            lambda region: self.with_terrain(others, entity, region),
            on_ground=entity.on_ground,
            max_up_step=entity.max_up_step,
        )

    def is_clear(self, region: Aabb, entity: Entity | None = None) -> bool:
        """`noCollision`: whether the region is clear of blocks, entities and the border."""
        blocks: list[VoxelShape] = []
        BlockSearch(self, entity, region, blocks, None).run()
        if blocks or entities_in_the_way(self.entities, entity, region):
            return False
        if entity is None or not self.border.holds(entity.position, region):
            return True
        return not self.border.shape().join_is_not_empty(shape_of(region), BooleanOp.AND)

    def supporting_block(self, entity: Entity, region: Aabb | None = None) -> BlockPos | None:
        """`findSupportingBlock`. By default in the sliver under its feet, as the game asks."""
        box = entity.box
        if region is None:
            region = Aabb(box.min_x, box.min_y - 1.0e-6, box.min_z, box.max_x, box.min_y, box.max_z)
        return nearest_cell(self.blocks_met(region, entity), entity.position)

    def blocks_met(self, region: Aabb, entity: Entity | None = None) -> list[BlockPos]:
        """Where the blocks stand whose collision shapes the region overlaps."""
        cells: list[BlockPos] = []
        BlockSearch(self, entity, region, [], cells).run()
        return cells
