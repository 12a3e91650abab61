"""Keeps fresh reports under version control: the current one per version, evidence and suite."""

from collections.abc import Sequence
from pathlib import Path

from horizon import paths
from horizon.parity.errors import UsageError
from horizon.parity.gates.verify import RANKS, incompleteness, problems
from horizon.parity.store import report, standing
from horizon.parity.store.files import write_together
from horizon.parity.store.report import Report


def default_folder() -> Path:
    """The project's `reports` folder."""
    return paths.project() / "reports"


def archive(suites: Sequence[str], into: Path) -> list[Path]:
    """All of these suites' fresh reports, or none of them."""
    if not suites:
        raise UsageError("there is no fresh report; run `horizon parity` first")
    with standing.locked():
        copies = {_target(suite, into): report.path(suite).read_bytes() for suite in suites}
        write_together(copies)
    return list(copies)


def _target(suite: str, into: Path) -> Path:
    again = f"run `horizon parity {suite}`"
    if not report.path(suite).is_file():
        raise UsageError(f"{suite} has no fresh report; {again}")
    fresh = report.read(report.path(suite))
    if reason := incompleteness(fresh):
        raise UsageError(f"the report of {suite} does not count, as {reason}; {again} in full")
    if wrong := problems(fresh):
        raise UsageError(f"the report of {suite} is not current ({wrong[0]}); {again}")
    target = into.joinpath(fresh.minecraft or "", fresh.evidence, suite, report.FILE_NAME)
    if target.is_file() and _strength(kept := report.read(target)) > _strength(fresh):
        raise UsageError(
            f"{target} is stronger ({report.describe_evidence(kept)}) than the fresh report "
            f"({report.describe_evidence(fresh)}); match that run, or delete the file"
        )
    return target


def _strength(of: Report) -> tuple[int, int, bool]:
    behind = RANKS.get(of.recorded_evidence, 0) if of.recorded_evidence else 0
    return RANKS.get(of.evidence, 0), behind, of.registry != "sample"
