"""Openings of a player's run, which bring about what chance alone seldom would.

Those that need blocks build them above the course, in its first columns.
"""

from typing import Final

from mypy_extensions import i64

from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.movement.draw_courses import Builder

_LOFT: Final = 12
_ONE_IN: Final = 13
"""Each opening comes round this often, and the other runs have none."""


def _wait(ticks: i64) -> Values:
    return "hold", (ticks, "none", "none", False, False, False, 0.0, 0.0, 0.0, 0.0)


def _teleport(x: float, above_loft: float, z: float) -> Values:
    return "teleport", ((x, _LOFT + above_loft, z),)


def _inner_corner(rng: Random, builder: Builder) -> tuple[list[Values], i64]:
    """It sneaks into the corner of a hole, where either axis alone would keep it up."""
    builder.fill((0, _LOFT, 0), (2, 0, 0), builder.palette.named("stone"))
    builder.fill((0, _LOFT, 0), (0, 0, 2), builder.palette.named("stone"))
    keys = (10, "forward", "none", False, True, False, rng.uniform(-50.0, -40.0), 0.0, 0.0, 0.0)
    return [_teleport(1.2, 1.0, 1.2), ("hold", keys)], 10


def _long_fall_into_snow(rng: Random, builder: Builder) -> tuple[list[Values], i64]:
    """It is first in the top of the cell, which does not catch a fall, and then deeper."""
    builder.fill((0, _LOFT, 0), (0, 0, 0), builder.palette.named("powder_snow"))
    fall = [_teleport(0.5, 8.0, 0.5), ("move", ((0.0, -3.0, 0.0), 1))]
    top, deeper = _teleport(0.5, rng.uniform(0.88, 1.0), 0.5), _teleport(0.5, 0.5, 0.5)
    return [*fall, top, _wait(1), deeper, _wait(1)], 2


def _ceiling_over_slime(rng: Random, builder: Builder) -> tuple[list[Values], i64]:
    """The block underfoot decides what a hit on the ceiling does."""
    builder.fill((0, _LOFT, 0), (0, 0, 0), builder.palette.named("slime_block"))
    builder.fill((0, _LOFT + 3, 0), (0, 0, 0), builder.palette.named("stone"))
    return [_teleport(0.5, 1.0, 0.5), ("push", ((0.0, rng.uniform(0.3, 1.0), 0.0),)), _wait(2)], 2


def _broken_path(builder: Builder) -> tuple[list[Values], i64]:
    """It is moved and then teleported, and the tick's own move comes to nothing."""
    builder.fill((0, _LOFT, 0), (0, 0, 0), builder.palette.named("stone"))
    nudge, drop = ("move", ((0.0, 0.1, 0.0), 1)), ("push", ((0.0, -0.1, 0.0),))
    return [nudge, _teleport(0.5, 1.0, 0.5), drop, _wait(1)], 1


def _zero_for_a_while(builder: Builder) -> tuple[list[Values], i64]:
    """It wades in lava, crouches and jumps, with no gravity and no strength for either."""
    builder.fill((0, _LOFT, 0), (1, 0, 0), builder.palette.named("stone"))
    builder.fill((1, _LOFT + 1, 0), (0, 0, 0), builder.palette.named("lava"))
    usual = {"gravity": 0.08, "jump_strength": 0.42, "sneaking_speed": 0.3}
    keys = (3, "forward", "none", True, True, False, 0.0, 0.0, 0.0, 0.0)
    steps: list[Values] = [("attribute", (name, 0.0)) for name in usual]
    steps += [_teleport(0.5, 1.0, 0.5), ("push", ((0.0, -0.1, 0.0),)), ("hold", keys)]
    steps += [_teleport(1.5, 1.0, 0.5), _wait(1)]
    return [*steps, *[("attribute", each) for each in usual.items()]], 4


def opening(rng: Random, builder: Builder) -> tuple[list[Values], i64]:
    """Draws the first steps of a run, and gives them with the ticks that they take."""
    turn = rng.index % _ONE_IN
    if turn == 0:
        return _inner_corner(rng, builder)
    if turn == 1:
        return _long_fall_into_snow(rng, builder)
    if turn == 2:
        return _ceiling_over_slime(rng, builder)
    if turn == 3:
        return _broken_path(builder)
    return _zero_for_a_while(builder) if turn == 4 else ([], 0)
