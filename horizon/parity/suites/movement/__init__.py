"""Whole ticks of a player, an item and a falling block, compared after every tick."""

from horizon.parity.model.answers import line
from horizon.parity.model.arguments import FLAG, INT, Choice, ListOf, Record, Type, members, record
from horizon.parity.model.suite import Demands, Operation, Scope, Suite
from horizon.parity.suites.geometry.types import DISTANCE, MOVEMENT, POINT, POSITION
from horizon.parity.suites.movement import answer, answer_outcomes, draw
from horizon.parity.suites.movement.types import COURSE, EVENT, OFFSET, STEP
from horizon.physics import GameMode, Pose
from horizon.world.errors import WorldError

_STATE: dict[str, Type] = {
    "position": POINT,
    "velocity": MOVEMENT,
    "fall_distance": DISTANCE,
    "on_ground": FLAG,
    "horizontal_collision": FLAG,
    "minor_horizontal_collision": FLAG,
    "vertical_collision": FLAG,
    "in_water": FLAG,
    "in_lava": FLAG,
    "in_powder_snow": FLAG,
}
_PLAYER_STATE: dict[str, Type] = {
    **_STATE,
    "pose": members("pose", Pose),
    **dict.fromkeys(("sprinting", "swimming", "gliding", "flying"), FLAG),
}


def _lines(label: str, fields: dict[str, Type]) -> list[Record]:
    """A line ends in the supporting block, which may be `none`."""
    supports = (POSITION, Choice("none", ("none",)))
    return [line(label, tick=INT, **fields, supporting_block=each) for each in supports]


_PLAYER_LINES = [*_lines("tick", _PLAYER_STATE), *_lines("move", _STATE)]
_THING_LINES = [*_lines("tick", _STATE), *_lines("move", _STATE)]
_PLAYER: dict[str, Type] = {
    "course": COURSE,
    "start": OFFSET,
    "mode": members("mode", GameMode),
    "steps": ListOf(STEP),
}

SUITE = Suite(
    "movement",
    Scope(
        shows="After every tick and every outside move, the position, velocity, fall distance, "
        "flags, pose and supporting block of the client's own player are the game's, in runs of "
        "200 ticks. So are those of items and falling blocks. Only a side with the client's "
        "classes has a player.",
        does_not_show="Anything that a server decides or that changes the world: damage, hunger, "
        "freezing, portals, the end of a glide, the landing of a falling block. Nor riding, "
        "auto-jump, pistons, other entities, open shulker boxes, or an item's way out of a block. "
        "Blocks that react to an entity are left out. The game keeps a fluid state's height from "
        "the first time that a ray asks for it; that cache is switched off.",
        imported="Shapes and tags; each block's friction, speed and jump factors and restitution; "
        "the answers of suffocation tests other than the default; the classes that declare "
        "entityInside, stepOn and the bounce.",
        computed="Every tick, from the keys to the pose.",
    ),
    [
        Operation(
            record("player", **_PLAYER),
            "ClientLevel.tickNonPassenger and Entity.move, of a LocalPlayer",
            "physics.Player.tick, world.World.move",
            answer.player,
            draw.player,
            lines=_PLAYER_LINES,
            needs_client=True,
            batch_size=250,
            quick_size=45,
        ),
        Operation(
            record("bouncy_player", **_PLAYER),
            "The same, with the attributes bounciness, friction_modifier and air_drag_modifier",
            "physics.Player.tick, world.World.move",
            answer.player,
            draw.bouncy_player,
            lines=_PLAYER_LINES,
            needs_client=True,
            since="26.3",
            batch_size=250,
            quick_size=4,
        ),
        Operation(
            record("item", course=COURSE, start=OFFSET, number=INT, events=ListOf(EVENT)),
            "ItemEntity.tick, Entity.move",
            "physics.Item.tick, world.World.move",
            answer.item,
            draw.item,
            lines=[*_THING_LINES, line("buried", tick=INT)],
            batch_size=250,
            quick_size=18,
        ),
        Operation(
            record("falling_block", course=COURSE, start=OFFSET, events=ListOf(EVENT)),
            "FallingBlockEntity.tick, Entity.move",
            "physics.FallingBlock.tick, world.World.move",
            answer.falling_block,
            draw.falling_block,
            lines=_THING_LINES,
            batch_size=250,
            quick_size=36,
        ),
    ],
    needs_registry=True,
    recorded_registry="bundled",
    error_kinds={WorldError: "OutOfScopeError"},
    demands=lambda _registry: Demands(answer_outcomes.DEMANDED),
)
