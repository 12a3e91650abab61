"""Finds the fixtures that made a batch differ, and groups them. It runs in a worker."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from horizon.blocks import BlockState
from horizon.parity.errors import UnavailableError
from horizon.parity.model import partial
from horizon.parity.model.differences import Size, size_of
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import (
    SAMPLES,
    Finding,
    Mismatch,
    Sample,
    cause_of,
    finding_of,
    judge,
    merged,
    python_of,
)
from horizon.parity.model.results import BatchResult
from horizon.parity.stream.lines import END
from horizon.parity.workers.setups import OtherBuild, Setup
from horizon.parity.workers.state import fixtures_in

Texts = dict[str, memoryview | bytes]
"""Each side's lines for a whole batch, by its name."""

_EXAMPLES_WEIGHED = 40
_PASSES_KEPT = 64


class _Group(NamedTuple):
    finding: Finding
    cause: str
    size: Size | None
    is_known: bool


def answers_of(text: bytes | memoryview) -> list[str]:
    """The lines of each fixture."""
    return bytes(text).decode(errors="replace").split(END.decode())[:-1]


def in_lines(
    setup: Setup, result: BatchResult, inputs: bytes, ours: bytes, theirs: Texts, known: int
) -> BatchResult:
    """The result with its mismatches. `known` has a bit for each failure of the baseline."""
    batch, failing, passed = result.batch, 0, []
    columns = zip(*map(answers_of, [ours, *theirs.values()]), strict=True)
    groups: dict[_Group, list[tuple[Fixture, str, dict[str, str]]]] = {}
    fixtures = fixtures_in(setup, batch.operation, inputs, batch.start)
    for place, (fixture, (mine, *others)) in enumerate(zip(fixtures, columns, strict=True)):
        answers = dict(zip(theirs, others, strict=True))
        if finding := finding_of(fixture.operation.lines, mine, answers):
            failing |= 1 << place
            size = None
            if setup.candidate and finding is Finding.LIBRARY:
                size = size_of(*partial.side_by_side(fixture.operation.lines, mine, others[0]))
            group = _Group(finding, _cause(fixture, mine, setup), size, bool(known >> place & 1))
            groups.setdefault(group, []).append((fixture, mine, answers))
        else:
            passed.append(batch.start + place)
    if not groups:
        raise UnavailableError(f"the answers to {batch} differ outside any fixture's lines")
    mismatches = []
    for group, cases in groups.items():
        examples = [found for case in cases[:_EXAMPLES_WEIGHED] if (found := judge(*case))]
        mismatches.append(replace(merged(examples), count=len(cases), **group._asdict()))
    bits = failing.to_bytes(batch.count // 8 + 1, "little") if setup.candidate else b""
    return replace(result, mismatches=mismatches, failing=bits, passed=_spread(passed))


def in_spans(setup: Setup, result: BatchResult, inputs: bytes, spans: list[range]) -> BatchResult:
    """The result with a description of the spans whose recorded checksums differ."""
    batch = result.batch
    fixtures = fixtures_in(setup, batch.operation, inputs, batch.start)
    examples = [
        _span(setup, fixtures[span.start - batch.start : span.stop - batch.start])
        for span in spans[:SAMPLES]
    ]
    passed = set(range(batch.start, batch.start + batch.count)).difference(*spans)
    mismatch = replace(merged(examples), count=len(spans))
    return replace(result, mismatches=[mismatch], passed=_spread(sorted(passed)))


def _span(setup: Setup, fixtures: list[Fixture]) -> Mismatch:
    first, last = fixtures[0], fixtures[-1]
    operation, start = first.operation.name, first.index or 0
    causes = Counter(filter(None, (each.suite.cause(each.values) for each in fixtures)))
    blocks = Counter(str(state.block) for each in fixtures for state in _subjects(each))
    return Mismatch(
        Finding.DIGEST,
        operation,
        ", ".join(name for name, _ in causes.most_common()),
        1,
        f"{setup.suite}/{operation}/{start}..{last.index}",
        start,
        python=python_of(*fixtures),
        blocks=[name for name, _ in blocks.most_common()],
        difficulty=[len(causes), len(blocks)],
        samples=[Sample(operation, start, len(fixtures))],
    )


def _subjects(fixture: Fixture) -> list[BlockState]:
    """The state that a fixture asks about, or if it singles none out, all that it has."""
    return fixture.states[: 1 if "state" in fixture.operation.arguments.fields else None]


def _cause(fixture: Fixture, ours: str, setup: Setup) -> str:
    """Builds differ block by block, where a wrong rule shows in all of its blocks alike."""
    blocks = fixture.states[:1] if isinstance(setup.candidate, OtherBuild) else []
    parts = [cause_of(fixture, ours), *(str(state.block) for state in blocks)]
    return ", ".join(filter(None, parts))


def _spread(indices: list[int]) -> list[int]:
    return indices[:: len(indices) // _PASSES_KEPT + 1]
