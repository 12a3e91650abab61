"""Single boxes as `Shapes.create` lays them out."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.coords import even, span
from horizon.geometry.grid import Triple
from horizon.geometry.overlay import Axes
from horizon.geometry.scalars import EPSILON
from horizon.java.integers import round_long


def is_thin(x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> bool:
    """Whether the game takes the box for the empty shape."""
    return x1 - x0 < EPSILON or y1 - y0 < EPSILON or z1 - z0 < EPSILON


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Cuboid:
    """If all of the box lies on eighths it is `snapped` to them; else it is one cell, as given."""

    def __init__(self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> None:
        x, y, z = _on_eighths(x0, x1), _on_eighths(y0, y1), _on_eighths(z0, z1)
        cells = x[0] * y[0] * z[0]
        self.snapped: Final = cells != 0
        self.is_block: Final = cells == 1
        self.axes: Final[Axes] = (
            (even(x[0]), even(y[0]), even(z[0]))
            if cells != 0
            else (span(x0, x1), span(y0, y1), span(z0, z1))
        )
        self.first: Final = (x[1], y[1], z[1])  # this and `last` count only if it is snapped
        self.last: Final = (x[2], y[2], z[2])


def _on_eighths(low: float, high: float) -> Triple:
    """`Shapes.findBits`: the fewest of 1, 2, 4 and 8 cells that suit, else 0; and both ends."""
    first, last = round_long(low * 8.0), round_long(high * 8.0)
    margin = 8.0 * EPSILON
    close = abs(low * 8.0 - float(first)) < margin and abs(high * 8.0 - float(last)) < margin
    if low < -EPSILON or high > 1.0000001 or not close:
        return 0, first, last
    cells: i64 = 8
    while cells > 1 and (first | last) & 1 == 0:
        cells, first, last = cells >> 1, first >> 1, last >> 1
    return cells, first, last
