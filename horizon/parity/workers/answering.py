"""Gets a batch's lines from a setup's candidate. It runs in a worker."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from horizon.parity import suites
from horizon.parity.model.fixture import Fixture
from horizon.parity.stream import batch as stream
from horizon.parity.workers.process import CandidateError, Process
from horizon.parity.workers.setups import OtherBuild, Program, Setup
from horizon.parity.workers.state import WorkerState, registry_at

if TYPE_CHECKING:
    from horizon.parity.game.jvm.bridge import Side

_MOST_RETRIED = 5000
_running: dict[tuple[Program, str, Path | None], Process] = {}


def process_for(setup: Setup) -> Process:
    """One runs at a time. It is started again for another version or registry."""
    assert isinstance(setup.candidate, Program)
    key = (setup.candidate, setup.minecraft, setup.registry)
    if key not in _running:
        _stop()
        _running[key] = Process(*key)
    return _running[key]


def _stop() -> None:
    while _running:
        _running.popitem()[1].close()


def side_for(state: WorkerState, setup: Setup) -> "Side":
    """The side on which a candidate build runs."""
    assert isinstance(setup.candidate, OtherBuild)
    (side,) = state.adapted(setup, [setup.candidate.adapter])
    _renumber(side, setup.candidate.renumbering)
    return side


@cache
def _renumber(side: "Side", table: Path | None) -> None:
    if table:
        side.begin(side.spec.class_path[0], "horizon.bridge.Renumbering", table.read_text())
        side.finish()


def answer(state: WorkerState, setup: Setup, operation: str, inputs: bytes, count: int) -> bytes:
    """The candidate's lines for a batch."""
    name = f"{setup.suite}/{operation}"
    if isinstance(setup.candidate, OtherBuild):
        side = side_for(state, setup)
        side.submit(name, inputs)
        return bytes(side.collect()[0])
    process = process_for(setup)
    try:
        return process.answer(name, inputs, count) if count else b""
    except CandidateError as error:
        raise _blamed(error, setup, operation, stream.split(inputs)[error.answered :]) from None


def _blamed(
    error: CandidateError, setup: Setup, operation: str, rest: list[bytes]
) -> CandidateError:
    """Its last answers may have been lost in a buffer, so the rest are put to it one by one."""
    _stop()
    label, culprit = "The first fixture without an answer", rest[0]
    for packed in rest[:_MOST_RETRIED]:
        try:
            process_for(setup).answer(f"{setup.suite}/{operation}", stream.join([packed]), 1)
        except CandidateError:
            label, culprit = "The fixture", packed
            break
    _stop()
    suite = suites.load(setup.suite)
    fixture = Fixture(suite, suite.operation(operation), culprit, registry_at(setup.registry))
    return CandidateError(f"{error}\n{label}: {fixture.text}")
