"""Saved mismatch files that every run of their suite replays against the answer in them."""

from pathlib import Path

from msgspec.structs import replace

from horizon import paths
from horizon.form import source_digest
from horizon.parity.compare import judge
from horizon.parity.errors import UsageError
from horizon.parity.files import combined_digest
from horizon.parity.host import Host
from horizon.parity.mismatch import Mismatch
from horizon.parity.report import Regressions
from horizon.parity.repro import cases
from horizon.parity.session import Session
from horizon.parity.suite import Suite


def folder(suite: str) -> Path:
    return paths.corpora() / "regressions" / suite


def _files(suite: str) -> list[Path]:
    return sorted(folder(suite).glob("*.json"))


def summary(suite: str) -> Regressions:
    digests = {path.name: source_digest(path) for path in _files(suite)}
    return Regressions(len(digests), combined_digest(digests))


def add(case: cases.Case) -> Path:
    if len(set(case.theirs.values())) > 1:
        raise UsageError("the oracle's sides disagree on this fixture, so it has no answer to save")
    return case.save(folder(case.suite))


def replay(session: Session, suite: Suite) -> list[Mismatch]:
    """In a worker, in case a fixture is there because it once hung."""
    if not (files := _files(suite.name)):
        return []
    return [each for each in session.pool.map(_replay, files, 1, session.batch_limit) if each]


def _replay(_host: Host, path: Path) -> Mismatch | None:
    case, fixture = cases.read(path)
    mismatch = judge(fixture, fixture.answer(case.version), case.theirs)
    return mismatch and replace(mismatch, cause="regression", file=str(path))
