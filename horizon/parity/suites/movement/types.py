"""The argument types for a course, and for what happens on it."""

from dataclasses import fields

from horizon.parity.model.arguments import (
    FINITE,
    FLAG,
    Choice,
    ListOf,
    Meaning,
    Variant,
    meaning,
    record,
    small,
)
from horizon.parity.suites.geometry.answer_values import position
from horizon.parity.suites.geometry.types import ANGLE, FINITE_MOVEMENT, FINITE_POINT, POSITION
from horizon.parity.suites.movement import answer_steps
from horizon.parity.suites.scripts.types import STATE
from horizon.physics import Attributes, Effects

CELL = record("cell", position, x=small(0, 15), y=small(0, 15), z=small(0, 15))
_BYTE = small(0, 255)

OFFSET = meaning(Meaning.VECTOR, FINITE_POINT)
"""A point, counted from the course's origin."""

# Each fill reaches `more` cells past its first one, and a later fill replaces an earlier one.
# A `fenced` course has the world border around its first nine columns each way.
COURSE = record(
    "course",
    answer_steps.Course,
    origin=POSITION,
    fills=ListOf(record("fill", cell=CELL, more=CELL, state=STATE)),
    fenced=FLAG,
    fast_lava=FLAG,
    absent_chunks=ListOf(CELL),
)


def _outside_events(name: str) -> Variant:
    return (
        Variant(name)
        .case("push", answer_steps.Push, impulse=FINITE_MOVEMENT)
        .case("teleport", answer_steps.Teleport, to=OFFSET)
        .case("move", answer_steps.Move, movement=FINITE_MOVEMENT, times=_BYTE)
    )


EVENT = _outside_events("event").case("wait", answer_steps.Wait, ticks=_BYTE)

# While keys are held, `turn` is added to the yaw and `tilt` to the pitch after each tick.
STEP = (
    _outside_events("step")
    .case(
        "hold",
        answer_steps.Hold,
        ticks=_BYTE,
        walk=Choice("walk", ("none", "forward", "backward")),
        strafe=Choice("strafe", ("none", "left", "right")),
        **dict.fromkeys(("jump", "sneak", "sprint"), FLAG),
        **dict.fromkeys(("yaw", "pitch", "turn", "tilt"), ANGLE),
    )
    .case("knockback", answer_steps.Knockback, power=FINITE, x=FINITE, z=FINITE)
    .case(
        "attribute",
        answer_steps.SetAttribute,
        name=Choice("attribute", tuple(each.name for each in fields(Attributes))),
        value=FINITE,
    )
    .case(
        "effect",
        answer_steps.SetEffect,
        name=Choice("effect", tuple(each.name for each in fields(Effects))),
        level=_BYTE,
    )
    .case(
        "wear",
        answer_steps.Wear,
        elytra=FLAG,
        leather_boots=FLAG,
        depth_strider=_BYTE,
        swift_sneak=_BYTE,
    )
    .case(
        "tell",
        answer_steps.Tell,
        state=Choice("player state", ("using_item", "gliding", "flying")),
        value=FLAG,
    )
)
