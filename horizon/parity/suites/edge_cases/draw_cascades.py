"""Sites that are built for one rule each, where mixed neighbours would seldom bring it to bear."""

from collections.abc import Callable
from typing import Final

from horizon.blocks.registry.states import Registry
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.sites.draw import MIDDLE, Cell, Sketch, moved
from horizon.parity.suites.sites.draw_blocks import stock_of

Acts = list[Values]

_ABOVE: Final = moved(MIDDLE, Direction.UP)
_BELOW: Final = moved(MIDDLE, Direction.DOWN)
_LOADS: Final = "scaffolding bamboo shulker_box pointed_dripstone iron_bars iron_chain oak_fence"
_THICKNESSES: Final = ["tip", "tip_merge", "frustum", "middle"]


def _set(sketch: Sketch, cell: Cell, name: str) -> Values:
    return "set", (cell, sketch.stock.registry[name])


def _composter(sketch: Sketch) -> Acts:
    """A full one asks for a tick, which would finish its compost, so no time passes."""
    return [_set(sketch, MIDDLE, f"composter[level={sketch.rng.between(5, 8)}]")]


def _pitcher_crop(sketch: Sketch) -> Acts:
    """It needs an upper half only from some age on."""
    registry = sketch.stock.registry
    sketch.put(_BELOW, registry["farmland"])
    sketch.put(MIDDLE, registry["pitcher_crop"].replace(age=sketch.rng.between(1, 4)))
    return [_set(sketch, _ABOVE, "glass")]


def _log_beside_leaves(sketch: Sketch) -> Acts:
    rng, leaves = sketch.rng, sketch.stock.registry["oak_leaves"]
    sketch.put(MIDDLE, leaves.replace(distance=rng.pick([1, 1, 2, 7]), persistent=True))
    return [_set(sketch, moved(MIDDLE, rng.pick(DIRECTIONS)), "oak_log")]


def _stalactite(sketch: Sketch) -> Acts:
    """Its ceiling goes, and it falls only as far as its first tip."""
    rng, spike = sketch.rng, sketch.stock.registry["pointed_dripstone[vertical_direction=down]"]
    sketch.put(_ABOVE, sketch.stock.stone)
    for depth in range(rng.between(2, 4)):
        sketch.put(
            moved(MIDDLE, Direction.DOWN, depth), spike.replace(thickness=rng.pick(_THICKNESSES))
        )
    acts: Acts = [("remove", (_ABOVE,))]
    if rng.one_in(2):  # one that is about to fall no longer tapers
        acts.append(("remove", (_BELOW,)))
    return [*acts, ("settle", ()), _set(sketch, _BELOW, "stone")]


def _loaded_wall(sketch: Sketch) -> Acts:
    """Something narrow lies on a straight wall, and covers more or less of its post and sides."""
    rng, stock = sketch.rng, sketch.stock
    wall = rng.pick(["north=low,south=low", "east=low,west=low"])
    cell = (rng.between(-20, 20), 8, rng.between(-20, 20))  # which shifts bamboo and dripstone
    sketch.put(cell, stock.registry[f"cobblestone_wall[{wall}]"])
    load = rng.pick(rng.pick(stock.group(_LOADS)))
    return [("set", (moved(cell, Direction.UP), load))]


def _last_string(sketch: Sketch) -> Acts:
    """One string completes a line of about the greatest length, or the line is cut there."""
    rng, registry = sketch.rng, sketch.stock.registry
    way, length = rng.pick(HORIZONTAL), rng.pick([2, 3, 40, 41, 42, 42])
    end, gap = moved(MIDDLE, way, length), moved(MIDDLE, way, rng.pick([1, length - 1]))
    sketch.fill(moved(MIDDLE, way), moved(end, way, -1), registry["tripwire"])
    sketch.put(gap, sketch.stock.air)
    for cell, facing in ((MIDDLE, way), (end, way.opposite)):
        sketch.put(cell, registry["tripwire_hook"].replace(facing=facing))
        sketch.put(moved(cell, facing, -1), sketch.stock.stone)
    return [_set(sketch, gap, "tripwire"), ("settle", ()), ("remove", (gap,)), ("settle", ())]


_PARTS: Final[list[Callable[[Sketch], Acts]]] = [
    _composter,
    _pitcher_crop,
    _log_beside_leaves,
    _stalactite,
    _loaded_wall,
    _loaded_wall,
    _last_string,
]


def cascades(registry: Registry) -> Drawn:
    """Builds each kind of site in turn."""
    stock = stock_of(registry, True)

    def draw(rng: Random) -> Values:
        sketch = Sketch(rng, stock)
        acts = rng.in_turn(_PARTS)(sketch)
        return sketch.values(), acts, rng.int32()

    return Drawn(4_000, draw)
