"""Turns the results of batches into an outcome, wherever and in whatever order they were run."""

import msgspec

from horizon.parity.errors import MATCH, MISMATCH
from horizon.parity.model.mismatch import Mismatch, grouped
from horizon.parity.model.results import BatchResult
from horizon.parity.model.suite import Batch, Demands
from horizon.parity.store import report, sources
from horizon.parity.store.files import sha256
from horizon.parity.store.outcome import Outcome
from horizon.parity.store.report import Claim, SideId
from horizon.parity.store.scores import scores_of


class Terms(msgspec.Struct, frozen=True):
    """All that an outcome needs besides results. Parts of a run must agree on every bit of it."""

    claim: Claim
    sides: list[SideId]
    environment: dict[str, str]
    plan: list[Batch]
    demands: Demands

    def differences(self, other: "Terms") -> list[str]:
        """What two parts disagree on, under names that a user knows."""
        return sources.changed(self.conditions(), other.conditions())

    def conditions(self) -> dict[str, str]:
        """Everything that the results depend on, under names that a user knows."""
        claim = self.claim
        return {
            **claim.sources,
            **{f"the environment ({key})": value for key, value in self.environment.items()},
            **{f"the JAR of {side.side}": str(side.jar_sha256) for side in self.sides},
            **{f"the libraries of {side.side}": str(side.libraries_sha256) for side in self.sides},
            "the oracle": f"{claim.evidence} {claim.recorded_evidence} {claim.minecraft}",
            "the recording": str(claim.recording_sha256),
            "the registry": str(claim.registry_sha256),
            "the corpus (or --quick)": sha256(msgspec.json.encode(self.plan)),
            "the regression fixtures": claim.regressions.sha256,
            "the candidate": sha256(msgspec.json.encode(claim.candidate)),
        }

    def _notes(self) -> list[str]:
        notes = self.claim.candidate.notes() if self.claim.candidate else []
        is_live = self.claim.recorded_evidence is None
        why = "it has no client" if is_live else "it had no client, or the recording is older"
        return notes + [
            f"{side.side} did not answer {', '.join(side.left_out)}: {why}"
            for side in self.sides
            if side.left_out
        ]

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
            notes=self._notes(),
            tallies=report.outcomes_of(results),
            mismatches=[*regressed, *grouped(m for each in results for m in each.mismatches)],
        )
        by_batch = {result.batch: result for result in results}
        ordered = [by_batch[batch] for batch in self.plan if batch in by_batch]
        if claim.candidate:
            outcome.scores = scores_of(ordered, claim.candidate.parts_left_out)
        if not self.plan or (whole and not outcome.fixtures):
            outcome.fail("there were no fixtures, so nothing was compared")
        elif whole and len(ordered) < len(self.plan):
            outcome.fail("some batches have no result")
        elif whole:
            for problem in self.demands.unmet(outcome.tallies):
                outcome.fail(problem)
        if outcome.mismatches:
            outcome.status = MISMATCH
        if outcome.status == MATCH:
            present = sources.suite_sources(claim.suite)
            sources.require_unchanged(sources.changed(claim.sources, present))
        if outcome.status == MATCH and whole:
            outcome.report = report.build(claim, self.sides, self.environment, ordered)
        return outcome
