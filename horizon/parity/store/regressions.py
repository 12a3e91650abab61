"""The saved mismatch files that every run of their suite replays."""

from pathlib import Path

from horizon import paths
from horizon.form import source_digest
from horizon.parity.errors import UsageError
from horizon.parity.store import cases
from horizon.parity.store.files import combined_digest
from horizon.parity.store.report import CandidateId, Regressions


def folder(suite: str) -> Path:
    return paths.corpora() / "regressions" / suite


def files(suite: str, candidate: CandidateId | None) -> list[Path]:
    """Another build is held to the live oracle alone, and a program to what it supports."""
    if candidate and candidate.kind == "jar":
        return []
    left_out = candidate.left_out if candidate else []
    saved = sorted(folder(suite).glob("*.json"))
    return [path for path in saved if path.stem.rpartition("-")[0] not in left_out]


def summary(suite: str, candidate: CandidateId | None) -> Regressions:
    digests = {path.name: source_digest(path) for path in files(suite, candidate)}
    return Regressions(len(digests), combined_digest(digests))


def add(case: cases.Case) -> Path:
    if len(set(case.theirs.values())) > 1:
        raise UsageError("the oracle's sides disagree on this fixture, so it has no answer to save")
    return case.save(folder(case.suite))
