"""The world as blocks see it."""

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.errors import ViewError
from horizon.blocks.registry.states import BlockState, FluidState
from horizon.geometry.directions import Direction


@mypyc_attr(allow_interpreted_subclasses=True)
class BlockView:
    """Subclass this over your own data. Whatever a method raises reaches the caller unchanged.

    Reads come in the game's order, with its repeats.
    """

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        """`getBlockState`: the state of the block there."""
        raise ViewError(f"{type(self).__name__} must define block_state(x, y, z)")

    def fluid_state(self, x: i64, y: i64, z: i64) -> FluidState:
        """`getFluidState`. By default, the fluid of the block there."""
        return self.block_state(x, y, z).fluid

    def block_entity(self, x: i64, y: i64, z: i64) -> object:
        """`getBlockEntity`. Only a `ShulkerBox` or a `MovingPiston` matters. By default, None."""
        return None

    def brightness(self, x: i64, y: i64, z: i64) -> int:
        """`getRawBrightness(pos, 0)`, from 0 to 15. Crops and mushrooms ask for it."""
        raise ViewError(
            f"this block needs light: {type(self).__name__} must define brightness(x, y, z)"
        )

    def is_chunk_loaded(self, chunk_x: i64, chunk_z: i64) -> bool:
        """Nothing collides with a chunk that is not loaded. By default, every chunk is."""
        return True

    def piston_exclusion(self) -> Direction | None:
        """The game's `NOCLIP`: while a piston pushes an entity, the direction of that push."""
        return None
