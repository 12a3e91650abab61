"""The small questions, turns and properties in which the rules of several families speak."""

from enum import Enum, IntEnum, auto
from typing import Final

from horizon.blocks.behaviour.shapes import collision_at, sturdy_at
from horizon.blocks.behaviour.site import Site
from horizon.blocks.behaviour.survival import SURVIVAL
from horizon.blocks.registry.properties import FACING, WATERLOGGED, choice, flag, number
from horizon.blocks.registry.states import Block, BlockState, FluidState
from horizon.blocks.support import SupportType, is_full_block
from horizon.geometry.directions import HORIZONTAL, Axis, Direction, axis_of, opposite


class WallSide(IntEnum):
    """This says how high a wall or a moss carpet reaches on one side."""

    NONE = auto()
    LOW = auto()
    TALL = auto()


class SlabType(Enum):
    """This says which part of its cell a slab fills."""

    TOP = auto()
    BOTTOM = auto()
    DOUBLE = auto()


AGE: Final = number("age")
ATTACHED: Final = flag("attached")
AXIS: Final = choice("axis", Axis)
POWERED: Final = flag("powered")
ROTATION: Final = number("rotation")
SLAB_TYPE: Final = choice("type", SlabType)
WALL_SIDE: Final = {side: choice(side.name.lower(), WallSide) for side in HORIZONTAL}

VERTICAL: Final = [Direction.DOWN, Direction.UP]
WATER: Final = "minecraft:water"
WATER_DELAY: Final = 5

_CLOCKWISE: Final = {side: HORIZONTAL[(i + 1) % 4] for i, side in enumerate(HORIZONTAL)}


def clockwise(side: Direction) -> Direction:
    """`getClockWise` turns a horizontal direction to the right."""
    return _CLOCKWISE[side]


def counterclockwise(side: Direction) -> Direction:
    """`getCounterClockWise` turns a horizontal direction to the left."""
    return opposite(_CLOCKWISE[side])


def is_vertical(side: Direction) -> bool:
    """Says whether the direction is up or down."""
    return side is Direction.UP or side is Direction.DOWN


def in_line(one: Direction, other: Direction) -> bool:
    """Says whether two directions run along the same axis."""
    return axis_of(one) == axis_of(other)


def behind(state: BlockState) -> Direction:
    """Returns the side opposite to the one that the state faces."""
    return opposite(state.get(FACING))


def default_of(name: str, like: BlockState) -> BlockState:
    """Returns the default state of a named block, from the registry of another state."""
    return like.registry.block(name).default


def is_named(state: BlockState, name: str) -> bool:
    """Says whether the state is of the block with that qualified name."""
    return state.block.name == name


def with_properties_of(block: Block, source: BlockState) -> BlockState:
    """`withPropertiesOf` gives the block's state that shares what it can with `source`."""
    words = source.properties
    return block.default.changed({key: words[key] for key in words if key in block.data.properties})


def state_at(site: Site) -> BlockState:
    """Reads the state at the site itself."""
    return site.view.block_state(site.x, site.y, site.z)


def survives(state: BlockState, site: Site) -> bool:
    """`canSurvive` says whether the state would stay at the site."""
    return SURVIVAL.of(state).survives(site)


def is_sturdy(state: BlockState, site: Site, face: Direction) -> bool:
    """`isFaceSturdy` says whether that face of a state at the site itself gives full support."""
    return sturdy_at(state, site.view, site.x, site.y, site.z, face, SupportType.FULL)


def fills_cell(state: BlockState, site: Site) -> bool:
    """`isCollisionShapeFullBlock` says whether the state is a whole cube at the site."""
    return is_full_block(collision_at(state, site.view, site.x, site.y, site.z))


def is_water(fluid: FluidState) -> bool:
    """Says whether the fluid is water, still or flowing."""
    return WATER in fluid.tags


def is_full_of_water(fluid: FluidState) -> bool:
    """Says whether water fills the cell, as a source or a fall does."""
    return is_water(fluid) and fluid.amount == 8


def waterlogged_at(state: BlockState, site: Site) -> BlockState:
    """Returns the state, waterlogged if the site holds a source of water."""
    return state.with_value(WATERLOGGED, site.fluid_here().type == WATER)
