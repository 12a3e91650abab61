"""Scenes built from every family of blocks, and the entities that meet them."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.stream.codecs import ByName, Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import (
    FLOAT_EPSILON,
    Cell,
    Point,
    box_near,
    corner_of,
    jittered,
    plus,
    sixteenths,
)
from horizon.parity.suites.scripts.draw import BlockEntities, shulker, states_of
from horizon.parity.suites.world.types import HELD_ITEMS, KINDS

_BORDER: Final = 29_999_984
_SIZES: Final = [
    (0.6, 1.8),
    (0.6, 1.8),
    (0.6, 1.5),
    (0.25, 0.25),
    (0.98, 0.98),
    (1.375, 0.5625),
    (2.0, 2.2),
    (0.6, 2.9),
]
_STEPS: Final = [0.6, 0.6, 0.6, 0.0, 0.5, 1.0, 1.125]
_FALLS: Final = [0.0, 0.0, 1.0, 2.5, 2.5, 8.0]
_COMMON: Final = [
    "SlabBlock",
    "StairBlock",
    "FenceBlock",
    "WallBlock",
    "FenceGateBlock",
    "SnowLayerBlock",
    "CarpetBlock",
    "TrapDoorBlock",
]
_INTERACTIVE: Final = ["HopperBlock", "ComposterBlock", "AbstractCauldronBlock"]


@final
class Palette:
    """The pools of states that one registry's scenes are drawn from."""

    def __init__(self, registry: Registry) -> None:
        families: dict[str, list[BlockState]] = {}
        for state in registry.states:
            families.setdefault(state.block.data.classes[0], []).append(state)
        self.families: Final = list(families.values())
        self.common: Final = [states_of(registry, name) for name in _COMMON + _INTERACTIVE]
        self.contextual: Final = [pool for pool in self.families if pool[0].block.data.contextual]
        self.fluids: Final = states_of(registry, "LiquidBlock")
        self.sources: Final = [registry["water"], registry["lava"], registry["lava"]]
        self.air: Final = registry["air"]
        self.stone: Final = registry["stone"]
        self.entities: Final = BlockEntities(registry)

    def special(self, rng: Random) -> BlockState:
        """Draw a state whose shape depends on the entity or on its block entity."""
        if rng.one_in(5):
            return rng.pick(self.sources)
        return rng.pick(rng.pick(self.contextual))

    def block(self, rng: Random) -> BlockState:
        kind = rng.below(16)
        if kind < 2:
            return self.stone
        if kind < 6:
            return self.special(rng)
        return rng.pick(rng.pick(self.common if kind < 11 else self.families))

    def placed(self, rng: Random, cell: Cell, state: BlockState) -> Values:
        """Place a state, with a block entity if it can have one. None moves a moving piston."""
        if state.cached_collision is not None or rng.one_in(8):
            return cell, state, "none"
        if not state.block.is_a("MovingPistonBlock"):
            return cell, state, shulker(rng)
        while True:
            inside, nested = self.entities.moving(rng)
            if not nested:
                return cell, state, inside


@lru_cache(maxsize=2)
def palette_of(registry: Registry) -> Palette:
    return Palette(registry)


def _across(rng: Random) -> i64:
    """Draw a coordinate around zero, anywhere, or astride the farthest border."""
    kind = rng.below(8)
    if kind < 4:
        return rng.between(-20, 12)
    if kind < 6:
        return rng.between(-_BORDER, _BORDER) >> rng.below(16)
    return (_BORDER if kind == 6 else -_BORDER) - rng.between(2, 6)


def origin(rng: Random) -> Cell:
    if rng.one_in(6):  # the unit cube, where boxes snap to eighths, is in the thick of it
        return -rng.between(3, 4), -rng.between(1, 2), -rng.between(3, 4)
    return _across(rng), rng.between(-64, 310), _across(rng)


def bare_scene(
    at: Cell, ground: BlockState, blocks: list[Values], border: object = "default"
) -> Values:
    """Give a scene with no absent chunk and no other entity."""
    return at, ground, blocks, [], border, []


def _border(rng: Random, at: Cell, fenced: bool) -> object:
    x, _, z = plus(corner_of(at), (4.0, 0.0, 4.0))
    if fenced:
        return "square", (x, z, rng.uniform(6.1, 8.0))
    if not rng.one_in(6):
        return "default"
    return "square", (
        x + sixteenths(rng, -48, 48),
        z + sixteenths(rng, -48, 48),
        sixteenths(rng, 0, 160),
    )


def _bystander(rng: Random, at: Cell) -> ByName:
    cell = (rng.between(2, 5), rng.between(1, 3), rng.between(2, 5))
    return {
        "box": box_near(rng, plus(corner_of(at), corner_of(cell)), 1 << 30),
        "collidable": not rng.one_in(6),
        "spectator": rng.one_in(8),
        "ridden": rng.one_in(8),
    }


def surrounded(
    rng: Random, at: Cell, ground: BlockState, blocks: list[Values], fenced: bool = False
) -> Values:
    """Draw the rest of a scene after its blocks: absent chunks, the border and other entities."""
    absent = [(rng.below(8), 0, rng.below(8))] if rng.one_in(12) and not fenced else []
    border = _border(rng, at, fenced)
    others = [_bystander(rng, at) for _ in range(rng.between(1, 3) if rng.one_in(4) else 0)]
    return at, ground, blocks, absent, border, others


def scene(rng: Random, palette: Palette, at: Cell, margin: i64, count: i64) -> Values:
    """Blocks stand at least `margin` from the sides. With no margin, a border fences it in."""
    ground = palette.block(rng) if margin > 0 and rng.one_in(4) else palette.stone
    wet = rng.pick(palette.fluids)
    blocks = []
    for _ in range(count):
        height = 1 if rng.below(3) else rng.between(0, 4)
        cell = (rng.between(margin, 7 - margin), height, rng.between(margin, 7 - margin))
        blocks.append(palette.placed(rng, cell, wet if rng.one_in(12) else palette.block(rng)))
    return surrounded(rng, at, ground, blocks, fenced=margin == 0)


def feet(rng: Random, at: Cell, half_width: float) -> Point:
    """Draw a point in the middle of a scene, often with a side or the soles against the lattice."""
    y = (
        1.0
        if rng.one_in(2)
        else rng.uniform(0.5, 4.0)
        if rng.one_in(3)
        else 1.0 + sixteenths(rng, 0, 40)
    )
    x, z = _beside(rng, float(at[0]), half_width), _beside(rng, float(at[2]), half_width)
    return x, jittered(rng, float(at[1]) + y) if rng.one_in(3) else float(at[1]) + y, z


def _beside(rng: Random, corner: float, half_width: float) -> float:
    if rng.one_in(2):
        return corner + rng.uniform(2.5, 5.5)
    return jittered(rng, corner + 3.0 + sixteenths(rng, 0, 32) + rng.signed(half_width))


def near_a_top(rng: Random, y: i64) -> float:
    """Draw about where an entity counts as above the cell at `y`, its middle or its floor."""
    top = float(y) + 0.5 * float(rng.between(0, 2))
    return rng.nudged(top - FLOAT_EPSILON) if rng.one_in(2) else top + rng.uniform(-1.0, 1.5)


def entity(rng: Random, at: Cell, soles: float | None = None) -> ByName:
    """Draw an entity of any size in the middle of a scene, at the height `soles` if it is given."""
    width, height = rng.pick(_SIZES)
    x, y, z = feet(rng, at, float(int(width * 16777216.0 + 0.5)) / 33554432.0)
    return entity_at(rng, (x, y if soles is None else soles, z), width, height)


def entity_at(rng: Random, position: Point, width: float, height: float) -> ByName:
    return {
        "kind": rng.pick(KINDS),
        "position": position,
        "width": width,
        "height": height,
        "max_up_step": rng.pick(_STEPS),
        "on_ground": not rng.one_in(4),
        "descending": rng.one_in(3),
        "fall_distance": rng.nudged(rng.pick(_FALLS)),
        "held_item": rng.pick(HELD_ITEMS),
    }


def entity_or_none(rng: Random, at: Cell, soles: float | None = None) -> object:
    return "none" if rng.one_in(6) else ("entity", entity(rng, at, soles))
