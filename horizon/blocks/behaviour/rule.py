"""What every rule is made of: a place in the world, and the reads that can be made from it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.shapes import collision_face_full_at, sturdy_at
from horizon.blocks.errors import ViewError
from horizon.blocks.registry.states import BlockState, FluidState, Registry
from horizon.blocks.support import FULL
from horizon.blocks.view import BlockView
from horizon.geometry.directions import EAST, NORTH, SOUTH, WEST, step_x, step_y, step_z
from horizon.java.integers import wrap_int

HERE: Final = -1
"""No direction: the place itself."""

HORIZONTAL: Final = bytes([NORTH, EAST, SOUTH, WEST])
"""`Direction.Plane.HORIZONTAL`, whose order is not that of `Direction`."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Site:
    """A position in a view. Each method looks one step towards `side`, wrapping at 32 bits."""

    def __init__(self, registry: Registry, view: BlockView, x: i64, y: i64, z: i64) -> None:
        self.registry: Final = registry
        self.view: Final = view
        self.x: Final = x
        self.y: Final = y
        self.z: Final = z

    def at(self, side: i64) -> tuple[i64, i64, i64]:
        return (
            wrap_int(self.x + step_x(side)),
            wrap_int(self.y + step_y(side)),
            wrap_int(self.z + step_z(side)),
        )

    def beside(self, side: i64) -> "Site":
        x, y, z = self.at(side)
        return Site(self.registry, self.view, x, y, z)

    def block(self, side: i64) -> BlockState:
        x, y, z = self.at(side)
        state = self.view.block_state(x, y, z)
        if state.registry is not self.registry:
            raise ViewError(
                f"{state} at {x} {y} {z} is from another registry than the block being tested; "
                "load one registry and use it for both"
            )
        return state

    def fluid(self, side: i64) -> FluidState:
        x, y, z = self.at(side)
        return self.view.fluid_state(x, y, z)

    def brightness(self) -> int:
        return self.view.brightness(self.x, self.y, self.z)

    def sturdy(self, state: BlockState, side: i64, kind: i64 = FULL) -> bool:
        """Whether a state that was read at `side` has a sturdy face looking back here."""
        x, y, z = self.at(side)
        return sturdy_at(state, self.view, x, y, z, side ^ 1, kind)

    def covers(self, state: BlockState, side: i64, face: i64) -> bool:
        """`MultifaceBlock.canAttachTo`: that face is full in its support or its collision shape."""
        x, y, z = self.at(side)
        if sturdy_at(state, self.view, x, y, z, face, FULL):
            return True
        return collision_face_full_at(state, self.view, x, y, z, face)


class Rule:
    """Bound to one state, so whatever follows from its properties is already settled."""

    def survives(self, site: Site) -> bool:
        raise NotImplementedError
