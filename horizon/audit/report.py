"""What an audit found. A report is also the document that `horizon audit --json` prints."""

from collections import Counter
from typing import Literal

from msgspec import Struct, field

from horizon.formats.chunks import Position

DEFAULT_LIMIT = 100_000

Outcome = Literal["pops", "falls"]


class Finding(Struct, frozen=True, gc=False):
    """This block will pop off or fall. `cause` is where its cascade starts, which may be here."""

    position: Position
    state: str
    outcome: Outcome
    reason: str
    cause: Position


class Uncertain(Struct, frozen=True, gc=False):
    """Whether this block stays depends on something that the file lacks."""

    position: Position
    state: str
    depends_on: str


class Change(Struct, frozen=True, gc=False):
    """This block stays, but in another state."""

    position: Position
    state: str
    becomes: str


class Unknown(Struct, frozen=True):
    """The registry lacks this block, or these properties of a block. `count` cells have it."""

    name: str
    kind: Literal["block", "properties"]
    count: int


class Totals(Struct):
    """These counts are whole, even where a report's lists stop at their limit."""

    findings: int = 0
    causes: int = 0
    uncertain: int = 0
    changes: int = 0
    unreadable: int = 0
    chunks: int = 0
    unfinished_chunks: int = 0
    findings_by_block: Counter[str] = field(default_factory=Counter)
    uncertain_by_lack: Counter[str] = field(default_factory=Counter)


class Report(Struct, kw_only=True):
    """This says what will happen to a file's blocks once their neighbours update them.

    `blocks` counts those that are not air, in finished chunks. `changes` is empty unless they were
    asked for. `unreadable` has a message for each chunk or region that had to be left out.
    """

    kind: str = "audit"
    schema: int = 1
    path: str = ""
    format: str = ""
    dimension: str | None = None
    minecraft: str = ""
    blocks: int = 0
    totals: Totals = field(default_factory=Totals)
    findings: list[Finding] = []
    uncertain: list[Uncertain] = []
    changes: list[Change] = []
    unknown: list[Unknown] = []
    unreadable: list[str] = []

    @property
    def status(self) -> int:
        """This is the exit status: 2 if a part is unreadable, or else 1 with findings, or 0."""
        return 2 if self.totals.unreadable else 1 if self.totals.findings else 0

    def groups(self) -> list[list[Finding]]:
        """Returns the findings by root cause, the largest group first and its cause at its head."""
        groups: dict[Position, list[Finding]] = {}
        for finding in sorted(self.findings, key=lambda each: each.position != each.cause):
            groups.setdefault(finding.cause, []).append(finding)
        return sorted(groups.values(), key=lambda group: (-len(group), group[0].position))

    def add(self, part: "Report", limit: int) -> None:
        """Takes in the report of one more region, and lets no list grow past the limit."""
        self.blocks += part.blocks
        for name in Totals.__struct_fields__:
            setattr(self.totals, name, getattr(self.totals, name) + getattr(part.totals, name))
        for name in ("findings", "uncertain", "changes", "unreadable"):
            listed = getattr(self, name)
            listed += getattr(part, name)[: limit - len(listed)]
        counts = Counter({(each.name, each.kind): each.count for each in self.unknown})
        for each in part.unknown:
            counts[each.name, each.kind] += each.count
        self.unknown = [
            Unknown(name, kind, count) for (name, kind), count in sorted(counts.items())
        ]
