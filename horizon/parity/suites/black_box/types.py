"""The argument types of the `black-box` suite. Each tier has only the fields that it needs."""

from horizon.parity.model.arguments import FINITE, FLAG, Choice, ListOf, Type, record, small
from horizon.parity.suites.black_box import answer
from horizon.parity.suites.geometry.types import ANGLE, BOX, DISTANCE, FINITE_POINT
from horizon.parity.suites.scripts.types import STATE
from horizon.parity.suites.world.types import CELL
from horizon.world import Border

# The floor lies at y = 0, from 0 to 7 on x and z. A later block replaces what was in its cell.
_BLOCKS: dict[str, Type] = {
    "floor": STATE,
    "blocks": ListOf(record("block in a cell", cell=CELL, state=STATE)),
}
SCENE = record("plain scene", answer.scene, **_BLOCKS)
SCENE_WITH_ENTITIES = record(
    "scene with entities", answer.scene_with_entities, **_BLOCKS, entities=ListOf(BOX)
)
SCENE_WITH_BORDER = record(
    "scene with a border",
    answer.scene_with_border,
    **_BLOCKS,
    border=record("square border", Border, x=FINITE, z=FINITE, size=FINITE),
)

PLAYER = record("player", answer.player, position=FINITE_POINT, on_ground=FLAG)
PLAYER_IN_CONTEXT = record(
    "player in context",
    answer.player_in_context,
    **PLAYER.fields,
    sneaking=FLAG,
    leather_boots=FLAG,
    fall_distance=DISTANCE,
)
NEW_PLAYER = record("new player", answer.new_player, position=FINITE_POINT)

_KEY = Choice("key", ("forward", "back", "left", "right", "jump", "sneak", "sprint"))
HOLD = record("hold", answer.hold, ticks=small(1, 255), keys=ListOf(_KEY), yaw=ANGLE, pitch=ANGLE)
