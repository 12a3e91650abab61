"""Checks reports against the present tree, without a JVM. It detects staleness, not forgery."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from horizon import paths
from horizon.parity import suites
from horizon.parity.errors import UsageError
from horizon.parity.game.artifacts import pins
from horizon.parity.game.oracles import Evidence
from horizon.parity.run import regressions
from horizon.parity.store import report, sources
from horizon.parity.store.files import combined_digest, file_digest, find_files
from horizon.parity.store.report import Report
from horizon.versions import DATA_VERSIONS, data_version

RANKS = {Evidence.RECORDED: 1, Evidence.UNAUTHENTICATED: 2, Evidence.AUTHENTICATED: 3}


class Checked(msgspec.Struct):
    path: str
    suite: str = ""
    minecraft: str | None = None
    evidence: str = ""
    passed_over: str | None = None
    """Why it does not count, if it does not. Such a report is not checked any further."""
    problems: list[str] = []


class Verification(msgspec.Struct, kw_only=True):
    schema: int = 1
    minecraft: str | None
    reports: list[Checked]
    missing: list[str]

    @property
    def passed(self) -> bool:
        return not self.missing and not any(each.problems for each in self.reports)


def verify(
    places: Sequence[Path],
    *,
    require: Evidence | None = None,
    names: Sequence[str] = suites.NAMES,
    minecraft: str | None = None,
) -> Verification:
    """Each named suite needs a report that counts, all for one version, and none may be stale.

    A run over the sample registry counts only if no more than `recorded` is required.
    """
    if minecraft is not None:
        data_version(minecraft)
    present = cache(sources.suite_sources)
    checked = []
    for path in find_files(places, report.FILE_NAME):
        try:
            found = report.read(path)
        except UsageError as error:
            checked.append(Checked(str(path), problems=[str(error)]))
            continue
        if found.suite in names and (found.minecraft in (minecraft, None) or minecraft is None):
            evidence = report.describe_evidence(found)
            each = Checked(str(path), found.suite, found.minecraft, evidence)
            each.passed_over = _shortfall(found, require)
            each.problems = [] if each.passed_over else problems(found, present(found.suite))
            checked.append(each)
    counting = [each for each in checked if each.suite and not each.passed_over]
    versions = [each for each in DATA_VERSIONS if any(c.minecraft == each for c in counting)]
    version = minecraft or (versions[-1] if versions else None)
    covered = {each.suite for each in counting if each.minecraft in (version, None)}
    missing = [name for name in names if name not in covered]
    return Verification(minecraft=version, reports=checked, missing=missing)


def _shortfall(found: Report, require: Evidence | None) -> str | None:
    if found.candidate:
        return f"it is of the candidate {found.candidate.name}, not of the library"
    if found.quick:
        return "it is of a quick run"
    if require and found.evidence is not Evidence.JDK and RANKS[found.evidence] < RANKS[require]:
        return f"it is weaker than {require}"
    if found.registry == "sample" and require is not Evidence.RECORDED:
        return "it is over the sample registry, which only --require recorded accepts"
    return None


def problems(found: Report, present: dict[str, str]) -> list[str]:
    """What is wrong with one report, given the present digests of its suite's sources."""
    wrong = [f"stale: {name} has changed" for name in sources.changed(found.sources, present)]
    if combined_digest(found.sources) != found.sources_sha256:
        wrong.append("sources_sha256 is not that of its sources")
    if found.regressions != regressions.summary(found.suite, found.candidate):
        wrong.append("stale: the regression fixtures have changed")
    sample = paths.corpora() / "registries" / f"{found.minecraft}.json"
    if found.registry == "sample" and found.registry_sha256 != _digest(sample):
        wrong.append("stale: the sample registry has changed")
    if not found.references or min(found.fixtures, found.output_lines) <= 0:
        wrong.append("it compared nothing")
    if (found.evidence is Evidence.JDK) != (found.suite == "java"):
        wrong.append(f"{found.evidence} is no evidence for {found.suite}")
    elif (
        found.suite != "java" and DATA_VERSIONS.get(found.minecraft or "", 0) != found.data_version
    ):
        wrong.append(
            f"Minecraft {found.minecraft} with DataVersion {found.data_version} is unknown"
        )
    elif Evidence.AUTHENTICATED in (found.evidence, found.recorded_evidence):
        wrong += _against_the_pins(found, pins.shipped(str(found.minecraft)))
    for side in found.references:
        if (side.output_sha256, side.matched_lines) != (found.output_sha256, found.output_lines):
            wrong.append(f"the output of {side.side} is not the library's")
    return wrong


def _digest(path: Path) -> str | None:
    return file_digest(path) if path.is_file() else None


def _against_the_pins(found: Report, pinned: pins.Pins) -> list[str]:
    expected = {
        "client": (pinned.client.sha1, pinned.client.sha256),
        "server": (pinned.server.sha1, pinned.inner_server_sha256),
    }
    if sorted(side.side for side in found.references) != list(expected):
        return ["authenticated evidence needs the client and the server"]
    return [
        f"the JAR of {side.side} is not the pinned one"
        for side in found.references
        if side.download_sha1 != expected[side.side][0]
        or expected[side.side][1] not in (side.jar_sha256, None)
    ]
