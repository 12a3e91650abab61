"""What every shape rule is."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.behaviour.column import not_implemented
from horizon.blocks.context import CollisionContext
from horizon.blocks.offsets import offset_at
from horizon.blocks.registry.states import BlockState, Rule
from horizon.blocks.view import BlockView
from horizon.geometry.shape import VoxelShape

SHAPE_METHODS: Final = ["getShape", "getCollisionShape", "getBlockSupportShape"]


class Shapes(Rule):
    """The shapes of one state. Only those that the export could not hold are asked for."""

    def __init__(self, state: BlockState) -> None:
        self.state: Final = state

    def collision(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        """`getCollisionShape`, with no entity."""
        raise not_implemented(self.state.block, SHAPE_METHODS)

    def support(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        """`getBlockSupportShape`: what holds other blocks up, by default the collision shape."""
        return self.collision(view, x, y, z)

    def collision_for(
        self, entity: CollisionContext, view: BlockView, x: i64, y: i64, z: i64
    ) -> VoxelShape:
        """`getCollisionShape`, as the entity meets it."""
        return self.collision(view, x, y, z)

    def outline(
        self, entity: CollisionContext | None, view: BlockView, x: i64, y: i64, z: i64
    ) -> VoxelShape:
        """`getShape`, which a crosshair picks."""
        raise not_implemented(self.state.block, SHAPE_METHODS)


def exported_outline(state: BlockState, x: i64, z: i64) -> VoxelShape:
    """The outline that the export holds, shifted if the block's offset moves it."""
    data = state.block.data
    shape = state.registry.shapes[data.outline[state.place]]
    return shape.move(offset_at(state, x, z)) if data.outline_moves else shape
