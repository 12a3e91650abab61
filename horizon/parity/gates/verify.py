"""Checks reports against the present tree, without a JVM. It detects staleness, not forgery."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from horizon.parity import suites
from horizon.parity.errors import UsageError
from horizon.parity.game.artifacts import pins
from horizon.parity.model.evidence import Evidence
from horizon.parity.store import published, report, sources
from horizon.parity.store.files import combined_digest, find_files
from horizon.parity.store.report import Report
from horizon.parity.store.staleness import changes_since
from horizon.versions import DATA_VERSIONS, data_version

RANKS = {Evidence.RECORDED: 1, Evidence.UNAUTHENTICATED: 2, Evidence.AUTHENTICATED: 3}


class Checked(msgspec.Struct):
    """What was found about one report."""

    path: str
    suite: str = ""
    minecraft: str | None = None
    evidence: str = ""
    passed_over: str | None = None
    """Why it does not count, if it does not. Such a report is not checked any further."""
    problems: list[str] = []


class Verification(msgspec.Struct, kw_only=True):
    """Every report that was looked at, and the suites for which none counts."""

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
    names: Sequence[str] = (),
    minecraft: str | None = None,
) -> Verification:
    """Each named suite needs a report that counts, all for one version, and none may be stale.

    With no suite named, all are needed, and the reports of published digests are checked too.
    A run over the sample registry counts only if no more than `recorded` is required.
    """
    if minecraft is not None:
        data_version(minecraft)
    digests = [] if names else find_files(places, f"{published.FOLDER}/*.json")
    digests = [path for path in digests if path.parent.name == published.FOLDER]
    checked, names = [_check_published(path) for path in digests], suites.names(list(names))
    for path in (each for each in find_files(places, report.FILE_NAME) if each not in digests):
        try:
            found = report.read(path)
        except UsageError as error:
            checked.append(Checked(str(path), problems=[str(error)]))
            continue
        if found.suite in names and (found.minecraft in (minecraft, None) or minecraft is None):
            evidence = report.describe_evidence(found)
            each = Checked(str(path), found.suite, found.minecraft, evidence)
            each.passed_over = _shortfall(found, require)
            each.problems = [] if each.passed_over else problems(found)
            checked.append(each)
    counting = [each for each in checked if each.suite and not each.passed_over]
    versions = [each for each in DATA_VERSIONS if any(c.minecraft == each for c in counting)]
    version = minecraft or (versions[-1] if versions else None)
    covered = {each.suite for each in counting if each.minecraft in (version, None)}
    missing = [name for name in names if name not in covered]
    return Verification(minecraft=version, reports=checked, missing=missing)


def incompleteness(found: Report) -> str | None:
    """Why a report is not of the whole suite and the library, if it is not."""
    if found.candidate:
        return f"it is of the candidate {found.candidate.name}, not of the library"
    if found.quick:
        return "it is of a quick run"
    if found.references and all(side.left_out for side in found.references):
        return f"no side answered {', '.join(found.references[0].left_out)}"
    return None


def _shortfall(found: Report, require: Evidence | None) -> str | None:
    if reason := incompleteness(found):
        return reason
    is_jdk = found.evidence is Evidence.JDK
    if require and not is_jdk and RANKS.get(found.evidence, 0) < RANKS[require]:
        return f"it is weaker than {require}"
    if found.registry == "sample" and require is not Evidence.RECORDED:
        return "it is over the sample registry, which only --require recorded accepts"
    return None


def problems(found: Report) -> list[str]:
    """What is wrong with one report, in the present tree."""
    wrong = [f"stale: {change}" for change in changes_since(found)]
    if combined_digest(found.sources) != found.sources_sha256:
        wrong.append("sources_sha256 is not that of its sources")
    if not found.references or min(found.fixtures, found.output_lines) <= 0:
        wrong.append("it compared nothing")
    is_jdk = found.evidence is Evidence.JDK
    if is_jdk != (found.suite == "java") or found.evidence is Evidence.PUBLISHED:
        wrong.append(f"{found.evidence} is no evidence for {found.suite}")
    elif not is_jdk and DATA_VERSIONS.get(found.minecraft or "", 0) != found.data_version:
        wrong.append(
            f"Minecraft {found.minecraft} with DataVersion {found.data_version} is unknown"
        )
    elif Evidence.AUTHENTICATED in (found.evidence, found.recorded_evidence):
        wrong += _against_the_pins(found, pins.shipped(str(found.minecraft)))
    for side in found.references:
        lines = sum(n.lines for name, n in found.operations.items() if name not in side.left_out)
        whole = lines == found.output_lines
        if side.matched_lines != lines or (whole and side.output_sha256 != found.output_sha256):
            wrong.append(f"the output of {side.side} is not the library's")
    return wrong


def _check_published(path: Path) -> Checked:
    """A published digest covers a part of several suites, so it never stands in for one."""
    try:
        found = published.read(path)
    except UsageError as error:
        return Checked(str(path), problems=[str(error)])
    present = published.sources_of(found.modules, found.programs)
    wrong = [f"stale: {name} has changed" for name in sources.changed(found.sources, present)]
    if combined_digest(found.sources) != found.sources_sha256:
        wrong.append("sources_sha256 is not that of its sources")
    pinned = pins.shipped(found.minecraft) if found.minecraft in DATA_VERSIONS else None
    jars = pinned and {"client": pinned.client.sha256, "server": pinned.inner_server_sha256}
    if found.jar_sha256 != jars:
        wrong.append(f"its JARs are not the pinned ones of {found.minecraft}")
    if found.evidence is not Evidence.PUBLISHED:
        wrong.append(f"{found.evidence} is no evidence for a published digest")
    evidence = f"{found.evidence} {found.minecraft}"
    return Checked(str(path), minecraft=found.minecraft, evidence=evidence, problems=wrong)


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
