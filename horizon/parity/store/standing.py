"""Which fresh results stand, so that an old pass is never taken for a new one.

The rule: a run withdraws the results of its own kind as it starts, and a run that fails withdraws
every earlier pass of its subject. A subject is the library or a candidate; a kind is a subject
with or without `--quick`.
"""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

from horizon import paths
from horizon.parity.errors import BAD_INPUT, MATCH, UsageError
from horizon.parity.store import cases, files, report, shards
from horizon.parity.store.outcome import Outcome
from horizon.parity.store.report import Claim
from horizon.parity.store.shards import Part, Shard


class RunKind(NamedTuple):
    """Runs of different kinds show different things, so each kind keeps a report of its own."""

    of_candidate: bool = False
    quick: bool = False

    @staticmethod
    def of(claim: Claim) -> "RunKind":
        """The kind of the run that made a claim."""
        return RunKind(claim.candidate is not None, claim.quick)

    @property
    def words(self) -> list[str]:
        """What sets it apart from a full run of the library, for the names of its files."""
        return ["candidate"] * self.of_candidate + ["quick"] * self.quick

    def report_aside(self, suite: str) -> Path:
        """Where its report goes when another has the main place."""
        return report.folder(suite) / "-".join(self.words) / report.FILE_NAME


def locked() -> AbstractContextManager[None]:
    """Keeps other runs from changing any result."""
    return files.locked(paths.home() / "parity", wait=False)


def begin(suite: str, kind: RunKind, shard: Shard | None = None) -> None:
    """Withdraw what a run is about to replace. A shard leaves the other shards of its run."""
    withdraw_report(suite, kind)
    for path, found in _shard_kinds(suite):
        if shard:
            replaced = path == shard.path(suite) or not path.stem.endswith(f"-of-{shard.count}")
        else:
            replaced = found in (kind, None)
        if replaced:
            path.unlink()
    if not shard or shard.index == 1:
        shutil.rmtree(cases.folder(suite), ignore_errors=True)


def withdraw_report(suite: str, kind: RunKind) -> None:
    """Afterwards the main place is free, unless it holds the full report of the library."""
    kind.report_aside(suite).unlink(missing_ok=True)
    if (main := report.path(suite)).exists():
        try:
            there = RunKind.of(report.read(main))
        except UsageError:
            there = kind
        if there == kind:
            main.unlink()
        else:
            there.report_aside(suite).parent.mkdir(exist_ok=True)
            main.replace(there.report_aside(suite))


def end(outcome: Outcome, kind: RunKind) -> None:
    """Write the outcome's report if it has one, or withdraw every earlier pass if it failed."""
    suite = outcome.suite
    if outcome.report:
        path = kind.report_aside(suite) if report.path(suite).exists() else report.path(suite)
        files.write_document(path, outcome.report)
        outcome.written = str(path)
    elif outcome.status not in (MATCH, BAD_INPUT):
        note_failure(suite, time.time(), of_candidate=kind.of_candidate)
        for path, found in _shard_kinds(suite):
            if found and found.of_candidate == kind.of_candidate:
                path.unlink()


def note_failure(suite: str, when: float, *, of_candidate: bool) -> None:
    """Withdraw a subject's reports, and any of its shards that passed before that time."""
    for quick in (False, True):
        withdraw_report(suite, RunKind(of_candidate, quick))
    mark = _failure_mark(suite, RunKind(of_candidate))
    if not mark.exists() or mark.stat().st_mtime < when:
        files.write_bytes(mark, b"")
        os.utime(mark, (when, when))


def has_failed_since(part: Part, kind: RunKind) -> bool:
    """Whether a run here has failed since that shard passed, wherever its file was kept."""
    mark = _failure_mark(part.suite, kind)
    return mark.exists() and mark.stat().st_mtime > part.finished


def _failure_mark(suite: str, kind: RunKind) -> Path:
    """An empty file, whose time is that of the subject's latest failure."""
    subject = "candidate" if kind.of_candidate else "library"
    return paths.home() / "parity" / ".failures" / f"{suite}-{subject}"


def _shard_kinds(suite: str) -> Iterator[tuple[Path, RunKind | None]]:
    """Each shard file, with the kind of its run if it is a pass."""
    for path in sorted(report.folder(suite).glob(shards.PATTERN)):
        terms = None
        with suppress(UsageError):
            terms = shards.read(path).terms
        yield path, RunKind.of(terms.claim) if terms else None
