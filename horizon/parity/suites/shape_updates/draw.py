"""The fixtures of the `shape-updates` suite."""

from typing import Final

from horizon.blocks.registry.states import Block, Registry
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.sites.draw import MIDDLE, Cell, Sketch, is_buildable, moved
from horizon.parity.suites.sites.draw_blocks import one_for_each, stock_of

_SIDES: Final = [side.name.lower() for side in DIRECTIONS]

FAMILIES: Final = [
    "AirBlock",
    "stone glass obsidian",
    "barrier pumpkin melon ShulkerBoxBlock",
    "#dirt #sand farmland clay end_stone soul_sand #nylium",
    "LiquidBlock BubbleColumnBlock",
    "FenceBlock",
    "FenceGateBlock",
    "WallBlock",
    "IronBarsBlock",
    "StairBlock",
    "SlabBlock TrapDoorBlock",
    "DoorBlock BedBlock AbstractBedBlock",
    "ChestBlock",
    "LeavesBlock",
    "#logs hay_block HugeMushroomBlock",
    "VegetationBlock",
    "GrowingPlantBlock BambooStalkBlock ChorusPlantBlock CactusBlock SugarCaneBlock",
    "VineBlock MultifaceBlock MossyCarpetBlock",
    "redstone_wire DiodeBlock observer lever tripwire tripwire_hook BaseRailBlock",
    "SignBlock AbstractSkullBlock BaseTorchBlock BaseFireBlock",
    "#snow ScaffoldingBlock pointed_dripstone SpeleothemBlock MovingPistonBlock",
]
"""These are the families of neighbours, besides a state's own block and its company."""


def every_state(registry: Registry) -> Drawn:
    """Updates each state from each side by each family, its own block, its company and another."""
    stock = stock_of(registry, False)
    groups = [stock.group(words) for words in FAMILIES]
    kinds = len(groups) + 3
    size = len(registry.states) * len(_SIDES) * kinds

    def draw(rng: Random) -> Values:
        rng.scatter(size)
        state, side, kind = rng.in_turn(registry.states), rng.in_turn(_SIDES), rng.turn(kinds)
        if kind < len(groups):
            neighbour = rng.pick(rng.pick(groups[kind]))
        elif kind == len(groups):
            neighbour = rng.pick(state.block.states)
        elif kind == len(groups) + 1:
            neighbour = rng.pick(rng.pick(rng.pick(stock.company(state.block))))
        else:
            neighbour = stock.any_state(rng)
        others = stock.air if rng.one_in(3) else stock.neighbour(rng, state.block)
        return state, side, neighbour, others, rng.int32()

    return Drawn(size, draw)


def every_binding(registry: Registry) -> Drawn:
    """Updates a block of each rule from each side: alone, on its ground, and beside its kin."""
    stock = stock_of(registry, False)
    blocks = one_for_each(list(registry.blocks.values()), "updateShape")

    def draw(rng: Random) -> Values:
        block, side, setting = rng.in_turn(blocks), rng.in_turn(DIRECTIONS), rng.turn(3)
        sketch, kin = Sketch(rng, stock), stock.state_of(rng, block)
        sketch.middle = MIDDLE
        sketch.put(MIDDLE, block.default)
        if setting == 1:
            sketch.put(moved(MIDDLE, Direction.DOWN), stock.ground(rng, block))
        elif setting == 2:
            sketch.put(moved(MIDDLE, side), block.states[-1] if side is Direction.UP else kin)
        neighbour = sketch.blocks.get(moved(MIDDLE, side), stock.air)
        return sketch.values(), MIDDLE, _SIDES[side], neighbour, rng.int32()

    return Drawn(len(blocks) * len(DIRECTIONS) * 3, draw)


def surrounded(registry: Registry) -> Drawn:
    """Updates each kind of block among mixed neighbours, now and then by one that has gone."""
    stock, dot = stock_of(registry, False), registry["redstone_wire"]

    def draw(rng: Random) -> Values:
        sketch, side = Sketch(rng, stock), rng.pick(DIRECTIONS)
        kind = rng.below(64)
        if kind < 3:
            state = sketch.portal()
        elif kind < 5:
            state = stock.state_of(rng, registry.block("repeater")) if kind == 3 else dot
            sketch.diodes()
        else:
            state = stock.state_of(rng, rng.pick(rng.pick(stock.themes)))
            sketch.surround(state.block, rng.below(6))
        sketch.put(sketch.middle, state)
        neighbour = sketch.blocks.get(moved(sketch.middle, side), stock.air)
        if rng.one_in(8):
            neighbour = stock.neighbour(rng, state.block)
        return sketch.values(), sketch.middle, _SIDES[side], neighbour, rng.int32()

    return Drawn(200_000, draw)


def cascades(registry: Registry) -> Drawn:
    """Sets and removes a few blocks of a site, and lets time pass."""
    stock = stock_of(registry, True)
    string, scaffolding = registry.block("tripwire"), registry.block("scaffolding")
    rails = [states[0].block for states in stock.group("BaseRailBlock")]

    def draw(rng: Random) -> Values:
        sketch, kind = Sketch(rng, stock), rng.below(32)
        if rng.index % 1024 == 0:
            return _long_fence(sketch)
        block = rng.pick(rails) if kind == 4 else rng.pick(rng.pick(stock.themes))
        cells = [sketch.middle, sketch.middle, *[moved(sketch.middle, s) for s in DIRECTIONS]]
        if kind < 2:
            block, cells = string, sketch.tripwire()
        elif kind == 2:
            block = scaffolding
            sketch.scaffold()
        elif kind == 3 and rng.one_in(4):
            sketch.portal()
            return sketch.values(), [("remove", (sketch.middle,))], 0
        elif kind == 5 and rng.one_in(3):
            sketch.piston()
        elif kind == 6 and rng.one_in(2):
            cells = [sketch.junction()]
        elif kind < 24:
            sketch.land(block)
        else:
            sketch.put(sketch.middle, stock.state_of(rng, block))
            sketch.surround(block, rng.below(8))
        acts = [_act(sketch, block, rng.pick(cells)) for _ in range(rng.between(1, 3))]
        return sketch.values(), [*acts, "settle"], rng.int32()

    return Drawn(60_000, draw)


def _act(sketch: Sketch, block: Block, cell: Cell) -> str | tuple[str, Values]:
    rng, stock = sketch.rng, sketch.stock
    state = stock.state_of(rng, block) if rng.one_in(2) else stock.neighbour(rng, block)
    if rng.one_in(12) or not is_buildable(cell):
        return "settle"
    if rng.one_in(2) and sketch.admits(state):
        return "set", (cell, state)
    return "remove", (cell,)


def _long_fence(sketch: Sketch) -> Values:
    """One more post makes a row of bare ones join up, until the updates have gone too deep."""
    rng = sketch.rng
    way: Direction = rng.pick(HORIZONTAL)
    post = sketch.stock.registry[rng.pick(["oak_fence", "glass_pane", "cobblestone_wall"])]
    sketch.fill(moved(MIDDLE, way), moved(MIDDLE, way, rng.between(513, 520)), post)
    return sketch.values(), [("set", (MIDDLE, post))], 0
