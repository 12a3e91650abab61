"""The fixtures of the `placement` suite."""

import math
from typing import Final

from mypy_extensions import i64

from horizon.blocks.registry.states import Block, Registry
from horizon.geometry.directions import DIRECTIONS, Direction, opposite
from horizon.parity.model.arguments import narrow
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.sites.draw import Cell, Sketch, moved
from horizon.parity.suites.sites.draw_blocks import Stock, one_for_each, stock_of

_SIDES: Final = [side.name.lower() for side in DIRECTIONS]
_GIVING_WAY: Final = "water water lava short_grass snow vine glow_lichen"
_PILES: Final = "CandleBlock SeaPickleBlock TurtleEggBlock SnowLayerBlock FlowerBedBlock"

LOOKS: Final = 48
"""A look orders the three axes in one of six ways, and has a sign on each."""


def every_item(registry: Registry) -> Drawn:
    """Uses each item on each face, with each order of the directions that a look can give."""
    stock, blocks = stock_of(registry, True), _held_blocks(registry)
    size = len(blocks) * len(DIRECTIONS) * LOOKS

    def draw(rng: Random) -> Values:
        rng.scatter(size)
        block, face, look = rng.in_turn(blocks), rng.in_turn(DIRECTIONS), rng.turn(LOOKS)
        sketch = _sketch_for(rng, stock, block)
        if rng.one_in(2):
            sketch.surround(block, 0)
        else:
            sketch.put(moved(sketch.middle, Direction.DOWN), stock.ground(rng, block))
        return _use(sketch, block, face, _look(rng, look))

    return Drawn(size, draw)


def every_binding(registry: Registry) -> Drawn:
    """Uses an item of each block's rule and of each item class: in air, in water and in stone."""
    stock = stock_of(registry, True)
    by_item = {item.placing_class: registry.block(item.block) for item in registry.export.items}
    blocks = one_for_each(_held_blocks(registry), "getStateForPlacement") + list(by_item.values())
    fillings = [stock.air, stock.water, stock.stone]

    def draw(rng: Random) -> Values:
        block, filling = rng.in_turn(blocks), rng.in_turn(fillings)
        sketch = _sketch_for(rng, stock, block)
        sketch.put(moved(sketch.middle, Direction.DOWN), stock.ground(rng, block))
        sketch.put(sketch.middle, filling)
        return _use(sketch, block, rng.pick(DIRECTIONS), _any_look(rng))

    return Drawn(len(blocks) * len(fillings) * 5, draw)


def crowded(registry: Registry) -> Drawn:
    """Uses the items of each game class among the blocks that they mind, and among entities."""
    stock, held = stock_of(registry, True), set(_held_blocks(registry))
    themes = [kind for kind in [[b for b in kind if b in held] for kind in stock.themes] if kind]

    def draw(rng: Random) -> Values:
        block, face = rng.pick(rng.pick(themes)), rng.pick(DIRECTIONS)
        sketch = _sketch_for(rng, stock, block)
        if block.is_a("ScaffoldingBlock") and not rng.one_in(4):
            sketch.scaffold()
        elif block.name.startswith("minecraft:tripwire") and not rng.one_in(4):
            sketch.tripwire()
            sketch.put(sketch.middle, stock.air)
        elif rng.one_in(3):
            sketch.land(block)
            sketch.put(sketch.middle, stock.air)
        else:
            sketch.surround(block, rng.below(6))
        return _use(sketch, block, face, _any_look(rng))

    return Drawn(150_000, draw)


def every_block(registry: Registry) -> Drawn:
    """Asks each block for its state, including those that no item places."""
    calm, wild = stock_of(registry, True), stock_of(registry, False)
    blocks, held = list(registry.blocks.values()), set(_held_blocks(registry))
    by_rule = one_for_each(blocks, "getStateForPlacement")

    def draw(rng: Random) -> Values:
        block = rng.pick(rng.pick([blocks, by_rule, by_rule, rng.pick(wild.themes)]))
        is_pile = rng.one_in(24)
        if is_pile:
            block = rng.pick(calm.group(_PILES))[0].block
        # Wire and diodes are the only ones that mind power and do not ask for it when placed.
        heedless = (
            block.is_a("DiodeBlock") or str(block) == "redstone_wire" or block not in calm.states
        )
        sketch = _sketch_for(rng, wild if heedless else calm, block)
        sketch.surround(block, rng.below(6))
        if is_pile:
            sketch.put(sketch.middle, calm.state_of(rng, block))
        elif block.is_a("DiodeBlock"):
            sketch.diodes()
        item = block.default if block in held else calm.stone
        hit = _hit(sketch, block, rng.pick(DIRECTIONS))
        player = _player(sketch, _any_look(rng), False)
        return sketch.values(), block.default, item, hit, player, rng.int32()

    return Drawn(100_000, draw)


def _held_blocks(registry: Registry) -> list[Block]:
    return [registry.block(item.block) for item in registry.export.items]


def _sketch_for(rng: Random, stock: Stock, block: Block) -> Sketch:
    sketch = Sketch(rng, stock)
    sketch.admits(block.default)
    if rng.one_in(8):
        sketch.border = float(rng.between(14, 19))
    return sketch


def _use(sketch: Sketch, block: Block, face: Direction, look: tuple[float, float]) -> Values:
    rng = sketch.rng
    hit = _hit(sketch, block, face)
    # A path that is placed as dirt lifts entities out of its way, and Horizon moves none.
    is_near = rng.one_in(6) and str(block) != "dirt_path"
    others = [_box(rng, sketch.middle)] if is_near and rng.one_in(2) else []
    player = _player(sketch, look, is_near and not others)
    return sketch.values(), block.default, hit, player, not rng.one_in(4), others, rng.int32()


def _hit(sketch: Sketch, block: Block, face: Direction) -> Values:
    """Draws a click that aims at the middle: on a neighbour, or on what is there already."""
    rng, stock, clicked = sketch.rng, sketch.stock, sketch.middle
    if clicked not in sketch.blocks or sketch.blocks[clicked].is_air:
        kind = rng.below(8)
        if kind < 2:
            sketch.put(clicked, stock.neighbour(rng, block) if kind else stock.state_of(rng, block))
        elif kind < 4:
            sketch.put(
                clicked, stock.water if kind == 2 else rng.pick(rng.pick(stock.group(_GIVING_WAY)))
            )
    there = sketch.blocks.get(clicked, stock.air)
    if there.is_air or rng.one_in(3):
        clicked = moved(clicked, opposite(face))
        if clicked not in sketch.blocks and not rng.one_in(6):
            sketch.put(clicked, stock.stone)
    point = [float(clicked[axis]) + _fraction(rng, face.step[axis]) for axis in range(3)]
    return tuple(point), _SIDES[face], clicked, rng.one_in(8)


def _fraction(rng: Random, outwards: int) -> float:
    if outwards:
        return 0.5 if rng.one_in(8) else float(outwards > 0)
    return (
        rng.pick([0.5, 0.5 - 2.0**-26, 0.5 + 2.0**-26])
        if rng.one_in(6)
        else float(rng.below(65)) / 64.0
    )


def _look(rng: Random, look: i64) -> tuple[float, float]:
    """Draws a yaw and a pitch whose components have the order and the signs of that look."""
    sizes = [float(rng.between(low, low + 30)) for low in (1, 34, 67)]
    x = sizes.pop(look % 3)
    y, z = sizes if look // 3 % 2 else sizes[::-1]
    x, y, z = [-size if look // 6 >> axis & 1 else size for axis, size in enumerate((x, y, z))]
    # Rounding to a sixteenth of a degree hides how platforms differ in the last bit.
    yaw, pitch = math.atan2(-x, z), math.atan2(-y, math.sqrt(x * x + z * z))
    return round(math.degrees(yaw) * 16.0) / 16.0, round(math.degrees(pitch) * 16.0) / 16.0


def _any_look(rng: Random) -> tuple[float, float]:
    """Half of these are at or just beside an angle at which some choice changes."""
    if rng.one_in(2):
        return _look(rng, rng.below(LOOKS))
    yaw = 11.25 * float(rng.between(-64, 64)) * rng.pick([1.0, 1.0, 1.0, 4.0, 1.0e6])
    pitch = rng.pick([0.0, -0.0, 45.0, -45.0, 90.0, -90.0, 35.264, -35.264])
    return narrow(yaw * rng.pick([1.0, 1.0, 1.0 + 1.0e-7, 1.0 - 1.0e-7])), narrow(pitch)


def _player(sketch: Sketch, look: tuple[float, float], is_near: bool) -> Values:
    rng = sketch.rng
    x, y, z = sketch.middle
    feet = (x + 4.5, float(y), z + 0.5)
    if is_near:
        feet = (x + _sixteenths(rng, -4, 20), y + _sixteenths(rng, -16, 24), z + 0.5)
    return feet, look[0], look[1], rng.one_in(3)


def _box(rng: Random, cell: Cell) -> Values:
    low = [float(each) + _sixteenths(rng, -8, 18) for each in cell]
    return (*low, *[each + _sixteenths(rng, 1, 12) for each in low])


def _sixteenths(rng: Random, low: i64, high: i64) -> float:
    return float(rng.between(low, high)) / 16.0
