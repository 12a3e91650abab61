"""The report of a corpus whose answers another project published as a digest."""

from pathlib import Path

import msgspec

from horizon import paths
from horizon.form import source_digest
from horizon.parity.model.evidence import Evidence
from horizon.parity.store import sources
from horizon.parity.store.files import read_document, write_document

KIND = "horizon-published"
FOLDER = "published"


class PublishedReport(msgspec.Struct, frozen=True, kw_only=True):
    """The library wrote the very text that, by the origin's account, Mojang's JARs wrote."""

    kind: str = KIND
    schema: int = 1
    corpus: str
    evidence: Evidence = Evidence.PUBLISHED
    minecraft: str
    lines: int
    inputs_sha256: str
    output_sha256: str
    jar_sha256: dict[str, str]
    origin: dict[str, str]
    modules: list[str]
    """The library's modules that the answering program imports."""
    programs: list[str]
    """That program's own files, by their paths in the checkout."""
    sources: dict[str, str]
    sources_sha256: str

    def write(self, reports: Path) -> Path:
        """Save it in its place under a folder of reports."""
        path = reports / self.minecraft / FOLDER / f"{self.corpus}.json"
        write_document(path, self)
        return path


def sources_of(modules: list[str], programs: list[str]) -> dict[str, str]:
    """The digests of these modules with all that they import, and of those programs that exist."""
    files = {name: paths.project() / name for name in programs}
    own = {name: source_digest(path) for name, path in files.items() if path.is_file()}
    return sources.python_sources(*modules) | own


def read(path: Path) -> PublishedReport:
    """The report there."""
    return read_document(path, PublishedReport, KIND)
