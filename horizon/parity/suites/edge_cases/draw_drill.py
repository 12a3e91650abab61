"""A drill is a run of a few ticks among a few blocks.

It stands at the origin unless it says otherwise, so that a sum can land exactly on a threshold.
"""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import Registry
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import Cell, Point

HALF_WIDTH: Final = 0.30000001192092896
SOURCE_TOP: Final = 0.8888888955116272
"""This is how high a source stands in its cell."""


@final
class Drill:
    """This is a course and the steps of a run, while they are drawn."""

    def __init__(self, rng: Random, registry: Registry, of_a_player: bool) -> None:
        self.rng: Final = rng
        self.registry: Final = registry
        self.of_a_player: Final = of_a_player
        self.origin: Cell = (0, 0, 0)
        self.start: Point = (0.5, 1.0, 0.5)
        self.mode = "survival"
        self.absent: Final[list[Cell]] = []
        self.steps: Final[list[object]] = []
        self._fills: Final[list[Values]] = []

    def put(self, cell: Cell, names: str, more: Cell = (0, 0, 0)) -> None:
        """Fills a box with one of the named states."""
        self._fills.append((cell, more, self.registry[self.rng.pick(names.split())]))

    def close_to(self, value: float) -> float:
        """Gives the value, or half the time one of its neighbours."""
        return value if self.rng.one_in(2) else self.rng.nudged(value)

    def step(self, kind: str, *fields: object) -> None:
        self.steps.append((kind, fields))

    def move(self, x: float, y: float, z: float, times: i64 = 1) -> None:
        self.step("move", (x, y, z), times)

    def push(self, x: float, y: float, z: float) -> None:
        self.step("push", (x, y, z))

    def teleport(self, x: float, y: float, z: float) -> None:
        self.step("teleport", (x, y, z))

    def land(self) -> None:
        """Sets it on the ground that it starts on."""
        self.move(0.0, -0.5, 0.0)

    def hold(self, ticks: i64, keys: str = "", yaw: float = 0.0, pitch: float = 0.0) -> None:
        """Lets some ticks pass, in which a player holds the named keys."""
        if not self.of_a_player:
            self.step("wait", ticks)
            return
        walk = "forward" if "forward" in keys else "none"
        strafe = "left" if "left" in keys else "none"
        flags = ("jump" in keys, "sneak" in keys, "sprint" in keys)
        self.step("hold", ticks, walk, strafe, *flags, yaw, pitch, 0.0, 0.0)

    def yaw(self) -> float:
        return self.rng.uniform(-180.0, 180.0)

    def course(self) -> Values:
        """Gives the course, with a far block that tells otherwise equal drills apart."""
        rng = self.rng
        self.put((rng.between(8, 15), 15, rng.between(8, 15)), "stone glass dirt oak_planks")
        return self.origin, self._fills, False, rng.one_in(2), self.absent


Part = Callable[[Drill], None]
