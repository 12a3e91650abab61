"""A place in the world, and the reads that a rule can make from it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.shapes import collision_at, collision_face_full_at, sturdy_at
from horizon.blocks.errors import ViewError
from horizon.blocks.registry.states import BlockState, FluidState, Registry
from horizon.blocks.support import SupportType
from horizon.blocks.view import BlockView
from horizon.geometry.directions import Direction, step_x, step_y, step_z
from horizon.geometry.shape import VoxelShape
from horizon.java.integers import wrap_int


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Site:
    """A position in a view. A method with a `side` looks one step that way, wrapping at 32 bits.

    Rules speak in enums, and this class turns them into the integers of the hot loops.
    """

    def __init__(self, registry: Registry, view: BlockView, x: i64, y: i64, z: i64) -> None:
        self.registry: Final = registry
        self.view: Final = view
        self.x = x
        self.y = y
        self.z = z

    def move_to(self, x: i64, y: i64, z: i64) -> None:
        """Lets a batch use one site for all of its questions. No rule may call this."""
        self.x, self.y, self.z = x, y, z

    def _towards(self, side: i64) -> tuple[i64, i64, i64]:
        return (
            wrap_int(self.x + step_x(side)),
            wrap_int(self.y + step_y(side)),
            wrap_int(self.z + step_z(side)),
        )

    def beside(self, side: Direction) -> "Site":
        """The neighbouring site."""
        x, y, z = self._towards(side)
        return Site(self.registry, self.view, x, y, z)

    def block(self, side: Direction) -> BlockState:
        """Reads the neighbour's state."""
        x, y, z = self._towards(side)
        state = self.view.block_state(x, y, z)
        if state.registry is not self.registry:
            raise ViewError(
                f"{state} at {x} {y} {z} is from another registry than the block being tested; "
                "load one registry and use it for both"
            )
        return state

    def fluid(self, side: Direction) -> FluidState:
        """Reads the neighbour's fluid."""
        x, y, z = self._towards(side)
        return self.view.fluid_state(x, y, z)

    def fluid_here(self) -> FluidState:
        """Reads the fluid at the site itself."""
        return self.view.fluid_state(self.x, self.y, self.z)

    def brightness(self) -> int:
        """Reads the light at the site itself."""
        return self.view.brightness(self.x, self.y, self.z)

    def sturdy(
        self, state: BlockState, side: Direction, kind: SupportType = SupportType.FULL
    ) -> bool:
        """Whether a state that was read at `side` has a sturdy face looking back here."""
        way: i64 = side
        x, y, z = self._towards(way)
        return sturdy_at(state, self.view, x, y, z, way ^ 1, kind)

    def collision(self, state: BlockState, side: Direction) -> VoxelShape:
        """The collision shape of a state that was read at `side`."""
        x, y, z = self._towards(side)
        return collision_at(state, self.view, x, y, z)

    def has_full_face(self, state: BlockState, side: Direction, face: Direction) -> bool:
        """Whether that face is full in the collision shape of a state that was read at `side`."""
        x, y, z = self._towards(side)
        return collision_face_full_at(state, self.view, x, y, z, face)

    def can_attach(self, state: BlockState, side: Direction, face: Direction) -> bool:
        """`MultifaceBlock.canAttachTo`: that face is full in its support or its collision shape."""
        x, y, z = self._towards(side)
        if sturdy_at(state, self.view, x, y, z, face, SupportType.FULL):
            return True
        return collision_face_full_at(state, self.view, x, y, z, face)
