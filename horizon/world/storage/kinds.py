"""The kinds of block by which a section sums up its rows, so that a search can pass over the rest.

A state may be given a kind that it does not need. That costs time, and changes no answer.
"""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.column import Column
from horizon.blocks.registry.states import BlockState, Rule
from horizon.geometry.directions import X, Y, Z
from horizon.geometry.shape import EMPTY

COLLIDING: Final = 0
"""Some entity may collide with it."""
TALL: Final = 1
"""It collides above its own cell, and nowhere else outside it, as a fence does."""
WIDE: Final = 2
"""It may collide outside its own cell in some other way."""
OUTLINED: Final = 3
"""A crosshair may pick it."""
WET: Final = 4
"""It holds a fluid."""
ACTING: Final = 5
"""It may act on an entity that is inside it."""
KINDS: Final = 6


@final
class _Kinds(Rule):
    def __init__(self, state: BlockState) -> None:
        block = state.block
        is_empty = state.has_fixed_collision and state.cached_collision is EMPTY
        is_water = block.name == "minecraft:water"  # only lava holds a strider up
        self.bits: Final[i64] = (
            i64(not (is_empty or is_water)) << COLLIDING
            | i64(state.has_large_collision) << (TALL if _only_rises(state) else WIDE)
            | i64(not (state.is_air or is_water)) << OUTLINED
            | i64(not state.fluid.is_empty) << WET
            | i64(block.data.declared.get("entityInside") != "BlockBehaviour") << ACTING
        )


def _only_rises(state: BlockState) -> bool:
    shape = state.cached_collision
    if shape is None or not state.has_fixed_collision:
        return False
    lowest = min(shape.min_on(X), min(shape.min_on(Y), shape.min_on(Z)))
    return lowest >= 0.0 and max(shape.max_on(X), shape.max_on(Z)) <= 1.0


_KINDS: Final = Column[_Kinds]([], {"BlockBehaviour": _Kinds})


def kinds_of(state: BlockState) -> i64:
    """Returns a bit for each kind that the state is of."""
    return _KINDS.of(state).bits
