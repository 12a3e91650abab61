"""Puts one batch to the library and to every side, and compares the bytes. It runs in a worker."""

import gc
from dataclasses import dataclass

from horizon.parity import suites
from horizon.parity.errors import UnavailableError
from horizon.parity.model.results import BatchResult
from horizon.parity.model.suite import Batch
from horizon.parity.store import checkpoint, sources
from horizon.parity.store.files import sha256
from horizon.parity.store.recording import RecordedBatch, stale
from horizon.parity.stream import batch as stream
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.workers import answering, locate
from horizon.parity.workers.locate import Texts, answers_of
from horizon.parity.workers.setups import OtherBuild, Program, Setup
from horizon.parity.workers.state import WorkerState, registry_at

OUT_OF_SCOPE = "error OutOfScopeError"


@dataclass(frozen=True)
class Task:
    """One batch to compare."""

    setup: Setup
    batch: Batch
    sources: dict[str, str]
    """The digests of the code that the report will name, which the worker must be running."""
    recorded: RecordedBatch | None = None


def warm(state: WorkerState, setup: Setup) -> None:
    """Do the slow first steps, which have a time-out of their own."""
    state.oracle_sides(setup)
    registry_at(setup.registry)
    if isinstance(setup.candidate, OtherBuild):
        answering.side_for(state, setup)
    gc.freeze()  # JPype collects Python's garbage whenever Java does; the registry is none


def compare(state: WorkerState, task: Task) -> BatchResult:
    """Put a batch to the library, or the candidate, and to the oracle."""
    return _compare(state, task)[0]


def compare_and_record(state: WorkerState, task: Task) -> tuple[BatchResult, RecordedBatch]:
    """As `compare`, and with what the first side answered, whatever the library did."""
    result, theirs = _compare(state, task)
    answers = bytes(next(iter(theirs.values())))
    return result, RecordedBatch.of(task.batch, result.inputs_sha256, answers)


def _compare(state: WorkerState, task: Task) -> tuple[BatchResult, Texts]:
    setup, batch = task.setup, task.batch
    inputs = state.inputs(setup, batch)
    sides = state.oracle_sides(setup, batch.operation)
    for side in sides:
        side.submit(f"{setup.suite}/{batch.operation}", inputs)
    if setup.candidate:
        ours = answering.answer(state, setup, batch.operation, inputs, batch.count)
        count, outcomes = ours.count(b"\n"), dict[str, int]()
    else:
        lines = _answer(setup, batch.operation, inputs)
        ours, count, outcomes = lines.text.getvalue(), lines.count, lines.outcomes
    inputs_sha256, output_sha256 = sha256(inputs), sha256(ours)

    theirs: Texts = {}
    digests: list[str] = []
    located: locate.Located = ([], [])
    for side in sides:
        theirs[side.spec.name], digest = side.collect()
        digests.append(digest)
    sources.require_running(task.sources)
    if recorded := task.recorded:
        if recorded.inputs_sha256 != inputs_sha256:
            raise stale(setup.suite, f"the fixtures of {batch.operation} have changed")
        digests.append(recorded.answers_sha256)
        if (text := recorded.text(setup.suite)) is not None:
            theirs["recording"] = text
        elif recorded.answers_sha256 != output_sha256:
            located = locate.in_spans(setup, batch, inputs, recorded.differing_spans(ours))
    if not digests:
        raise UnavailableError("there is no oracle to compare with")
    # `startswith` takes a buffer as it is, and is thirty times faster than `==` on one.
    if not all(len(text) == len(ours) and ours.startswith(text) for text in theirs.values()):
        located = locate.in_lines(setup, batch, inputs, ours, theirs)
    result = BatchResult(batch, inputs_sha256, output_sha256, digests, count, outcomes, *located)
    return result, theirs


def confirm(state: WorkerState, request: tuple[Setup, BatchResult]) -> BatchResult | None:
    """A checkpoint's result, if a program still gives those lines. The oracle is not asked."""
    setup, result = request
    batch = result.batch
    inputs = state.inputs(setup, batch)
    if sha256(inputs) != result.inputs_sha256:
        raise checkpoint.refusal([f"the fixtures of {batch.operation}"])
    if not isinstance(setup.candidate, Program):
        return result
    lines = answering.answer(state, setup, batch.operation, inputs, batch.count)
    return result if sha256(lines) == result.output_sha256 else None


def require_running(_state: WorkerState, claimed: dict[str, str]) -> None:
    """Refuse to go on if this worker runs other Python than that."""
    sources.require_running(claimed)


def ask(
    state: WorkerState, request: tuple[Setup, str, list[bytes]]
) -> list[tuple[str, dict[str, str]]]:
    """For each packed fixture, our lines and each side's. No side sees one that is out of scope."""
    setup, operation, fixtures = request
    ours = answers_of(_answer(setup, operation, stream.join(fixtures)).text.getvalue())
    askable = [i for i, lines in enumerate(ours) if not lines.endswith(OUT_OF_SCOPE)]
    theirs: list[dict[str, str]] = [{} for _ in fixtures]
    inputs = stream.join([fixtures[i] for i in askable])
    if setup.candidate:
        text = answering.answer(state, setup, operation, inputs, len(askable))
        for i, lines in zip(askable, answers_of(text), strict=True):
            ours[i] = lines
    for side in state.oracle_sides(setup, operation):
        side.submit(f"{setup.suite}/{operation}", inputs)
        for i, lines in zip(askable, answers_of(side.collect()[0]), strict=True):
            theirs[i][side.spec.name] = lines
    return list(zip(ours, theirs, strict=True))


def _answer(setup: Setup, operation: str, inputs: bytes) -> Lines:
    suite = suites.load(setup.suite)
    reader = Reader(inputs, setup.minecraft, registry_at(setup.registry))
    return stream.answer(suite.operation(operation).answer, reader, suite.error_kinds)
