"""What differed, grouped by cause, with the example of each group that is easiest to follow."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

import msgspec
from msgspec.structs import replace

from horizon.parity.model import arguments, partial
from horizon.parity.model.answers import Line
from horizon.parity.model.arguments import Meaning
from horizon.parity.model.differences import Size, first_difference, size_of
from horizon.parity.model.fixture import Fixture

SAMPLES = 6
"""How many of a group's fixtures are kept track of, to see what code they share."""

REGRESSION = "regression"
"""The cause of a saved fixture that fails. Such a fixture is no part of the corpus."""

_PLACES = (Meaning.POINT, Meaning.BOX, Meaning.POSITION, Meaning.MOVEMENT)


class Finding(StrEnum):
    """What kind of disagreement a mismatch is."""

    LIBRARY = "library"
    """The library disagrees with the oracle."""
    SIDES = "sides"
    """The oracle's sides disagree with each other."""
    UNSUPPORTED = "unsupported"
    """A candidate said that it does not model the fixture. That is never a match."""
    DIGEST = "digest"
    """Some fixture in a span differs from a recording that kept only a checksum of the span."""


class Sample(msgspec.Struct, frozen=True, array_like=True):
    """Consecutive fixtures of an operation's corpus."""

    operation: str
    start: int
    count: int = 1
    line: int | None = None
    """For one fixture that differs, how many lines of our answer come before the difference."""


class Mismatch(msgspec.Struct, frozen=True):
    """One example of `count` fixtures that have one cause. For a digest, both are spans."""

    finding: Finding
    operation: str
    cause: str
    count: int
    id: str
    index: int | None
    text: str = ""
    packed: bytes = b""
    ours: str = ""
    theirs: dict[str, str] = {}
    file: str | None = None
    """Where it was saved, for `horizon repro`."""
    options: list[str] = []
    """Those that the next command needs, to test the same thing against the same version."""
    python: str = ""
    """The rule or functions of the library that give the example's answer."""
    suspects: list[str] = []
    """The functions that the group's fixtures all reach, and matching fixtures least often."""
    blocks: list[str] = []
    """For a span, the blocks that its fixtures are about."""
    operations: list[str] = []
    """Every operation in which the group was seen, if that is more than the example's."""
    more_spans: int = 0
    """How many spans of a recording differ too, if the example is a single fixture."""
    size: Size | None = None
    """How much the answers differ. A candidate's mismatches are grouped by this too."""
    is_known: bool = False
    """Whether the baseline already has the group's fixtures as failing."""
    difficulty: list[int] = []
    """How hard the example is to follow, the weightiest respect first."""
    samples: list[Sample] = []

    @property
    def rank(self) -> tuple[bool, int]:
        """Sorts the worst groups first: those that can be seen, and then the largest."""
        return self.size is not Size.VISIBLE, -self.count

    @property
    def suite(self) -> str:
        """The name of its suite."""
        return self.id.partition("/")[0]

    @property
    def rival(self) -> tuple[tuple[str, str], tuple[str, str]]:
        """The two answers to lay side by side, each with its name."""
        first, *others = self.theirs.items()
        if self.finding is Finding.SIDES:
            return first, next(other for other in others if other[1] != first[1])
        return ("candidate" if self.options else "horizon", self.ours), first

    def lines(self, declared: list[arguments.Record]) -> tuple[list[Line], list[Line]]:
        """Those two answers as lines of named fields, without what a candidate leaves out."""
        (_, left), (_, right) = self.rival
        return partial.side_by_side(declared, left, right)


def finding_of(
    declared: list[arguments.Record], ours: str, theirs: dict[str, str]
) -> Finding | None:
    """Who disagrees with whom on one fixture, if any do."""
    distinct = set(theirs.values())
    if len(distinct) > 1:
        return Finding.SIDES
    if ours.startswith(partial.UNSUPPORTED):
        return Finding.UNSUPPORTED
    left_out = partial.left_out_of(ours)
    texts = {partial.compared_text(declared, each, left_out) for each in (ours, *distinct)}
    return None if len(texts) == 1 else Finding.LIBRARY


def judge(fixture: Fixture, ours: str, theirs: dict[str, str]) -> Mismatch | None:
    """The mismatch that these answers to one fixture make, if they differ."""
    if (finding := finding_of(fixture.operation.lines, ours, theirs)) is None:
        return None
    operation, cause = fixture.operation.name, cause_of(fixture, ours)
    identity = (fixture.id, fixture.index, fixture.text, fixture.packed)
    found = Mismatch(
        finding, operation, cause, 1, *identity, ours, theirs, python=python_of(fixture)
    )
    left, right = found.lines(fixture.operation.lines)
    result = first_difference(left, right, reads=False)
    first = result or first_difference(left, right)
    gaps = [abs(a.value - b.value) for a, b in first.leaves if a.in_blocks] if first else []
    invisible = bool(gaps) and not max(gaps) > 1e-3
    place = first.place if first else None
    return replace(
        found,
        size=None if finding is Finding.UNSUPPORTED else size_of(left, right),
        difficulty=[int(result is None), _remoteness(fixture), int(invisible), len(fixture.packed)],
        samples=[] if fixture.index is None else [Sample(operation, fixture.index, 1, place)],
    )


def cause_of(fixture: Fixture, ours: str) -> str:
    """What a fixture's mismatch is grouped by: its suite's choice, or a candidate's reason."""
    if ours.startswith(partial.UNSUPPORTED):
        return ours.removeprefix(partial.UNSUPPORTED)
    return fixture.suite.cause(fixture.values)


def python_of(*fixtures: Fixture) -> str:
    """The names of the library's rules or functions that answer these fixtures."""
    listed = (each.suite.concerned(each.values) or each.operation.python for each in fixtures)
    names = dict.fromkeys(name for names in listed for name in names.split(", "))
    return ", ".join(f"horizon.{name}" for name in names)


def _remoteness(fixture: Fixture) -> int:
    """0 for a fixture near the origin, and more for one that is far out or has a wild number."""
    farthest = 0.0
    for kind, value in arguments.walk(fixture.operation.arguments, fixture.values):
        if isinstance(kind, arguments.Real) and not abs(value) < 1e9:
            return 3
        if kind.meaning in _PLACES and isinstance(kind, arguments.Record):
            farthest = max(farthest, *map(abs, value))
    return (farthest > 100) + (farthest > 10_000)


def grouped(mismatches: Iterable[Mismatch]) -> list[Mismatch]:
    """One for each operation and cause. The order of arrival makes no difference."""
    groups: dict[tuple[str, str, str, str, bool], list[Mismatch]] = {}
    for each in mismatches:
        cause = "" if each.finding is Finding.DIGEST else each.cause
        key = (each.operation, cause, each.finding, each.size or "", each.is_known)
        groups.setdefault(key, []).append(each)
    return [merged(groups[key]) for key in sorted(groups)]


def merged(groups: Sequence[Mismatch]) -> Mismatch:
    """Several groups as one, under the example that is easiest to follow."""
    ordered = sorted(groups, key=lambda each: (not each.theirs, each.difficulty, each.index or 0))
    example = ordered[0]
    spans = sum(each.more_spans if each.theirs else each.count for each in ordered)
    operations = sorted({name for each in ordered for name in each.operations or [each.operation]})
    alike = [each for each in ordered if bool(each.theirs) == bool(example.theirs)]
    return replace(
        example,
        count=sum(each.count for each in alike),
        more_spans=spans if example.theirs else 0,
        operations=operations if len(operations) > 1 else [],
        samples=[sample for each in alike for sample in each.samples][:SAMPLES],
    )
