"""Runs suites: `run` compares them with an oracle, and `record` keeps what a live one said.

with Session(oracles.choose()) as session:
    outcomes = run(session, suites.select(["geometry"]))
"""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from horizon import paths
from horizon.errors import HorizonError
from horizon.parity.errors import MATCH, UnavailableError, UsageError, exit_status
from horizon.parity.gates import shards
from horizon.parity.gates.shards import Shard
from horizon.parity.model.suite import Batch, Suite
from horizon.parity.run import regressions
from horizon.parity.run.job import Job, prepare
from horizon.parity.run.session import Session
from horizon.parity.run.verdict import Outcome
from horizon.parity.store import cases, checkpoint, recording, report
from horizon.parity.store.files import locked, sha256
from horizon.parity.store.recording import Provenance, RecordedBatch
from horizon.parity.stream.batch import generate
from horizon.parity.workers.compare import BatchResult, compare, warm
from horizon.parity.workers.host import Host

MAX_JOBS = 256


@dataclass(frozen=True)
class Options:
    quick: bool = False
    resume: bool = False
    jobs: int | None = None
    progress: Callable[[str, int, int], None] = lambda _suite, _done, _total: None
    """Told a suite's name, the fixtures done and their total."""
    shard: Shard | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None and not 1 <= self.jobs <= MAX_JOBS:
            raise UsageError(f"--jobs is {self.jobs}; give a number from 1 to {MAX_JOBS}")


def run(session: Session, suites: Sequence[Suite], options: Options | None = None) -> list[Outcome]:
    """One outcome for each suite. A suite that fails does not stop the others."""
    chosen = options or Options()
    with locked(paths.home() / "parity", wait=False):
        for suite in suites:
            forget(suite.name, chosen.shard)
        action = partial(_run, asked=[suite.name for suite in suites])
        return [_guarded(action, session, suite, chosen) for suite in suites]


def forget(suite: str, shard: Shard | None = None) -> None:
    """Remove what an earlier run concluded, so that it cannot be taken for this one's."""
    report.path(suite).unlink(missing_ok=True)
    if shard:
        shard.forget(suite)
    if not shard or shard.index == 1:
        shutil.rmtree(cases.folder(suite), ignore_errors=True)


def withdraw(suites: Sequence[str]) -> None:
    """For a run that found no oracle, and so could not start."""
    with locked(paths.home() / "parity", wait=False):
        for suite in suites:
            forget(suite)


def record(
    session: Session, suites: Sequence[Suite], options: Options | None = None
) -> list[Outcome]:
    """Like `run`, over the sample registry; what matched goes into the corpora, not a report."""
    if not session.oracle.builds:
        raise UnavailableError("recording needs a live game; run `horizon prepare`, or give --jar")
    if session.candidate:
        raise UsageError("a recording is made beside the library; leave out the candidate")
    recordable = [suite for suite in suites if suite.needs_game]
    if not recordable:
        raise UsageError("the java suite always runs live, so it has no recording; name another")
    with locked(paths.home() / "parity", wait=False):
        return [_guarded(_record, session, suite, options or Options()) for suite in recordable]


def _guarded(
    action: Callable[[Session, Suite, Options], Outcome],
    session: Session,
    suite: Suite,
    options: Options,
) -> Outcome:
    began = time.monotonic()
    try:
        outcome = action(session, suite, options)
    except (HorizonError, OSError) as error:
        outcome = Outcome(suite=suite.name, status=exit_status(error), problems=[str(error)])
    outcome.seconds = round(time.monotonic() - began, 3)
    return outcome


def _run(session: Session, suite: Suite, options: Options, asked: list[str]) -> Outcome:
    job = prepare(session, suite, quick=options.quick)
    shard = options.shard
    batches = shard.of(job.terms.plan) if shard else job.terms.plan
    kind = ["checkpoint", "quick" if options.quick else "", shard.name if shard else ""]
    path = report.folder(suite.name) / "-".join(filter(None, kind))
    conditions = job.conditions() | session.artifacts(suite)
    results = _resumable(job, checkpoint.read(path, conditions)) if options.resume else []
    resumed = sum(result.batch.count for result in results)
    with checkpoint.journal(path, conditions, results) as append:
        done = {result.batch for result in results}
        for result in _compared(session, job, batches, done, options):
            results.append(result)
            if not result.mismatches:
                append(result)
    outcome = job.terms.conclude(
        results, regressions.replay(session, job.terms.claim), whole=not shard
    )
    outcome.mismatches = [job.saved(each) for each in outcome.mismatches]
    outcome.resumed_fixtures = resumed
    outcome.publish()
    if shard and outcome.status == MATCH:
        outcome.evidence += f", shard {shard}"
        outcome.written = str(shards.save(shard, asked, job.terms, results))
    return outcome


def _resumable(job: Job, results: list[BatchResult]) -> list[BatchResult]:
    """Generators are hashed as sources; regenerating the quick batches checks what they make."""
    host, planned = Host(), set(job.terms.plan)
    kept = {result.batch: result for result in results if result.batch in planned}
    for batch, result in kept.items():
        if batch.quick:
            draw, seed = (
                host.corpus(job.stage, batch.operation).draw,
                job.suite.seed(batch.operation),
            )
            if sha256(generate(draw, seed, batch.start, batch.count)) != result.inputs_sha256:
                raise checkpoint.refusal([f"the fixtures of {batch.operation}"])
    return list(kept.values())


def _compared(
    session: Session,
    job: Job,
    batches: list[Batch],
    done: set[Batch],
    options: Options,
    *,
    keep: bool = False,
) -> Iterator[BatchResult]:
    tasks = [job.task(batch, keep=keep) for batch in batches if batch not in done]
    if not tasks:
        return
    total, finished = sum(batch.count for batch in batches), sum(batch.count for batch in done)
    jobs = min(options.jobs or session.default_jobs(job.suite), len(tasks))
    session.pool.each(warm, job.stage, jobs, session.boot_limit)
    options.progress(job.suite.name, finished, total)
    for result in session.pool.map(compare, tasks, jobs, session.batch_limit):
        yield result
        finished += result.batch.count
        options.progress(job.suite.name, finished, total)


def _record(session: Session, suite: Suite, options: Options) -> Outcome:
    job = prepare(session, suite, sample=True)
    results = list(_compared(session, job, job.terms.plan, set(), options, keep=True))
    outcome = job.terms.conclude(results, [])
    if (shown := outcome.report) and shown.minecraft and shown.data_version:
        batches: dict[str, list[RecordedBatch]] = {}
        for result in sorted(results, key=lambda each: each.batch.start):
            batch, answers = result.batch, result.references_sha256[0]
            batches.setdefault(batch.operation, []).append(
                RecordedBatch(batch.start, batch.count, result.inputs_sha256, answers, result.kept)
            )
        provenance = Provenance(
            shown.evidence,
            shown.minecraft,
            shown.data_version,
            session.jdk.version,
            job.terms.sides,
            shown.registry_sha256,
        )
        outcome.written = str(recording.save(suite.name, provenance, batches))
    return outcome
