"""What the generators of this suite share. Lengths are drawn in hundredths of a block."""

from typing import Final, final

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random

Triple = tuple[int, int, int]

PARTIAL_BLOCKS: Final = [
    *("oak_slab", "oak_stairs", "oak_fence", "cobblestone_wall", "oak_fence_gate", "glass_pane"),
    *("oak_trapdoor", "oak_door", "white_carpet", "snow", "chest", "cake", "anvil", "hopper"),
    *("cauldron", "lantern", "dirt_path"),
]
_TALL_BLOCKS: Final = ["oak_fence", "cobblestone_wall", "oak_fence_gate"]
HALF_WIDTH: Final = 30
_HEIGHT: Final = 180


def in_blocks(hundredths: Triple) -> tuple[float, float, float]:
    """Gives numbers that read as they were drawn, with two decimals at most."""
    return hundredths[0] / 100, hundredths[1] / 100, hundredths[2] / 100


@final
class Palette:
    """This holds the states that scenes are built of. None is waterlogged."""

    def __init__(self, registry: Registry) -> None:
        self.registry: Final = registry
        self.air: Final = registry["air"]
        self.stone: Final = registry["stone"]
        self._states: Final[dict[str, list[BlockState]]] = {}

    def draw(self, rng: Random, block: str) -> BlockState:
        """Draws any dry state of the block."""
        if block not in self._states:
            states = self.registry.block(block).states
            self._states[block] = [each for each in states if "waterlogged=true" not in each.name]
        return rng.pick(self._states[block])


@final
class Layout:
    """This is a scene in the making, around a player whose feet are at `feet`."""

    def __init__(self, rng: Random, palette: Palette, feet: Triple) -> None:
        self.rng: Final = rng
        self.palette: Final = palette
        self.feet: Final = feet
        self.floor = palette.stone
        self.blocks: Final[dict[Triple, BlockState]] = {}

    def has_room(self, cell: Triple, height: int = 100) -> bool:
        """Says whether a block of that height would be clear of the player."""
        x, y, z = self.feet
        return not (
            -HALF_WIDTH < x - 100 * cell[0] < 100 + HALF_WIDTH
            and -_HEIGHT < y - 100 * cell[1] < height
            and -HALF_WIDTH < z - 100 * cell[2] < 100 + HALF_WIDTH
        )

    def place(self, block: str, reach: int = 1) -> Triple:
        """Puts a state of the block near the player but clear of it, and gives its cell."""
        x, y, z = self.feet
        rng, height = self.rng, 150 if block in _TALL_BLOCKS else 100
        while True:
            cell = (
                x // 100 + rng.between(-reach, reach),
                max(1, y // 100 + rng.pick([-1, 0, 0, 0, 1, 2])),
                z // 100 + rng.between(-reach, reach),
            )
            if self.has_room(cell, height):
                self.blocks[cell] = self.palette.draw(rng, block)
                return cell

    def scatter(self, block: str, count: int, reach: int = 1) -> None:
        """Does `place` that many times."""
        for _ in range(count):
            self.place(block, reach)

    def fill(self, low: Triple, high: Triple, state: BlockState) -> None:
        """Sets every cell between two corners, whether the player is there or not."""
        for y in range(low[1], high[1] + 1):
            for z in range(low[2], high[2] + 1):
                for x in range(low[0], high[0] + 1):
                    self.blocks[x, y, z] = state

    def scene(self) -> tuple[BlockState, list[Values]]:
        """Gives the floor and the placed blocks, as the suite's arguments."""
        return self.floor, list(self.blocks.items())
