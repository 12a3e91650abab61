"""What a live oracle answered, kept in one file for each version, suite and operation."""

import lzma
import zlib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from horizon import paths
from horizon.blocks.registry import importer
from horizon.form import source_digest
from horizon.parity.errors import StaleRecordingError, UsageError
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.suite import Batch, Suite
from horizon.parity.store.files import combined_digest, read_document, sha256
from horizon.parity.store.report import SideId
from horizon.parity.stream.lines import END
from horizon.versions import DATA_VERSIONS

KIND = "horizon-recording"
MAX_KEPT_BYTES = 64 << 20
SPAN = 32
"""A batch whose lines are not kept has a checksum for each span of this many fixtures."""


class RecordedBatch(msgspec.Struct, frozen=True, omit_defaults=True):
    """The digests of one batch, with either the oracle's lines or checksums of parts of them."""

    start: int
    count: int
    inputs_sha256: str
    answers_sha256: str
    answers_xz: bytes | None = None
    spans_crc32: bytes | None = None

    @staticmethod
    def of(batch: Batch, inputs_sha256: str, answers: bytes) -> "RecordedBatch":
        """Only a quick batch keeps its lines."""
        kept = (lzma.compress(answers), None) if batch.quick else (None, _checksums(answers))
        return RecordedBatch(batch.start, batch.count, inputs_sha256, sha256(answers), *kept)

    def require_inputs(self, suite: str, operation: str, inputs_sha256: str) -> None:
        """Refuse to stand for other fixtures than those that were recorded."""
        if inputs_sha256 != self.inputs_sha256:
            raise stale(suite, f"the fixtures of {operation} have changed")

    def text(self, suite: str) -> bytes | None:
        """The oracle's lines, if they were kept."""
        if self.answers_xz is None:
            return None
        try:
            text = lzma.LZMADecompressor().decompress(self.answers_xz, MAX_KEPT_BYTES)
        except lzma.LZMAError as error:
            raise stale(suite, f"it is damaged ({error})") from error
        if sha256(text) != self.answers_sha256:
            raise stale(suite, "it is damaged: some kept lines do not have their digest")
        return text

    def differing_spans(self, ours: bytes) -> list[range]:
        """The fixtures among which our lines differ: all of them, if no checksum can tell."""
        if sha256(ours) == self.answers_sha256:
            return []
        whole, theirs = range(self.start, self.start + self.count), self.spans_crc32
        if theirs is None:
            return [whole]
        mine = _checksums(ours)
        places = [at // 4 for at in range(0, len(mine), 4) if mine[at:][:4] != theirs[at:][:4]]
        return [whole[place * SPAN :][:SPAN] for place in places] or [whole]


def _checksums(text: bytes) -> bytes:
    answers = text.split(END)[:-1]
    spans = (END.join(answers[first : first + SPAN]) for first in range(0, len(answers), SPAN))
    return b"".join(zlib.crc32(span).to_bytes(4) for span in spans)


class Provenance(msgspec.Struct, frozen=True):
    """The live run that a recording comes from."""

    evidence: Evidence
    minecraft: str
    data_version: int
    jdk: str
    references: list[SideId]
    registry_sha256: str | None = None


class Recording(msgspec.Struct, frozen=True, kw_only=True):
    """The file of one operation."""

    kind: str = KIND
    schema: int = 1
    suite: str
    operation: str
    provenance: Provenance
    batches: list[RecordedBatch]


def stale(suite: str, reason: str) -> StaleRecordingError:
    """The error for a recording that does not fit today's corpus."""
    return StaleRecordingError(
        f"the recording of {suite} cannot be used: {reason}; "
        f"run `horizon record {suite}` against a live game"
    )


def folder(minecraft: str, suite: str) -> Path:
    """Where one version's recording of a suite is kept."""
    return paths.corpora() / "recordings" / minecraft / suite


def registry_path(minecraft: str, suite: Suite) -> Path:
    """The shipped registry that a suite's recording is drawn over."""
    bundled = suite.recorded_registry == "bundled"
    return importer.bundled_path(minecraft) if bundled else importer.sample_path(minecraft)


def versions_with(suites: Sequence[str]) -> list[str]:
    """The versions that have recordings, the one with the most of these suites last."""
    kept = [each for each in DATA_VERSIONS if (paths.corpora() / "recordings" / each).is_dir()]
    return sorted(kept, key=lambda each: sum(folder(each, name).is_dir() for name in suites))


def digest(minecraft: str, suite: str) -> str:
    """One digest for all the files of a suite's recording."""
    files = folder(minecraft, suite).glob("*.json")
    return combined_digest({path.name: source_digest(path) for path in files})


def _read(minecraft: str, suite: str, operation: str) -> Recording:
    try:
        return read_document(folder(minecraft, suite) / f"{operation}.json", Recording, KIND)
    except UsageError as error:
        raise stale(suite, str(error)) from error


def added_since(minecraft: str, suite: str, operations: list[str]) -> list[str]:
    """Those operations that are newer than a recording from the first release.

    Such a recording has no checksums of spans. Any later one must have every operation.
    """
    kept = [each for each in operations if (folder(minecraft, suite) / f"{each}.json").is_file()]
    if len(kept) in (0, len(operations)):
        return []
    batches = (batch for each in kept for batch in _read(minecraft, suite, each).batches)
    if any(batch.spans_crc32 for batch in batches):
        return []
    return [each for each in operations if each not in kept]


def load(
    minecraft: str, suite: str, plan: list[Batch]
) -> tuple[Provenance, dict[Batch, RecordedBatch]]:
    """The recorded answer to every batch of a plan."""
    operations = dict.fromkeys(batch.operation for batch in plan)
    recordings = {operation: _read(minecraft, suite, operation) for operation in operations}
    first, *others = (each.provenance for each in recordings.values())
    if first.minecraft != minecraft or any(other != first for other in others):
        raise stale(suite, f"its files do not all come from one run of Minecraft {minecraft}")
    known = {
        (operation, each.start, each.count): each
        for operation, recording in recordings.items()
        for each in recording.batches
    }
    for batch in plan:
        if (batch.operation, batch.start, batch.count) not in known:
            raise stale(suite, f"the corpus of {batch.operation} has changed size")
    return first, {batch: known[batch.operation, batch.start, batch.count] for batch in plan}
