"""Single moves, each aimed at the thing that its tier is about."""

from typing import Final

from horizon.parity.stream.batch import Draw
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.black_box.draw_scenes import (
    HALF_WIDTH,
    PARTIAL_BLOCKS,
    Layout,
    Palette,
    Triple,
    in_blocks,
)

_GROUND: Final = 100
_SIZES: Final = [(1.375, 0.5625), (1.0, 1.0)]
"""These are the width and height of a boat, and of a shulker."""


def _layout(rng: Random, palette: Palette) -> Layout:
    y = _GROUND if rng.one_in(2) else rng.between(_GROUND + 1, 280)
    return Layout(rng, palette, (rng.between(200, 599), y, rng.between(200, 599)))


def _player(layout: Layout) -> tuple[tuple[float, float, float], bool]:
    return in_blocks(layout.feet), layout.feet[1] == _GROUND


def _towards(layout: Layout, cell: Triple) -> tuple[float, float, float]:
    """Draws a movement of at most a block on each axis, roughly towards the middle of a cell."""
    rng, (x, y, z) = layout.rng, layout.feet
    effort = rng.between(30, 120)

    def along(start: int, target: int) -> int:
        wanted = (100 * target + 50 + rng.between(-50, 50) - start) * effort // 100
        return 0 if rng.one_in(10) else max(-100, min(100, wanted))

    falls = [-8, -8, -8, 0, 42] if y == _GROUND else [rng.between(-100, 0), rng.between(-100, 42)]
    return in_blocks((along(x, cell[0]), rng.pick(falls), along(z, cell[2])))


def _featuring(palette: Palette, blocks: list[str], most_stones: int) -> Draw:
    """Each scene has up to three of one kind of block, among some stone."""

    def draw(rng: Random) -> Values:
        block, layout = rng.in_turn(blocks), _layout(rng, palette)
        layout.scatter("stone", rng.between(0, most_stones))
        layout.scatter(block, rng.between(0, 2))
        movement = _towards(layout, layout.place(block))
        return layout.scene(), _player(layout), movement

    return draw


def full_blocks(palette: Palette) -> Draw:
    return _featuring(palette, ["stone"], 2)


def partial_blocks(palette: Palette) -> Draw:
    return _featuring(palette, PARTIAL_BLOCKS, 2)


def offsets(palette: Palette) -> Draw:
    return _featuring(palette, ["bamboo", "pointed_dripstone"], 0)


def context(palette: Palette) -> Draw:
    """Most players come down onto the block, and the rest meet it from any side.

    A sneaking one is never on the ground, where a whole tick would hold it back at edges.
    """

    def draw(rng: Random) -> Values:
        block, layout = rng.in_turn(["scaffolding", "powder_snow"]), _layout(rng, palette)
        if rng.one_in(4):
            movement = _towards(layout, layout.place(block))
        else:
            x, _, z = layout.feet
            layout = Layout(rng, palette, (x, rng.between(200, 230), z))
            layout.blocks[x // 100, 1, z // 100] = palette.draw(rng, block)
            fall = rng.between(-100, -30)
            movement = in_blocks((rng.between(-30, 30), fall, rng.between(-30, 30)))
        position, on_ground = _player(layout)
        sneaking, boots = not on_ground and rng.one_in(3), rng.one_in(2)
        fallen = 0.0 if on_ground else rng.pick([0.0, 0.0, 1.0, 4.0])
        return layout.scene(), (position, on_ground, sneaking, boots, fallen), movement

    return draw


def entities(palette: Palette) -> Draw:
    """One boat or shulker stands on the floor, to one side of the player."""

    def draw(rng: Random) -> Values:
        (width, height), layout = rng.in_turn(_SIZES), _layout(rng, palette)
        clear = rng.pick([-1, 1]) * (int(50 * width) + HALF_WIDTH + rng.between(1, 50))
        aside = rng.between(-100, 100)
        east, south = (clear, aside) if rng.one_in(2) else (aside, clear)
        middle = (layout.feet[0] + east, _GROUND, layout.feet[2] + south)
        (x, y, z), half = in_blocks(middle), width / 2
        box = (x - half, y, z - half, x + half, y + height, z + half)
        layout.scatter("stone", rng.between(0, 1))
        movement = _towards(layout, (middle[0] // 100, 1, middle[2] // 100))
        return (*layout.scene(), [box]), _player(layout), movement

    return draw


def border(palette: Palette) -> Draw:
    """The border is a small square around the player, whose sides need not lie on whole blocks."""

    def draw(rng: Random) -> Values:
        layout, size = _layout(rng, palette), rng.between(2, 4)
        (x, _, z), slack = layout.feet, 50 * size - HALF_WIDTH - 50
        middle_x = (x + rng.between(-slack, slack) + 25) // 50 / 2
        middle_z = (z + rng.between(-slack, slack) + 25) // 50 / 2
        layout.scatter("stone", rng.between(0, 1))
        outside = (x // 100 + rng.pick([-2, 2]), 1, z // 100 + rng.pick([-2, 2]))
        movement = _towards(layout, outside)
        return (*layout.scene(), (middle_x, middle_z, float(size))), _player(layout), movement

    return draw
