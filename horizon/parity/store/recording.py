"""What a live oracle answered, kept in one file for each version, suite and operation."""

import lzma
from pathlib import Path

import msgspec

from horizon import paths
from horizon.parity.errors import StaleRecordingError, UsageError
from horizon.parity.game.oracles import Evidence
from horizon.parity.model.suite import Batch
from horizon.parity.store.files import read_document, sha256, write_document
from horizon.parity.store.report import SideId

KIND = "horizon-recording"
MAX_KEPT_BYTES = 64 << 20


class RecordedBatch(msgspec.Struct, frozen=True, omit_defaults=True):
    start: int
    count: int
    inputs_sha256: str
    answers_sha256: str
    answers_xz: bytes | None = None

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


class Provenance(msgspec.Struct, frozen=True):
    """The live run that a recording comes from."""

    evidence: Evidence
    minecraft: str
    data_version: int
    jdk: str
    references: list[SideId]
    registry_sha256: str | None = None


class Recording(msgspec.Struct, frozen=True, kw_only=True):
    kind: str = KIND
    schema: int = 1
    suite: str
    operation: str
    provenance: Provenance
    batches: list[RecordedBatch]


def stale(suite: str, reason: str) -> StaleRecordingError:
    return StaleRecordingError(
        f"the recording of {suite} cannot be used: {reason}; "
        f"run `horizon record {suite}` against a live game"
    )


def folder(minecraft: str, suite: str) -> Path:
    return paths.corpora() / "recordings" / minecraft / suite


def load(
    minecraft: str, suite: str, plan: list[Batch]
) -> tuple[Provenance, dict[Batch, RecordedBatch]]:
    """The recorded answer to every batch of a plan."""
    recordings: dict[str, Recording] = {}
    for operation in dict.fromkeys(batch.operation for batch in plan):
        try:
            path = folder(minecraft, suite) / f"{operation}.json"
            recordings[operation] = read_document(path, Recording, KIND)
        except UsageError as error:
            raise stale(suite, str(error)) from error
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


def save(suite: str, provenance: Provenance, batches: dict[str, list[RecordedBatch]]) -> Path:
    target = folder(provenance.minecraft, suite)
    for operation, each in batches.items():
        recording = Recording(suite=suite, operation=operation, provenance=provenance, batches=each)
        write_document(target / f"{operation}.json", recording)
    for path in target.glob("*.json"):
        if path.stem not in batches:
            path.unlink()
    return target
