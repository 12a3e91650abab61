"""Makes one group of the mismatches that one bug causes, and says where the bug probably is.

Some failing and some matching fixtures are run again under a tracer. A group's suspects are the
lines that all of its fixtures reach and that matching ones reach least often. Groups that share a
suspect are taken for one. This only orders and labels mismatches; it can never hide one.
"""

import random
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import closing, suppress

from msgspec.structs import replace

from horizon.parity.errors import WorkerError
from horizon.parity.model.mismatch import Finding, Mismatch, Sample, merged
from horizon.parity.model.results import BatchResult
from horizon.parity.run.job import Job
from horizon.parity.workers.pool import Pool
from horizon.parity.workers.tracing import Line, Trace, trace

_GROUPS_TRACED = 40
_PASSES_TRACED = 1500
_NAMED = 3


def explained(job: Job, mismatches: list[Mismatch], results: list[BatchResult]) -> list[Mismatch]:
    """One group for each cause, with its suspects and the file that replays its example."""
    return [job.saved(each) for each in _by_cause(job, mismatches, results)]


def _by_cause(job: Job, mismatches: list[Mismatch], results: list[BatchResult]) -> list[Mismatch]:
    """The library's mismatches regrouped. Regressions and other findings stay as they are."""
    if job.setup.candidate:
        return mismatches
    ours = [each for each in mismatches if each.samples and each.finding is not Finding.SIDES]
    others = [each for each in mismatches if each not in ours]
    same_rule = _overlapping(ours, lambda each: {each.python} if each.theirs else set())
    groups = [merged(each) for each in same_rule]
    with closing(Pool(interpreted=True)) as pool, suppress(WorkerError):
        groups = _traced(job, pool, groups, results) if groups else []
    return [*others, *groups]


def _traced(
    job: Job, pool: Pool, groups: list[Mismatch], results: list[BatchResult]
) -> list[Mismatch]:
    def traces(samples: list[Sample]) -> list[Trace]:
        return pool.call(trace, (job.setup, samples), job.session.batch_limit)

    operations = {sample.operation for each in groups for sample in each.samples}
    passing = traces(_passing(results, operations))
    passes = Counter(line for each in passing for line in each.reached)
    suspects = {
        each.id: _rarest(traces(each.samples), passes) if place < _GROUPS_TRACED else {}
        for place, each in enumerate(groups)
    }
    regrouped = []
    for alike in _overlapping(groups, lambda each: set(suspects[each.id])):
        group = merged(alike)
        votes = Counter(line for each in alike for line in suspects[each.id])
        ranked = sorted(
            suspects[group.id], key=lambda line: (-votes[line], suspects[group.id][line], line)
        )
        names = list(dict.fromkeys(name for name, _ in ranked))
        regrouped.append(replace(group, suspects=names[:_NAMED] if passing else []))
    return regrouped


def _passing(results: list[BatchResult], failing_operations: set[str]) -> list[Sample]:
    """Fixtures that matched, in a fixed shuffle. Those of the failing operations weigh more."""
    samples = []
    for result in sorted(results, key=lambda each: (each.batch.operation, each.batch.start)):
        batch = result.batch
        whole = range(batch.start, batch.start + batch.count)
        wanted = 64 if batch.operation in failing_operations else 16
        indices = result.passed if result.mismatches else whole[:: len(whole) // wanted + 1]
        samples += [Sample(batch.operation, index) for index in indices]
    return random.Random(0).sample(samples, min(len(samples), _PASSES_TRACED))


def _rarest(failing: list[Trace], passes: Counter[Line]) -> dict[Line, int]:
    """The lines of all these traces that passes reach least, each with how many do."""
    shared = set.intersection(*(each.reached for each in failing))
    shared = shared.intersection(*(each.last for each in failing)) or shared
    fewest = min((passes[line] for line in shared), default=0)
    return {line: passes[line] for line in shared if passes[line] <= 1.5 * fewest + 1}


def _overlapping(
    groups: list[Mismatch], keys: Callable[[Mismatch], set[Hashable]]
) -> list[list[Mismatch]]:
    """Puts each group with the first earlier one that has a key in common with it."""
    sets: list[list[Mismatch]] = []
    for group in sorted(groups, key=lambda each: not each.theirs):
        home = next((each for each in sets if keys(each[0]) & keys(group)), None)
        if home is None:
            sets.append([group])
        else:
            home.append(group)
    return sets
