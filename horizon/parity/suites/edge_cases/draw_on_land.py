"""Drills for keys, attributes, ledges and walls."""

import math
from typing import Final

from horizon.parity.suites.edge_cases.draw_drill import HALF_WIDTH, Drill, Part
from horizon.parity.suites.geometry.draw_values import EPSILON, FLOAT_EPSILON

_ROUND: Final = [0.0, 0.05, 0.5, 1.0, 1.0, 1.5]
_POSES: Final = ["standing", "fall_flying", "swimming", "crouching"]
_HUGE: Final = 1.7e308


def _floor(drill: Drill, names: str = "stone") -> None:
    drill.put((0, 0, 0), names, (2, 0, 2))
    drill.start = (1.5, 1.0, 1.5)
    drill.land()


def _creeping(drill: Drill) -> None:
    """A wish is too short to count, or rounds to a little more than one."""
    rng = drill.rng
    _floor(drill)
    speed = rng.uniform(0.0, 0.0004) if rng.one_in(3) else rng.uniform(0.72, 1.0)
    drill.step("attribute", "sneaking_speed", speed)
    drill.hold(2, "forward left sneak", drill.yaw())


def _extreme_speed(drill: Drill) -> None:
    """Effects take the speed past either end of its range."""
    _floor(drill)
    if drill.rng.one_in(2):
        drill.step("effect", "slowness", drill.rng.between(6, 9))
    else:
        drill.step("attribute", "movement_speed", drill.rng.uniform(800.0, 1024.0))
        drill.step("effect", "speed", 1)
        drill.step("tell", "using_item", True)
    drill.hold(1, "forward")


def _weak_jump(drill: Drill) -> None:
    _floor(drill)
    drill.step("attribute", "jump_strength", FLOAT_EPSILON * drill.rng.pick([0.9, 1.0, 1.0, 1.1]))
    drill.hold(1, "jump")


def _soul_speed(drill: Drill) -> None:
    _floor(drill, "soul_sand honey_block")
    drill.step("attribute", "movement_efficiency", drill.rng.uniform(0.0, 1.0))
    drill.hold(2, "forward", drill.yaw())


def _opening_an_elytra(drill: Drill) -> None:
    """It taps jump in the air while it flies or floats, and may look round more than once."""
    rng = drill.rng
    drill.step("wear", True, False, 0, 0)
    if rng.one_in(3):
        drill.mode = "creative"
        drill.step("tell", "flying", True)
    drill.step("effect", "levitation", rng.pick([0, 0, 1]))
    drill.hold(
        2, "jump", drill.yaw(), rng.signed(rng.pick([359.5, 360.5, rng.uniform(0.0, 800.0)]))
    )


def _diving(drill: Drill) -> None:
    """A glide counts as a fall of one block unless it sinks by half a block a tick."""
    drill.start = (0.5, 8.0, 0.5)
    drill.move(0.0, -2.0, 0.0)
    drill.step("tell", "gliding", True)
    drill.push(0.0, drill.close_to(-0.5), 0.0)
    drill.hold(1)


def _almost_at_rest(drill: Drill) -> None:
    drill.push(drill.rng.nudged(0.003), 0.0, 0.0)
    drill.hold(1)


def _posing(drill: Drill) -> None:
    if drill.rng.one_in(2):
        drill.step("attribute", "scale", drill.rng.uniform(0.1, 3.0))
        drill.hold(1)
    drill.step("pose", drill.rng.pick(_POSES))


def _end_of_the_world(drill: Drill) -> None:
    rng = drill.rng
    far, beyond = rng.pick([29_999_998, -30_000_000]), rng.uniform(-1.0, 3.0)
    drill.origin = (far, 0, 0) if rng.one_in(2) else (0, 0, far)
    drill.start = (beyond, 1.0, beyond)
    drill.hold(1)


def _round_move(drill: Drill) -> None:
    """It sneaks by round numbers from a block, whose edges its own may just touch."""
    rng = drill.rng
    drill.put((2, 1, 2), "stone")
    drill.put((rng.between(1, 3), 1, rng.between(1, 3)), "stone stone oak_slab")
    drill.put((2, 1, 2), "stone", rng.pick([(0, 0, 0), (1, 0, 0), (0, 0, 1)]))
    drill.put((2, 1, 2), "stone", (0, 0, rng.below(2)))
    drill.step("attribute", "step_height", rng.pick([0.5, 0.6]))
    edge = 2.0 + HALF_WIDTH
    drill.start = (rng.pick([2.5, edge]), 2.0, rng.pick([2.5, edge]))
    drill.land()
    drill.hold(1, "sneak")
    x, z = rng.signed(rng.pick(_ROUND)), rng.signed(rng.pick(_ROUND))
    drill.move(x, rng.pick([0.0, -0.5]), z)


def _inner_corner(drill: Drill) -> None:
    """Either axis alone would keep one who sneaks up, and one of the two is a whole block."""
    rng = drill.rng
    drill.put((0, 0, 2), "stone", (4, 0, 0))
    drill.put((2, 0, 0), "stone", (0, 0, 4))
    drill.start = (2.5, 1.0, 2.5)
    drill.land()
    drill.hold(1, "sneak")
    drill.move(rng.signed(rng.pick([1.0, 1.5])), -0.5, rng.signed(rng.pick([1.0, 1.5])))


def _on_the_brink(drill: Drill) -> None:
    """It sneaks to where only about a margin of its box is over the block, or a step down."""
    rng = drill.rng
    drill.put((1, 1, 1), "stone")
    drill.start = (1.5, 2.0, 1.5)
    drill.step("attribute", "step_height", 0.5)
    drill.land()
    drill.hold(1, "sneak")
    far = 0.5 + HALF_WIDTH + rng.pick([-2.5, -1.5, -0.5, 0.5]) * EPSILON
    if rng.one_in(3):
        drill.put((0, 1, 0), "oak_slab", (2, 0, 2))
        drill.put((1, 1, 1), "stone")
        drill.teleport(1.5, 2.0 + rng.pick([-1.5, -0.5, 0.0, 0.5]) * EPSILON, 1.5)
        far = 1.0
    x, z = rng.pick([(far, 0.0), (-far, 0.0), (0.0, far), (0.0, -far)])
    drill.move(x, -0.5, z)


def touching(drill: Drill) -> None:
    """In a corner, its move is cut by just as much as counts, or to just as little."""
    rng = drill.rng
    drill.put((0, 0, 0), "stone slime_block", (1, 0, 1))
    drill.put((0, 3, 0), "stone")
    drill.put((1, 1, 0), "stone")
    drill.put((0, 1, 1), "stone")
    half = HALF_WIDTH if drill.of_a_player else 0.125
    drill.start = (1.0 - half, 1.0, 1.0 - half)
    least, hit = rng.nudged(math.sqrt(EPSILON)), drill.close_to(FLOAT_EPSILON)
    drill.push(0.0, rng.signed(1.0), 0.0)
    x, y, z = rng.pick(
        [(hit, 0.0, 0.0), (0.0, 0.0, hit), (-least, -1.0, 0.0), (-1e-13, -least, 0.0)]
        + [(0.0, rng.pick([-2.0, 0.5, 2.0]), 0.0)] * 2
    )
    drill.move(x, y, z)


def _head_on(drill: Drill) -> None:
    """Rounding can take the cosine between its keys and what is left of its move past one."""
    drill.put((0, 1, 1), "stone")
    drill.step("attribute", "sneaking_speed", drill.rng.uniform(0.1, 1.0))
    drill.hold(2, "forward sneak")
    for _ in range(6):
        drill.teleport(0.5, 1.0, drill.rng.uniform(0.0, 0.69))
        drill.move(0.0, 0.0, 1.0)


def _off_a_fence(drill: Drill) -> None:
    """It was last held by something tall, and now its feet are over another block of the column."""
    drill.put((0, 0, 0), "ice")
    drill.put((0, 1, 0), "oak_fence cobblestone_wall oak_fence_gate")
    drill.start = (0.5, 2.5, 0.5)
    drill.land()
    drill.teleport(3.5, 1.25, 0.5)
    drill.hold(1, "forward")


def overflowing(drill: Drill) -> None:
    """A velocity that is not finite is passed over."""
    for sign in (1.0, 1.0, -1.0):
        drill.push(sign * _HUGE, drill.rng.uniform(-1.0, 1.0), 0.0)
    drill.hold(1)


def removed(drill: Drill) -> None:
    """One that has been removed still moves, but neither bounces nor sticks."""
    drill.put((0, 0, 0), "slime_block")
    drill.put((0, 1, 0), "powder_snow air")
    drill.push(0.0, drill.rng.uniform(-1.0, -0.1), 0.0)
    drill.step("remove")
    if drill.rng.one_in(2):
        drill.land()
    drill.hold(1)


PARTS: Final[list[Part]] = [
    *(_creeping, _creeping, _extreme_speed, _weak_jump, _soul_speed, _opening_an_elytra),
    *(_opening_an_elytra, _diving, _almost_at_rest, _posing, _end_of_the_world, _round_move),
    *(_inner_corner, _on_the_brink, _on_the_brink, touching, touching, touching, _head_on),
    *(_off_a_fence, overflowing, removed),
]
