"""Draws building sites around one cell: a few neighbours, a patch of land, or a structure."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction, step_x, step_y, step_z
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.sites.draw_blocks import Stock

Cell = tuple[int, int, int]

MIDDLE: Final[Cell] = (8, 8, 8)
WIDEST_BORDER: Final = 59_999_968.0
_ELSEWHERE: Final[list[Cell]] = [
    (0, 0, 0),
    (-17, 63, 15),
    (8, 319, 8),
    (8, 318, 8),
    (8, -64, 8),
    (29_999_900, 70, -29_999_900),
]


def moved(cell: Cell, side: Direction, steps: i64 = 1) -> Cell:
    """Returns the cell some steps away."""
    x, y, z = cell
    return x + step_x(side) * steps, y + step_y(side) * steps, z + step_z(side) * steps


def is_buildable(cell: Cell) -> bool:
    """Says whether the cell is within the overworld's height."""
    return -64 <= cell[1] < 320


@final
class Sketch:
    """This is a site that is being drawn, around its `middle`."""

    def __init__(self, rng: Random, stock: Stock) -> None:
        self.rng: Final = rng
        self.stock: Final = stock
        self.middle: Cell = rng.pick(_ELSEWHERE) if rng.one_in(12) else MIDDLE
        self.border = WIDEST_BORDER
        self.blocks: Final[dict[Cell, BlockState]] = {}
        self._boxes: Final[list[tuple[Cell, Cell, BlockState]]] = []
        self._gives: i64 = 0
        self._minds: i64 = 0

    def values(self) -> Values:
        """Returns the site as an argument."""
        light = self.rng.below(16) if self.rng.one_in(4) else 15
        return self._boxes, list(self.blocks.items()), light, self.border

    def admits(self, state: BlockState) -> bool:
        """Counts the state as part of the site, unless that would set off what is out of scope."""
        gives: i64 = self.stock.gives[state.id]
        minds: i64 = self.stock.minds[state.block.index]
        if gives & self._minds or minds & self._gives:
            return False
        self._gives |= gives
        self._minds |= minds
        return True

    def put(self, cell: Cell, state: BlockState) -> None:
        """Sets a block, if the site admits it."""
        if is_buildable(cell) and self.admits(state):
            self.blocks[cell] = state

    def fill(self, corner: Cell, opposite: Cell, state: BlockState) -> None:
        """Fills a box, if the site admits its state."""
        if is_buildable(corner) and is_buildable(opposite) and self.admits(state):
            self._boxes.append((corner, opposite, state))

    def surround(self, block: Block, outer: i64) -> None:
        """Sets most of the middle's six neighbours, and that many cells beyond them."""
        rng, stock, density = self.rng, self.stock, self.rng.between(1, 4)
        for side in DIRECTIONS:
            if side is Direction.DOWN and rng.one_in(2):
                self.put(moved(self.middle, side), stock.ground(rng, block))
            elif rng.below(4) < density:
                self.put(moved(self.middle, side), stock.neighbour(rng, block))
        for _ in range(outer):
            step = Direction.UP if rng.one_in(2) else rng.pick(DIRECTIONS)
            cell = moved(moved(self.middle, rng.pick(DIRECTIONS)), step)
            if cell != self.middle:
                self.put(cell, stock.neighbour(rng, block))

    def land(self, block: Block) -> None:
        """Lays uneven ground of 3 by 3 under the middle or over it, and stacks things on that."""
        rng, stock = self.rng, self.stock
        growth = Direction.DOWN if rng.one_in(5) else Direction.UP
        density, tallest = rng.between(1, 4), rng.pick([1, 1, 4])
        ground = stock.ground(rng, block)
        one_state = stock.state_of(rng, block) if rng.one_in(4) else None
        x, y, z = moved(self.middle, growth, -1)
        self.fill((x - 1, y, z - 1), (x + 1, y, z + 1), ground)
        for place in range(9):
            cell = moved((x + place % 3 - 1, y, z + place // 3 - 1), growth)
            if place != 4 and rng.one_in(5):
                self.put(cell, ground)
                cell = moved(cell, growth)
            if place == 4 or rng.below(4) < density:
                for _ in range(rng.between(1, tallest)):
                    own = stock.state_of(rng, block) if one_state is None else one_state
                    self.put(cell, stock.neighbour(rng, block) if rng.one_in(3) else own)
                    cell = moved(cell, growth)

    def portal(self) -> BlockState:
        """Builds a portal through the middle, often of a wrong size or with a flaw."""
        rng, registry = self.rng, self.stock.registry
        along = rng.pick([Direction.EAST, Direction.SOUTH])
        state = registry["nether_portal"].replace(axis=along.axis)
        width, height = rng.pick([1, 2, 2, 2, 3, 3, 21, 22]), rng.pick([2, 3, 3, 3, 4, 4, 21, 22])
        low = moved(moved(self.middle, along, -rng.below(width)), Direction.DOWN, rng.below(height))
        high = moved(moved(low, along, width - 1), Direction.UP, height - 1)
        outer = moved(moved(low, along, -1), Direction.DOWN)
        self.fill(outer, moved(moved(high, along), Direction.UP), registry["obsidian"])
        self.fill(low, high, state)
        if rng.one_in(2):
            flaw = moved(outer, along, rng.below(width + 2))
            word = rng.pick(["air", "stone", "soul_fire", "obsidian"])
            self.put(moved(flaw, Direction.UP, rng.below(height + 2)), registry[word])
        return state

    def tripwire(self) -> list[Cell]:
        """Strings a line through the middle between two hooks, and returns its cells."""
        rng, registry = self.rng, self.stock.registry
        way, length = rng.pick(HORIZONTAL), rng.pick([1, 2, 2, 3, 3, 4, 5, 41, 42])
        start = moved(self.middle, way, -rng.pick([0, 1, length]))
        end, attached = moved(start, way, length), rng.one_in(2)
        if length > 1:
            string = registry["tripwire"].replace(attached=attached)
            self.fill(moved(start, way), moved(end, way, -1), string)
        for cell, facing in ((start, way), (end, way.opposite)):
            turned = rng.pick(HORIZONTAL) if rng.one_in(8) else facing
            hook = registry["tripwire_hook"].replace(facing=turned, attached=attached)
            self.put(cell, hook.replace(powered=rng.one_in(8)))
            self.put(moved(cell, facing, -1), self.stock.air if rng.one_in(8) else self.stock.stone)
        if rng.one_in(2):
            flaw = self.stock.neighbour(rng, registry.block("tripwire"))
            self.put(moved(start, way, rng.between(1, length)), flaw)
        return [start, end, moved(start, way), moved(start, way, -1), moved(end, way, -1)]

    def scaffold(self) -> None:
        """Builds a column of scaffolding at the middle, with an arm as long as can hang or more."""
        rng, scaffolding = self.rng, self.stock.registry["scaffolding"]
        way = rng.pick(HORIZONTAL)
        self.put(moved(self.middle, Direction.DOWN), self.stock.stone)
        for step in range(rng.pick([1, 2, 3, 7, 8, 9])):
            state = scaffolding.replace(distance=min(step, 7), bottom=step > 0)
            self.put(moved(self.middle, way, step), state)
        if rng.one_in(2):
            self.put(moved(self.middle, Direction.UP), scaffolding.replace(distance=0))

    def piston(self) -> None:
        """Puts a piston's head at the middle, and behind it a base that may or may not fit."""
        rng, registry, facing = self.rng, self.stock.registry, self.rng.pick(DIRECTIONS)
        head = registry["piston_head"].replace(facing=facing, type=rng.pick(["normal", "sticky"]))
        base = rng.pick(["piston[extended=true]", "sticky_piston[extended=true]", "moving_piston"])
        self.put(self.middle, head)
        self.put(moved(self.middle, facing, -1), registry[base].replace(facing=facing))

    def junction(self) -> Cell:
        """Lets three rails meet at the middle, and returns the fourth side's unpowered source."""
        rng, stock, (x, y, z) = self.rng, self.stock, self.middle
        rail, free = stock.registry.block("rail"), rng.pick(HORIZONTAL)
        self.fill((x - 1, y - 1, z - 1), (x + 1, y - 1, z + 1), stock.stone)
        for cell in [self.middle, *[moved(self.middle, side) for side in HORIZONTAL]]:
            shape = rng.pick(["north_south", "east_west", "south_east", "north_west"])
            self.put(cell, rail.default.replace(shape=shape))
        source = rng.pick(["redstone_wire", "lever[face=floor]", "target"])
        self.put(moved(self.middle, free), stock.registry[source])
        return moved(self.middle, free)

    def diodes(self) -> None:
        """Puts diodes beside the middle, most of which point at it."""
        rng = self.rng
        for side in HORIZONTAL:
            diode = rng.pick(rng.pick(self.stock.group("DiodeBlock")))
            if rng.one_in(2):
                facing = rng.pick(HORIZONTAL) if rng.one_in(4) else side
                self.put(moved(self.middle, side), diode.replace(facing=facing))
