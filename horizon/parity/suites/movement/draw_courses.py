"""Courses of nine by nine columns, each built around one family of blocks."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.movement.answer_steps import SIDE

Cell = tuple[int, int, int]
Point = tuple[float, float, float]

FLOOR: Final = 2
"""The layer whose top is walked on. Holes go down to layer 0."""
THEMES: Final = ["ground", "water", "climb", "sticky", "low", "lava", "bounce", "clutter", "deep"]

_FAMILIES: Final = {
    "floor": "stone stone ice packed_ice blue_ice slime_block honey_block soul_sand mud farmland",
    "springy": "slime_block slime_block red_bed honey_block hay_block",
    "obstacle": "stone oak_slab oak_stairs oak_fence cobblestone_wall oak_fence_gate snow "
    "white_carpet oak_trapdoor glass piston shulker_box end_portal soul_sand",
    "wall": "stone stone ice glass oak_slab",
    "climbable": "ladder ladder vine vine scaffolding scaffolding twisting_vines cave_vines",
    "sticky": "cobweb sweet_berry_bush powder_snow powder_snow honey_block",
    "ceiling": "stone oak_slab oak_trapdoor",
    "water": "water water water water bubble_column bubble_column ladder kelp oak_slab cobweb",
    "lava": "lava lava lava lava water",
}
# A client lights redstone ore underfoot. Elsewhere the others react too, and so change the course.
_REACT_ON_A_CLIENT: Final = ["RedStoneOreBlock"]
_REACT_ON_A_SERVER: Final = [
    *("BasePressurePlateBlock", "BigDripleafBlock", "ButtonBlock", "DetectorRailBlock"),
    *("EndGatewayBlock", "FrogspawnBlock", "HopperBlock", "TripWireBlock"),
]
_FAR: Final = [1000, 65_530, 1_048_570, 8_388_600, 16_777_210, 29_999_970]
_LAST_COLUMN: Final = 29_999_999


@final
class Palette:
    """This holds the states of each family, block by block."""

    def __init__(self, registry: Registry, on_a_client: bool) -> None:
        self.registry: Final = registry
        self.on_a_client: Final = on_a_client
        self.families: Final = {
            family: [registry.block(name).states for name in names.split()]
            for family, names in _FAMILIES.items()
        }
        reacting = _REACT_ON_A_CLIENT if on_a_client else _REACT_ON_A_CLIENT + _REACT_ON_A_SERVER
        self.families["any"] = [
            block.states
            for block in registry.blocks.values()
            if not any(block.is_a(each) for each in reacting)
        ]
        self._named: Final[dict[str, BlockState]] = {}

    def named(self, name: str) -> BlockState:
        if name not in self._named:
            self._named[name] = self.registry[name]
        return self._named[name]

    def draw(self, rng: Random, family: str) -> BlockState:
        """Draws a block of the family, and then any of its states."""
        return rng.pick(rng.pick(self.families[family]))


@final
class Builder:
    """This lays out one course, and remembers the places at which something is going on."""

    def __init__(self, rng: Random, palette: Palette, theme: str) -> None:
        self.rng: Final = rng
        self.palette: Final = palette
        self.fills: Final[list[Values]] = []
        self.spots: Final[list[Cell]] = []
        self._tops: Final = [0] * (SIDE * SIDE)  # over each column's highest solid block
        self.fill((0, 0, 0), (SIDE - 1, 0, SIDE - 1), palette.named("stone"))
        floor = palette.draw(rng, "springy" if theme == "bounce" else "floor")
        self.fill((0, FLOOR, 0), (SIDE - 1, 0, SIDE - 1), floor)
        self._scatter("floor", rng.between(0, 4), FLOOR, FLOOR, 3, 0)
        for _ in range(rng.between(6, 12) if theme == "ground" else rng.between(0, 3)):
            self._patch(palette.named("air"), FLOOR, FLOOR, 2, 0)
        self._furnish(theme)
        self._scatter("obstacle", rng.between(1, 6), FLOOR + 1, FLOOR + 1, 2, 1)
        self._scatter("any", rng.between(0, 3), FLOOR, FLOOR + 2, 1, 0)

    def _furnish(self, theme: str) -> None:
        rng = self.rng
        if theme in ("water", "lava"):
            self._flood(theme, rng.between(4, SIDE - 1), rng.between(0, 3))
        elif theme == "deep":
            self._flood("water", SIDE - 1, rng.between(2, 5))
        elif theme == "climb":
            self._scatter("climbable", 2, FLOOR + 1, FLOOR + 3, 3, 4)
            for _ in range(rng.between(3, 6)):
                self._tower()
        elif theme == "sticky":
            self._scatter("sticky", rng.between(5, 12), FLOOR, FLOOR + 3, 2, 3)
        elif theme == "low":
            self._scatter("ceiling", rng.between(3, 7), FLOOR + 2, FLOOR + 3, 5, 0)
        elif theme == "bounce":
            self._scatter("springy", rng.between(1, 4), FLOOR, FLOOR + 3, 3, 2)
        elif theme == "clutter":
            self._scatter("any", rng.between(10, 30), FLOOR, FLOOR + 3, 1, 0)
            self._scatter("wall", 2, FLOOR + 1, FLOOR + 1, 2, 2)

    def _flood(self, fluid: str, wide: i64, depth: i64) -> None:
        """Fills part of the course with sources, and puts flows, falls and banks into that."""
        rng = self.rng
        reach = (wide, depth, SIDE - 1)
        self.fill((0, FLOOR + rng.between(0, 1), 0), reach, self.palette.named(fluid))
        self._scatter(fluid, rng.between(4, 14), FLOOR, FLOOR + depth + 1, 2, 2)
        self._scatter("wall", rng.between(1, 4), FLOOR + 1, FLOOR + 1, 3, depth)

    def _tower(self) -> None:
        """Builds something to climb, against a wall, and at times with a trapdoor on top."""
        rng, palette = self.rng, self.palette
        x, z, height = rng.between(1, SIDE - 2), rng.between(1, SIDE - 2), rng.between(0, 4)
        wall = rng.pick([(x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)])
        self.fill((wall[0], FLOOR + 1, wall[1]), (0, height + 1, 0), palette.draw(rng, "wall"))
        self.fill((x, FLOOR + 1, z), (0, height, 0), palette.draw(rng, "climbable"))
        self.spots.append((x, FLOOR + 1, z))
        if rng.one_in(2):
            facing = rng.pick(["north", "north", "south"])
            hatch = palette.named(f"oak_trapdoor[open=true,facing={facing}]")
            self.fill((x, FLOOR + 1 + height, z), (0, 0, 0), palette.named("ladder"))
            self.fill((x, FLOOR + 2 + height, z), (0, 0, 0), hatch)
            self.spots.append((x, FLOOR + 2 + height, z))

    def _scatter(self, family: str, count: i64, low: i64, high: i64, wide: i64, tall: i64) -> None:
        for _ in range(count):
            self._patch(self.palette.draw(self.rng, family), low, high, wide, tall)

    def _patch(self, state: BlockState, low: i64, high: i64, wide: i64, tall: i64) -> None:
        """Fills a box that starts between two layers, and reaches at most so many cells further."""
        rng = self.rng
        more_x, more_y, more_z = rng.between(0, wide), rng.between(0, tall), rng.between(0, wide)
        x, y, z = rng.below(SIDE - more_x), rng.between(low, high), rng.below(SIDE - more_z)
        self.fill((x, y, z), (more_x, more_y, more_z), state)
        self.spots.append((x, y + more_y + 1, z))

    def fill(self, cell: Cell, more: Cell, state: BlockState) -> None:
        """Adds a box of one state."""
        self.fills.append((cell, more, state))
        if state.is_solid:
            for x in range(cell[0], cell[0] + more[0] + 1):
                for z in range(cell[2], cell[2] + more[2] + 1):
                    self._tops[SIDE * x + z] = max(self._tops[SIDE * x + z], cell[1] + more[1] + 1)

    def point(self) -> Point:
        """Draws a point: over a feature, beside it, inside it, or high above the course."""
        rng = self.rng
        x, y, z = rng.pick(self.spots)
        if not (self.palette.on_a_client or rng.one_in(20)):  # an item's run ends inside a block
            height = float(self._tops[SIDE * x + z]) + rng.uniform(0.5, rng.pick([1.0, 3.0, 16.0]))
            return float(x) + rng.uniform(0.13, 0.87), height, float(z) + rng.uniform(0.13, 0.87)
        height = float(rng.pick([y, y, y, FLOOR + 1, FLOOR + 1, y + 1]))
        if rng.one_in(6):
            height += rng.uniform(0.0, 14.0)
        return float(x) + self._within_cell(), height, float(z) + self._within_cell()

    def _within_cell(self) -> float:
        """Often the box of a player is then against a face of the cell, or a hair away from it."""
        rng = self.rng
        if rng.one_in(2):
            return rng.uniform(0.0, 1.0)
        return rng.pick([0.5, 0.5, 0.3, 0.7, 0.6999, 0.30000001192092896, 0.699999988079071, 0.0])

    def course(self, lowest: i64, fenced: bool) -> Values:
        """Places the course near the origin, far out, or across the last column of the world."""
        rng = self.rng
        x, z = self._coordinate(), self._coordinate()
        if rng.one_in(30):
            x, fenced = rng.pick([_LAST_COLUMN + 1 - SIDE, -_LAST_COLUMN - 1]), False
        y = -FLOOR - 1 if rng.one_in(4) and lowest < 0 else rng.between(lowest, 290)
        # A client takes every chunk to be there.
        absent = [rng.pick(self.spots)] if not self.palette.on_a_client and rng.one_in(6) else []
        return (x, y, z), self.fills, fenced, rng.one_in(3), absent

    def _coordinate(self) -> i64:
        rng = self.rng
        if rng.one_in(3):
            far: i64 = rng.pick(_FAR)
            return -far - SIDE if rng.one_in(2) else far
        return rng.between(-20, 12)
