"""Fixtures for the `world` suite."""

import math
from typing import Final

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import (
    Point,
    box,
    corner_of,
    heading,
    near_block,
    plus,
)
from horizon.parity.suites.geometry.draw_values import scaled as times
from horizon.parity.suites.scripts.draw import States, piston, scaled, scattered, states_of
from horizon.parity.suites.world.draw_scenes import (
    Palette,
    bare_scene,
    entity,
    entity_at,
    entity_or_none,
    feet,
    near_a_top,
    origin,
    palette_of,
    scene,
    surrounded,
)
from horizon.parity.suites.world.types import CLIP_FLUIDS, CLIP_SHAPES

_WALK: Final = 200
_UNIT_SPANS: Final = [(0.0, 1.0), (0.0, 1.0), (-6e-8, 6e-8), (0.99999994, 1.00000006), (0.5, 0.75)]
_GRAVITY: Final = -0.0784000015258789
_STEPS: Final = {
    "down": (0.0, -1.0, 0.0),
    "up": (0.0, 1.0, 0.0),
    "north": (0.0, 0.0, -1.0),
    "south": (0.0, 0.0, 1.0),
    "west": (-1.0, 0.0, 0.0),
    "east": (1.0, 0.0, 0.0),
}
_SHAPES: Final = list(CLIP_SHAPES.words)
_FLUIDS: Final = list(CLIP_FLUIDS.words)


def _one_block(rng: Random, palette: Palette, state: BlockState) -> Values:
    at = origin(rng)
    block = palette.placed(rng, (1, 1, 1), state)
    above = palette.placed(
        rng, (1, 2, 1), rng.pick(palette.fluids) if rng.one_in(3) else palette.air
    )
    who = entity_or_none(rng, at, near_a_top(rng, at[1] + 1))
    return bare_scene(at, palette.air, [block, above]), (1, 1, 1), who


def every_state(registry: Registry) -> Drawn:
    palette, states = palette_of(registry), registry.states
    return Drawn(len(states), lambda rng: _one_block(rng, palette, scattered(rng, states)))


def contextual(registry: Registry) -> Drawn:
    palette = palette_of(registry)
    return scaled(registry, 40_000, lambda rng: _one_block(rng, palette, palette.special(rng)))


def _seldom_nan(rng: Random, value: float) -> float:
    return math.nan if rng.one_in(50) else value


def _any_region(rng: Random, palette: Palette) -> Values:
    at = origin(rng)
    around, who = scene(rng, palette, at, 2, rng.between(4, 14)), entity_or_none(rng, at)
    if rng.one_in(6):  # within one cell
        cell = (rng.between(3, 4), rng.between(1, 2), rng.between(3, 4))
        corner = plus(corner_of(at), corner_of(cell))
        return around, who, box(plus(corner, near_block(rng)), plus(corner, near_block(rng)))
    x, y, z = feet(rng, at, 0.0)
    first = (_seldom_nan(rng, x), _seldom_nan(rng, y), _seldom_nan(rng, z))
    size = rng.pick([0.0, 5e-8, 2e-7])  # either side of the least that can meet an entity
    second = (x + size, y + size, z + size) if rng.one_in(16) else feet(rng, at, 0.0)
    return around, who, box(first, second)


def _snapping(rng: Random, palette: Palette) -> Values:
    """Draw a region in the unit cube. One as thin as a margin at its side becomes all of it."""
    at = (-3, -1, -3)
    around, who = scene(rng, palette, at, 3, 4), entity_or_none(rng, at)
    (x0, x1), (y0, y1), (z0, z1) = [rng.pick(_UNIT_SPANS) for _ in range(3)]
    return around, who, (x0, y0, z0, x1, y1, z1)


def _past_an_edge(rng: Random, palette: Palette, moving: BlockState, tall: States) -> Values:
    """A fence that a piston moves sideways reaches the cells across the edges of its own."""
    at = origin(rng)
    block = ((3, 1, 3), moving, ("piston", piston(rng, rng.pick(tall), False)))
    around, who = surrounded(rng, at, palette.air, [block]), entity_or_none(rng, at)
    corner = plus(corner_of(at), (float(rng.between(2, 4)), 2.0, float(rng.between(2, 4))))
    low, high = plus(corner, (0.0625, 0.0625, 0.0625)), plus(corner, (0.9375, 0.9375, 0.9375))
    return around, who, box(low, high)


def _by_the_border(rng: Random, palette: Palette) -> Values:
    """Feet stand a whole distance from the border, where it begins or ceases to hold an entity."""
    at = origin(rng)
    around = bare_scene(at, palette.air, [], ("square", (float(at[0]), float(at[2]), 6.0)))
    stand = plus(corner_of(at), (float(rng.between(-5, 5)), 1.0, float(rng.between(-5, 5))))
    who = ("entity", entity_at(rng, stand, 0.6, 1.8))
    return around, who, box(stand, plus(stand, (0.5, 1.0, 0.5)))


def _among_equals(rng: Random, palette: Palette) -> Values:
    """Feet stand at the corner of eight cells, so that only their rank picks the support."""
    at = origin(rng)
    cells = [(x, y, z) for z in [2, 3] for y in [1, 2] for x in [2, 3]]
    blocks: list[Values] = [
        (cell, palette.stone if rng.one_in(3) else palette.air, "none") for cell in cells
    ]
    around, stand = surrounded(rng, at, palette.air, blocks), plus(corner_of(at), (3.0, 2.0, 3.0))
    who = ("entity", entity_at(rng, stand, 0.6, 1.8))
    return around, who, box(plus(stand, (-0.5, -0.5, -0.5)), plus(stand, (0.5, 0.5, 0.5)))


def colliders(registry: Registry) -> Drawn:
    palette, tall = palette_of(registry), states_of(registry, "FenceBlock")
    moving = registry["moving_piston"]

    def draw(rng: Random) -> Values:
        if rng.one_in(16):
            return _snapping(rng, palette)
        if rng.one_in(16):
            return _past_an_edge(rng, palette, moving, tall)
        if rng.one_in(16):
            return _by_the_border(rng, palette)
        return _among_equals(rng, palette) if rng.one_in(16) else _any_region(rng, palette)

    return scaled(registry, 200_000, draw)


def overshoot(registry: Registry) -> Drawn:
    """A piston's progress beyond 0 to 1 carries its block into cells that no search looks from."""
    palette, tall = palette_of(registry), states_of(registry, "FenceBlock")
    moving = registry["moving_piston"]

    def draw(rng: Random) -> Values:
        at, side, progress = origin(rng), rng.pick(list(_STEPS)), rng.uniform(-1.0, 3.0)
        moved = rng.pick([palette.stone, rng.pick(tall)])
        block = ((3, 3, 3), moving, ("piston", (moved, side, True, False, progress, progress)))
        carried = plus(plus(corner_of(at), (3.0, 3.0, 3.0)), times(_STEPS[side], progress - 1.0))
        low = plus(carried, near_block(rng))
        region = box(low, plus(low, (0.2, 0.2, 0.2)))
        return bare_scene(at, palette.air, [block]), entity_or_none(rng, at), region

    return Drawn(2_000, draw)


def _stride(rng: Random) -> Point:
    """Draw a tick of walking, jumping or falling."""
    y = _GRAVITY if rng.below(4) else 0.42 if rng.one_in(2) else rng.uniform(-1.5, 0.5)
    return rng.uniform(-0.6, 0.6), y, rng.uniform(-0.6, 0.6)


def collide(registry: Registry) -> Drawn:
    palette = palette_of(registry)

    def draw(rng: Random) -> Values:
        at = origin(rng)
        around, who = scene(rng, palette, at, 2, rng.between(3, 12)), entity(rng, at)
        return around, who, heading(rng, 1.5) if rng.one_in(3) else _stride(rng)

    return scaled(registry, 450_000, draw)


def _moves(rng: Random) -> list[Point]:
    moves = []
    x, y, z = _stride(rng)
    for _ in range(_WALK):
        if rng.one_in(10):
            x, y, z = _stride(rng)
        moves.append((x, y, z))
        y = max(y - 0.08, -0.5) * 0.98 if y != _GRAVITY else y
    return moves


def walk(registry: Registry) -> Drawn:
    palette = palette_of(registry)

    def draw(rng: Random) -> Values:
        at = origin(rng)
        return scene(rng, palette, at, 0, rng.between(10, 36)), entity(rng, at), _moves(rng)

    return scaled(registry, 5_000, draw)


def _ending(start: float, end: float) -> float:
    """The game takes 1 / travel. If that overflows, its walk can meet a NaN and never return."""
    return start if 0.0 < abs(end - start) < 1e-300 else end


def clip(registry: Registry) -> Drawn:
    palette = palette_of(registry)

    def draw(rng: Random) -> Values:
        at = origin(rng)
        around, who = scene(rng, palette, at, 2, rng.between(8, 20)), entity_or_none(rng, at)
        cell = (float(rng.between(2, 5)), 1.0, float(rng.between(2, 5)))
        aim, travel = plus(plus(corner_of(at), cell), near_block(rng)), heading(rng, 2.5)
        if travel[1] > 0.0 and rng.below(4):
            travel = times(travel, -1.0)
        start = plus(aim, times(travel, 0.0 if rng.one_in(8) else -1.0))
        x, y, z = plus(aim, times(travel, 0.0 if rng.one_in(8) else 1.0))
        end = (_ending(start[0], x), _ending(start[1], y), _ending(start[2], z))
        return around, who, start, end, rng.pick(_SHAPES), rng.pick(_FLUIDS)

    return scaled(registry, 300_000, draw)
