"""The game's collision questions, over the blocks of any view, some entities and a border."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, Protocol, final

from mypy_extensions import mypyc_attr

from horizon.blocks.view import BlockView
from horizon.geometry.aabb import Aabb
from horizon.geometry.movement import Colliders, entity_region, looks_a_step_higher, move_and_step
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.geometry.shape import VoxelShape, shape_of
from horizon.geometry.vec3 import Vec3
from horizon.world.collision.border import Border
from horizon.world.collision.clipping import Caster
from horizon.world.collision.colliders import BlockSearch, nearest_cell
from horizon.world.collision.entity_index import EntityIndex
from horizon.world.entities import Entity, box_shape
from horizon.world.storage.terrain import HEIGHT, Terrain

TICKS_A_SECOND: Final = 20
_DEFAULT_BORDER: Final = Border()
_NO_SHAPES: Final[list[VoxelShape]] = []


@final
@mypyc_attr(free_list_len=1)
class Move:
    """This is a move that has been worked out, made while the entity is still at its start."""

    def __init__(self, entity: Entity, wanted: Vec3, allowed: Vec3) -> None:
        self.entity: Final = entity
        self.start: Final = entity.box
        self.was_on_ground: Final = entity.on_ground
        self.wanted: Final = wanted
        self.allowed: Final = allowed
        self.on_ground = wanted.y < 0.0 and allowed.y != wanted.y
        # If it ends on an obstacle, this tells that obstacle of a landing and its speed.
        self.landed: Callable[[Entity, float], None] | None = None


class Obstacles(Protocol):
    """Things that the game does not have take part in collision through this."""

    def adjust(self, move: Move) -> Move:
        """Returns the move among the obstacles too, which is the same object if it meets none."""

    def touches(self, area: Aabb, entity: Entity | None) -> bool:
        """Says whether an obstacle that stops the entity is in the area."""

    def clip(self, start: Vec3, end: Vec3, block_hit: BlockHit | None) -> BlockHit | None:
        """Returns the nearer of the block's hit and that of an obstacle."""


@final
@mypyc_attr(serializable=True)
class Level:
    """A level is all that a move or a ray can meet. `terrain` holds the view's blocks, if any does.

    While `obstacles` is None, every answer is the game's.
    """

    def __init__(self, view: BlockView, minecraft: str, terrain: Terrain | None = None) -> None:
        self.view = view
        self.terrain = terrain
        self.minecraft = minecraft
        self._looks_higher = looks_a_step_higher(minecraft)
        self.border = _DEFAULT_BORDER
        self.index = EntityIndex()
        self.ticks = 0
        self.obstacles: Obstacles | None = None
        self.listener: Callable[[Move], None] | None = None

    def collide(self, entity: Entity, movement: Vec3) -> Vec3:
        """`Entity.collide` gives the movement that is allowed."""
        if self.obstacles is None:
            return self._collide(entity, movement)
        return self.resolve(entity, movement).allowed

    def resolve(self, entity: Entity, movement: Vec3) -> Move:
        """Works a move out, and changes nothing. Whoever carries it out then calls `announce`."""
        move = Move(entity, movement, self._collide(entity, movement))
        return move if self.obstacles is None else self.obstacles.adjust(move)

    def announce(self, move: Move) -> None:
        """Tells what it landed on, and then the listener, once the entity has been moved."""
        if move.landed is not None and not move.was_on_ground:
            move.landed(move.entity, -move.wanted.y * TICKS_A_SECOND)
        if self.listener is not None:
            self.listener(move)

    def _collide(self, entity: Entity, movement: Vec3) -> Vec3:
        around = _Around(self, entity, self._entity_shapes_for_move(entity, movement))
        return move_and_step(entity.box, movement, around, entity.on_ground, entity.max_up_step)

    def colliders(self, region: Aabb, entity: Entity | None) -> list[VoxelShape]:
        """`Entity.collectAllColliders` gives entities, then the border, then blocks."""
        return self.with_terrain(self._entity_shapes(entity, region), entity, region)

    def _entity_shapes(self, mover: Entity | None, region: Aabb) -> list[VoxelShape]:
        return [box_shape(each) for each in self.index.in_the_way(mover, region)]

    def _entity_shapes_for_move(self, entity: Entity, movement: Vec3) -> list[VoxelShape]:
        """Returns the boxes of the entities that `Entity.collide` considers. Do not change them."""
        if not self.index.entities:
            return _NO_SHAPES
        region = entity_region(entity.box, movement, entity.max_up_step, self._looks_higher)
        return self._entity_shapes(entity, region)

    def with_terrain(
        self, shapes: list[VoxelShape], entity: Entity | None, region: Aabb
    ) -> list[VoxelShape]:
        """Returns `shapes`, followed by the border if it is near, and the region's blocks."""
        found = shapes.copy() if shapes else []
        if entity is not None and self.border.holds(entity.position, region):
            found.append(self.border.shape())
        BlockSearch(self.view, self.terrain, entity, region, found, None).run()
        return found

    def no_collision(self, region: Aabb, entity: Entity | None) -> bool:
        """`noCollision` says whether the region is clear of everything that stops the entity."""
        search = BlockSearch(self.view, self.terrain, entity, region, None, None)
        search.run()
        if search.met_any or (self.index.entities and self.index.in_the_way(entity, region)):
            return False
        if entity is not None and self.meets_border(entity.position, region):
            return False
        return self.obstacles is None or not self.obstacles.touches(region, entity)

    def meets_border(self, feet: Vec3, region: Aabb) -> bool:
        """Says whether the region crosses the border, as an entity at `feet` meets it."""
        near = self.border.holds(feet, region)
        return near and self.border.shape().join_is_not_empty(shape_of(region), BooleanOp.AND)

    def supporting_block(self, entity: Entity, region: Aabb | None) -> BlockPos | None:
        """`findSupportingBlock` looks in the region, or else in the sliver under its feet."""
        box = entity.box
        if region is None:
            region = Aabb(box.min_x, box.min_y - 1.0e-6, box.min_z, box.max_x, box.min_y, box.max_z)
        return nearest_cell(self.blocks_met(region, entity), entity.position)

    def blocks_met(self, region: Aabb, entity: Entity | None) -> list[BlockPos]:
        """Returns where the blocks stand whose collision shapes the region overlaps."""
        cells: list[BlockPos] = []
        BlockSearch(self.view, self.terrain, entity, region, None, cells).run()
        return cells

    def clip(self, caster: Caster, start: Vec3, end: Vec3, budget: int) -> BlockHit | None:
        """Returns a ray's first hit on a block, a fluid or an obstacle."""
        hit = caster.cast(start, end, budget)
        return hit if self.obstacles is None else self.obstacles.clip(start, end, hit)

    def surface_height(self, x: int, z: int) -> int:
        """Returns one above a column's highest solid block or fluid, or the world's bottom."""
        for top in range(HEIGHT - 1, -HEIGHT, -16):
            if self.terrain is None or self.terrain.section(x, top, z) is not None:
                for y in range(top, top - 16, -1):
                    state = self.view.block_state(x, y, z)
                    if state.is_solid or not state.fluid.is_empty:
                        return y + 1
        return -HEIGHT


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Around(Colliders):
    """A move meets these. The entities are found once, the blocks for each region."""

    def __init__(self, level: Level, entity: Entity, others: list[VoxelShape]) -> None:
        self._level: Final = level
        self._entity: Final = entity
        self._others: Final = others

    def within(self, region: Aabb) -> list[VoxelShape]:
        return self._level.with_terrain(self._others, self._entity, region)
