"""The cell boundaries of a shape along one axis."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from horizon.geometry.errors import CoordinateError
from horizon.geometry.scalars import EPSILON
from horizon.java.floats import NAN
from horizon.java.integers import to_int

EVEN_LIMIT: Final = 256
"""The most cells that a join keeps evenly divided."""
_MOST_COUNTED: Final = 8
"""Counting the boundaries of so few cells is quicker than halving them."""


@final
@mypyc_attr(acyclic=True)
class Coords:
    """One more boundary than cells. `even` marks the game's `CubePointRange`, 0/n to n/n.

    A list with the same values but without the mark joins differently.
    """

    def __init__(self, values: vec[float], even: bool) -> None:
        has_nan = False
        for value in values:
            has_nan |= math.isnan(value)
        self._values: Final = values
        self.cells: Final[i64] = len(values) - 1
        self.even: Final = even
        # A NaN among the boundaries upsets their order, and then nothing counts as beyond them.
        self.lowest: Final = NAN if has_nan else values[0]
        self.highest: Final = NAN if has_nan else values[len(values) - 1]

    def at(self, index: i64) -> float:
        return self._values[index]

    def boundaries(self) -> list[float]:
        return [self.at(i) for i in range(self.cells + 1)]

    def search(self, value: float, offset: float) -> i64:
        """`VoxelShape.findIndex`: the cell that holds `value`, -1 below all, `cells` above.

        Each boundary is moved by `offset`. The halving is the game's own, since a NaN boundary
        makes the probes matter.
        """
        low: i64 = 0
        if self.cells <= _MOST_COUNTED and not math.isnan(self.lowest):
            for index in range(self.cells + 1):
                low += i64(not value < self._values[index] + offset)
            return low - 1
        count = self.cells + 1
        while count > 0:
            half = count >> 1
            above = i64(not value < self._values[low + half] + offset)  # spares a branch
            low += above * (half + 1)
            count = (count - above) >> 1
        return low - 1

    def scale(self, value: float) -> i64:
        """`CubeVoxelShape.findIndex`: the same by arithmetic, which puts NaN in cell 0."""
        scaled = value * float(self.cells)
        return i64(-1) if scaled < 0.0 else min(to_int(scaled), self.cells)

    def shifted(self, offset: float) -> Coords:
        """`OffsetDoubleList`. The result is never even, even for an offset of zero."""
        values = vec[float](capacity=self.cells + 1)
        for value in self._values:
            values = append(values, value + offset)
        return Coords(values, False)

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
