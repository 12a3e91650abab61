"""`IndexMerger`: lays the boundaries of two shapes over each other along one axis."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from horizon.geometry.coords import EVEN_LIMIT, POINT, Coords, even
from horizon.geometry.scalars import EPSILON
from horizon.java.floats import NAN

OUTSIDE: Final[i64] = -1


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Merger:
    """The merged boundaries, and for each merged cell the cell of either shape that it lies in."""

    def __init__(self, coords: Coords, room: i64, divided: bool = False) -> None:
        self.coords = coords
        self.divided: Final = divided  # by a common denominator: the game's DiscreteCubeMerger
        self.first: Final = vec[i64]([OUTSIDE] * room)
        self.second: Final = vec[i64]([OUTSIDE] * room)


def merge(cost: i64, a: Coords, b: Coords, keep_a: bool, keep_b: bool) -> Merger:
    """`Shapes.createIndexMerger`.

    `cost` is the number of cells on the axes merged so far. `keep_a` says that the join can fill
    cells where only the first shape is, and `keep_b` the same of the second.
    """
    if a.even and b.even:
        cells = a.cells * b.cells // _gcd(a.cells, b.cells)
        if cost * cells <= EVEN_LIMIT:
            return _common_denominator(cells, a, b)
    if a.at(a.cells) < b.at(0) - EPSILON:
        return _apart(a, b, 0, a.cells + 1)
    if b.at(b.cells) < a.at(0) - EPSILON:
        return _apart(a, b, b.cells + 1, 0)
    if a.equals(b):
        return _identical(a)
    return _interleaved(a, b, keep_a, keep_b)


def _gcd(a: i64, b: i64) -> i64:
    while b != 0:
        a, b = b, a % b
    return a


def _common_denominator(cells: i64, a: Coords, b: Coords) -> Merger:
    merger = Merger(even(cells), cells, True)
    for i in range(cells):
        merger.first[i] = i * a.cells // cells
        merger.second[i] = i * b.cells // cells
    return merger


def _identical(coords: Coords) -> Merger:
    merger = Merger(coords, coords.cells)
    for i in range(coords.cells):
        merger.first[i] = i
        merger.second[i] = i
    return merger


def _apart(a: Coords, b: Coords, a_at: i64, b_at: i64) -> Merger:
    """`NonOverlappingMerger`: one list after the other, with an empty cell between."""
    values = vec[float]([0.0] * (a.cells + b.cells + 2))
    for i in range(a.cells + 1):
        values[a_at + i] = a.at(i)
    for i in range(b.cells + 1):
        values[b_at + i] = b.at(i)
    merger = Merger(Coords(values, False), len(values))
    for i in range(a.cells):
        merger.first[a_at + i] = i
    for i in range(b.cells):
        merger.second[b_at + i] = i
    return merger


def _interleaved(a: Coords, b: Coords, keep_a: bool, keep_b: bool) -> Merger:
    """`IndirectMerger`: a merge in which boundaries within the margin become the earlier one."""
    room = a.cells + b.cells + 2
    merger, values = Merger(POINT, room), vec[float](capacity=room)
    in_a, in_b = merger.first, merger.second
    passed_a: i64 = 0
    passed_b: i64 = 0
    latest = NAN
    for _taken in range(room):  # mypyc would make an object of a bare `_`
        more_a, more_b = passed_a <= a.cells, passed_b <= b.cells
        if more_a and (not more_b or a.at(passed_a) < b.at(passed_b) + EPSILON):
            value = a.at(passed_a)
            passed_a += 1
            wanted = keep_a or (more_b and passed_b > 0)
        else:
            value = b.at(passed_b)
            passed_b += 1
            wanted = keep_b or (more_a and passed_a > 0)
        if wanted:
            if not latest >= value - EPSILON:
                values = append(values, value)
                latest = value
            in_a[len(values) - 1] = passed_a - 1 if passed_a <= a.cells else OUTSIDE
            in_b[len(values) - 1] = passed_b - 1 if passed_b <= b.cells else OUTSIDE
    if len(values) > 1:
        merger.coords = Coords(values, False)
    return merger
