"""The drills of a player and of an item. Each kind comes round in turn."""

import math
from typing import Final

from horizon.blocks.registry.states import Registry
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.edge_cases import draw_in_blocks, draw_in_fluids, draw_on_land
from horizon.parity.suites.edge_cases.draw_drill import SOURCE_TOP, Drill, Part
from horizon.parity.suites.geometry.draw_values import FLOAT_EPSILON


def _floating(drill: Drill) -> None:
    """An item floats from a depth of 0.1 on, and rises until it does so by 0.06, both floats."""
    drill.put((0, 0, 0), "water lava")
    depth = drill.rng.pick([drill.close_to(0.10000000149011612), 0.5])
    drill.start = (0.5, SOURCE_TOP - depth, 0.5)
    drill.push(0.0, drill.close_to(0.05999999865889549), 0.0)
    drill.hold(1)


def _dragged_down(drill: Drill) -> None:
    """On the ground, what a bubble column leaves of an item's fall is turned back."""
    drill.put((0, 0, 0), "stone")
    drill.put((0, 1, 0), "bubble_column[drag=true]")
    drill.push(0.1, drill.rng.uniform(-0.5, 0.0), 0.0)
    drill.hold(2)


def _slowed(drill: Drill) -> None:
    """No effect and no attribute helps an item through a web or over soul sand."""
    drill.put((0, 0, 0), "soul_sand honey_block")
    drill.put((0, 1, 0), "cobweb air")
    drill.push(drill.rng.uniform(0.0, 0.2), -0.25, 0.0)
    drill.hold(2)


def _resting(drill: Drill) -> None:
    """An item slides at about the speed under which it skips ticks."""
    rng = drill.rng
    drill.put((0, 0, 0), "stone")
    drill.land()
    x = rng.uniform(0.0, 0.003)
    drill.push(x, 0.0, rng.nudged(math.sqrt(FLOAT_EPSILON - x * x)))
    drill.hold(1)


def _beside_an_absent_chunk(drill: Drill) -> None:
    """Fluids are not noticed within a block of a chunk that is not loaded."""
    rng = drill.rng
    drill.origin = (-8, 0, -8)
    drill.put((4, 1, 4), "water", (7, 0, 7))
    across, beyond = rng.uniform(0.2, 2.5), rng.one_in(2)
    near, other = (8.0 - across, 8) if beyond else (8.0 + across, 7)
    on_x = rng.one_in(2)
    drill.start = (near, 1.25, 5.0) if on_x else (5.0, 1.25, near)
    drill.absent.append((other, 0, 5) if on_x else (5, 0, other))
    drill.hold(1)


_OF_PLAYERS: Final = draw_on_land.PARTS + draw_in_fluids.PARTS + draw_in_blocks.PARTS
_OF_ITEMS: Final[list[Part]] = [
    *(_floating, _dragged_down, _resting, _beside_an_absent_chunk, _beside_an_absent_chunk),
    *(draw_in_blocks.top_of_bubbles, draw_in_fluids.at_rest_in_a_current),
    *(draw_in_fluids.down_a_wall, draw_on_land.touching, draw_on_land.overflowing),
    *(draw_on_land.removed, _slowed),
]


def _drill(rng: Random, registry: Registry, of_a_player: bool) -> Drill:
    drill = Drill(rng, registry, of_a_player)
    rng.in_turn(_OF_PLAYERS if of_a_player else _OF_ITEMS)(drill)
    drill.step("describe")
    return drill


def player(registry: Registry) -> Drawn:
    def draw(rng: Random) -> Values:
        drill = _drill(rng, registry, True)
        return drill.course(), drill.start, drill.mode, drill.steps

    return Drawn(8_000, draw)


def item(registry: Registry) -> Drawn:
    def draw(rng: Random) -> Values:
        drill = _drill(rng, registry, False)
        return drill.course(), drill.start, rng.between(1, 1000), drill.steps

    return Drawn(2_000, draw)
