"""Turns the results of batches into a verdict, wherever and in whatever order they were run."""

from collections.abc import Sequence

import msgspec

from horizon.parity.errors import MATCH, MISMATCH, UnavailableError
from horizon.parity.model.mismatch import Mismatch, grouped
from horizon.parity.model.suite import Batch, Demands
from horizon.parity.store import report, sources
from horizon.parity.store.files import sha256, write_document
from horizon.parity.store.report import Claim, Counts, Report, SideId
from horizon.parity.workers.compare import BatchResult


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

    @property
    def result(self) -> str:
        if self.status == MISMATCH:
            return "MISMATCH" if self.mismatches else "FAILED"
        return "match" if self.status == MATCH else "ERROR"

    def publish(self) -> None:
        if self.report:
            write_document(report.path(self.suite), self.report)
            self.written = str(report.path(self.suite))


class Terms(msgspec.Struct, frozen=True):
    """All that a verdict needs besides results. Parts of a run must agree on every bit of it."""

    claim: Claim
    sides: list[SideId]
    environment: dict[str, str]
    plan: list[Batch]
    demands: Demands

    def differences(self, other: "Terms") -> list[str]:
        """What two parts disagree on, under names that a user knows."""
        return sources.changed(self.conditions(), other.conditions())

    def conditions(self) -> dict[str, str]:
        claim = self.claim
        return {
            **claim.sources,
            **{f"the environment ({key})": value for key, value in self.environment.items()},
            **{f"the JAR of {side.side}": str(side.jar_sha256) for side in self.sides},
            **{f"the libraries of {side.side}": str(side.libraries_sha256) for side in self.sides},
            "the oracle": f"{claim.evidence} {claim.recorded_evidence} {claim.minecraft}",
            "the registry": str(claim.registry_sha256),
            "the corpus (or --quick)": sha256(msgspec.json.encode(self.plan)),
            "the regression fixtures": claim.regressions.sha256,
            "the candidate": claim.candidate.sha256 if claim.candidate else "none",
        }

    def conclude(
        self, results: list[BatchResult], regressed: list[Mismatch], *, whole: bool = True
    ) -> Outcome:
        """If the results are the `whole` plan, they match and none `regressed`, it has a report."""
        claim = self.claim
        outcome = Outcome(
            suite=claim.suite,
            evidence=report.describe_evidence(claim),
            fixtures=sum(result.batch.count for result in results),
            lines=sum(result.lines for result in results),
            operations=report.counts_of(results),
            notes=claim.candidate.notes() if claim.candidate else [],
            tallies=report.outcomes_of(results),
            mismatches=[*regressed, *grouped(m for each in results for m in each.mismatches)],
        )
        if whole and not outcome.fixtures:
            outcome.problems.append("there were no fixtures, so nothing was compared")
        elif whole:
            outcome.problems += self.demands.unmet(outcome.tallies)
        if outcome.mismatches or outcome.problems:
            outcome.status = MISMATCH
        elif changes := sources.changed(claim.sources, sources.suite_sources(claim.suite)):
            raise UnavailableError(
                f"{', '.join(changes)} changed since the run began, so it shows nothing; "
                "run it again"
            )
        elif whole:
            by_batch = {result.batch: result for result in results}
            ordered = [by_batch[batch] for batch in self.plan]
            outcome.report = report.build(claim, self.sides, self.environment, ordered)
        return outcome


def worst_status(outcomes: Sequence[Outcome]) -> int:
    """A mismatch comes first, since it is a finding whatever else went wrong."""
    return min((each.status for each in outcomes if each.status != MATCH), default=MATCH)
