"""Gets a batch's lines from a stage's candidate. It runs in a worker."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from horizon.parity import suites
from horizon.parity.game.jvm.stage import OtherBuild, Program, Stage
from horizon.parity.model.fixture import Fixture
from horizon.parity.store import sources
from horizon.parity.stream import batch as stream
from horizon.parity.workers.host import Host, registry_at
from horizon.parity.workers.process import CandidateError, Process

if TYPE_CHECKING:
    from horizon.parity.game.jvm.bridge import Side

_MOST_RETRIED = 5000
_running: dict[tuple[Program, str, Path | None], Process] = {}


def process_for(stage: Stage) -> Process:
    """One runs at a time. It is started again for another version or registry."""
    assert isinstance(stage.candidate, Program)
    key = (stage.candidate, stage.minecraft, stage.registry)
    if key not in _running:
        _stop()
        _running[key] = Process(*key)
    return _running[key]


def _stop() -> None:
    while _running:
        _running.popitem()[1].close()


def side_for(host: Host, stage: Stage) -> "Side":
    other = stage.candidate
    assert isinstance(other, OtherBuild)
    assert stage.jvm
    (side,) = host.sides(stage.jvm, [other.side])
    side.install(stage.suite, other.adapter, f"{sources.adapter_package(stage.suite)}.SuiteAdapter")
    _renumber(side, other.renumbering)
    return side


@cache
def _renumber(side: "Side", table: Path | None) -> None:
    if table:
        side.begin(side.spec.class_path[0], "horizon.bridge.Renumbering", table.read_text())
        side.finish()


def answer(host: Host, stage: Stage, operation: str, inputs: bytes, count: int) -> bytes:
    name = f"{stage.suite}/{operation}"
    if isinstance(stage.candidate, OtherBuild):
        side = side_for(host, stage)
        side.submit(name, inputs)
        return bytes(side.collect()[0])
    process = process_for(stage)
    try:
        return process.answer(name, inputs, count) if count else b""
    except CandidateError as error:
        raise _blamed(error, stage, operation, stream.split(inputs)[error.answered :]) from None


def _blamed(
    error: CandidateError, stage: Stage, operation: str, rest: list[bytes]
) -> CandidateError:
    """Its last answers may have been lost in a buffer, so the rest are put to it one by one."""
    _stop()
    label, culprit = "The first fixture without an answer", rest[0]
    for packed in rest[:_MOST_RETRIED]:
        try:
            process_for(stage).answer(f"{stage.suite}/{operation}", stream.join([packed]), 1)
        except CandidateError:
            label, culprit = "The fixture", packed
            break
    _stop()
    suite = suites.load(stage.suite)
    fixture = Fixture(suite, suite.operation(operation), culprit, registry_at(stage.registry))
    return CandidateError(f"{error}\n{label}: {fixture.text}")
