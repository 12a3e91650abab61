"""How much of its cell a fluid fills."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.registry.states import FluidState
from horizon.blocks.view import BlockView
from horizon.geometry.shape import BLOCK, VoxelShape, box
from horizon.java.floats import to_float
from horizon.java.integers import wrap_int

_BY_AMOUNT: Final = [box(0.0, 0.0, 0.0, 1.0, to_float(n / 9.0), 1.0) for n in range(10)]


def fluid_shape(fluid: FluidState, view: BlockView, x: i64, y: i64, z: i64) -> VoxelShape:
    """`FluidState.getShape`, as when first asked: the game then keeps that height for good."""
    return BLOCK if is_covered(fluid, view, x, y, z) else _BY_AMOUNT[fluid.amount]


def is_covered(fluid: FluidState, view: BlockView, x: i64, y: i64, z: i64) -> bool:
    """Whether the same fluid, still or flowing, is in the cell above."""
    return view.fluid_state(x, wrap_int(y + 1), z).family == fluid.family
