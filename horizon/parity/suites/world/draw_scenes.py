"""Scenes built from every family of blocks, and the entities that meet them."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_values import (
    FLOAT_EPSILON,
    Cell,
    Point,
    corner_of,
    jittered,
    plus,
    put_box,
    put_cell,
    put_point,
    sixteenths,
)
from horizon.parity.suites.scripts.draw import BlockEntities, States, put_shulker, states_of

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
class Stock:
    """The pools of states that one registry's scenes are drawn from."""

    def __init__(self, registry: Registry) -> None:
        families: dict[str, list[BlockState]] = {}
        for state in registry.states:
            families.setdefault(state.block.data.classes[0], []).append(state)
        self.families: Final = [States(states) for states in families.values()]
        self.common: Final = [states_of(registry, name) for name in _COMMON + _INTERACTIVE]
        self.contextual: Final = [
            pool for pool in self.families if pool.states[0].block.data.contextual
        ]
        self.fluids: Final = states_of(registry, "LiquidBlock")
        self.sources: Final = States([registry["water"], registry["lava"], registry["lava"]])
        self.air: Final = registry["air"]
        self.stone: Final = registry["stone"]
        self.entities: Final = BlockEntities(registry)

    def special(self, d: Dice) -> BlockState:
        """One whose shape depends on the entity or on its block entity."""
        if d.one_in(5):
            return self.sources.any(d)
        return self.contextual[d.below(len(self.contextual))].any(d)

    def block(self, d: Dice) -> BlockState:
        kind = d.below(16)
        if kind < 2:
            return self.stone
        if kind < 6:
            return self.special(d)
        pools = self.common if kind < 11 else self.families
        return pools[d.below(len(pools))].any(d)

    def put_block(self, d: Dice, cell: Cell, state: BlockState) -> None:
        """With a block entity, if it can have one. No piston moves a moving piston."""
        put_offset(d, cell)
        d.put_int32(state.id)
        start = len(d.packed)
        if state.cached_collision is not None or d.one_in(8):
            d.put_byte(0)
        elif state.block.is_a("MovingPistonBlock"):
            while self.entities.put_moving(d):
                d.packed.truncate(start)
        else:
            put_shulker(d)


@lru_cache(maxsize=2)
def stock_of(registry: Registry) -> Stock:
    return Stock(registry)


def put_offset(d: Dice, cell: Cell) -> None:
    d.put_byte(cell[0])
    d.put_byte(cell[1])
    d.put_byte(cell[2])


def _across(d: Dice) -> i64:
    """Around zero, anywhere, or astride the farthest border."""
    kind = d.below(8)
    if kind < 4:
        return d.between(-20, 12)
    if kind < 6:
        return d.between(-_BORDER, _BORDER) >> d.below(16)
    return (_BORDER if kind == 6 else -_BORDER) - d.between(2, 6)


def origin(d: Dice) -> Cell:
    if d.one_in(6):  # the unit cube, where boxes snap to eighths, is in the thick of it
        return -d.between(3, 4), -d.between(1, 2), -d.between(3, 4)
    return _across(d), d.between(-64, 310), _across(d)


def put_surroundings(d: Dice, at: Cell, fenced: bool) -> None:
    """The rest of a scene after its blocks: absent chunks, the border, and other entities."""
    absent = d.one_in(12) and not fenced
    d.put_flag(absent)
    if absent:
        put_offset(d, (d.below(8), 0, d.below(8)))
    square = fenced or d.one_in(6)
    d.put_flag(square)
    if square:
        for corner in (at[0], at[2]):
            d.put_double(float(corner) + 4.0 + (0.0 if fenced else sixteenths(d, -48, 48)))
        d.put_double(d.uniform(6.1, 8.0) if fenced else sixteenths(d, 0, 160))
    count = d.between(1, 3) if d.one_in(4) else 0
    d.put_byte(count)
    for _ in range(count):
        put_box(
            d,
            plus(
                corner_of(at),
                (float(d.between(2, 5)), float(d.between(1, 3)), float(d.between(2, 5))),
            ),
            1 << 30,
        )
        d.put_flag(not d.one_in(6))
        d.put_flag(d.one_in(8))
        d.put_flag(d.one_in(8))


def put_scene(d: Dice, stock: Stock, at: Cell, margin: i64, count: i64) -> None:
    """Blocks stand at least `margin` from the sides. With no margin, a border fences it in."""
    put_cell(d, at)
    d.put_int32((stock.block(d) if margin > 0 and d.one_in(4) else stock.stone).id)
    d.put_byte(count)
    wet = stock.fluids.any(d)
    for _ in range(count):
        height = 1 if d.below(3) else d.between(0, 4)
        cell = (d.between(margin, 7 - margin), height, d.between(margin, 7 - margin))
        stock.put_block(d, cell, wet if d.one_in(12) else stock.block(d))
    put_surroundings(d, at, margin == 0)


def feet(d: Dice, at: Cell, half_width: float) -> Point:
    """In the middle of a scene, often with a side or the soles against the lattice."""
    y = 1.0 if d.one_in(2) else d.uniform(0.5, 4.0) if d.one_in(3) else 1.0 + sixteenths(d, 0, 40)
    x, z = _beside(d, float(at[0]), half_width), _beside(d, float(at[2]), half_width)
    return x, jittered(d, float(at[1]) + y) if d.one_in(3) else float(at[1]) + y, z


def _beside(d: Dice, corner: float, half_width: float) -> float:
    if d.one_in(2):
        return corner + d.uniform(2.5, 5.5)
    return jittered(d, corner + 3.0 + sixteenths(d, 0, 32) + d.signed(half_width))


def near_a_top(d: Dice, y: i64) -> float:
    """About where an entity begins to count as above the cell at `y`, its middle or its floor."""
    top = float(y) + 0.5 * float(d.between(0, 2))
    return d.nudged(top - FLOAT_EPSILON) if d.one_in(2) else top + d.uniform(-1.0, 1.5)


def put_entity(d: Dice, at: Cell, soles: float | None = None) -> None:
    width, height = _SIZES[d.below(len(_SIZES))]
    x, y, z = feet(d, at, float(int(width * 16777216.0 + 0.5)) / 33554432.0)
    put_entity_at(d, (x, y if soles is None else soles, z), width, height)


def put_entity_at(d: Dice, position: Point, width: float, height: float) -> None:
    d.put_byte(d.below(5))
    put_point(d, position)
    d.put_single(width)
    d.put_single(height)
    d.put_single(d.pick(_STEPS))
    d.put_flag(not d.one_in(4))
    d.put_flag(d.one_in(3))
    d.put_double(d.nudged(d.pick(_FALLS)))
    d.put_byte(d.below(4))


def put_asker(d: Dice, at: Cell, soles: float | None = None) -> None:
    present = not d.one_in(6)
    d.put_flag(present)
    if present:
        put_entity(d, at, soles)
