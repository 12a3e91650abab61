"""Finds the fixtures that made a batch differ, and groups them. It runs in a worker."""

from collections import Counter

from msgspec.structs import replace

from horizon.blocks import BlockState
from horizon.parity import suites
from horizon.parity.errors import UnavailableError
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import (
    SAMPLES,
    Finding,
    Mismatch,
    Sample,
    finding_of,
    judge,
    merged,
    python_of,
)
from horizon.parity.model.suite import Batch
from horizon.parity.stream import batch as stream
from horizon.parity.stream.lines import END
from horizon.parity.workers.setups import OtherBuild, Setup
from horizon.parity.workers.state import registry_at

Texts = dict[str, memoryview | bytes]
"""Each side's lines for a whole batch, by its name."""

Located = tuple[list[Mismatch], list[int]]
"""The groups that differ, and the indices of some fixtures that match."""

_EXAMPLES_WEIGHED = 40
_PASSES_KEPT = 64


def answers_of(text: bytes | memoryview) -> list[str]:
    """The lines of each fixture."""
    return bytes(text).decode(errors="replace").split(END.decode())[:-1]


def in_lines(setup: Setup, batch: Batch, inputs: bytes, ours: bytes, theirs: Texts) -> Located:
    """Compare fixture by fixture, when the oracle's lines are at hand."""
    columns = zip(*map(answers_of, [ours, *theirs.values()]), strict=True)
    groups: dict[tuple[Finding, str], list[tuple[Fixture, str, dict[str, str]]]] = {}
    passed = []
    for fixture, (mine, *others) in zip(_fixtures(setup, batch, inputs), columns, strict=True):
        answers = dict(zip(theirs, others, strict=True))
        if finding := finding_of(mine, answers):
            key = (finding, _cause(fixture, setup))
            groups.setdefault(key, []).append((fixture, mine, answers))
        else:
            passed.append(fixture.index or 0)
    if not groups:
        raise UnavailableError(f"the answers to {batch} differ outside any fixture's lines")
    mismatches = []
    for (_, cause), cases in groups.items():
        examples = [found for case in cases[:_EXAMPLES_WEIGHED] if (found := judge(*case))]
        mismatches.append(replace(merged(examples), cause=cause, count=len(cases)))
    return mismatches, _spread(passed)


def in_spans(setup: Setup, batch: Batch, inputs: bytes, spans: list[range]) -> Located:
    """Describe the spans of a recording whose checksums differ."""
    fixtures = _fixtures(setup, batch, inputs)
    examples = [
        _span(setup, fixtures[span.start - batch.start : span.stop - batch.start])
        for span in spans[:SAMPLES]
    ]
    passed = set(range(batch.start, batch.start + batch.count)).difference(*spans)
    return [replace(merged(examples), count=len(spans))], _spread(sorted(passed))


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


def _fixtures(setup: Setup, batch: Batch, inputs: bytes) -> list[Fixture]:
    suite, registry = suites.load(setup.suite), registry_at(setup.registry)
    operation, packed = suite.operation(batch.operation), stream.split(inputs)
    return [
        Fixture(suite, operation, each, registry, i) for i, each in enumerate(packed, batch.start)
    ]


def _cause(fixture: Fixture, setup: Setup) -> str:
    """Builds differ block by block, where a wrong rule shows in all of its blocks alike."""
    blocks = fixture.states[:1] if isinstance(setup.candidate, OtherBuild) else []
    parts = [fixture.suite.cause(fixture.values), *(str(state.block) for state in blocks)]
    return ", ".join(filter(None, parts))


def _spread(indices: list[int]) -> list[int]:
    return indices[:: len(indices) // _PASSES_KEPT + 1]
