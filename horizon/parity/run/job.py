"""One suite against one oracle: what it claims, and the tasks that would show it."""

import os
import platform
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from horizon import __version__, form, paths
from horizon.parity.game.oracles import Build
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import REGRESSION, Mismatch, judge
from horizon.parity.model.suite import Batch, Demands, Suite
from horizon.parity.run.session import Session
from horizon.parity.store import cases, recording, regressions, sources
from horizon.parity.store.files import combined_digest, file_digest, sha256, write_bytes
from horizon.parity.store.recording import RecordedBatch
from horizon.parity.store.report import Claim, SideId
from horizon.parity.store.scores import Baseline
from horizon.parity.store.terms import Terms
from horizon.parity.workers import compare
from horizon.parity.workers.compare import Task
from horizon.parity.workers.setups import Setup
from horizon.parity.workers.state import WorkerState, registry_at
from horizon.versions import data_version

R = TypeVar("R")


@dataclass(frozen=True)
class Job:
    """A suite that is ready to run."""

    session: Session
    suite: Suite
    setup: Setup
    terms: Terms
    recorded: dict[Batch, RecordedBatch]
    baseline: Baseline | None = None

    def task(self, batch: Batch) -> Task:
        """What a worker is sent to compare one batch."""
        known = self.baseline.failures(self.suite.name, batch) if self.baseline else None
        return Task(self.setup, batch, self.terms.claim.sources, self.recorded.get(batch), known)

    def spread(
        self, work: Callable[[WorkerState, Task], R], batches: list[Batch], workers: int | None
    ) -> Iterator[R]:
        """Have workers do each batch. Results come in the order in which they finish."""
        if batches:
            session, count = self.session, min(workers or self._default_workers(), len(batches))
            session.pool.each(compare.warm, self.setup, count, session.boot_limit)
            yield from session.pool.map(work, map(self.task, batches), count, session.batch_limit)

    def _default_workers(self) -> int:
        """A worker keeps a core busy for Python and one for each side."""
        usable = getattr(os, "sched_getaffinity", None)
        cores = len(usable(0)) if usable else os.cpu_count() or 1
        return max(1, min(8, cores // (1 + len(self.setup.adapters))))

    def replay_regressions(self) -> list[Mismatch]:
        """The saved fixtures of the suite that no longer get their saved answer."""
        session, claim, found = self.session, self.terms.claim, []
        for path in regressions.files(claim.suite, claim.candidate):
            case, fixture = cases.read(path)
            if mismatch := judge(fixture, ask_again(session, case, fixture), case.theirs):
                found.append(replace(mismatch, cause=REGRESSION, file=str(path)))
            session.pool.call(compare.require_running, claim.sources, session.batch_limit)
        return found

    def case(self, mismatch: Mismatch) -> cases.Case:
        """The mismatch as a file's contents."""
        operation = self.suite.operation(mismatch.operation)
        registry = registry_at(self.setup.registry)
        fixture = Fixture(self.suite, operation, mismatch.packed, registry, mismatch.index)
        case = cases.of(fixture, mismatch.ours, mismatch.theirs, self.terms.claim)
        return replace(case, suspects=mismatch.suspects)

    def saved(self, mismatch: Mismatch) -> Mismatch:
        """The same, with a file that replays it, if the oracle's lines are known."""
        mismatch = replace(mismatch, options=self.session.options)
        if not mismatch.theirs:
            version = ["--minecraft", self.setup.minecraft]
            return replace(mismatch, options=version + mismatch.options)
        if mismatch.file:
            return mismatch
        return replace(mismatch, file=str(self.case(mismatch).save(cases.folder(self.suite.name))))

    def conditions(self) -> dict[str, str]:
        """Everything that the batches' results depend on, the compiled code included."""
        conditions = self.terms.conditions() | {"the compiled Python": _compiled_python()}
        del conditions["the regression fixtures"]  # they are replayed on resuming too
        builds = self.session.builds(self.suite)
        for build, adapter in zip(builds, self.setup.adapters, strict=True):
            packages = [(sources.BRIDGE, None), (adapter.package, build), (sources.BOOT, build)]
            for package, against in packages[: 3 if build else 2]:
                classes = self.session.toolchain.compiled(package, against)
                conditions[f"the compiled {package} for {adapter.side.name}"] = classes.sha256
        return conditions


def prepare(
    session: Session, suite: Suite, *, quick: bool = False, registry: Path | None = None
) -> Job:
    """Settle what a run of the suite would show, over that registry or else the usual one."""
    hashed = sources.suite_sources(suite.name)
    sources.require_running(hashed)
    oracle, setup = session.oracle, session.setup(suite, registry)
    blocks = registry_at(setup.registry)
    registry_sha256 = file_digest(setup.registry) if setup.registry else None
    candidate = session.candidate.identify(session, suite, setup) if session.candidate else None
    evidence = session.evidence(suite)
    sides = [
        _identify(build, list(adapter.left_out))
        for build, adapter in zip(session.builds(suite), setup.adapters, strict=True)
    ]

    left_out = set(candidate.left_out if candidate else [])
    unanswered = set.intersection(*(set(each.left_out) for each in sides)) if sides else set()
    if evidence is Evidence.RECORDED:
        names = [each.name for each in suite.available(oracle.minecraft)]
        unanswered = set(recording.added_since(oracle.minecraft, suite.name, names))
    plan = suite.plan(oracle.minecraft, blocks, quick=quick)
    plan = [each for each in plan if each.operation not in left_out | unanswered]
    demands = Demands() if candidate else suite.demands(blocks)
    if quick or unanswered:  # in only a part of the corpus, a rare outcome may well be missing
        demands = Demands(gaps=demands.gaps)

    if evidence is Evidence.LIBRARY:
        sides = [SideId("library", None, None, None)]
    recorded: dict[Batch, RecordedBatch] = {}
    recorded_evidence = recording_sha256 = None
    if evidence is Evidence.RECORDED and plan:
        recording_sha256 = recording.digest(oracle.minecraft, suite.name)
        provenance, recorded = recording.load(oracle.minecraft, suite.name, plan)
        if provenance.registry_sha256 != registry_sha256:
            raise recording.stale(suite.name, "the registry that it was drawn from has changed")
        recorded_evidence = provenance.evidence
        sides = [
            replace(each, left_out=[*each.left_out, *sorted(unanswered)])
            for each in provenance.references
        ]

    claim = Claim(
        suite=suite.name,
        scope=suite.scope,
        evidence=evidence,
        recorded_evidence=recorded_evidence,
        minecraft=oracle.minecraft if suite.needs_game else None,
        data_version=data_version(oracle.minecraft) if suite.needs_game else None,
        quick=quick,
        registry=None if blocks is None else "sample" if blocks.contents == "sample" else "full",
        registry_sha256=registry_sha256,
        regressions=regressions.summary(suite.name, candidate),
        candidate=candidate,
        sources=hashed,
        recording_sha256=recording_sha256,
    )
    environment = {
        "horizon": __version__,
        "form": form.current(),
        "python": f"{platform.python_implementation()} {platform.python_version()}",
        "platform": f"{platform.system()} {platform.machine()}",
        **({"jdk": session.toolchain.jdk.version} if setup.jvm else {}),
    }
    return Job(session, suite, setup, Terms(claim, sides, environment, plan, demands), recorded)


def ask_again(session: Session, case: cases.Case, fixture: Fixture) -> str:
    """Today's answer under a file's own registry. A worker gives it, in case it hangs."""
    registry = None
    if fixture.registry is not None:
        registry = paths.home() / "exports" / f"excerpt-{sha256(bytes(case.registry))[:16]}.json"
        write_bytes(registry, bytes(case.registry))
    setup = Setup(case.suite, case.version, registry)
    if session.candidate:
        setup = session.candidate.added_to(session, fixture.suite, setup)
    request = (setup, fixture.operation.name, [fixture.packed])
    return session.pool.call(compare.ask, request, session.batch_limit)[0][0]


def _identify(build: Build | None, left_out: list[str]) -> SideId:
    if build is None:
        return SideId("jdk", None, None, None)
    hashes = (build.jar_sha256, build.libraries_sha256, build.download_sha1)
    return SideId(build.side, *hashes, left_out)


def _compiled_python() -> str:
    if form.current() != "compiled":
        return form.current()
    libraries = form.PACKAGE.rglob("*__mypyc*")
    return combined_digest({str(p.relative_to(form.PACKAGE)): file_digest(p) for p in libraries})
