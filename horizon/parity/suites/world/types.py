"""The argument types for scenes and the entities in them."""

from horizon.parity.model.arguments import (
    DOUBLE,
    FINITE,
    FLAG,
    FLOAT,
    Choice,
    ListOf,
    Variant,
    record,
    small,
)
from horizon.parity.suites.geometry.types import BOX, POINT, POSITION
from horizon.parity.suites.scripts.types import BLOCK_ENTITY, STATE
from horizon.parity.suites.world.answer import HELD_ITEMS, KINDS, SIDE

_STEP = small(0, SIDE - 1)
CELL = record("cell", x=_STEP, y=_STEP, z=_STEP)

# A cube of 8 cells a side, from `origin` up, in an empty world. `ground` fills its lowest layer.
SCENE = record(
    "scene",
    origin=POSITION,
    ground=STATE,
    blocks=ListOf(record("placed block", cell=CELL, state=STATE, block_entity=BLOCK_ENTITY)),
    absent_chunks=ListOf(CELL),
    border=Variant("border").case("default").case("square", x=FINITE, z=FINITE, size=FINITE),
    entities=ListOf(record("bystander", box=BOX, collidable=FLAG, spectator=FLAG, ridden=FLAG)),
)

ENTITY = record(
    "entity",
    kind=Choice("kind", tuple(KINDS)),
    position=POINT,
    width=FLOAT,
    height=FLOAT,
    max_up_step=FLOAT,
    on_ground=FLAG,
    descending=FLAG,
    fall_distance=DOUBLE,
    held_item=Choice("item", tuple(HELD_ITEMS)),
)
ASKER = Variant("entity or none").case("none").case("entity", **ENTITY.fields)
