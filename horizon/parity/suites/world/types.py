"""The argument types for scenes and the entities in them."""

from horizon.parity.model.arguments import (
    FINITE,
    FLAG,
    Choice,
    ListOf,
    Variant,
    members,
    record,
    small,
)
from horizon.parity.suites.geometry.answer_values import position
from horizon.parity.suites.geometry.types import (
    BOX,
    DISTANCE,
    FINITE_POINT,
    FLOAT_DISTANCE,
    POSITION,
)
from horizon.parity.suites.scripts.types import BLOCK_ENTITY, STATE
from horizon.parity.suites.world import answer
from horizon.world.collision.border import Border
from horizon.world.collision.clipping import ClipFluids, ClipShapes

KINDS = ["mob", "mob_in_leather_boots", "rabbit", "strider", "falling_block"]
HELD_ITEMS = ["air", "stone", "light", "scaffolding"]

_STEP = small(0, answer.SIDE - 1)
CELL = record("cell", position, x=_STEP, y=_STEP, z=_STEP)

# A cube of 8 cells a side, from `origin` up, in an empty world. `ground` fills its lowest layer.
SCENE = record(
    "scene",
    answer.Scene,
    origin=POSITION,
    ground=STATE,
    blocks=ListOf(record("placed block", cell=CELL, state=STATE, block_entity=BLOCK_ENTITY)),
    absent_chunks=ListOf(CELL),
    border=Variant("border")
    .case("default")
    .case("square", Border, x=FINITE, z=FINITE, size=FINITE),
    entities=ListOf(
        record("bystander", answer.bystander, box=BOX, collidable=FLAG, spectator=FLAG, ridden=FLAG)
    ),
)

ENTITY = record(
    "entity",
    answer.entity,
    kind=Choice("kind", tuple(KINDS)),
    position=FINITE_POINT,
    width=FLOAT_DISTANCE,
    height=FLOAT_DISTANCE,
    max_up_step=FLOAT_DISTANCE,
    on_ground=FLAG,
    descending=FLAG,
    fall_distance=DISTANCE,
    held_item=Choice("item", tuple(HELD_ITEMS)),
)
ENTITY_OR_NONE = (
    Variant("entity or none").case("none").case("entity", answer.entity, **ENTITY.fields)
)
CLIP_SHAPES = members("shapes", ClipShapes)
CLIP_FLUIDS = members("fluids", ClipFluids)
