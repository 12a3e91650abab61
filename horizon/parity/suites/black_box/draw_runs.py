"""Runs of 20 ticks, each from the middle of a scene that features one kind of block."""

from typing import Final

from horizon.parity.stream.batch import Draw
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.black_box.draw_scenes import PARTIAL_BLOCKS, Layout, Palette, in_blocks

_TICKS: Final = 20
_MIDDLE: Final = 3
_FLOORS: Final = ["ice", "packed_ice", "blue_ice", "slime_block", "honey_block", "soul_sand"]
_BEDS: Final = ["white_bed", "red_bed"]
_THICKETS: Final = ["cobweb", "sweet_berry_bush", "powder_snow"]
_CLIMBED: Final = [
    *("ladder", "vine", "scaffolding", "twisting_vines_plant", "weeping_vines_plant"),
    *("cave_vines_plant", "oak_trapdoor"),
]
_SIDES: Final = [("south", 0, 1), ("west", -1, 0), ("north", 0, -1), ("east", 1, 0)]
"""These are in the order of their yaws, each with its step on x and on z."""
_FLUIDS: Final = ["water", "stream", "lava", "bubble_column"]


def _layout(rng: Random, palette: Palette, highest: int) -> Layout:
    """The player is within the middle column, clear of a ladder on any of its sides."""
    x, z = 100 * _MIDDLE + rng.between(49, 51), 100 * _MIDDLE + rng.between(49, 51)
    y = 100 if rng.one_in(2) else rng.between(100, highest)
    return Layout(rng, palette, (x, y, z))


def _keys(rng: Random) -> list[str]:
    walk = rng.pick([["forward"], ["forward"], ["forward"], ["forward"], ["back"], []])
    strafe = [rng.pick(["left", "right"])] if rng.one_in(6) else []
    pace = [rng.pick(["sneak", "sprint"])] if rng.one_in(3) else []
    return walk + strafe + (["jump"] if rng.one_in(4) else []) + pace


def _yaw(rng: Random) -> float:
    return float(90 * rng.between(-1, 2) if rng.one_in(2) else rng.between(-179, 180))


def _run(layout: Layout, yaw: float, pitch: float = 0.0) -> Values:
    """Some keys are held throughout, or else they change once, and the player may turn."""
    rng = layout.rng
    first = _TICKS if rng.one_in(2) else rng.between(4, _TICKS - 4)
    holds = [(first, _keys(rng), yaw, pitch)]
    if first < _TICKS:
        holds.append((_TICKS - first, _keys(rng), _yaw(rng) if rng.one_in(3) else yaw, pitch))
    return layout.scene(), (in_blocks(layout.feet),), holds


def full_blocks(palette: Palette) -> Draw:
    """A third of the runs are on a pillar, so that the player meets an edge."""

    def draw(rng: Random) -> Values:
        layout = _layout(rng, palette, 200)
        if rng.one_in(3):
            layout.floor, layout.blocks[_MIDDLE, 0, _MIDDLE] = palette.air, palette.stone
        layout.scatter("stone", rng.between(0, 8), 2)
        return _run(layout, _yaw(rng))

    return draw


def partial_blocks(palette: Palette) -> Draw:
    def draw(rng: Random) -> Values:
        block, layout = rng.in_turn(PARTIAL_BLOCKS), _layout(rng, palette, 250)
        layout.scatter("stone", rng.between(0, 3), 2)
        layout.scatter(block, rng.between(4, 10))
        return _run(layout, _yaw(rng))

    return draw


def surfaces(palette: Palette) -> Draw:
    """The block is the whole floor, or for those that are walked through, a patch upon it."""

    def draw(rng: Random) -> Values:
        block, layout = rng.in_turn(_FLOORS + _BEDS + _THICKETS), _layout(rng, palette, 300)
        if block in _THICKETS:
            layout.scatter(block, rng.between(4, 10))
        else:
            layout.floor = palette.draw(rng, block)
        return _run(layout, _yaw(rng))

    return draw


def climbing(palette: Palette) -> Draw:
    """The player is in a column beside a wall. A trapdoor stands open above a ladder."""

    def draw(rng: Random) -> Values:
        block, layout = rng.in_turn(_CLIMBED), _layout(rng, palette, 300)
        turns = rng.below(4)
        (side, east, south), facing = _SIDES[turns], _SIDES[(turns + 2) % 4][0]
        ladder = f"ladder[facing={facing}]"
        names = {"ladder": ladder, "oak_trapdoor": ladder, "vine": f"vine[{side}=true]"}
        names["scaffolding"] = "scaffolding[distance=0]"
        top = 2 if block == "oak_trapdoor" else rng.between(2, 4)
        x, z = _MIDDLE + east, _MIDDLE + south
        layout.fill((x, 1, z), (x, 4, z), palette.stone)
        column = palette.registry[names.get(block, block)]
        layout.fill((_MIDDLE, 1, _MIDDLE), (_MIDDLE, top, _MIDDLE), column)
        if block == "oak_trapdoor":
            door = palette.registry[f"oak_trapdoor[facing={facing},open=true]"]
            layout.blocks[_MIDDLE, top, _MIDDLE] = door
        return _run(layout, _yaw(rng) if rng.one_in(4) else float(90 * turns))

    return draw


def fluids(palette: Palette) -> Draw:
    """A pool stands on the floor, with a bank on its south side. A stream runs towards +x."""

    def draw(rng: Random) -> Values:
        fluid, layout = rng.in_turn(_FLUIDS), _layout(rng, palette, 300)
        low, high, depth = _MIDDLE - 1, _MIDDLE + 1, rng.between(1, 3)
        if fluid == "stream":
            depth, first = 1, rng.between(0, 4)
            for step in range(4):
                water = palette.registry[f"water[level={first + step}]"]
                layout.fill((low + step, 1, low), (low + step, 1, high), water)
        else:
            bubbles = fluid == "bubble_column"
            state = palette.draw(rng, fluid) if bubbles else palette.registry[fluid]
            layout.fill((low, 1, low), (high, depth, high), state)
        layout.fill((low, 1, high + 1), (high, depth, high + 1), palette.stone)
        return _run(layout, _yaw(rng), float(rng.pick([0, 0, -45, 30])))

    return draw
