"""Puts one batch to the library and to every side, and compares the bytes. It runs in a worker."""

import gc
from dataclasses import dataclass

from horizon.parity import suites
from horizon.parity.errors import UnavailableError, UsageError
from horizon.parity.model import partial
from horizon.parity.model.results import BatchResult
from horizon.parity.model.suite import Batch
from horizon.parity.store import checkpoint, sources
from horizon.parity.store.files import sha256
from horizon.parity.store.recording import RecordedBatch
from horizon.parity.store.scores import Failures
from horizon.parity.stream import batch as stream
from horizon.parity.stream.lines import END, Lines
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
    known: Failures | None = None
    """The fixtures that a baseline has as failing."""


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
        compared = _compared_part(setup, batch, ours)
        count, outcomes = compared.count(b"\n"), dict[str, int]()
    else:
        lines = _answer(setup, batch.operation, inputs)
        ours = compared = lines.text.getvalue()
        count, outcomes = lines.count, lines.outcomes
    inputs_sha256, output_sha256 = sha256(inputs), sha256(compared)
    if sides and state.waiting and isinstance(upcoming := state.waiting[0], Task):
        state.make_early(upcoming.setup, upcoming.batch)  # while the sides are still answering

    theirs: Texts = {}
    digests: list[str] = []
    for side in sides:
        theirs[side.spec.name], digest = side.collect()
        digests.append(digest)
    if setup.library_is_oracle:
        theirs["library"] = _answer(setup, batch.operation, inputs).text.getvalue()
    recorded = task.recorded
    if recorded:
        recorded.require_inputs(setup.suite, batch.operation, inputs_sha256)
    if recorded and setup.candidate:
        theirs["recording"] = recorded_lines(setup, batch, recorded, inputs)
    elif recorded:
        digests.append(recorded.answers_sha256)
        theirs |= {"recording": text} if (text := recorded.text(setup.suite)) else {}
    if setup.candidate:
        digests = [sha256(_compared_part(setup, batch, bytes(each))) for each in theirs.values()]
    sources.require_running(task.sources)
    if not digests:
        raise UnavailableError("there is no oracle to compare with")

    result = BatchResult(batch, inputs_sha256, output_sha256, digests, count, outcomes)
    # `startswith` takes a buffer as it is, and is thirty times faster than `==` on one.
    same = (len(each) == len(ours) and ours.startswith(each) for each in theirs.values())
    if result.matches and (setup.candidate or all(same)):
        return result, theirs
    if recorded and not theirs:
        return locate.in_spans(setup, result, inputs, recorded.differing_spans(ours)), theirs
    return locate.in_lines(setup, result, inputs, ours, theirs, _known(task, inputs_sha256)), theirs


def recorded_lines(setup: Setup, batch: Batch, recorded: RecordedBatch, inputs: bytes) -> bytes:
    """The game's lines. Where only their digest was kept, the library's do, if they have it."""
    text = recorded.text(setup.suite) or _answer(setup, batch.operation, inputs).text.getvalue()
    if sha256(text) != recorded.answers_sha256:
        raise UnavailableError(
            f"the game's lines for {setup.suite}/{batch.operation} are not known, as the library "
            f"does not match their recorded digest; run `horizon parity {setup.suite}`"
        )
    return text


def _compared_part(setup: Setup, batch: Batch, text: bytes) -> bytes:
    """A batch's lines without the parts that the candidate leaves out."""
    if not (left_out := answering.left_out(setup, batch.operation)):
        return text
    declared = suites.load(setup.suite).operation(batch.operation).lines
    kept = (partial.compared_text(declared, each, left_out) for each in answers_of(text))
    return b"".join(each.encode() + END for each in kept)


def _known(task: Task, inputs_sha256: str) -> int:
    if task.known is None:
        return 0
    if task.known.inputs_sha256 != inputs_sha256:
        raise UsageError(
            f"the baseline has other fixtures of {task.batch.operation} than this run; "
            "use the oracle that it was written with, or write it again with --write-baseline"
        )
    return task.known.bits(task.batch.count)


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
    return result if sha256(_compared_part(setup, batch, lines)) == result.output_sha256 else None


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
    for i in askable if setup.library_is_oracle else ():
        theirs[i]["library"] = ours[i]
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
