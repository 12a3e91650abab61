"""`scoped-parity.json`: what one suite showed, against what, and from which sources."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec

from horizon import paths
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.results import BatchResult
from horizon.parity.model.suite import Scope
from horizon.parity.store.files import combined_digest, read_document

KIND = "horizon-report"
FILE_NAME = "scoped-parity.json"


class SideId(msgspec.Struct, frozen=True, omit_defaults=True):
    """Which build of the game one side of the oracle is."""

    side: str
    jar_sha256: str | None
    libraries_sha256: str | None
    download_sha1: str | None
    left_out: list[str] = []
    """The operations that it did not answer, lacking the client or being older."""


class Reference(SideId, frozen=True, kw_only=True):
    """One side, with what it answered."""

    output_sha256: str
    matched_lines: int


class Regressions(msgspec.Struct, frozen=True):
    """The saved fixtures that a run replayed. They are no part of the corpus or its hashes."""

    fixtures: int
    sha256: str


class CandidateId(msgspec.Struct, frozen=True):
    """What was tested in the library's place, and what of the suite was therefore left out."""

    kind: Literal["program", "jar"]
    name: str
    sha256: str
    left_out: list[str]
    blocks_only_in_oracle: list[str] = []
    blocks_only_in_candidate: list[str] = []
    parts_left_out: dict[str, list[str]] = {}
    """For each operation, the parts of its answer that were not compared."""

    def notes(self) -> list[str]:
        """What was not compared, in words."""
        lists = {
            "operations left out": self.left_out,
            **{f"parts of {name} left out": each for name, each in self.parts_left_out.items()},
            "blocks that only the oracle has": self.blocks_only_in_oracle,
            "blocks that only the candidate has": self.blocks_only_in_candidate,
        }
        return [f"{len(each)} {what}: {', '.join(each)}" for what, each in lists.items() if each]


class Claim(msgspec.Struct, frozen=True, kw_only=True):
    """What a run sets out to show. Checkpoints and shards may be combined only under one claim."""

    suite: str
    scope: Scope
    evidence: Evidence
    recorded_evidence: Evidence | None
    """For recorded evidence, that of the live run behind the recording."""
    minecraft: str | None
    data_version: int | None
    quick: bool
    registry: str | None
    """`full` or `sample`, for a suite that uses one."""
    registry_sha256: str | None
    regressions: Regressions
    candidate: CandidateId | None
    sources: dict[str, str]
    recording_sha256: str | None = None
    """For recorded evidence, the digest of the recording's files."""


class Counts(msgspec.Struct):
    """How much of one operation was compared."""

    fixtures: int = 0
    lines: int = 0


class Report(Claim, frozen=True, kw_only=True):
    """A claim that a whole run has shown to hold."""

    kind: str = KIND
    schema: int = 1
    fixtures: int
    output_lines: int
    output_sha256: str
    inputs_sha256: str
    sources_sha256: str
    environment: dict[str, str]
    references: list[Reference]
    operations: dict[str, Counts]
    outcomes: dict[str, int]


def describe_evidence(claim: Claim) -> str:
    """The evidence in a few words, with all that weakens it."""
    notes = [
        f"from an {claim.recorded_evidence} run" if claim.recorded_evidence else "",
        "sample registry" if claim.registry == "sample" else "",
        "quick" if claim.quick else "",
        f"against the candidate {claim.candidate.name}" if claim.candidate else "",
    ]
    return ", ".join(filter(None, [f"{claim.evidence} {claim.minecraft or ''}".strip(), *notes]))


def folder(suite: str) -> Path:
    """Where a run keeps a suite's checkpoint and results."""
    return paths.home() / "parity" / suite


def path(suite: str) -> Path:
    """Where the full report of the library is kept, or failing that the latest report."""
    return folder(suite) / FILE_NAME


def read(file: Path) -> Report:
    return read_document(file, Report, KIND)


def chained(digests: Iterable[str]) -> str:
    """The SHA-256 of the batches' binary SHA-256s."""
    return hashlib.sha256(b"".join(map(bytes.fromhex, digests))).hexdigest()


def counts_of(results: Iterable[BatchResult]) -> dict[str, Counts]:
    operations: dict[str, Counts] = {}
    for result in results:
        counts = operations.setdefault(result.batch.operation, Counts())
        counts.fixtures += result.batch.count
        counts.lines += result.lines
    return dict(sorted(operations.items()))


def outcomes_of(results: Iterable[BatchResult]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for result in results:
        total.update(result.outcomes)
    return dict(sorted(total.items()))


def build(
    claim: Claim, sides: list[SideId], environment: dict[str, str], results: list[BatchResult]
) -> Report:
    """From matching batches, in corpus order. A recording has one digest for all its sides."""

    def reference(side: SideId) -> Reference:
        digests, lines = [], 0
        for result in results:
            answering = [each for each in sides if result.batch.operation not in each.left_out]
            if side in answering:
                place = 0 if claim.evidence is Evidence.RECORDED else answering.index(side)
                digests.append(result.references_sha256[place])
                lines += result.lines
        identity = msgspec.structs.asdict(side)
        return Reference(**identity, output_sha256=chained(digests), matched_lines=lines)

    return Report(
        **msgspec.structs.asdict(claim),
        fixtures=sum(result.batch.count for result in results),
        output_lines=sum(result.lines for result in results),
        output_sha256=chained(result.output_sha256 for result in results),
        inputs_sha256=chained(result.inputs_sha256 for result in results),
        sources_sha256=combined_digest(claim.sources),
        environment=environment,
        references=[reference(side) for side in sides],
        operations=counts_of(results),
        outcomes=outcomes_of(results),
    )
