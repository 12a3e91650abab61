"""How one suite ended."""

from collections.abc import Sequence

import msgspec

from horizon.parity.errors import MATCH, MISMATCH, exit_status
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.store.report import Counts, Report
from horizon.parity.store.scores import Score


class Outcome(msgspec.Struct, kw_only=True):
    """How one suite ended. It has a report only if all of it ran and matched."""

    suite: str
    status: int = MATCH
    evidence: str = ""
    fixtures: int = 0
    lines: int = 0
    resumed_fixtures: int = 0
    seconds: float = 0.0
    operations: dict[str, Counts] = {}
    tallies: dict[str, int] = {}
    report: Report | None = None
    written: str | None = None
    mismatches: list[Mismatch] = []
    problems: list[str] = []
    notes: list[str] = []
    scores: dict[str, Score] = {}
    """For a candidate, how much of each operation it matched."""

    @property
    def is_as_baseline(self) -> bool:
        """Whether it fails only in ways that the baseline knows. It is still no match."""
        known = [each.is_known for each in self.mismatches]
        return bool(known) and all(known) and not self.problems

    @property
    def result(self) -> str:
        """The status in a word."""
        if self.is_as_baseline:
            return "as baseline"
        if self.status == MISMATCH:
            return "MISMATCH" if self.mismatches else "FAILED"
        return "match" if self.status == MATCH else "ERROR"

    @staticmethod
    def of_error(suite: str, error: Exception) -> "Outcome":
        """A suite that an error stopped."""
        return Outcome(suite=suite, status=exit_status(error), problems=[str(error)])

    def fail(self, problem: str) -> None:
        """Make it a failed check, for a reason other than a mismatch."""
        self.status, self.report = MISMATCH, None
        self.problems.append(problem)


def worst_status(outcomes: Sequence[Outcome]) -> int:
    """A mismatch comes first, since it is a finding whatever else went wrong."""
    failed = [each for each in outcomes if each.status != MATCH and not each.is_as_baseline]
    return min((each.status for each in failed), default=MATCH)
