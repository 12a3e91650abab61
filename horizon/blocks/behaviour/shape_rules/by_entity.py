"""Shapes that depend on the entity that meets the block."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.column import Rows
from horizon.blocks.behaviour.shape_rules.rule import Shapes, exported_outline
from horizon.blocks.context import CollisionContext
from horizon.blocks.fluids import is_covered
from horizon.blocks.registry import names
from horizon.blocks.registry.properties import BOTTOM, DISTANCE, LEVEL
from horizon.blocks.support import column
from horizon.blocks.view import BlockView
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape, box
from horizon.java.floats import to_float

_SCAFFOLDING: Final = (
    column(16.0, 14.0, 16.0)
    | box(0.0, 0.0, 0.0, 0.125, 1.0, 0.125)
    | box(0.875, 0.0, 0.0, 1.0, 1.0, 0.125)
    | box(0.875, 0.0, 0.875, 1.0, 1.0, 1.0)
    | box(0.0, 0.0, 0.875, 0.125, 1.0, 1.0)
)
_SCAFFOLDING_FLOOR: Final = column(16.0, 0.0, 2.0)
_SNOW_THAT_CATCHES: Final = box(0.0, 0.0, 0.0, 1.0, to_float(0.9), 1.0)
_LAVA_UNDERFOOT: Final = column(16.0, 0.0, 8.0)


@final
class Liquid(Shapes):
    """Only a source of lava holds anything up, and only something like a strider."""

    def collision(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return EMPTY

    def collision_for(
        self, entity: CollisionContext, view: BlockView, x: i64, y: i64, z: i64
    ) -> VoxelShape:
        state = self.state
        if not (entity.walks_on_lava and state.get(LEVEL) == 0 and entity.is_above(y, 0.5)):
            return EMPTY
        lava = state.registry.fluid_tag("lava") in state.fluid.tags
        return _LAVA_UNDERFOOT if lava and not is_covered(state.fluid, view, x, y, z) else EMPTY


@final
class PowderSnow(Shapes):
    """It catches a long fall, and carries falling blocks and those who can walk on it."""

    def collision(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return EMPTY

    def collision_for(
        self, entity: CollisionContext, view: BlockView, x: i64, y: i64, z: i64
    ) -> VoxelShape:
        if entity.placing:
            return EMPTY
        if entity.fall_distance > 2.5:
            return _SNOW_THAT_CATCHES
        walking = entity.walks_on_powder_snow and entity.is_above(y, 1.0) and not entity.descending
        return BLOCK if entity.falling_block or walking else EMPTY


class PickedByItsItem(Shapes):
    """To someone who holds the block's item, its outline is the whole cell."""

    def outline(
        self, entity: CollisionContext | None, view: BlockView, x: i64, y: i64, z: i64
    ) -> VoxelShape:
        if entity is not None and names.qualified(entity.held_item) == self.state.block.name:
            return BLOCK
        return exported_outline(self.state, x, z)


@final
class Scaffolding(PickedByItsItem):
    """It is solid from above unless one descends, and a hanging one has a floor."""

    def collision(self, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return _SCAFFOLDING

    def collision_for(
        self, entity: CollisionContext, view: BlockView, x: i64, y: i64, z: i64
    ) -> VoxelShape:
        if entity.placing:
            return EMPTY
        if entity.is_above(y, 1.0) and not entity.descending:
            return _SCAFFOLDING
        hanging = self.state.get(DISTANCE) != 0 and self.state.get(BOTTOM)
        return _SCAFFOLDING_FLOOR if hanging and entity.is_above(y, 0.0) else EMPTY


ROWS: Final[Rows[Shapes]] = {
    "LightBlock": PickedByItsItem,
    "LiquidBlock": Liquid,
    "PowderSnowBlock": PowderSnow,
    "ScaffoldingBlock": Scaffolding,
}
