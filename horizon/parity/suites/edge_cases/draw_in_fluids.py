"""Drills in water and lava, at the depths and speeds where their rules change."""

from typing import Final

from horizon.parity.suites.edge_cases.draw_drill import SOURCE_TOP, Drill, Part

_EYES: Final = 1.6200000047683716
_WALLS: Final = "stone ice water oak_stairs[facing=east] oak_stairs[facing=north]"


def _flowing(drill: Drill) -> None:
    """Puts a source at 1 0 1, which flows one way."""
    fluid = drill.rng.pick(["water", "lava"])
    drill.put((1, 0, 1), fluid)
    drill.put(drill.rng.pick([(2, 0, 1), (1, 0, 2)]), f"{fluid}[level=2]")


def _wading(drill: Drill) -> None:
    """It is just as deep as it can jump from. A small player can jump from no depth."""
    rng = drill.rng
    drill.put((5, 0, 5), "stone")
    drill.start = (5.5, 1.0, 5.5)
    if rng.one_in(3):
        drill.step("attribute", "scale", rng.pick([0.2, 0.25]))
        drill.hold(1)
    drill.land()
    _flowing(drill)
    drill.teleport(1.5, drill.close_to(SOURCE_TOP - 0.4), 1.5)
    drill.hold(1, "jump" if rng.one_in(2) else "")


def _surface(drill: Drill) -> None:
    """Its soles or its eyes are at the surface, or its eyes are at the bottom of the water."""
    rng = drill.rng
    if rng.one_in(3):
        drill.put((0, 0, 0), "water lava")
        drill.start = (0.5, drill.close_to(SOURCE_TOP - 0.001), 0.5)
    else:
        drill.put((0, 2, 0), "water")
        drill.start = (0.5, drill.close_to(rng.pick([2.0, 2.0 + SOURCE_TOP]) - _EYES), 0.5)
    drill.move(0.0, 0.0, 0.0)


def at_rest_in_a_current(drill: Drill) -> None:
    """A weak current pushes harder on one who is almost at rest."""
    rng = drill.rng
    _flowing(drill)
    drill.start = (1.5, rng.uniform(0.0, 0.8), 1.5)
    speed = rng.signed(drill.close_to(0.003))
    x, z = rng.pick([(speed, 0.0), (0.0, speed)])
    drill.push(x, 0.0, z)
    drill.hold(1)


def down_a_wall(drill: Drill) -> None:
    """Falling water runs down a wall beside it or one higher, if that has a whole far face."""
    rng = drill.rng
    drill.put((1, 1, 1), "water[level=8]")
    x, z = rng.pick([(0, 1), (2, 1), (1, 0), (1, 2)])
    drill.put((x, rng.between(1, 3), z), _WALLS)
    drill.start = (1.5, 1.25, 1.5)
    drill.hold(1)


def _over_a_brink(drill: Drill) -> None:
    """Water flows towards water a step down, unless the block between them stops motion."""
    drill.put((1, 1, 1), "water")
    drill.put((2, 0, 1), "water")
    drill.put((2, 1, 1), "air stone cobweb bamboo_sapling oak_sign")
    drill.start = (1.5, 1.25, 1.5)
    drill.hold(1)


def _over_soul_sand(drill: Drill) -> None:
    """Open water hides the floor that would slow it, but the water in another block does not."""
    drill.put((0, 0, 0), "soul_sand")
    drill.put((0, 1, 0), "water bubble_column seagrass air")
    drill.start = (0.5, 1.25, 0.5)
    drill.hold(1, "forward", drill.yaw())


def _sinking(drill: Drill) -> None:
    """Gravity all but cancels its speed, or is one of the values that the rules single out."""
    rng = drill.rng
    speed = rng.pick([0.0, 0.0, 0.005, -0.005, rng.uniform(-0.02, 0.03)])
    gravity = rng.pick([12.8 * speed + rng.uniform(-0.06, 0.06), -0.048, 0.02, 1.0, -1.0])
    drill.put((0, 1, 0), "water water water lava")
    drill.step("attribute", "gravity", gravity)
    drill.push(0.0, speed, 0.0)
    drill.hold(1)


def _rebound(drill: Drill) -> None:
    """One who sinks onto slime counts as falling, and yet rises by about 0.005."""
    drill.put((0, 0, 0), "slime_block")
    drill.put((0, 1, 0), "water")
    drill.push(0.0, -drill.rng.uniform(0.003, 0.012), 0.0)
    drill.hold(1)


def _falling_into_lava(drill: Drill) -> None:
    """Lava halves a fall, but not in the first tick."""
    drill.put((0, 1, 0), "lava")
    drill.start = (0.5, 4.0, 0.5)
    drill.hold(drill.rng.below(3))
    drill.move(0.0, drill.rng.uniform(-2.7, -2.3), 0.0)
    drill.hold(2)


def _broken_fall(drill: Drill) -> None:
    """A move of a block or more looks up to eight blocks ahead for what breaks a fall."""
    rng = drill.rng
    ahead, length = rng.pick([(1, 1.0), (1, 1.25), (3, 5.0), (7, 12.0), (8, 12.0), (9, 12.0)])
    drill.put((ahead, 1, 0), "vine vine water water[level=6] end_portal end_gateway")
    drill.start = (0.5, 2.5, 0.5)
    drill.move(0.0, -1.0, 0.0)
    drill.move(length, 0.0, 0.0)


PARTS: Final[list[Part]] = [
    *(_wading, _wading, _surface, at_rest_in_a_current, down_a_wall, down_a_wall),
    *(_sinking, _sinking, _rebound, _falling_into_lava, _broken_fall, _broken_fall),
    *(_over_a_brink, _over_soul_sand),
]
