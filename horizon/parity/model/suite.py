"""What a suite declares, and how its corpus is cut into batches."""

import zlib
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple, cast

import msgspec

from horizon.blocks.registry.states import Registry
from horizon.parity.errors import UsageError, advice
from horizon.parity.model import layout
from horizon.parity.model.arguments import Record, Value, codec, supplied
from horizon.parity.stream.batch import Call, Draw, Packer
from horizon.parity.stream.codecs import Fields
from horizon.versions import at_least


class Drawn(NamedTuple):
    """How many fixtures there are, and the generator that returns one fixture's arguments."""

    size: int
    draw: Draw


def drawn(size: int, draw: Draw) -> Callable[[Registry], Drawn]:
    """Declare fixtures that need no registry."""
    return lambda _registry: Drawn(size, draw)


class Corpus(NamedTuple):
    """An operation's fixtures, as `batch.generate` packs them."""

    size: int
    draw: Packer


class Batch(msgspec.Struct, frozen=True):
    """Consecutive fixtures of one operation, which are compared together."""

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
    function: Callable[..., None]
    """It writes the answer from `out` and the arguments. Java's has its name in camel case."""
    fixtures: Callable[[Registry], Drawn]
    _: KW_ONLY
    lines: list[Record]
    """Every line that an answer can hold, apart from `error`."""
    needs_client: bool = False
    """Only a side that has the client's classes can answer it."""
    since: str = "26.1.2"
    batch_size: int = 4096
    quick_size: int = 128

    @property
    def name(self) -> str:
        return self.arguments.name

    @cached_property
    def answer(self) -> Call:
        """This reads one fixture and hands its arguments to `function`."""
        fields = {name: codec(kind, False) for name, kind in self.arguments.fields.items()}
        return Call(Fields(fields, supplied(self.arguments, self.function), None), self.function)

    def corpus(self, registry: Registry | None) -> Corpus:
        """Draw over a registry, which is `None` only for a suite that needs none."""
        size, draw = self.fixtures(cast(Registry, registry))
        return Corpus(size, Packer(codec(self.arguments, True), draw))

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
        """List what is wrong with a run that tallied these outcomes."""
        unseen = (each for each in self.outcomes if not tallied.get(each))
        return [
            *self.gaps,
            *(f"no fixture gave `{each}`; strengthen the corpus" for each in unseen),
        ]


@dataclass(frozen=True)
class Suite:
    """Operations that share a scope, an adapter, a recording and a report."""

    name: str
    scope: Scope
    operations: list[Operation]
    needs_game: bool = True
    needs_registry: bool = False
    recorded_registry: Literal["sample", "bundled"] = "sample"
    """The registry over which its recording is drawn: the small sample, or the bundled full one."""
    error_kinds: dict[type[Exception], str] = field(default_factory=dict)
    """The Java exception that each of the library's errors stands for."""
    cause: Callable[[Value], str] = lambda _arguments: ""
    """What, beyond the operation, mismatches are grouped by."""
    concerned: Callable[[Value], str] = lambda _arguments: ""
    """Which Python decides one fixture, if that is narrower than the operation's."""
    also_named: Callable[[Registry, set[str]], set[str]] = lambda _registry, _blocks: set()
    """The blocks that an answer may name, beyond those of its fixture. An excerpt keeps them."""
    demands: Callable[[Any], Demands] = lambda _registry: Demands()

    @cached_property
    def layout(self) -> str:
        """This is the declarations as text, from which Java makes its readers."""
        return layout.describe(
            [(o.arguments, o.function.__name__, o.needs_client) for o in self.operations]
        )

    def operation(self, name: str) -> Operation:
        known = {each.name: each for each in self.operations}
        if name not in known:
            raise UsageError(f"{self.name} has no operation {name!r}; {advice(name, known)}")
        return known[name]

    def available(self, minecraft: str) -> list[Operation]:
        """List the operations that a version of the game has."""
        return [each for each in self.operations if at_least(minecraft, each.since)]

    def seed(self, operation: str) -> int:
        """A seed comes from the names alone, so a new operation changes no other's fixtures."""
        return zlib.crc32(f"{self.name}/{operation}".encode())

    def plan(
        self, minecraft: str, registry: Registry | None, *, quick: bool = False
    ) -> list[Batch]:
        """List the batches of each operation that a version has."""
        return [
            batch
            for operation in self.available(minecraft)
            for batch in operation.batches(operation.corpus(registry).size)
            if batch.quick or not quick
        ]
