"""Runs suites against an oracle.

with Session(oracles.choose()) as session:
    outcomes = run(session, suites.select(["geometry"]))
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from horizon.errors import HorizonError
from horizon.parity.errors import MATCH, UsageError
from horizon.parity.model.results import BatchResult
from horizon.parity.model.suite import Batch, Suite
from horizon.parity.run import suspects
from horizon.parity.run.job import Job, prepare
from horizon.parity.run.session import Session
from horizon.parity.store import cases, checkpoint, report, standing
from horizon.parity.store.files import write_bytes
from horizon.parity.store.outcome import Outcome
from horizon.parity.store.scores import Baseline
from horizon.parity.store.shards import Part, Shard
from horizon.parity.store.standing import RunKind
from horizon.parity.store.terms import Terms
from horizon.parity.workers import compare
from horizon.parity.workers.setups import Program

MAX_JOBS = 256

_CASES_IN_A_SHARD = 100


@dataclass(frozen=True)
class Options:
    """How to run suites. The fields are the flags of `horizon parity`."""

    quick: bool = False
    resume: bool = False
    jobs: int | None = None
    progress: Callable[[str, int, int], None] = lambda _suite, _done, _total: None
    """Told a suite's name, the fixtures done and their total."""
    shard: Shard | None = None
    operations: Sequence[str] = ()
    """As SUITE/OPERATION. Of their suites only these are run, and so no report is written."""
    baseline: Baseline | None = None
    """The failures of a candidate that are already known."""

    def only(self, suite: str) -> list[str]:
        """The operations that are named of one suite. An empty list means all of them."""
        return [each.partition("/")[2] for each in self.operations if each.startswith(f"{suite}/")]

    def __post_init__(self) -> None:
        if self.shard and (self.operations or self.baseline):
            raise UsageError("--shard is for whole suites with no baseline; leave it out")
        if self.jobs is not None and not 1 <= self.jobs <= MAX_JOBS:
            raise UsageError(f"--jobs is {self.jobs}; give a number from 1 to {MAX_JOBS}")


def run(session: Session, suites: Sequence[Suite], options: Options | None = None) -> list[Outcome]:
    """One outcome for each suite. A suite that fails does not stop the others."""
    options, outcomes = options or Options(), []
    kind = RunKind(session.candidate is not None, options.quick)
    if options.baseline and not session.candidate:
        raise UsageError("the library must match, so it has no baseline; give --candidate")
    whole = [suite.name for suite in suites if not options.only(suite.name)]
    with _keeping(whole, kind, options.shard) as keeper:
        for suite in suites:
            began = time.monotonic()
            try:
                job = prepare(session, suite, quick=options.quick)
                outcome = _run(replace(job, baseline=options.baseline), options, keeper)
            except (HorizonError, OSError) as error:
                outcome = keeper.keep(Outcome.of_error(suite.name, error))
            outcome.seconds = round(time.monotonic() - began, 3)
            outcomes.append(outcome)
        if options.shard and not any(each.fixtures or each.status for each in outcomes):
            for outcome in outcomes:
                outcome.fail("this shard has no fixtures of any suite; use fewer shards")
                keeper.keep(outcome)
    return outcomes


def abandon(
    suites: list[str], kind: RunKind, shard: Shard | None, error: Exception
) -> list[Outcome]:
    """End a run that could not start, as a failure of every suite that it was to run."""
    with _keeping(suites, kind, shard) as keeper:
        return [keeper.keep(Outcome.of_error(suite, error)) for suite in suites]


@dataclass(frozen=True)
class _Keeper:
    """Writes what each suite of one run concludes."""

    suites: list[str]
    kind: RunKind
    shard: Shard | None

    def keep(
        self, outcome: Outcome, terms: Terms | None = None, results: Sequence[BatchResult] = ()
    ) -> Outcome:
        standing.end(outcome, self.kind)
        if self.shard:
            part = self._part(self.shard, outcome, terms, list(results))
            write_bytes(self.shard.path(outcome.suite), msgspec.json.encode(part))
            outcome.written = str(self.shard.path(outcome.suite))
        return outcome

    def _part(
        self, shard: Shard, outcome: Outcome, terms: Terms | None, results: list[BatchResult]
    ) -> Part:
        if outcome.status == MATCH:
            return Part(shard=shard, suites=self.suites, terms=terms, results=results)
        saved = [Path(each.file) for each in outcome.mismatches if each.file][:_CASES_IN_A_SHARD]
        return Part(
            shard=shard,
            suites=self.suites,
            failure=outcome,
            of_candidate=self.kind.of_candidate,
            cases=[cases.read(path)[0] for path in saved],
        )


@contextmanager
def _keeping(suites: list[str], kind: RunKind, shard: Shard | None) -> Iterator[_Keeper]:
    with standing.locked():
        for suite in suites:
            standing.begin(suite, kind, shard)
        yield _Keeper(suites, kind, shard)


def _run(job: Job, options: Options, keeper: _Keeper) -> Outcome:
    shard = options.shard
    batches = shard.of(job.terms.plan) if shard else job.terms.plan
    if only := [job.suite.operation(name).name for name in options.only(job.suite.name)]:
        batches = [batch for batch in batches if batch.operation in only]
    words = ["checkpoint", *keeper.kind.words, *([shard.name] if shard else []), *only[:1]]
    path, conditions = report.folder(job.suite.name) / "-".join(words), job.conditions()
    results = _resumed(job, batches, checkpoint.read(path, conditions)) if options.resume else []
    done = {result.batch for result in results}
    resumed = sum(batch.count for batch in done)

    checkpoint.begin(path, conditions, results)
    left = [batch for batch in batches if batch not in done]
    advance = progress_of(job, options, left, resumed)
    for result in job.spread(compare.compare, left, options.jobs):
        results.append(result)
        if result.matches:
            checkpoint.append(path, result)
        advance(result.batch)

    excused = job.baseline and not all(each.matches for each in results)
    regressed = [] if only or excused else job.replay_regressions()
    outcome = job.terms.conclude(results, regressed, whole=not (shard or only))
    for name in set(only) - outcome.operations.keys():
        outcome.fail(f"nobody here answers {name}, so nothing of it was compared")
    if job.baseline:
        for problem in job.baseline.retreats(job.suite.name, outcome.scores, only):
            outcome.fail(problem)
    outcome.mismatches = suspects.explained(job, outcome.mismatches, results)
    outcome.resumed_fixtures = resumed
    outcome.evidence += f", shard {shard}" if shard else f", only {' '.join(only)}" if only else ""
    return keeper.keep(outcome, job.terms, results)


def progress_of(
    job: Job, options: Options, left: Iterable[Batch], done: int = 0
) -> Callable[[Batch], None]:
    """The function to call as each of the batches that are left is finished."""
    total = done + sum(batch.count for batch in left)

    def advance(batch: Batch) -> None:
        nonlocal done
        done += batch.count
        options.progress(job.suite.name, done, total)

    return advance


def _resumed(job: Job, batches: list[Batch], results: list[BatchResult]) -> list[BatchResult]:
    """The results of a checkpoint that still hold.

    Generators are hashed as sources, and making the quick batches again checks what they make.
    Nothing can hash all that a program runs, so it answers every batch again, and only the
    oracle's work is saved.
    """
    planned, session = set(batches), job.session
    kept = {result.batch: result for result in results if result.batch in planned}
    doubt_all = isinstance(job.setup.candidate, Program)
    doubted = [(job.setup, kept.pop(batch)) for batch in list(kept) if batch.quick or doubt_all]
    confirmed = session.pool.map(compare.confirm, doubted, 1, session.batch_limit)
    return [*kept.values(), *filter(None, confirmed)]
