"""The view through which rules read. It notes each read, and supposes what the file lacks."""

from horizon.audit.cells import Cells
from horizon.blocks.registry.states import BlockState
from horizon.blocks.view import BlockView
from horizon.formats.anvil import Save
from horizon.formats.chunks import Position
from horizon.formats.palette import MISSING

# Each kind of thing that is not known is supposed in two ways. These are bits of one number.
BLOCKS = 1
"""A missing or unknown block is supposed to be air, and with this bit stone."""
LIGHT = 2
"""Light that is not stored is supposed to be 0, and with this bit 15."""
DOUBTS = 4
"""A doubtful block is supposed to have gone, and with this bit to stay."""


def left_behind(state: BlockState) -> BlockState:
    """Returns what is in a cell once its block has gone."""
    name = "minecraft:air" if state.fluid.is_empty else "minecraft:water"
    return state.registry.blocks[name].default


class Probe(BlockView):
    """`start` begins a question, after which the attributes say what its answer rests on."""

    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        self.as_saved = False
        """While this is true, it shows the file without what cascades have done."""
        self.without: set[Position] = set()
        """It shows these cells as air."""
        self.supposing = 0
        self._states = cells.file.palette.states
        registry = cells.file.palette.registry
        self._supposed_blocks = [registry.block(name).default for name in ("air", "stone")]
        self.start((0, 0, 0))

    def start(self, subject: Position) -> None:
        """Forgets what was read, before a question about the block at that position."""
        self.subject = subject
        self.reads: dict[Position, BlockState] = {}
        """This has the cells in the order of their first reading."""
        self.last_read = subject
        self.light: int | None = None
        self.read_more_than_states = False
        self.supposed = 0
        self.lack = ""
        """This says in words what was supposed first."""

    def block_state(self, x: int, y: int, z: int) -> BlockState:
        place, cells = (x, y, z), self.cells
        state = None if self.as_saved else cells.changed.get(place)
        if state is None:
            state = self._state_of(cells.code(place), y)
        if place != self.subject:
            self.last_read = place
            if place in self.without:
                state = self._supposed_blocks[0]
            elif not self.as_saved and place in cells.doubtful:
                stays = self._suppose(DOUBTS, cells.doubtful[place])
                state = state if stays else left_behind(state)
        self.reads[place] = state
        return state

    def block_entity(self, x: int, y: int, z: int) -> object:
        self.read_more_than_states = True
        chunk = self.cells.chunk((x >> 4, z >> 4))
        return chunk and chunk.block_entity((x, y, z), lambda code: self._state_of(code, y))

    def brightness(self, x: int, y: int, z: int) -> int:
        self.read_more_than_states = True
        chunk = self.cells.chunk((x >> 4, z >> 4))
        if chunk is None or chunk.light is None:
            return 15 if self._suppose(LIGHT, "light, which the file does not store") else 0
        self.light = chunk.light.at(x, y, z)
        return self.light

    def _state_of(self, code: int, y: int) -> BlockState:
        state = self._states[code]
        if state is not None:
            return state
        if code != MISSING:
            lack = "an unknown block"
        elif isinstance(self.cells.file, Save):
            lack = "a chunk that is unfinished, absent or unreadable"
        elif y < self.subject[1]:
            lack = "the ground under the schematic"
        else:
            lack = "what is around the schematic"
        return self._supposed_blocks[self._suppose(BLOCKS, lack)]

    def _suppose(self, kind: int, lack: str) -> bool:
        self.supposed |= kind
        self.lack = self.lack or lack
        return bool(self.supposing & kind)
