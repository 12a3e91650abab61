"""What a suite declares, and how its corpus is cut into batches."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import msgspec

from horizon.parity.errors import UsageError, advice
from horizon.parity.model.arguments import Record, Value
from horizon.parity.stream.dice import Dice
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.versions import at_least


class Corpus(NamedTuple):
    """An operation's fixtures: how many there are, and how to pack the one at `dice.index`."""

    size: int
    draw: Callable[[Dice], None]


def drawn(size: int, draw: Callable[[Dice], None]) -> Callable[[object], Corpus]:
    """A corpus that needs no registry."""
    return lambda _registry: Corpus(size, draw)


class Batch(msgspec.Struct, frozen=True):
    operation: str
    start: int
    count: int
    quick: bool


@dataclass(frozen=True)
class Operation:
    """One question put to both sides. Its name is that of `arguments`."""

    arguments: Record
    vanilla: str
    python: str
    """The library's counterparts, as dotted names under `horizon`."""
    answer: Callable[[Reader, Lines], None]
    corpus: Callable[[Any], Corpus]
    since: str = "26.1.2"
    batch_size: int = 4096
    quick_size: int = 128

    @property
    def name(self) -> str:
        return self.arguments.name

    def batches(self, size: int) -> list[Batch]:
        """Each half of the corpus opens with a small batch; those two are the quick corpus."""
        halves = sorted({0, size // 2 if size > 2 * self.quick_size else 0, size})
        batches = []
        for low, high in pairwise(halves):
            starts = [low, *range(low + self.quick_size, high, self.batch_size)]
            for start, end in zip(starts, [*starts[1:], high], strict=True):
                batches.append(Batch(self.name, start, end - start, quick=start == low))
        return batches


class Scope(msgspec.Struct, frozen=True):
    """What a match does and does not establish."""

    shows: str
    does_not_show: str
    imported: str = "Nothing."
    computed: str = "Every answer."


class Demands(msgspec.Struct, frozen=True):
    """What a whole run over one registry needs beyond matching."""

    outcomes: list[str] = []
    """Each must be tallied at least once."""
    gaps: list[str] = []
    """What the library cannot answer at all. Any of these fails the run."""

    def unmet(self, tallied: dict[str, int]) -> list[str]:
        unseen = (each for each in self.outcomes if not tallied.get(each))
        return [
            *self.gaps,
            *(f"no fixture gave `{each}`; strengthen the corpus" for each in unseen),
        ]


@dataclass(frozen=True)
class Suite:
    name: str
    scope: Scope
    operations: list[Operation]
    needs_game: bool = True
    needs_registry: bool = False
    error_kinds: dict[type[Exception], str] = field(default_factory=dict)
    """The Java exception that each of the library's errors stands for."""
    cause: Callable[[Value], str] = lambda _arguments: ""
    """What, beyond the operation, mismatches are grouped by."""
    concerned: Callable[[Value], str] = lambda _arguments: ""
    """Which Python decides one fixture, if that is narrower than the operation's."""
    demands: Callable[[Any], Demands] = lambda _registry: Demands()

    def operation(self, name: str) -> Operation:
        known = {each.name: each for each in self.operations}
        if name not in known:
            raise UsageError(f"{self.name} has no operation {name!r}; {advice(name, known)}")
        return known[name]

    def available(self, minecraft: str) -> list[Operation]:
        return [each for each in self.operations if at_least(minecraft, each.since)]

    def seed(self, operation: str) -> int:
        """From the names alone, so that adding an operation changes no other's fixtures."""
        return zlib.crc32(f"{self.name}/{operation}".encode())

    def plan(self, minecraft: str, registry: object, *, quick: bool = False) -> list[Batch]:
        return [
            batch
            for operation in self.available(minecraft)
            for batch in operation.batches(operation.corpus(registry).size)
            if batch.quick or not quick
        ]
