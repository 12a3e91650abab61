"""The mismatch file: one fixture, the oracle's answer, and all the definitions that it touches."""

from pathlib import Path
from typing import Protocol

import msgspec

from horizon.blocks import Registry
from horizon.blocks.registry import importer
from horizon.errors import HorizonError
from horizon.parity.errors import UsageError
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.store import excerpts, report
from horizon.parity.store.files import read_document, sha256, write_bytes
from horizon.parity.store.parser import parse_one
from horizon.versions import DATA_VERSIONS, TARGET

KIND = "horizon-mismatch"


class Witness(Protocol):
    """Who gave the answers."""

    @property
    def evidence(self) -> Evidence: ...
    @property
    def recorded_evidence(self) -> Evidence | None: ...
    @property
    def minecraft(self) -> str | None: ...


class Case(msgspec.Struct, frozen=True, kw_only=True):
    """One fixture with its answers, which replays in any clone with no JVM."""

    kind: str = KIND
    schema: int = 1
    id: str
    text: str
    evidence: Evidence
    recorded_evidence: Evidence | None
    minecraft: str | None
    data_version: int | None
    ours: str
    """What was answered when it was saved."""
    theirs: dict[str, str]
    suspects: list[str] = []
    """The functions in which the run that saved it thought the bug most likely."""
    registry: msgspec.Raw = msgspec.Raw(b"null")
    """An export cut down to the blocks that the fixture names."""

    @property
    def suite(self) -> str:
        return self.id.partition("/")[0]

    @property
    def version(self) -> str:
        """The `java` suite has none, and needs none."""
        return self.minecraft or TARGET

    def fixture(self) -> Fixture:
        return parse_one(self.text, lambda suite: self._built() if suite.needs_registry else None)

    def _built(self) -> Registry:
        registry = importer.build(importer.decode(bytes(self.registry)))
        if registry.minecraft != self.minecraft:
            raise UsageError(f"its blocks are of {registry.minecraft}, not {self.minecraft}")
        return registry

    def save(self, into: Path) -> Path:
        """One field a line, the registry included, so that the file stays small."""
        _, operation, place = self.id.split("/")
        path = into / f"{operation}-{place.partition('@')[2]}.json"
        fields = msgspec.structs.asdict(self).items()
        lines = (b' "%b": %b' % (name.encode(), msgspec.json.encode(each)) for name, each in fields)
        write_bytes(path, b"{\n" + b",\n".join(lines) + b"\n}\n")
        return path


def folder(suite: str) -> Path:
    """Where a run leaves its mismatch files."""
    return report.folder(suite) / "mismatches"


def findings(suite: str) -> Path:
    """Where fuzzing and shrinking leave theirs, which no run removes."""
    return report.folder(suite) / "findings"


def of(fixture: Fixture, ours: str, theirs: dict[str, str], witness: Witness) -> Case:
    """The case that keeps these answers to a fixture."""
    excerpt = None if fixture.registry is None else excerpts.excerpt(fixture)
    return Case(
        id=fixture.id,
        text=fixture.text,
        evidence=witness.evidence,
        recorded_evidence=witness.recorded_evidence,
        minecraft=witness.minecraft,
        data_version=DATA_VERSIONS.get(witness.minecraft or ""),
        ours=ours,
        theirs=theirs,
        registry=msgspec.Raw(msgspec.json.encode(excerpt)),
    )


def with_files(mismatches: list[Mismatch], known: dict[str, Case]) -> list[Mismatch]:
    """Mismatches that were found elsewhere, each with its case saved here if its id is known."""
    files = {m.id: str(known[m.id].save(folder(m.suite))) for m in mismatches if m.id in known}
    return [msgspec.structs.replace(each, file=files.get(each.id)) for each in mismatches]


def read(path: Path) -> tuple[Case, Fixture]:
    case = read_document(path, Case, KIND)
    try:
        if case.minecraft and DATA_VERSIONS.get(case.minecraft) != case.data_version:
            raise UsageError(f"it is of Minecraft {case.minecraft}, which this Horizon lacks")
        if not case.theirs:
            raise UsageError("it holds no answer from an oracle")
        fixture = case.fixture()
        named = case.id.startswith(f"{fixture.suite.name}/{fixture.operation.name}/")
        digest = sha256(case.text.encode())[:8]
        if not (named and case.id.count("/") == 2 and case.id.endswith(f"@{digest}")):
            raise UsageError("its text is not that of its id; for edited text, use `horizon eval`")
    except HorizonError as error:
        raise UsageError(f"{path} cannot be replayed: {error}") from error
    return case, fixture
