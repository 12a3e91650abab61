"""One suite against one oracle: its claim, its batches, and the verdict on their results."""

import platform
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from horizon import __version__, form
from horizon.parity import recording, report, sources
from horizon.parity.compare import BatchResult, Task
from horizon.parity.errors import MATCH, MISMATCH, UnavailableError
from horizon.parity.files import combined_digest, file_digest, sha256, write_document
from horizon.parity.host import registry_at
from horizon.parity.jvm.stage import Stage
from horizon.parity.mismatch import Mismatch, grouped
from horizon.parity.oracles import Evidence
from horizon.parity.recording import RecordedBatch
from horizon.parity.report import Claim, Report, SideId
from horizon.parity.session import Session
from horizon.parity.suite import Batch, Suite
from horizon.versions import data_version


class Outcome(msgspec.Struct, kw_only=True):
    """How one suite ended. It has a report only if everything matched."""

    suite: str
    status: int = MATCH
    evidence: str = ""
    fixtures: int = 0
    lines: int = 0
    resumed_fixtures: int = 0
    seconds: float = 0.0
    report: Report | None = None
    written: str | None = None
    mismatches: list[Mismatch] = []
    problems: list[str] = []


@dataclass(frozen=True)
class Job:
    suite: Suite
    stage: Stage
    claim: Claim
    sides: list[SideId]
    environment: dict[str, str]
    plan: list[Batch]
    recorded: dict[Batch, RecordedBatch] = field(default_factory=dict)

    @property
    def report_path(self) -> Path:
        return report.folder(self.suite.name) / report.FILE_NAME

    def task(self, batch: Batch, *, keep: bool = False) -> Task:
        return Task(self.stage, batch, self.recorded.get(batch), keep and batch.quick)

    def conditions(self) -> dict[str, str]:
        """Everything that the batches' results depend on, each under a name that a user knows."""
        claim = self.claim
        recorded = msgspec.json.encode([each.answers_sha256 for each in self.recorded.values()])
        return {
            **claim.sources,
            **{f"the environment ({key})": value for key, value in self.environment.items()},
            **{f"the JAR of {side.side}": str(side.jar_sha256) for side in self.sides},
            **{f"the libraries of {side.side}": str(side.libraries_sha256) for side in self.sides},
            "the oracle": f"{claim.evidence} {claim.minecraft}",
            "the recording": sha256(recorded),
            "the registry": str(claim.registry_sha256),
            "the corpus (or --quick)": sha256(msgspec.json.encode(self.plan)),
            "the compiled Python": _compiled_python(),
        }

    def conclude(self, results: list[BatchResult], *, whole: bool = True) -> Outcome:
        """The verdict. If the results are the `whole` plan and all match, it has a report."""
        outcome = Outcome(
            suite=self.suite.name,
            evidence=report.describe_evidence(self.claim),
            fixtures=sum(result.batch.count for result in results),
            lines=sum(result.lines for result in results),
            mismatches=grouped(each for result in results for each in result.mismatches),
        )
        if whole and not outcome.fixtures:
            outcome.problems.append("the corpus has no fixtures, so nothing was compared")
        elif whole:
            registry = registry_at(self.stage.registry)
            outcome.problems += self.suite.review(report.outcomes_of(results), registry)
        if outcome.mismatches or outcome.problems:
            outcome.status = MISMATCH
        elif changes := sources.changed(self.claim.sources, sources.suite_sources(self.suite.name)):
            raise UnavailableError(
                f"{', '.join(changes)} changed during the run, so it shows nothing; run it again"
            )
        elif whole:
            by_batch = {result.batch: result for result in results}
            ordered = [by_batch[batch] for batch in self.plan]
            outcome.report = report.build(self.claim, self.sides, self.environment, ordered)
        return outcome

    def publish(self, outcome: Outcome) -> None:
        if outcome.report:
            write_document(self.report_path, outcome.report)
            outcome.written = str(self.report_path)


def prepare(session: Session, suite: Suite, *, quick: bool = False, sample: bool = False) -> Job:
    hashed = sources.suite_sources(suite.name)
    oracle, stage = session.oracle, session.stage(suite, sample=sample)
    plan = suite.plan(oracle.minecraft, registry_at(stage.registry), quick=quick)
    evidence = oracle.evidence if suite.needs_game else Evidence.JDK
    registry_sha256 = file_digest(stage.registry) if stage.registry else None
    sides = [
        SideId(build.side, build.jar_sha256, build.libraries_sha256, build.download_sha1)
        if build
        else SideId("jdk", None, None, None)
        for build in session.builds(suite)
    ]
    recorded: dict[Batch, RecordedBatch] = {}
    recorded_evidence = None
    if evidence is Evidence.RECORDED and plan:
        provenance, recorded = recording.load(oracle.minecraft, suite.name, plan)
        if provenance.registry_sha256 != registry_sha256:
            raise recording.stale(suite.name, "the sample registry has changed")
        sides, recorded_evidence = provenance.references, provenance.evidence

    claim = Claim(
        suite=suite.name,
        scope=suite.scope,
        evidence=evidence,
        recorded_evidence=recorded_evidence,
        minecraft=oracle.minecraft if suite.needs_game else None,
        data_version=data_version(oracle.minecraft) if suite.needs_game else None,
        quick=quick,
        registry=("sample" if sample or not oracle.builds else "full") if stage.registry else None,
        registry_sha256=registry_sha256,
        sources=hashed,
    )
    environment = {
        "horizon": __version__,
        "form": form.current(),
        "python": f"{platform.python_implementation()} {platform.python_version()}",
        "platform": f"{platform.system()} {platform.machine()}",
        **({"jdk": session.jdk.version} if stage.jvm else {}),
    }
    return Job(suite, stage, claim, sides, environment, plan, recorded)


def _compiled_python() -> str:
    if form.current() != "compiled":
        return form.current()
    groups = form.PACKAGE.glob("_*__mypyc*")
    return combined_digest({path.name: file_digest(path) for path in groups})
