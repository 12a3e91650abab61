"""Clicks that are arranged for one rule each. Most of them aim at the middle of their site."""

from collections.abc import Callable
from typing import Final, final

from horizon.blocks.registry.states import Registry
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction, opposite
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import Point
from horizon.parity.suites.sites.draw import MIDDLE, Cell, Sketch, moved
from horizon.parity.suites.sites.draw_blocks import stock_of

_ABOVE: Final = moved(MIDDLE, Direction.UP)
_BELOW: Final = moved(MIDDLE, Direction.DOWN)
_LAST_CHUNK: Final = 2_097_061
_YAWS: Final = {side: 90.0 * place - 180.0 for place, side in enumerate(HORIZONTAL)}


@final
class _Click:
    """Unless it is changed, this is a click on the top of a stone under the middle."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch: Final = sketch
        self.rng: Final = sketch.rng
        self.item = "stone"
        self.cell: Cell = _BELOW
        self.face: Direction = Direction.UP
        self.yaw = 90.0 * float(self.rng.below(4))
        self.pitch = 45.0
        self.sneaking = False
        self.feet: Point = (12.5, 8.0, 8.5)
        self.put(_BELOW, "stone")

    def put(self, cell: Cell, names: str) -> None:
        """Sets one of the named states."""
        self.sketch.blocks[cell] = self.sketch.stock.registry[self.rng.pick(names.split())]

    def values(self) -> Values:
        x, y, z = self.cell
        point = (x + 0.5, y + 0.5, z + 0.5)
        hit = (point, self.face.name.lower(), self.cell, False)
        player = (self.feet, self.yaw, self.pitch, self.sneaking)
        item = self.sketch.stock.registry[self.item]
        return self.sketch.values(), item, hit, player, True, [], self.rng.int32()


def _beside_a_chest(click: _Click) -> None:
    """Copper chests pair with each other whatever their stage, and with no other chest."""
    click.item, click.yaw = click.rng.pick(["copper_chest", "waxed_exposed_copper_chest"]), 0.0
    others = "chest copper_chest waxed_copper_chest exposed_copper_chest"
    click.put(moved(MIDDLE, click.rng.pick([Direction.EAST, Direction.WEST])), others)


def _near_a_comparator(click: _Click) -> None:
    """A new block entity tells comparators, even through a conductor, and one in the air breaks."""
    side = click.rng.pick(HORIZONTAL)
    click.item = click.rng.pick(["white_banner", "oak_sign", "red_bed", "white_carpet"])
    click.put(moved(MIDDLE, side), "stone stone glass")
    click.put(moved(MIDDLE, side, 2), "comparator")


def _on_deep_snow(click: _Click) -> None:
    click.item, click.cell = "snow", MIDDLE
    click.put(MIDDLE, "snow[layers=6] snow[layers=7] snow[layers=8]")


def _between_floor_and_ceiling(click: _Click) -> None:
    """A spike hangs if the look is upwards at all."""
    click.item, click.pitch = "pointed_dripstone", click.rng.pick([-0.5, -0.0, 0.0, 0.5])
    click.put(_ABOVE, "stone")


def _under_moss(click: _Click) -> None:
    """A carpet climbs into the cell above, unless another carpet has its floor there."""
    click.item = "pale_moss_carpet"
    click.put(_ABOVE, "pale_moss_carpet[bottom=true] pale_moss_carpet[bottom=false,east=low]")
    for side in HORIZONTAL:
        click.put(moved(MIDDLE, side), "stone")
        click.put(moved(_ABOVE, side), "stone stone air")


def _along_scaffolding(click: _Click) -> None:
    """Scaffolding goes on to the end of a row or a column, if that is near enough."""
    rng = click.rng
    click.item, click.cell, click.sneaking = "scaffolding", MIDDLE, True
    click.face = rng.pick(DIRECTIONS)
    for step in range(rng.between(5, 9)):
        click.put(moved(MIDDLE, click.face, step), "scaffolding[distance=0]")


def _level_look(click: _Click) -> None:
    """A lever or a lichen takes the first of several walls, by a look that may be a tie."""
    rng = click.rng
    click.item, click.cell = rng.pick(["lever", "glow_lichen"]), MIDDLE
    click.yaw, click.pitch = (
        45.0 * float(rng.between(-4, 4)),
        rng.pick([0.0, 0.0, 30.0, -40.0, 90.0]),
    )
    click.put(MIDDLE, "short_grass")
    click.put(_BELOW, "air water")
    side = rng.pick(DIRECTIONS)
    for wall in (side, opposite(side) if rng.one_in(2) else rng.pick(DIRECTIONS)):
        click.put(moved(MIDDLE, wall), "stone")


def _at_the_end_of_the_world(click: _Click) -> None:
    """The cell is the last that can be built in, or the first that cannot."""
    rng = click.rng
    far = rng.pick([-16 * _LAST_CHUNK, 16 * (_LAST_CHUNK + 1), 30_000_000]) - rng.below(2)
    if rng.one_in(5):
        click.cell, click.face = (8, rng.pick([-64, -63]), 8), Direction.DOWN
        click.put(click.cell, "stone")
    else:  # on air, which gives way
        click.cell = (far, 8, 8) if rng.one_in(2) else (8, 8, far)


def _scaffolding_at_thirty_million(click: _Click) -> None:
    """It goes no further than that, though other blocks do."""
    rng, way = click.rng, click.rng.pick(HORIZONTAL)
    click.item, click.face, click.sneaking = "scaffolding", way, True
    click.cell = moved((0, 8, 0), way, 30_000_000 - rng.between(0, 2))
    click.put(click.cell, "scaffolding[distance=0]")


def _bed_at_the_border(click: _Click) -> None:
    """Its head is just inside the border, or just outside."""
    way = click.rng.pick(HORIZONTAL)
    click.sketch.border = 6.0
    click.item, click.yaw = "red_bed", _YAWS[way]
    click.cell = moved((0, 8, 0), way, click.rng.between(1, 3))


def _under_the_feet(click: _Click) -> None:
    """Scaffolding and powder snow have no shape for the one who places them."""
    click.item, click.feet = click.rng.pick(["scaffolding", "powder_snow"]), (8.5, 9.0 - 5e-6, 8.5)


_PARTS: Final[list[Callable[[_Click], None]]] = [
    *(_beside_a_chest, _near_a_comparator, _on_deep_snow, _between_floor_and_ceiling),
    *(_under_moss, _along_scaffolding, _level_look, _level_look, _level_look),
    *(_at_the_end_of_the_world, _at_the_end_of_the_world, _bed_at_the_border, _under_the_feet),
    _scaffolding_at_thirty_million,
]


def clicks(registry: Registry) -> Drawn:
    """Arranges each kind of click in turn."""
    stock = stock_of(registry, True)

    def draw(rng: Random) -> Values:
        click = _Click(Sketch(rng, stock))
        rng.in_turn(_PARTS)(click)
        return click.values()

    return Drawn(3_000, draw)
