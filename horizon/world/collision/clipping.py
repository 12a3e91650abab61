"""`BlockGetter.clip`: the first block or fluid that a segment hits."""

from enum import Enum
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.shapes import collision_for, interaction_shape, outline_for
from horizon.blocks.fluids import fluid_shape
from horizon.blocks.registry.states import BlockState, FluidState
from horizon.blocks.view import BlockView
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.geometry.rays import DEFAULT_BUDGET, Budget, walk_ray
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import Vec3
from horizon.world.entities import Entity, context_of


class ClipShapes(Enum):
    """`ClipContext.Block` chooses what stops a projectile, or what a crosshair picks."""

    COLLIDER = "collider"
    OUTLINE = "outline"


class ClipFluids(Enum):
    """`ClipContext.Fluid` chooses which fluids stop a ray."""

    NONE = "none"
    SOURCE_ONLY = "source_only"
    ANY = "any"
    WATER = "water"


_OUTLINE: Final = ClipShapes.OUTLINE
_NONE: Final = ClipFluids.NONE


@final
@mypyc_attr(acyclic=True)
class Caster:
    """Casts any number of rays under one choice of shapes."""

    def __init__(
        self, view: BlockView, entity: Entity | None, shapes: ClipShapes, fluids: ClipFluids
    ) -> None:
        if not (isinstance(shapes, ClipShapes) and isinstance(fluids, ClipFluids)):
            raise TypeError("a ray takes a ClipShapes, then a ClipFluids")  # as when compiled
        self.view: Final = view
        self.context: Final = context_of(entity)
        self.outlines: Final = shapes is _OUTLINE
        self.fluids: Final = fluids

    def cast(self, start: Vec3, end: Vec3, budget: int = DEFAULT_BUDGET) -> BlockHit | None:
        """Returns the first hit, or None."""
        walk, left = walk_ray(start, end), Budget(budget)
        while walk is not None:
            left.spend()
            x, y, z = walk.x, walk.y, walk.z
            state = self.view.block_state(x, y, z)
            if not state.is_air:
                hit = self._in_cell(state, start, end, x, y, z)
                if hit is not None:
                    return hit
            if not walk.advance():
                break
        return None

    def _in_cell(
        self, state: BlockState, start: Vec3, end: Vec3, x: i64, y: i64, z: i64
    ) -> BlockHit | None:
        """The block wins a tie with its fluid."""
        pos = BlockPos(x, y, z)
        hit = self._shape(state, x, y, z).clip(start, end, pos)
        if hit is not None:
            # A nearer hit on the interaction shape gives its face, but not its location.
            other = interaction_shape(state).clip(start, end, pos)
            if other is not None and _is_nearer(other, hit, start):
                hit = BlockHit(hit.location, other.direction, pos, hit.inside)
        if self.fluids is not _NONE and self._picks(state):
            wet = fluid_shape(state.fluid, self.view, x, y, z).clip(start, end, pos)
            if wet is not None and (hit is None or _is_nearer(wet, hit, start)):
                return wet
        return hit

    def _shape(self, state: BlockState, x: i64, y: i64, z: i64) -> VoxelShape:
        if self.outlines:
            return outline_for(self.context, state, self.view, x, y, z)
        fixed = state.cached_collision
        if fixed is not None and state.has_fixed_collision:
            return fixed
        return collision_for(self.context, state, self.view, x, y, z)

    def _picks(self, state: BlockState) -> bool:
        fluid: FluidState = state.fluid
        if fluid.is_empty:
            return False
        if self.fluids is ClipFluids.WATER:
            return state.registry.fluid_tag("water") in fluid.tags
        return fluid.is_source or self.fluids is ClipFluids.ANY


def _is_nearer(hit: BlockHit, than: BlockHit, start: Vec3) -> bool:
    return start.distance_to_sqr(hit.location) < start.distance_to_sqr(than.location)
