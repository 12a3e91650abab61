"""The column of motion: what a block means to an entity that moves on it or through it."""

from typing import Final, final

from horizon.blocks.behaviour.column import Column, Rows, shared
from horizon.blocks.registry.properties import flag
from horizon.blocks.registry.states import BlockState, Rule
from horizon.blocks.support import is_full_block
from horizon.java.floats import to_float
from horizon.versions import at_least

_OPEN: Final = flag("open")


@final
class _Bounce(Rule):
    """One version of `updateEntityMovementAfterFallOn`: the share of a fall that is turned back."""

    def __init__(self, share: float) -> None:
        self.share: Final = to_float(share)


_BOUNCE_ROWS: Final[Rows[_Bounce]] = {
    "Block": shared(_Bounce(0.0)),
    "BedBlock": shared(_Bounce(0.66)),
    "SlimeBlock": shared(_Bounce(1.0)),
}
_BOUNCES: Final = Column[_Bounce](["updateEntityMovementAfterFallOn"], _BOUNCE_ROWS)


@final
class Material:
    """The part of a block's motion that exports of the first format cannot give."""

    def __init__(self, state: BlockState) -> None:
        block, registry = state.block, state.registry
        data = block.motion
        self.friction = to_float(data.friction)
        self.speed_factor = to_float(data.speed_factor)
        self.jump_factor = to_float(data.jump_factor)
        if at_least(registry.minecraft, "26.3"):
            self.bounce = to_float(data.bounce_restitution)
            self.suppresses_bounce = state in registry.tag("suppresses_bounce")
            self.blocks_flow = state in registry.tag("blocks_fluid_flow")
            smothers = state in registry.tag("causes_suffocation")
        else:
            self.bounce = _BOUNCES.of(state).share
            self.suppresses_bounce = False
            self.blocks_flow = smothers = _blocks_motion(state)
        # A shulker box also has to be shut, which only its block entity knows.
        own = block.data.suffocates
        self.suffocates = smothers and _is_full_cube(state) if own is None else own[state.place]


def _blocks_motion(state: BlockState) -> bool:
    block = state.block
    return state.is_solid and not (block.is_a("WebBlock") or block.is_a("BambooSaplingBlock"))


def _is_full_cube(state: BlockState) -> bool:
    shape = state.cached_collision
    return shape is not None and is_full_block(shape)


@final
class BlockMotion(Rule):
    """All that a tick asks of one state, looked up once."""

    def __init__(self, state: BlockState) -> None:
        block, fluid, registry = state.block, state.fluid, state.registry
        self.state: Final = state
        self.is_fence = state in registry.tag("fences")
        self.is_wall_or_gate = state in registry.tag("walls") or block.is_a("FenceGateBlock")
        self.is_ice = block.is_a("IceBlock")
        self.is_ladder = block.is_a("LadderBlock")
        self.is_open_trapdoor = block.is_a("TrapDoorBlock") and state.get(_OPEN)
        self.is_scaffolding = block.is_a("ScaffoldingBlock")
        self.is_end_portal = block.is_a("EndPortalBlock") or block.is_a("EndGatewayBlock")
        self.climbable = state in registry.tag("climbable")
        self.lets_gliders_through = state in registry.tag("can_glide_through")
        self.breaks_fall = state in registry.tag("fall_damage_resetting")

        self.has_fluid = not fluid.is_empty
        self.is_water = registry.fluid_tag("water") in fluid.tags
        self.is_open_water = self.is_water and (
            block.is_a("LiquidBlock") or block.is_a("BubbleColumnBlock")
        )
        self.is_source = fluid.is_source
        self.is_falling = "falling=true" in fluid.name
        self.fluid_height = to_float(fluid.amount / 9.0)
        self._material: Material | None = None

    @property
    def material(self) -> Material:
        """This is its friction and the like, which an old export is refused for only now."""
        material = self._material
        if material is None:
            material = self._material = Material(self.state)
        return material


MOTION: Final = Column[BlockMotion]([], {"BlockBehaviour": BlockMotion})
