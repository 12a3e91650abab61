"""One part of a run that is split over machines, and the file that it leaves."""

import re
import time
from pathlib import Path

import msgspec

from horizon.parity.errors import UsageError
from horizon.parity.model.results import BatchResult
from horizon.parity.model.suite import Batch
from horizon.parity.store import report
from horizon.parity.store.cases import Case
from horizon.parity.store.files import read_document
from horizon.parity.store.outcome import Outcome
from horizon.parity.store.terms import Terms

PATTERN = "shard-*.json"
KIND = "horizon-shard"
MAX_SHARDS = 1000


class Shard(msgspec.Struct, frozen=True):
    """Part `index` of `count`, counting from 1."""

    index: int
    count: int

    def __post_init__(self) -> None:
        if not 1 <= self.index <= self.count <= MAX_SHARDS:
            raise UsageError(f"there is no shard {self}; count from 1, to {MAX_SHARDS} at most")

    @staticmethod
    def parse(text: str) -> "Shard":
        """From the text of `--shard`."""
        if not (parts := re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)):
            raise UsageError(f"--shard is {text!r}; give I/N, such as 2/4")
        return Shard(int(parts[1]), int(parts[2]))

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"

    @property
    def name(self) -> str:
        return f"{self.index}-of-{self.count}"

    def of(self, plan: list[Batch]) -> list[Batch]:
        """Its share of the batches."""
        return plan[self.index - 1 :: self.count]

    def path(self, suite: str) -> Path:
        return report.folder(suite) / f"shard-{self.name}.json"


class Part(msgspec.Struct, frozen=True, kw_only=True):
    """A shard's file. It has terms and results if the shard matched, and else its failure."""

    kind: str = KIND
    schema: int = 1
    shard: Shard
    suites: list[str]
    """All that the run was asked for, so that a suite which left no file is missed."""
    terms: Terms | None = None
    results: list[BatchResult] = []
    failure: Outcome | None = None
    of_candidate: bool = False
    """Whether it is a candidate that failed."""
    cases: list[Case] = []
    """The mismatch files of the failure."""
    finished: float = msgspec.field(default_factory=time.time)

    def __post_init__(self) -> None:
        if (self.terms is None) == (self.failure is None):
            raise ValueError("it must have either terms or a failure")

    @property
    def suite(self) -> str:
        """The name of the suite that it is a part of."""
        return self.terms.claim.suite if self.terms else self.failure.suite if self.failure else ""


def read(path: Path) -> Part:
    """The shard file there."""
    return read_document(path, Part, KIND)
