"""`BlockGetter.clip`: the first block or fluid that a segment hits."""

from enum import Enum
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.column import Column
from horizon.blocks.behaviour.shape_rules.rule import exported_outline
from horizon.blocks.behaviour.shapes import collision_for, interaction_shape, outline_for
from horizon.blocks.fluids import fluid_shape
from horizon.blocks.registry.states import BlockState, FluidState, Rule
from horizon.blocks.view import BlockView
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.geometry.rays import DEFAULT_BUDGET, Budget, Walk, walk_ray
from horizon.geometry.segment import Segment
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import Vec3
from horizon.world.entities import Entity, context_of
from horizon.world.storage.kinds import COLLIDING, OUTLINED, WET
from horizon.world.storage.terrain import Terrain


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
_ANY: Final = ClipFluids.ANY
_WATER: Final = ClipFluids.WATER


@final
class _Target(Rule):
    """This is what a ray meets in one state. A shape that depends on its place is None."""

    def __init__(self, state: BlockState) -> None:
        data, fluid = state.block.data, state.fluid
        varies = data.outline_moves or "outline" in data.contextual
        self.collision: Final = state.cached_collision if state.has_fixed_collision else None
        self.outline: Final = None if varies else exported_outline(state, 0, 0)
        self.interaction: Final = interaction_shape(state)
        self.is_water: Final = (
            not fluid.is_empty and state.registry.fluid_tag("water") in fluid.tags
        )


_TARGETS: Final = Column[_Target]([], {"BlockBehaviour": _Target})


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
        self.terrain: Final = view if isinstance(view, Terrain) else None
        self.context: Final = context_of(entity)
        self.outlines: Final = shapes is _OUTLINE
        self.fluids: Final = fluids
        self._kind: Final[i64] = OUTLINED if self.outlines else COLLIDING

    def cast(self, start: Vec3, end: Vec3, budget: int = DEFAULT_BUDGET) -> BlockHit | None:
        """Returns the first hit, or None."""
        walk = walk_ray(start, end)
        if walk is None:
            return None
        left = Budget(budget)
        while self._reach_a_candidate(walk, left):
            hit = self._in_cell(start, end, walk.x, walk.y, walk.z)
            if hit is not None or not walk.advance():
                return hit
        return None

    def _reach_a_candidate(self, walk: Walk, left: Budget) -> bool:
        """Walks on to the first cell that may stop the ray, and says whether there is one."""
        while True:
            left.spend()
            if self._may_stop_in(walk.x, walk.y, walk.z):
                return True
            if not walk.advance():
                return False

    def _may_stop_in(self, x: i64, y: i64, z: i64) -> bool:
        terrain = self.terrain
        if terrain is None or terrain.holds(self._kind, x, y, z):
            return True
        return self.fluids is not _NONE and terrain.holds(WET, x, y, z)

    def _in_cell(self, start: Vec3, end: Vec3, x: i64, y: i64, z: i64) -> BlockHit | None:
        """The block wins a tie with its fluid."""
        state = self.view.block_state(x, y, z)
        if state.is_air:
            return None
        target, segment = _TARGETS.of(state), Segment.between(start, end)
        hit = _clip(self._shape(target, state, x, y, z), segment, x, y, z)
        if hit is not None:
            # A nearer hit on the interaction shape gives its face, but not its location.
            other = _clip(target.interaction, segment, x, y, z)
            if other is not None and _is_nearer(other, hit, start):
                hit = BlockHit(hit.location, other.direction, hit.pos, hit.inside)
        if self.fluids is not _NONE and self._picks(target, state.fluid):
            wet = _clip(fluid_shape(state.fluid, self.view, x, y, z), segment, x, y, z)
            if wet is not None and (hit is None or _is_nearer(wet, hit, start)):
                return wet
        return hit

    def _shape(self, target: _Target, state: BlockState, x: i64, y: i64, z: i64) -> VoxelShape:
        fixed = target.outline if self.outlines else target.collision
        if fixed is not None:
            return fixed
        if self.outlines:
            return outline_for(self.context, state, self.view, x, y, z)
        return collision_for(self.context, state, self.view, x, y, z)

    def _picks(self, target: _Target, fluid: FluidState) -> bool:
        if fluid.is_empty:
            return False
        if self.fluids is _WATER:
            return target.is_water
        return fluid.is_source or self.fluids is _ANY


def _clip(shape: VoxelShape, segment: Segment, x: i64, y: i64, z: i64) -> BlockHit | None:
    if shape.grid.empty:
        return None
    segment.forget()
    stopped = shape.stops(segment, float(x), float(y), float(z))
    return segment.hit(BlockPos(x, y, z)) if stopped else None


def _is_nearer(hit: BlockHit, than: BlockHit, start: Vec3) -> bool:
    return start.distance_to_sqr(hit.location) < start.distance_to_sqr(than.location)
