"""What differed, grouped by cause, and how far apart two answers are."""

import math
import re
import struct
from collections.abc import Iterable
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

import msgspec

from horizon.parity.model.arguments import show_float

_BITS = re.compile(r"[0-9a-f]{8}|[0-9a-f]{16}")
MISSING = "(no line)"


class Finding(StrEnum):
    LIBRARY = "library"
    """The library disagrees with the oracle."""
    SIDES = "sides"
    """The oracle's sides disagree with each other."""
    DIGEST = "digest"
    """A recorded batch differs, but only its digest was kept."""


class Mismatch(msgspec.Struct, frozen=True):
    """The simplest of `count` fixtures with one cause. For a digest, it counts batches."""

    finding: Finding
    operation: str
    cause: str
    count: int
    id: str
    index: int | None
    text: str = ""
    packed: bytes = b""
    ours: str = ""
    theirs: dict[str, str] = {}
    file: str | None = None
    """Where it was saved, for `horizon repro`."""
    options: list[str] = []
    """Those that name the candidate, if it is not the library that differed."""

    @property
    def suite(self) -> str:
        return self.id.partition("/")[0]

    @property
    def rival(self) -> tuple[tuple[str, str], tuple[str, str]]:
        """The two answers to lay side by side, each with its name."""
        first, *others = self.theirs.items()
        if self.finding is Finding.SIDES:
            return first, next(other for other in others if other[1] != first[1])
        return ("candidate" if self.options else "horizon", self.ours), first


def grouped(mismatches: Iterable[Mismatch]) -> list[Mismatch]:
    """One for each cause. The choice of example does not depend on the order of arrival."""
    groups: dict[tuple[str, ...], Mismatch] = {}
    for each in sorted(mismatches, key=lambda each: (len(each.packed), each.index or 0)):
        key = (each.operation, each.cause, each.finding)
        known = groups.get(key)
        groups[key] = (
            msgspec.structs.replace(known, count=known.count + each.count) if known else each
        )
    return [groups[key] for key in sorted(groups)]


class Difference(NamedTuple):
    """The first line on which two answers differ, and the first differing field of it."""

    line: int
    field: int
    left: list[str]
    right: list[str]

    @property
    def ulps(self) -> int | None:
        """How many representable values apart the fields are, if both are numbers of one width."""
        a, b = ("".join(line[self.field : self.field + 1]) for line in (self.left, self.right))
        if len(a) != len(b) or not (_BITS.fullmatch(a) and _BITS.fullmatch(b)):
            return None
        return None if math.isnan(number(a)) or math.isnan(number(b)) else abs(_rank(a) - _rank(b))


def first_difference(left: str, right: str) -> Difference | None:
    pairs = zip_longest(left.split("\n"), right.split("\n"), fillvalue=MISSING)
    for line, (a, b) in enumerate(pairs):
        if a != b:
            fields = zip_longest(a.split(" "), b.split(" "))
            field = next(i for i, (x, y) in enumerate(fields) if x != y)
            return Difference(line, field, a.split(" "), b.split(" "))
    return None


def number(bits: str) -> float:
    return float(struct.unpack(">d" if len(bits) == 16 else ">f", bytes.fromhex(bits))[0])


def decimal(field: str) -> str:
    """A field as a person reads it."""
    if not _BITS.fullmatch(field):
        return field.removeprefix("+")
    return repr(number(field)) if len(field) == 16 else show_float(number(field))


def _rank(bits: str) -> int:
    """The position among all values of that width. The two zeros are neighbours."""
    sign = 1 << (4 * len(bits) - 1)
    value = int(bits, 16)
    return sign - 1 - value if value & sign else value
