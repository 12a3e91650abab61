"""Puts the shards of a run together into the outcome that one machine would have had."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from horizon.parity import suites
from horizon.parity.errors import UsageError
from horizon.parity.model.mismatch import grouped
from horizon.parity.store import cases, shards, standing
from horizon.parity.store.files import find_files
from horizon.parity.store.outcome import Outcome, worst_status
from horizon.parity.store.shards import Part
from horizon.parity.store.staleness import changes_since
from horizon.parity.store.standing import RunKind
from horizon.parity.store.terms import Terms

_Parts = list[tuple[Path, Part]]


def merge(places: Sequence[Path]) -> list[Outcome]:
    """Merge shard files, or folders of them. No report is written from files that do not fit.

    A failed shard makes its suite fail. It is shown even if other files are missing.
    """
    with standing.locked():
        by_suite: dict[str, _Parts] = {}
        for path in find_files(places, shards.PATTERN):
            part = shards.read(path)
            by_suite.setdefault(suites.load(part.suite).name, []).append((path, part))
        if not by_suite:
            raise UsageError(
                "there is no shard-I-of-N.json there; `horizon parity --shard` writes one, "
                "and a run that fails removes those of earlier runs"
            )
        everything = [part for parts in by_suite.values() for _, part in parts]
        any_failed = any(part.failure for part in everything)
        outcomes = []
        for suite in suites.names([name for part in everything for name in part.suites]):
            parts = by_suite.get(suite, [])
            try:
                failed = [part for _, part in parts if part.failure]
                outcomes.append(_failure(suite, failed) if failed else _whole(suite, parts))
            except UsageError as error:
                if not any_failed:
                    raise
                outcomes.append(Outcome(suite=suite))
                outcomes[-1].fail(str(error))
        for outcome in outcomes:
            if outcome.report:
                standing.withdraw_report(outcome.suite, RunKind.of(outcome.report))
                standing.end(outcome, RunKind.of(outcome.report))
        return outcomes


def _failure(suite: str, failed: list[Part]) -> Outcome:
    """The failed shards as one outcome, with their mismatch files written out here."""
    for part in failed:
        standing.note_failure(suite, part.finished, of_candidate=part.of_candidate)
    saved = {case.id: case for part in failed for case in part.cases}
    failures = [(part.shard, part.failure) for part in failed if part.failure]
    groups = grouped(each for _, failure in failures for each in failure.mismatches)
    return Outcome(
        suite=suite,
        status=worst_status([failure for _, failure in failures]),
        evidence=failures[0][1].evidence,
        fixtures=sum(failure.fixtures for _, failure in failures),
        lines=sum(failure.lines for _, failure in failures),
        mismatches=cases.with_files(groups, saved),
        problems=[f"shard {shard}: {each}" for shard, one in failures for each in one.problems],
        notes=[f"the failed shards are {', '.join(str(shard) for shard, _ in failures)}"],
    )


def _whole(suite: str, parts: _Parts) -> Outcome:
    if not parts:
        raise UsageError(f"there is no shard of {suite}; run every shard again")
    first_path, first = parts[0]
    assert first.terms
    seen: dict[int, Path] = {}
    for path, part in parts:
        _require_alike(path, part, first_path, first, first.terms)
        if part.shard.index in seen:
            raise UsageError(f"{path} repeats {seen[part.shard.index]}; give each shard once")
        seen[part.shard.index] = path
        matched = Counter(each.batch if each.matches else None for each in part.results)
        if matched != Counter(part.shard.of(first.terms.plan)):
            raise UsageError(f"{path} lacks matching results for its batches; run it again")
        if standing.has_failed_since(part, RunKind.of(first.terms.claim)):
            raise UsageError(f"a run of {suite} has failed since {path} was made; run it again")
    if missing := [str(i) for i in range(1, first.shard.count + 1) if i not in seen]:
        raise UsageError(
            f"{suite} lacks shard {', '.join(missing[:20])} of {first.shard.count}; "
            "run it, or give the folder that holds its file"
        )
    if changes := changes_since(first.terms.claim):
        raise UsageError(
            f"{first_path} is not from this tree: {', '.join(changes[:8])}; run every shard again"
        )
    return first.terms.conclude([each for _, part in parts for each in part.results], [])


def _require_alike(path: Path, part: Part, first_path: Path, first: Part, terms: Terms) -> None:
    differences = terms.differences(part.terms) if part.terms else []
    if part.shard.count != first.shard.count:
        differences.append("the number of shards")
    if differences or part.terms != terms:
        raise UsageError(
            f"{path} is from another run than {first_path}: they differ in "
            f"{', '.join(differences[:8]) or 'their claims'}; run every shard alike"
        )
