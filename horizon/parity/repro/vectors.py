"""The game's recorded answers as plain JSON, for projects that have a test runner of their own."""

from collections.abc import Iterator
from typing import Any

from horizon.parity.errors import UsageError
from horizon.parity.model import json_form
from horizon.parity.model.suite import Suite
from horizon.parity.run import job
from horizon.parity.run.session import Session
from horizon.parity.store.files import sha256
from horizon.parity.workers.compare import recorded_lines
from horizon.parity.workers.locate import answers_of
from horizon.parity.workers.state import WorkerState, fixtures_in

KIND = "horizon-vector"


def vectors(
    session: Session, suite: Suite, operations: list[str], *, quick: bool
) -> Iterator[dict[str, Any]]:
    """Each fixture as a request of protocol 2, with the lines that the game answered."""
    if not suite.needs_game:
        raise UsageError(f"{suite.name} always runs live, so it has no recording; name another")
    ready, state = job.prepare(session, suite, quick=quick), WorkerState()
    setup, claim = ready.setup, ready.terms.claim
    wanted = [suite.operation(name).name for name in operations]
    evidence = {"evidence": claim.evidence, "recorded_evidence": claim.recorded_evidence}
    for batch in (each for each in ready.terms.plan if each.operation in wanted or not wanted):
        inputs, recorded = state.inputs(setup, batch), ready.recorded[batch]
        recorded.require_inputs(suite.name, batch.operation, sha256(inputs))
        fixtures = fixtures_in(setup, batch.operation, inputs, batch.start)
        answers = answers_of(recorded_lines(setup, batch, recorded, inputs))
        for fixture, answer in zip(fixtures, answers, strict=True):
            heading = {"kind": KIND, "schema": 1, "id": fixture.id, **evidence}
            lines = json_form.reply(fixture.lines(answer))
            yield heading | json_form.request(fixture, setup.minecraft) | {"lines": lines}
