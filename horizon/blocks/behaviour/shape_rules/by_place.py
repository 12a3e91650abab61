"""Shapes that depend on where the block stands, or on its block entity."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.column import Rows
from horizon.blocks.behaviour.shape_rules.rule import Shapes
from horizon.blocks.block_entities import ShulkerBox
from horizon.blocks.context import CollisionContext
from horizon.blocks.offsets import offset_at
from horizon.blocks.registry.properties import FACING, THICKNESS, VERTICAL_DIRECTION, Thickness
from horizon.blocks.registry.states import BlockState
from horizon.blocks.support import column
from horizon.blocks.view import BlockView
from horizon.geometry.directions import Direction
from horizon.geometry.shape import BLOCK, VoxelShape, box, shape_of

_BAMBOO: Final = column(3.0, 0.0, 16.0)
_HANGING_TIP: Final = column(6.0, 5.0, 16.0)
_SPELEOTHEMS: Final = {
    Thickness.TIP_MERGE: column(6.0, 0.0, 16.0),
    Thickness.TIP: column(6.0, 0.0, 11.0),
    Thickness.FRUSTUM: column(8.0, 0.0, 16.0),
    Thickness.MIDDLE: column(10.0, 0.0, 16.0),
    Thickness.BASE: column(12.0, 0.0, 16.0),
}
_SHULKER_FLOORS: Final = {  # by the direction in which the box opens
    Direction.DOWN: box(0.0, 0.9375, 0.0, 1.0, 1.0, 1.0),
    Direction.UP: box(0.0, 0.0, 0.0, 1.0, 0.0625, 1.0),
    Direction.NORTH: box(0.0, 0.0, 0.9375, 1.0, 1.0, 1.0),
    Direction.SOUTH: box(0.0, 0.0, 0.0, 1.0, 1.0, 0.0625),
    Direction.WEST: box(0.9375, 0.0, 0.0, 1.0, 1.0, 1.0),
    Direction.EAST: box(0.0, 0.0, 0.0, 0.0625, 1.0, 1.0),
}


@final
class Shifted(Shapes):
    """One shape, moved by the offset of the block's position."""

    def __init__(self, state: BlockState, shape: VoxelShape) -> None:
        super().__init__(state)
        self.shape: Final = shape

    def collision(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return self.shape.move(offset_at(self.state, x, z))


def _speleothem(state: BlockState) -> Shapes:
    thickness = state.get(THICKNESS)
    hanging_tip = thickness is Thickness.TIP and state.get(VERTICAL_DIRECTION) is Direction.DOWN
    return Shifted(state, _HANGING_TIP if hanging_tip else _SPELEOTHEMS[thickness])


@final
class Shulker(Shapes):
    """It grows as its lid opens, and until that has closed only its floor gives support."""

    def collision(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        shulker = view.block_entity(x, y, z)
        if isinstance(shulker, ShulkerBox):
            return shape_of(shulker.bounding_box(self.state.get(FACING)))
        return BLOCK

    def support(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        shulker = view.block_entity(x, y, z)
        if isinstance(shulker, ShulkerBox) and shulker.status != "closed":
            return _SHULKER_FLOORS[self.state.get(FACING)]
        return BLOCK

    def outline(
        self, entity: CollisionContext | None, view: BlockView, x: i64, y: i64, z: i64
    ) -> VoxelShape:
        return self.collision(view, x, y, z)


ROWS: Final[Rows[Shapes]] = {
    "BambooStalkBlock": lambda state: Shifted(state, _BAMBOO),
    "PointedDripstoneBlock": _speleothem,
    "ShulkerBoxBlock": Shulker,
    "SpeleothemBlock": _speleothem,
}
