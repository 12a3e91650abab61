"""The recorded corpora, cut into pieces that can each be checked alone."""

import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, zip_longest
from math import ceil

from horizon.parity import suites
from horizon.parity.game import oracles
from horizon.parity.model.suite import Batch, Suite
from horizon.parity.store import recording
from horizon.parity.store.files import sha256
from horizon.parity.store.recording import SPAN, RecordedBatch
from horizon.parity.stream.batch import generate, join, split
from horizon.parity.stream.lines import END
from horizon.parity.workers.state import registry_at
from tools.proof.replay import Piece, Subject, checksum

SUITES = [name for name in suites.NAMES if name != "black-box"]
"""That one puts the questions of `world` and `movement` to other engines, and adds no branch."""
_PIECES_OF_A_QUICK_BATCH = 16


class Corpus:
    """This holds one operation's fixtures, with the oracle's answers to them.

    The `java` suite has no recording. Its answers are those of the unchanged library, which
    `make parity` compares with the JDK's.
    """

    def __init__(self, suite: Suite, subject: Subject) -> None:
        self.suite, self.subject = suite, subject
        self.operation = suite.operation(subject.operation)
        self.registry = registry_at(subject.registry)
        self.size, self._draw = self.operation.corpus(self.registry)
        self._seed = suite.seed(subject.operation)
        self._plan = self.operation.batches(self.size)
        self._recorded: dict[Batch, RecordedBatch] = {}
        if suite.needs_game:
            _, self._recorded = recording.load(subject.minecraft, suite.name, self._plan)

    def drawn(self, start: int, count: int, seed: int | None = None) -> bytes:
        """Draw consecutive fixtures, with the corpus's own seed unless another is given."""
        return generate(self._draw, self._seed if seed is None else seed, start, count)

    @cached_property
    def quick(self) -> list[Piece]:
        """These are the batches that `--quick` runs."""
        return in_turn(self._cut(batch) for batch in self._plan if batch.quick)

    def _cut(self, batch: Batch) -> Iterator[Piece]:
        packed, recorded = self.drawn(batch.start, batch.count), self._recorded.get(batch)
        if recorded and sha256(packed) != recorded.inputs_sha256:
            sys.exit(str(recording.stale(self.suite.name, "its generators have changed")))
        kept = recorded.text(self.suite.name) if recorded else None
        fixtures, answers = split(packed), (kept or self.subject.answer(packed)).split(END)[:-1]
        size = ceil(batch.count / _PIECES_OF_A_QUICK_BATCH)
        for first in range(0, batch.count, size):
            part = slice(first, first + size)
            yield Piece(self.subject, join(fixtures[part]), checksum(END.join(answers[part]) + END))

    def further(self, percent: int) -> Iterator[Piece]:
        """Yield that share of the batches that are not quick, as evenly spaced spans."""
        spans = [
            (batch, span)
            for batch in self._plan
            if not batch.quick
            for span in range(ceil(batch.count / SPAN))
        ]
        for number, (batch, span) in enumerate(spans):
            if number * percent % 100 >= percent:
                continue
            recorded = self._recorded.get(batch)
            packed = self.drawn(batch.start + span * SPAN, min(SPAN, batch.count - span * SPAN))
            if recorded and recorded.spans_crc32:
                expected = int.from_bytes(recorded.spans_crc32[4 * span :][:4])
                yield Piece(self.subject, packed, expected)
            else:
                yield self.subject.as_it_stands(packed)


def of_suite(name: str) -> list[Corpus]:
    """List the corpus of each operation that the recorded version of the game has."""
    suite, minecraft = suites.load(name), oracles.recorded(None).minecraft
    registry = recording.registry_path(minecraft, suite) if suite.needs_registry else None
    return [
        Corpus(suite, Subject(name, operation.name, minecraft, registry))
        for operation in suite.available(minecraft)
    ]


def in_turn(lists: Iterable[Iterable[Piece]]) -> list[Piece]:
    """Take the first piece of each list, then the second of each, and so on."""
    return [each for each in chain(*zip_longest(*lists)) if each]
