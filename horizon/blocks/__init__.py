"""The block registry, and each state's shapes, support and survival."""

from horizon.blocks.behaviour.shapes import (
    block_offset,
    collision_shape,
    is_face_sturdy,
    piston_shape,
    support_shape,
)
from horizon.blocks.behaviour.survival import Explanation, can_survive, explain
from horizon.blocks.block_entities import MovingPiston, ShulkerBox
from horizon.blocks.errors import (
    BlocksError,
    RegistryError,
    UnknownBehaviourError,
    UnknownNameError,
    ViewError,
)
from horizon.blocks.registry.importer import bundled_registry, load_registry, sample_registry
from horizon.blocks.registry.states import Block, BlockState, FluidState, Registry, Tag
from horizon.blocks.support import SupportType, is_full_block, is_supporting
from horizon.blocks.view import BlockView

__all__ = [
    "Block",
    "BlockState",
    "BlockView",
    "BlocksError",
    "Explanation",
    "FluidState",
    "MovingPiston",
    "Registry",
    "RegistryError",
    "ShulkerBox",
    "SupportType",
    "Tag",
    "UnknownBehaviourError",
    "UnknownNameError",
    "ViewError",
    "block_offset",
    "bundled_registry",
    "can_survive",
    "collision_shape",
    "explain",
    "is_face_sturdy",
    "is_full_block",
    "is_supporting",
    "load_registry",
    "piston_shape",
    "sample_registry",
    "support_shape",
]
