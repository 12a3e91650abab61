"""The lattice on which the boundaries of blocks lie: steps of 1/32, from -1/4 to 13/8.

A mark is the number of one of those places, so the boundaries of an axis are the bits of one
integer. Two marks are too far apart for the game's margin ever to merge them.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from horizon.geometry.coords import Coords
from horizon.java.floats import same

STEPS: Final = 32
ZERO: Final = 8
"""The mark at 0.0."""
ONE: Final = ZERO + STEPS
LAST: Final = 60

_PLACES: Final = vec[float]([(mark - ZERO) / STEPS for mark in range(LAST + 1)])


def place(mark: i64) -> float:
    return _PLACES[mark]


def marks_of(coords: Coords) -> i64:
    """The boundaries as a set of marks, or 0 unless each lies exactly on a mark of its own."""
    marks: i64 = 0
    for i in range(coords.cells + 1):
        value = coords.at(i)
        if not place(0) <= value <= place(LAST):
            return 0
        mark = i64(int(value * 32.0)) + ZERO
        if not same(place(mark), value) or marks >> mark:
            return 0
        marks |= 1 << mark
    return marks


def coords_of(marks: i64) -> Coords:
    values = vec[float](capacity=count(marks))
    while marks != 0:
        values = append(values, place(lowest(marks)))
        marks = after_lowest(marks)
    return Coords(values, False)


def count(marks: i64) -> i64:
    """The number of set bits, summed in ever wider fields."""
    marks -= marks >> 1 & 0x1555555555555555
    marks = (marks & 0x3333333333333333) + (marks >> 2 & 0x3333333333333333)
    marks = (marks + (marks >> 4)) & 0x0F0F0F0F0F0F0F0F
    marks += marks >> 8
    marks += marks >> 16
    return (marks + (marks >> 32)) & 127


def rank(marks: i64, mark: i64) -> i64:
    """How many of the marks are below that one."""
    return count(marks & (1 << mark) - 1)


def after_lowest(marks: i64) -> i64:
    """All of the marks but the lowest."""
    return marks & marks - 1


def lowest(marks: i64) -> i64:
    return i64(int(marks & -marks).bit_length()) - 1
