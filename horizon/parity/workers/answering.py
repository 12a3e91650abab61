"""Gets a batch's lines from a setup's candidate. It runs in a worker."""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from horizon.candidate import Engine
from horizon.parity.model import json_form
from horizon.parity.model.fixture import Fixture
from horizon.parity.stream import batch as stream
from horizon.parity.stream.lines import END
from horizon.parity.workers.process import CandidateError, Greeting, Process
from horizon.parity.workers.setups import OtherBuild, Program, Setup
from horizon.parity.workers.state import WorkerState, fixtures_in

if TYPE_CHECKING:
    from horizon.parity.game.jvm.bridge import Side

_MOST_RETRIED = 5000


class _InProcess:
    """A Python engine that is called directly, with the same messages as a process would get."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self.greeting = engine, Greeting.parse(engine.greeting().encode())

    def replies(self, requests: list[bytes]) -> list[bytes]:
        return [self._engine.reply(each.decode()).encode() for each in requests]


_running: dict[tuple[Program, str, Path | None], Process] = {}


def process_for(setup: Setup) -> Process | _InProcess:
    """One runs at a time. It is started again for another version or registry."""
    assert isinstance(setup.candidate, Program)
    if setup.candidate.engine:
        return _InProcess(setup.candidate.engine)
    key = (setup.candidate, setup.minecraft, setup.registry)
    if key not in _running:
        _stop()
        _running[key] = Process(*key)
    return _running[key]


def _stop() -> None:
    while _running:
        _running.popitem()[1].close()


def left_out(setup: Setup, operation: str) -> list[str]:
    """The parts of an operation's answer that the candidate leaves out."""
    if not isinstance(setup.candidate, Program):
        return []
    return process_for(setup).greeting.operations.get(f"{setup.suite}/{operation}", [])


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
    process_for(setup)  # one that cannot start has no fixture to blame
    try:
        return _from_program(setup, operation, inputs, count) if count else b""
    except CandidateError as error:
        unanswered = fixtures_in(setup, operation, inputs)[error.answered :]
        raise _blamed(error, setup, unanswered) from None


def _from_program(setup: Setup, operation: str, inputs: bytes, count: int) -> bytes:
    process = process_for(setup)
    if isinstance(process, Process) and process.greeting.protocol == 1:
        return process.answer(f"{setup.suite}/{operation}", inputs, count)
    fixtures = fixtures_in(setup, operation, inputs)
    requests = [json.dumps(json_form.request(each, setup.minecraft)).encode() for each in fixtures]
    texts, parts = list[bytes](), left_out(setup, operation)
    for reply in process.replies(requests):
        try:
            text = json_form.answer_text(fixtures[0].operation.lines, json.loads(reply), parts)
        except (ValueError, RecursionError) as cause:
            shown = reply[:200].decode(errors="replace")
            error = CandidateError(f"the candidate replied {shown!r}, but {cause}")
            error.answered = len(texts)
            raise error from cause
        texts.append(text.encode(errors="replace") + END)
    return b"".join(texts)


def _blamed(error: CandidateError, setup: Setup, rest: list[Fixture]) -> CandidateError:
    """Its last answers may have been lost in a buffer, so the rest are put to it one by one."""
    _stop()
    label, culprit = "The first fixture without an answer", rest[0]
    for fixture in rest[:_MOST_RETRIED]:
        try:
            _from_program(setup, fixture.operation.name, stream.join([fixture.packed]), 1)
        except CandidateError:
            label, culprit = "The fixture", fixture
            break
    _stop()
    return CandidateError(f"{error}\n{label}: {culprit.text}")
