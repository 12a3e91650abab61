"""Drills for the blocks that act on an entity, and for the path along which they do."""

from typing import Final

from horizon.parity.suites.edge_cases.draw_drill import HALF_WIDTH, Drill, Part
from horizon.parity.suites.geometry.draw_values import EPSILON, FLOAT_EPSILON

_AIR_DRAG: Final = 0.9800000190734863
_BUBBLES: Final = "bubble_column[drag=false] bubble_column[drag=true]"
_ACTING: Final = f"cobweb sweet_berry_bush powder_snow {_BUBBLES}"


def _weightless(drill: Drill) -> None:
    drill.step("attribute", "gravity", 0.0)


def _stuck(drill: Drill) -> None:
    drill.put((0, 1, 0), "cobweb cobweb powder_snow")
    drill.mode = "spectator" if drill.rng.one_in(4) else "survival"
    drill.step("effect", "weaving", drill.rng.below(3))
    drill.start = (0.5, drill.rng.pick([1.5, 2.0]), 0.5)
    drill.hold(3, "forward", drill.yaw())


def _top_of_snow(drill: Drill) -> None:
    """A long fall ends in the top tenth of the cell, or just under it."""
    drill.origin, drill.start = (0, -drill.rng.between(10, 40), 0), (0.5, 8.0, 0.5)
    drill.put((0, 0, 0), "powder_snow")
    drill.move(0.0, -3.0, 0.0)
    drill.teleport(0.5, drill.rng.uniform(0.95, 1.2), 0.5)
    drill.push(0.0, -0.1, 0.0)
    drill.hold(2)


def _honey(drill: Drill) -> None:
    """It falls along the side, at the edge of sliding in its height, its speed or its place."""
    rng = drill.rng
    x, y, fall, edge = 1.25, 0.5, -0.25, rng.below(4)
    if edge == 0:
        fall, y = -0.1875, drill.close_to(0.9375 - EPSILON) + rng.pick([0.0, 0.0, EPSILON])
    elif edge == 1:
        x = drill.close_to(0.9375 + HALF_WIDTH - EPSILON)
    else:
        fall = drill.close_to(-0.08 if edge == 2 else -0.13)
    drill.put((0, 0, 0), "honey_block")
    drill.start = (x, y, 0.5)
    drill.teleport(x, y - fall, 0.5)
    drill.push(0.0, fall, 0.0625)
    drill.hold(1)


def top_of_bubbles(drill: Drill) -> None:
    """It passes the top of a column faster than the column would let it."""
    speed = drill.rng.signed(drill.rng.uniform(0.8, 3.0))
    drill.put((0, 5, 0), _BUBBLES)
    drill.start = (0.5, 5.25 - speed, 0.5)
    drill.push(0.0, speed, 0.0)
    drill.hold(1)


def _small_bounce(drill: Drill) -> None:
    """Slime holds back one who bounces less than 0.1."""
    drill.put((0, 0, 0), "slime_block")
    drill.push(0.1, -drill.rng.nudged(0.1 / _AIR_DRAG + 0.08), 0.0)
    drill.hold(1)


def _onto_a_bed(drill: Drill) -> None:
    drill.put((0, 0, 0), "red_bed")
    drill.push(0.0, drill.rng.uniform(-2.0, -0.5), 0.0)
    drill.hold(1)


def _out_of_bubbles(drill: Drill) -> None:
    """A cell that it has left still counts if it went about a block or more."""
    short = drill.rng.pick([0.0, 0.25, 0.75, 1.0, 1.0, 1.5]) * FLOAT_EPSILON
    drill.put((0, 1, 0), _BUBBLES)
    drill.start = (0.0, 1.0, 0.5)
    drill.move(drill.close_to(short - 1.0), 0.0, 0.0)
    drill.hold(1)


def _long_leg(drill: Drill) -> None:
    """One move of about sixteen steps passes blocks near its end, and may end among them."""
    rng = drill.rng
    end, drop = rng.between(12, 15), float(rng.pick([0, 0, 1, 3]))
    for x in range(10, 16):
        if rng.one_in(2):
            drill.put((x, 1, 0), _ACTING)
    length = float(rng.between(13, 19)) - drop
    drill.start = (float(end) + 0.5 - length, 1.0 + drop, 0.5)
    drill.move(length, -drop, 0.0)
    drill.push(0.0, 0.0, 0.0 if rng.one_in(2) else 0.01)
    # The tick's own leg must not meet the blocks at the end again.
    drill.teleport(0.5, 8.0, 0.5)
    drill.hold(2, "forward")


def _scatter(drill: Drill) -> None:
    rng = drill.rng
    for _ in range(8):
        drill.put((rng.below(5), 1, rng.below(5)), _ACTING)


def _wander(drill: Drill, moves: int) -> None:
    """Makes some moves between cells of the scattered blocks, often by whole blocks."""
    rng, x, z = drill.rng, 0.5, 0.5
    for _ in range(moves):
        to_x, to_z = float(rng.below(5)) + 0.5, float(rng.below(5)) + 0.5
        if rng.one_in(4):
            to_x, to_z = x + 1.0, z
        drill.move(to_x - x, 0.0, to_z - z)
        x, z = to_x, to_z


def _many_legs(drill: Drill) -> None:
    """A path has about as many legs as it can keep."""
    _scatter(drill)
    _wander(drill, 3)
    drill.teleport(0.5, 8.0, 0.5)
    drill.move(0.0, 0.0, 0.0, drill.rng.between(95, 98))
    drill.hold(2, "forward")


def _teleported(drill: Drill) -> None:
    """The tick's own move comes to nothing, so the way of a teleport ends the path."""
    rng = drill.rng
    drill.put((0, 0, 0), "stone", (5, 0, 5))
    _scatter(drill)
    _wander(drill, rng.between(1, 2))
    drill.teleport(rng.uniform(0.0, 5.0), 1.0, rng.uniform(0.0, 5.0))
    drill.push(0.0, -0.1, 0.0)
    drill.hold(1)
    drill.hold(1, "forward")


def _nudged_into_snow(drill: Drill) -> None:
    """The same, with a teleport of less than a block."""
    drill.put((0, 0, 0), "stone", (2, 0, 0))
    drill.put((1, 1, 0), "powder_snow")
    drill.move(0.0, 0.0, 0.0)
    drill.teleport(drill.rng.uniform(0.6, 1.4), 1.0, 0.5)
    drill.push(0.0, -0.1, 0.0)
    drill.hold(1)


def _suffocating(drill: Drill) -> None:
    """It stands at a corner of four cells, often as near to one way out as to another."""
    rng = drill.rng
    _weightless(drill)
    for x, z in [(1, 1), (1, 2), (2, 1), (2, 2)]:
        if rng.one_in(2):
            drill.put((x, rng.between(1, 2), z), "stone stone stone oak_slab soul_sand")
    across = rng.uniform(1.6, 2.4)
    drill.start = (across, 1.0, across if rng.one_in(2) else rng.uniform(1.6, 2.4))
    drill.hold(1)


def _in_a_shulker_box(drill: Drill) -> None:
    drill.put((0, 1, 0), "shulker_box")
    drill.step("lid", (0, 1, 0), drill.rng.pick(["closed", "opening", "opened", "closing"]))
    drill.hold(1)


PARTS: Final[list[Part]] = [
    *(_stuck, _top_of_snow, _honey, _honey, _honey, top_of_bubbles, _small_bounce),
    *(_out_of_bubbles, _long_leg, _long_leg, _long_leg, _many_legs, _teleported),
    *(_onto_a_bed, _nudged_into_snow, _suffocating, _suffocating, _in_a_shulker_box),
]
