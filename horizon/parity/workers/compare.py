"""Puts one batch to the library and to every side, and compares the bytes. It runs in a worker."""

import gc
import lzma
from dataclasses import dataclass

import msgspec

from horizon.parity import suites
from horizon.parity.errors import UnavailableError
from horizon.parity.game.jvm.stage import OtherBuild, Stage
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import Finding, Mismatch, grouped
from horizon.parity.model.suite import Batch
from horizon.parity.store.files import sha256
from horizon.parity.store.recording import RecordedBatch, stale
from horizon.parity.stream import batch as stream
from horizon.parity.stream.lines import END, Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.workers import answering
from horizon.parity.workers.host import Host, registry_at

OUT_OF_SCOPE = "error OutOfScopeError"


@dataclass(frozen=True)
class Task:
    stage: Stage
    batch: Batch
    recorded: RecordedBatch | None = None
    keep: bool = False
    """Return the first side's own lines, for a recording."""


class BatchResult(msgspec.Struct, frozen=True, omit_defaults=True):
    batch: Batch
    inputs_sha256: str
    output_sha256: str
    references_sha256: list[str]
    lines: int
    outcomes: dict[str, int] = {}
    mismatches: list[Mismatch] = []
    kept: bytes | None = None


def warm(host: Host, stage: Stage) -> None:
    """Do the slow first steps, which have a time-out of their own."""
    host.adapted_sides(stage)
    registry_at(stage.registry)
    if isinstance(stage.candidate, OtherBuild):
        answering.side_for(host, stage)
    gc.freeze()  # JPype collects Python's garbage whenever Java does; the registry is none


def compare(host: Host, task: Task) -> BatchResult:
    stage, batch = task.stage, task.batch
    suite = suites.load(stage.suite)
    draw = host.corpus(stage, batch.operation).draw
    inputs = stream.generate(draw, suite.seed(batch.operation), batch.start, batch.count)
    sides = host.adapted_sides(stage)
    for side in sides:
        side.submit(f"{stage.suite}/{batch.operation}", inputs)

    if stage.candidate:
        ours = answering.answer(host, stage, batch.operation, inputs, batch.count)
        count, outcomes = ours.count(b"\n"), dict[str, int]()
    else:
        lines = _answer(stage, batch.operation, inputs)
        ours, count, outcomes = lines.text.getvalue(), lines.count, lines.outcomes
    inputs_sha256, output_sha256 = sha256(inputs), sha256(ours)

    theirs: dict[str, memoryview | bytes] = {}
    digests: list[str] = []
    mismatches: list[Mismatch] = []
    for side in sides:
        theirs[side.spec.name], digest = side.collect()
        digests.append(digest)
    if recorded := task.recorded:
        if recorded.inputs_sha256 != inputs_sha256:
            raise stale(stage.suite, f"the fixtures of {batch.operation} have changed")
        digests.append(recorded.answers_sha256)
        if (text := recorded.text(stage.suite)) is not None:
            theirs["recording"] = text
        elif recorded.answers_sha256 != output_sha256:
            span = f"{stage.suite}/{batch.operation}/{batch.start}..{batch.start + batch.count - 1}"
            mismatches = [Mismatch(Finding.DIGEST, batch.operation, "", 1, span, batch.start)]
    if not digests:
        raise UnavailableError("there is no oracle to compare with")
    # `startswith` takes a buffer as it is, and is thirty times faster than `==` on one.
    if not all(len(text) == len(ours) and ours.startswith(text) for text in theirs.values()):
        mismatches = _locate(task, inputs, ours, theirs)

    kept = lzma.compress(next(iter(theirs.values()))) if task.keep else None
    return BatchResult(
        batch, inputs_sha256, output_sha256, digests, count, outcomes, mismatches, kept
    )


def ask(host: Host, request: tuple[Stage, str, list[bytes]]) -> list[tuple[str, dict[str, str]]]:
    """For each packed fixture, our lines and each side's. No side sees one that is out of scope."""
    stage, operation, fixtures = request
    ours = answers_of(_answer(stage, operation, stream.join(fixtures)).text.getvalue())
    askable = [i for i, lines in enumerate(ours) if not lines.endswith(OUT_OF_SCOPE)]
    theirs: list[dict[str, str]] = [{} for _ in fixtures]
    inputs = stream.join([fixtures[i] for i in askable])
    if stage.candidate:
        text = answering.answer(host, stage, operation, inputs, len(askable))
        for i, lines in zip(askable, answers_of(text), strict=True):
            ours[i] = lines
    for side in host.adapted_sides(stage):
        side.submit(f"{stage.suite}/{operation}", inputs)
        for i, lines in zip(askable, answers_of(side.collect()[0]), strict=True):
            theirs[i][side.spec.name] = lines
    return list(zip(ours, theirs, strict=True))


def _answer(stage: Stage, operation: str, inputs: bytes) -> Lines:
    suite = suites.load(stage.suite)
    reader = Reader(inputs, stage.minecraft, registry_at(stage.registry))
    return stream.answer(suite.operation(operation).answer, reader, suite.error_kinds)


def answers_of(text: bytes | memoryview) -> list[str]:
    """The lines of each fixture."""
    return bytes(text).decode(errors="replace").split(END.decode())[:-1]


def judge(fixture: Fixture, ours: str, theirs: dict[str, str]) -> Mismatch | None:
    if (finding := _finding(ours, theirs)) is None:
        return None
    cause = fixture.suite.cause(fixture.values)
    identity = (fixture.id, fixture.index, fixture.text, fixture.packed)
    return Mismatch(finding, fixture.operation.name, cause, 1, *identity, ours, theirs)


def _finding(ours: str, theirs: dict[str, str]) -> Finding | None:
    distinct = set(theirs.values())
    if len(distinct) > 1:
        return Finding.SIDES
    return None if ours in distinct else Finding.LIBRARY


def _locate(
    task: Task, inputs: bytes, ours: bytes, theirs: dict[str, memoryview | bytes]
) -> list[Mismatch]:
    suite = suites.load(task.stage.suite)
    operation, registry = suite.operation(task.batch.operation), registry_at(task.stage.registry)
    columns = zip(stream.split(inputs), *map(answers_of, [ours, *theirs.values()]), strict=True)
    groups: dict[tuple[Finding, str], list[tuple[Fixture, str, dict[str, str]]]] = {}
    for index, (packed, mine, *others) in enumerate(columns, task.batch.start):
        answers = dict(zip(theirs, others, strict=True))
        if finding := _finding(mine, answers):
            fixture = Fixture(suite, operation, packed, registry, index)
            key = (finding, _cause(fixture, task.stage))
            groups.setdefault(key, []).append((fixture, mine, answers))
    if not groups:
        raise UnavailableError(f"the answers to {task.batch} differ outside any fixture's lines")
    return grouped(
        msgspec.structs.replace(simplest, cause=cause, count=len(cases))
        for (_, cause), cases in groups.items()
        if (simplest := judge(*min(cases, key=lambda case: len(case[0].packed))))
    )


def _cause(fixture: Fixture, stage: Stage) -> str:
    """Builds differ block by block, where a wrong rule shows in all of its blocks alike."""
    blocks = fixture.states[:1] if isinstance(stage.candidate, OtherBuild) else []
    parts = [fixture.suite.cause(fixture.values), *(str(state.block) for state in blocks)]
    return ", ".join(filter(None, parts))
