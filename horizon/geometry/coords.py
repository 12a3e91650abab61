"""The cell boundaries of a shape along one axis."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from horizon.geometry.errors import CoordinateError
from horizon.geometry.scalars import EPSILON

UNSHIFTED: Final = -0.0
"""The one number whose addition changes no bits of any other."""
EVEN_LIMIT: Final = 256
"""The most cells that a join keeps evenly divided."""


@final
@mypyc_attr(acyclic=True)
class Coords:
    """One more boundary than cells. `even` marks the game's `CubePointRange`, 0/n to n/n.

    A list with the same values but without the mark joins differently.
    """

    def __init__(self, values: vec[float], even: bool, shift: float = UNSHIFTED) -> None:
        self._values: Final = values
        self._shift: Final = shift
        self.cells: Final[i64] = len(values) - 1
        self.even: Final = even

    def at(self, index: i64) -> float:
        return self._values[index] + self._shift

    def boundaries(self) -> list[float]:
        return [self.at(i) for i in range(self.cells + 1)]

    def search(self, value: float) -> i64:
        """`VoxelShape.findIndex`: the cell that holds `value`, -1 below all, `cells` above.

        The halving is the game's own, since a NaN boundary makes the probes matter.
        """
        low: i64 = 0
        count = self.cells + 1
        while count > 0:
            half = count >> 1
            if value < self.at(low + half):
                count = half
            else:
                low += half + 1
                count -= half + 1
        return low - 1

    def scale(self, value: float) -> i64:
        """`CubeVoxelShape.findIndex`: the same by arithmetic, which puts NaN in cell 0."""
        scaled = value * float(self.cells)
        if scaled >= float(self.cells):
            return self.cells
        if scaled >= 0.0:
            return int(scaled)
        return -1 if scaled < 0.0 else 0

    def shifted(self, offset: float) -> Coords:
        """`OffsetDoubleList`. The result is never even, even for an offset of zero."""
        if self._shift == 0.0 and math.copysign(1.0, self._shift) < 0.0:
            return Coords(self._values, False, offset)
        return Coords(vec[float](self.boundaries()), False, offset)

    def is_unit(self) -> bool:
        """Whether this is one cell from 0 to 1, within the margin."""
        return self.cells == 1 and abs(self.at(0)) <= EPSILON and abs(self.at(1) - 1.0) <= EPSILON

    def equals(self, other: Coords) -> bool:
        if self is other:
            return True
        if self.cells != other.cells:
            return False
        for i in range(self.cells + 1):  # noqa: SIM110 - a plain loop compiles to plain C
            if self.at(i) != other.at(i):
                return False
        return True

    def describe(self) -> int | tuple[float, ...]:
        """The number of cells if even, else the boundaries."""
        return self.cells if self.even else tuple(self.boundaries())


def _divide_evenly(cells: int) -> Coords:
    return Coords(vec[float]([i / cells for i in range(cells + 1)]), True)


_EVEN: Final = [_divide_evenly(cells) for cells in range(1, 17)]


def even(cells: i64) -> Coords:
    """The unit interval in equal cells."""
    return _EVEN[cells - 1] if cells <= len(_EVEN) else _divide_evenly(cells)


def span(low: float, high: float) -> Coords:
    """A single cell."""
    return Coords(vec[float]([low, high]), False)


def restore(description: int | Sequence[float]) -> Coords:
    """The inverse of `Coords.describe`."""
    if isinstance(description, int):
        return even(description)
    return Coords(vec[float]([float(value) for value in description]), False)


def count_cells(description: int | Sequence[float]) -> int:
    """The number of cells in a description from outside, which is checked."""
    if isinstance(description, int):
        if description < 1:
            raise CoordinateError(f"an axis cannot be divided into {description} cells")
        return description
    if not description:
        raise CoordinateError("an axis needs at least one boundary")
    previous = description[0]
    for i, value in enumerate(description):
        if not (value > previous if i else value == previous):
            raise CoordinateError(
                f"boundaries must rise strictly and not be NaN, but boundary {i} is {value!r}"
            )
        previous = value
    return len(description) - 1


POINT: Final = Coords(vec[float]([0.0]), False)
"""An axis without cells."""
