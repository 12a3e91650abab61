"""A state's collision and support shapes when no entity is involved.

Most are cached in the registry. The rest come from one of the families below, chosen by the game
class that declares the block's shapes. There is no fallback.
"""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.block_entities import MovingPiston, ShulkerBox
from horizon.blocks.errors import UnknownBehaviourError, ViewError
from horizon.blocks.offsets import offset_at
from horizon.blocks.registry.states import Block, BlockState
from horizon.blocks.support import FULL, SupportType, column, is_supporting
from horizon.blocks.view import BlockView
from horizon.geometry.directions import DIRECTIONS, Direction
from horizon.geometry.positions import BlockPos
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape, box, shape_of
from horizon.geometry.vec3 import Vec3

MAX_NESTED_PISTONS: Final = 32

_BAMBOO: Final = column(3.0, 0.0, 16.0)
_SPELEOTHEMS: Final = {
    "tip_merge": column(6.0, 0.0, 16.0),
    "up": column(6.0, 0.0, 11.0),
    "down": column(6.0, 5.0, 16.0),
    "frustum": column(8.0, 0.0, 16.0),
    "middle": column(10.0, 0.0, 16.0),
    "base": column(12.0, 0.0, 16.0),
}
SCAFFOLDING: Final = (
    column(16.0, 14.0, 16.0)
    | box(0.0, 0.0, 0.0, 0.125, 1.0, 0.125)
    | box(0.875, 0.0, 0.0, 1.0, 1.0, 0.125)
    | box(0.875, 0.0, 0.875, 1.0, 1.0, 1.0)
    | box(0.0, 0.0, 0.875, 0.125, 1.0, 1.0)
)
_SHULKER_FLOORS: Final = [  # by the direction in which the box opens
    box(0.0, 0.9375, 0.0, 1.0, 1.0, 1.0),
    box(0.0, 0.0, 0.0, 1.0, 0.0625, 1.0),
    box(0.0, 0.0, 0.9375, 1.0, 1.0, 1.0),
    box(0.0, 0.0, 0.0, 1.0, 1.0, 0.0625),
    box(0.9375, 0.0, 0.0, 1.0, 1.0, 1.0),
    box(0.0, 0.0, 0.0, 0.0625, 1.0, 1.0),
]


class _Family:
    def collision(self, state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        raise NotImplementedError

    def support(self, state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return self.collision(state, view, x, y, z)


@final
class _Fixed(_Family):
    """Uncached only because it depends on the entity."""

    def __init__(self, shape: VoxelShape) -> None:
        self.shape: Final = shape

    def collision(self, state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return self.shape


@final
class _Bamboo(_Family):
    def collision(self, state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return _BAMBOO.move(offset_at(state, x, z))


@final
class _Speleothem(_Family):
    def collision(self, state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        thickness = state["thickness"]
        shape = _SPELEOTHEMS[state["vertical_direction"] if thickness == "tip" else thickness]
        return shape.move(offset_at(state, x, z))


@final
class _Shulker(_Family):
    def collision(self, state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        entity = view.block_entity(x, y, z)
        if isinstance(entity, ShulkerBox):
            return shape_of(entity.bounding_box(state.direction()))
        return BLOCK

    def support(self, state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        entity = view.block_entity(x, y, z)
        if isinstance(entity, ShulkerBox) and entity.status != "closed":
            return _SHULKER_FLOORS[state.direction()]
        return BLOCK


@final
class _Piston(_Family):
    def collision(self, state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
        return _piston_at(view, x, y, z, 0)


_FAMILIES: Final[dict[str, _Family]] = {
    "BambooStalkBlock": _Bamboo(),
    "MovingPistonBlock": _Piston(),
    "PointedDripstoneBlock": _Speleothem(),
    "PowderSnowBlock": _Fixed(EMPTY),
    "ScaffoldingBlock": _Fixed(SCAFFOLDING),
    "ShulkerBoxBlock": _Shulker(),
    "SpeleothemBlock": _Speleothem(),
}


def shape_class(block: Block) -> str:
    """The most derived game class that declares any of the block's shapes."""
    data = block.data
    owners = [
        data.declared.get(each)
        for each in ("getShape", "getCollisionShape", "getBlockSupportShape")
    ]
    return next((name for name in data.classes if name in owners), "no class")


def unknown_shape(block: Block) -> UnknownBehaviourError:
    return UnknownBehaviourError(
        f"the shape of {block} depends on the world or the entity through {shape_class(block)}, "
        "which Horizon does not implement; please report it"
    )


def _family(block: Block) -> _Family:
    family = block.dynamic_shapes
    if not isinstance(family, _Family):
        if shape_class(block) not in _FAMILIES:
            raise unknown_shape(block)
        family = block.dynamic_shapes = _FAMILIES[shape_class(block)]
    return family


def _piston_at(view: BlockView, x: i64, y: i64, z: i64, depth: i64) -> VoxelShape:
    entity = view.block_entity(x, y, z)
    return _piston(entity, view, x, y, z, depth) if isinstance(entity, MovingPiston) else EMPTY


def _piston(
    piston: MovingPiston, view: BlockView, x: i64, y: i64, z: i64, depth: i64
) -> VoxelShape:
    base = piston.stationary_state()
    stationary = EMPTY if base is None else collision_at(base, view, x, y, z)
    if piston.progress < 1.0 and view.piston_exclusion() is piston.movement_direction:
        return stationary
    state = piston.moving_state()
    if state.cached_collision is not None or not isinstance(_family(state.block), _Piston):
        moving = collision_at(state, view, x, y, z)
    elif depth < MAX_NESTED_PISTONS:
        moving = _piston_at(view, x, y, z, depth + 1)
    else:  # the game overflows its stack
        raise ViewError(f"the piston at {x} {y} {z} moves a moving piston without end; fix `moved`")
    return stationary | moving.move(piston.offset_for(piston.progress))


def collision_at(state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
    cached = state.cached_collision
    return cached if cached is not None else _family(state.block).collision(state, view, x, y, z)


def support_at(state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
    cached = state.cached_support
    return cached if cached is not None else _family(state.block).support(state, view, x, y, z)


def sturdy_at(
    state: BlockState, view: BlockView, x: i64, y: i64, z: i64, side: i64, kind: i64
) -> bool:
    faces = state.support_faces
    if faces is not None:
        return faces.supports(side, kind)
    return is_supporting(support_at(state, view, x, y, z), DIRECTIONS[side], kind)


def collision_face_full_at(
    state: BlockState, view: BlockView, x: i64, y: i64, z: i64, side: i64
) -> bool:
    faces = state.collision_faces
    if faces is not None:
        return faces.supports(side, FULL)
    return is_supporting(collision_at(state, view, x, y, z), DIRECTIONS[side])


def collision_shape(state: BlockState, view: BlockView, pos: BlockPos) -> VoxelShape:
    """`getCollisionShape(level, pos)`, relative to the block."""
    return collision_at(state, view, pos.x, pos.y, pos.z)


def support_shape(state: BlockState, view: BlockView, pos: BlockPos) -> VoxelShape:
    """`getBlockSupportShape`, relative to the block."""
    return support_at(state, view, pos.x, pos.y, pos.z)


def is_face_sturdy(
    state: BlockState,
    view: BlockView,
    pos: BlockPos,
    side: Direction,
    kind: SupportType = SupportType.FULL,
) -> bool:
    """`isFaceSturdy`."""
    return sturdy_at(state, view, pos.x, pos.y, pos.z, side, kind)


def piston_shape(piston: MovingPiston, view: BlockView, pos: BlockPos) -> VoxelShape:
    """`PistonMovingBlockEntity.getCollisionShape`."""
    return _piston(piston, view, pos.x, pos.y, pos.z, 0)


def block_offset(state: BlockState, pos: BlockPos) -> Vec3:
    """`getOffset`."""
    return offset_at(state, pos.x, pos.z)
