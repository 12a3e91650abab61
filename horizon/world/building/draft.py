"""Changed blocks, laid over a view that itself stays as it is."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import BlockState, FluidState
from horizon.blocks.view import BlockView


@final
class Draft(BlockView):
    """It reads as `base` would after the changes in `states`. Light never changes."""

    def __init__(self, base: BlockView) -> None:
        self.base: Final = base
        self.states: Final[dict[tuple[int, int, int], BlockState]] = {}

    def _changed(self, x: i64, y: i64, z: i64) -> BlockState | None:
        return self.states.get((x, y, z)) if self.states else None

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        state = self._changed(x, y, z)
        return self.base.block_state(x, y, z) if state is None else state

    def fluid_state(self, x: i64, y: i64, z: i64) -> FluidState:
        state = self._changed(x, y, z)
        return self.base.fluid_state(x, y, z) if state is None else state.fluid

    def block_entity(self, x: i64, y: i64, z: i64) -> object:
        state = self._changed(x, y, z)
        kept = state is None or state.block is self.base.block_state(x, y, z).block
        return self.base.block_entity(x, y, z) if kept else None

    def brightness(self, x: i64, y: i64, z: i64) -> int:
        return self.base.brightness(x, y, z)
