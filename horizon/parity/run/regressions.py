"""Saved mismatch files that every run of their suite replays against the answer in them."""

from pathlib import Path

from msgspec.structs import replace

from horizon import paths
from horizon.form import source_digest
from horizon.parity.errors import UsageError
from horizon.parity.game.jvm.stage import Stage
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.run.session import Session
from horizon.parity.store import cases
from horizon.parity.store.files import combined_digest, sha256, write_bytes
from horizon.parity.store.report import CandidateId, Claim, Regressions
from horizon.parity.workers.compare import ask, judge


def folder(suite: str) -> Path:
    return paths.corpora() / "regressions" / suite


def _files(suite: str, candidate: CandidateId | None) -> list[Path]:
    """Another build is held to the live oracle alone, and a program to what it supports."""
    if candidate and candidate.kind == "jar":
        return []
    left_out = candidate.left_out if candidate else []
    files = sorted(folder(suite).glob("*.json"))
    return [path for path in files if path.stem.rpartition("-")[0] not in left_out]


def summary(suite: str, candidate: CandidateId | None) -> Regressions:
    digests = {path.name: source_digest(path) for path in _files(suite, candidate)}
    return Regressions(len(digests), combined_digest(digests))


def add(case: cases.Case) -> Path:
    if len(set(case.theirs.values())) > 1:
        raise UsageError("the oracle's sides disagree on this fixture, so it has no answer to save")
    return case.save(folder(case.suite))


def replay(session: Session, claim: Claim) -> list[Mismatch]:
    found = []
    for path in _files(claim.suite, claim.candidate):
        case, fixture = cases.read(path)
        if mismatch := judge(fixture, ask_again(session, case, fixture), case.theirs):
            found.append(replace(mismatch, cause="regression", file=str(path)))
    return found


def ask_again(session: Session, case: cases.Case, fixture: Fixture) -> str:
    """Under the file's own registry; and in a worker, in case it was saved for hanging."""
    registry = None
    if fixture.registry is not None:
        registry = paths.home() / "exports" / f"excerpt-{sha256(bytes(case.registry))[:16]}.json"
        write_bytes(registry, bytes(case.registry))
    stage = Stage(case.suite, case.version, registry)
    if session.candidate:
        stage = session.candidate.staged(session, fixture.suite, stage)
    request = (stage, fixture.operation.name, [fixture.packed])
    return session.pool.call(ask, request, session.batch_limit)[0][0]
