"""One suite against one oracle: what it claims, and the tasks that would show it."""

import platform
from dataclasses import dataclass

import msgspec

from horizon import __version__, form
from horizon.parity.game.jvm.stage import Stage
from horizon.parity.game.oracles import Evidence
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.model.suite import Batch, Demands, Suite
from horizon.parity.run import regressions
from horizon.parity.run.session import Session
from horizon.parity.run.verdict import Terms
from horizon.parity.store import cases, recording, sources
from horizon.parity.store.files import combined_digest, file_digest, sha256
from horizon.parity.store.recording import RecordedBatch
from horizon.parity.store.report import Claim, SideId
from horizon.parity.workers.compare import Task
from horizon.parity.workers.host import registry_at
from horizon.versions import data_version


@dataclass(frozen=True)
class Job:
    suite: Suite
    stage: Stage
    terms: Terms
    recorded: dict[Batch, RecordedBatch]
    options: list[str]

    def task(self, batch: Batch, *, keep: bool = False) -> Task:
        return Task(self.stage, batch, self.recorded.get(batch), keep and batch.quick)

    def case(self, mismatch: Mismatch) -> cases.Case:
        operation = self.suite.operation(mismatch.operation)
        registry = registry_at(self.stage.registry)
        fixture = Fixture(self.suite, operation, mismatch.packed, registry, mismatch.index)
        return cases.of(fixture, mismatch.ours, mismatch.theirs, self.terms.claim)

    def saved(self, mismatch: Mismatch) -> Mismatch:
        """The same, with a file that replays it, if the oracle's lines are known."""
        mismatch = msgspec.structs.replace(mismatch, options=self.options)
        if mismatch.file or not mismatch.theirs:
            return mismatch
        path = self.case(mismatch).save(cases.folder(self.suite.name))
        return msgspec.structs.replace(mismatch, file=str(path))

    def conditions(self) -> dict[str, str]:
        """Everything that the batches' results depend on."""
        recorded = msgspec.json.encode([each.answers_sha256 for each in self.recorded.values()])
        conditions = self.terms.conditions()
        del conditions["the regression fixtures"]  # they are replayed on resuming too
        return conditions | {
            "the recording": sha256(recorded),
            "the compiled Python": _compiled_python(),
        }


def prepare(session: Session, suite: Suite, *, quick: bool = False, sample: bool = False) -> Job:
    hashed = sources.suite_sources(suite.name)
    oracle, stage = session.oracle, session.stage(suite, sample=sample)
    registry = registry_at(stage.registry)
    candidate = session.candidate.identify(session, suite, stage) if session.candidate else None
    plan = suite.plan(oracle.minecraft, registry, quick=quick)
    plan = [each for each in plan if not (candidate and each.operation in candidate.left_out)]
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
        regressions=regressions.summary(suite.name, candidate),
        candidate=candidate,
        sources=hashed,
    )
    environment = {
        "horizon": __version__,
        "form": form.current(),
        "python": f"{platform.python_implementation()} {platform.python_version()}",
        "platform": f"{platform.system()} {platform.machine()}",
        **({"jdk": session.jdk.version} if stage.jvm else {}),
    }
    demands = Demands() if candidate else suite.demands(registry)
    if quick:  # in so few fixtures, a rare outcome may be missing by chance
        demands = Demands(gaps=demands.gaps)
    terms = Terms(claim, sides, environment, plan, demands)
    return Job(suite, stage, terms, recorded, session.options)


def _compiled_python() -> str:
    if form.current() != "compiled":
        return form.current()
    libraries = form.PACKAGE.glob("_compiled__mypyc*")
    return combined_digest({path.name: file_digest(path) for path in libraries})
