"""Finds where two answers to one fixture part, and how far apart they are there."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from horizon.parity.model.answers import Line
from horizon.parity.model.arguments import ListOf, Meaning, Real, Record, Type, Value

_IN_BLOCKS = (Meaning.DISTANCE, Meaning.POINT, Meaning.MOVEMENT, Meaning.BOX, Meaning.POSITION)

FEW_ULPS = 1000
"""Two numbers that are no more than this many steps apart differ in their last bits."""


class Size(StrEnum):
    """How much two answers differ, from least to most."""

    READS = "reads only"
    LAST_BITS = "last bits"
    TINY = "under 1e-7"
    SMALL = "under 0.001"
    VISIBLE = "visible"


class Leaf(NamedTuple):
    """One number or word of a line, under a name such as `movement.y`."""

    name: str
    kind: Type
    value: Value
    token: str
    in_blocks: bool


def leaves(line: Line) -> list[Leaf]:
    """Every number and word of a line, in order."""
    found = []
    for field in line.fields:
        parts = _flattened(field.name, field.kind, field.value, in_blocks=False)
        for (name, kind, value, in_blocks), token in zip(parts, field.tokens, strict=True):
            found.append(Leaf(name, kind, value, token, in_blocks))
    return found


def _flattened(
    name: str, kind: Type, value: Value, *, in_blocks: bool
) -> Iterator[tuple[str, Type, Value, bool]]:
    in_blocks = in_blocks or kind.meaning in _IN_BLOCKS
    if isinstance(kind, Record):
        for (part, inner), each in zip(kind.fields.items(), value, strict=True):
            yield from _flattened(f"{name}.{part}", inner, each, in_blocks=in_blocks)
    elif isinstance(kind, ListOf):
        for place, each in enumerate(value):
            yield from _flattened(f"{name}[{place}]", kind.item, each, in_blocks=in_blocks)
    else:
        yield name, kind, value, in_blocks


@dataclass(frozen=True)
class Difference:
    """Two lines that stand in the same place and differ. None means that an answer has ended."""

    place: int
    """The number of lines before the left one."""
    left: Line | None
    right: Line | None

    @property
    def is_of_reads(self) -> bool:
        """Whether either line is a read of the world, and so no result."""
        return any(line and line.is_read for line in (self.left, self.right))

    @property
    def leaves(self) -> list[tuple[Leaf, Leaf]]:
        """The values that differ. There are none if the lines are of different forms."""
        if not (self.left and self.right and self.left.label == self.right.label):
            return []
        ours, theirs = leaves(self.left), leaves(self.right)
        if [each.name for each in ours] != [each.name for each in theirs]:
            return []
        return [(a, b) for a, b in zip(ours, theirs, strict=True) if a.token != b.token]


def first_difference(
    left: list[Line], right: list[Line], *, reads: bool = True
) -> Difference | None:
    """The first lines that differ. Without `reads`, only the results are looked at."""
    ours, theirs = (
        [(place, line) for place, line in enumerate(lines) if reads or not line.is_read]
        for lines in (left, right)
    )
    for (place, a), (_, b) in zip_longest(ours, theirs, fillvalue=(len(left), None)):
        if words(a) != words(b):
            return Difference(place, a, b)
    return None


def words(line: Line | None) -> tuple[str, ...]:
    """A line's exact text, by which lines are compared."""
    return (line.label, *(token for each in line.fields for token in each.tokens)) if line else ()


def ulps(a: Leaf, b: Leaf) -> int | None:
    """How many representable values apart two numbers are. The two zeros are neighbours."""
    are_reals = isinstance(a.kind, Real) and a.kind == b.kind
    if not are_reals or math.isnan(a.value) or math.isnan(b.value):
        return None
    sign = 1 << (4 * len(a.token) - 1)
    patterns = int(a.token, 16), int(b.token, 16)
    ranks = [sign - 1 - bits if bits & sign else bits for bits in patterns]
    return abs(ranks[0] - ranks[1])


def size_of(left: list[Line], right: list[Line]) -> Size:
    """The size of the largest difference between two answers' results."""
    ours, theirs = ([line for line in lines if not line.is_read] for lines in (left, right))
    sizes = []
    for a, b in zip_longest(ours, theirs):
        if words(a) != words(b):
            sizes += [_size(*pair) for pair in Difference(0, a, b).leaves] or [Size.VISIBLE]
    return max(sizes, key=list(Size).index, default=Size.READS)


def _size(a: Leaf, b: Leaf) -> Size:
    if (steps := ulps(a, b)) is None:
        return Size.VISIBLE
    if (gap := abs(a.value - b.value)) < 1e-7:
        return Size.LAST_BITS if steps <= FEW_ULPS else Size.TINY
    return Size.SMALL if gap < 1e-3 else Size.VISIBLE
