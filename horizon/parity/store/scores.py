"""How much of each operation a candidate matches, and the baseline that keeps that in a file."""

import zlib
from collections.abc import Iterable
from pathlib import Path

import msgspec

from horizon.parity.errors import UsageError
from horizon.parity.model.mismatch import Finding
from horizon.parity.model.results import BatchResult
from horizon.parity.model.suite import Batch
from horizon.parity.store.files import read_document, write_document

KIND = "horizon-baseline"


class Failures(msgspec.Struct, frozen=True):
    """The fixtures of one batch that do not match."""

    inputs_sha256: str
    bits_zlib: bytes
    """A bit for each fixture, the first in the lowest place."""

    def bits(self, count: int) -> int:
        """Those bits as one number."""
        try:
            return int.from_bytes(zlib.decompressobj().decompress(self.bits_zlib, count), "little")
        except zlib.error as error:
            raise UsageError(f"the baseline is damaged ({error}); get a fresh copy") from error


class Score(msgspec.Struct):
    """One operation's fixtures, by how they ended. The rest of them differ."""

    fixtures: int = 0
    matching: int = 0
    unsupported: int = 0
    leaves_out: list[str] = []
    failures: dict[int, Failures] = {}
    """By the index at which a batch starts."""

    @property
    def share(self) -> str:
        """The matching share, rounded down, so that only a whole match reads as 100%."""
        return f"{self.matching * 1000 // self.fixtures / 10:.1f}%"


def scores_of(results: Iterable[BatchResult], leaves_out: dict[str, list[str]]) -> dict[str, Score]:
    """The score of each operation that was run."""
    scores: dict[str, Score] = {}
    for result in results:
        batch = result.batch
        score = scores.setdefault(batch.operation, Score())
        score.leaves_out = leaves_out.get(batch.operation, [])
        score.fixtures += batch.count
        score.matching += batch.count - int.from_bytes(result.failing).bit_count()
        refused = (each for each in result.mismatches if each.finding is Finding.UNSUPPORTED)
        score.unsupported += sum(each.count for each in refused)
        if result.failing:
            failures = Failures(result.inputs_sha256, zlib.compress(result.failing))
            score.failures[batch.start] = failures
    return scores


class Baseline(msgspec.Struct, frozen=True, kw_only=True):
    """The scores that a candidate is known to have, by SUITE/OPERATION."""

    kind: str = KIND
    schema: int = 1
    scores: dict[str, Score]

    @staticmethod
    def read(path: Path) -> "Baseline":
        """The baseline there."""
        return read_document(path, Baseline, KIND)

    @property
    def suites(self) -> list[str]:
        """The suites that it has scores of."""
        return [name.partition("/")[0] for name in self.scores]

    def write(self, path: Path) -> None:
        """Save it, replacing whatever is there."""
        write_document(path, self)

    def failures(self, suite: str, batch: Batch) -> Failures | None:
        """The known failures of one batch, if it has any."""
        score = self.scores.get(f"{suite}/{batch.operation}")
        return score.failures.get(batch.start) if score else None

    def retreats(self, suite: str, scores: dict[str, Score], only: list[str]) -> list[str]:
        """Where a run of a suite compares less than the baseline did, which may hide a bug."""
        problems = []
        for name, then in self.scores.items():
            owner, _, operation = name.partition("/")
            if owner == suite and operation in (only or [operation]):
                now = scores.get(operation)
                if now is None:
                    problems.append(f"the baseline has {name}, which is no longer answered")
                elif more := set(now.leaves_out) - set(then.leaves_out):
                    problems.append(f"{name} now leaves out {', '.join(sorted(more))} too")
        return problems
