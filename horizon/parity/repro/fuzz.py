"""Searches beyond a suite's corpus for a fixture on which the library and a live oracle differ."""

import time
from collections.abc import Callable
from itertools import count

import hypothesis
import msgspec
from hypothesis import HealthCheck, Phase
from hypothesis.configuration import set_hypothesis_home_dir
from msgspec.structs import replace

from horizon import paths
from horizon.parity.errors import UnavailableError, UsageError, WorkerError
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.model.suite import Suite
from horizon.parity.repro.checker import Answers, FixtureChecker
from horizon.parity.repro.shrink import shrink
from horizon.parity.store import cases

MAX_SECONDS = 7 * 24 * 3600
_ROUND = 100


class Findings(msgspec.Struct):
    suite: str
    compared: int = 0
    out_of_scope: int = 0
    mismatches: list[Mismatch] = []
    """One for each operation and cause, shrunk and saved."""


def fuzz(
    checker: FixtureChecker,
    suite: Suite,
    seconds: float,
    seed: int,
    progress: Callable[[str, int, int], None] = lambda _suite, _done, _total: None,
) -> Findings:
    """Every operation gets a round, and then they take turns. One seed gives one sequence."""
    if not 0 < seconds <= MAX_SECONDS:
        raise UsageError(f"--time is {seconds:g}; give seconds, from above 0 to {MAX_SECONDS:,}")
    checker.require_live(suite)
    set_hypothesis_home_dir(paths.home() / "hypothesis")
    operations = checker.operations(suite)
    if not operations:
        raise UsageError(f"the candidate supports no operation of {suite.name}")
    strategies = [checker.fixtures(f"{suite.name}/{each.name}") for each in operations]
    findings, causes, began = Findings(suite.name), set(), time.monotonic()
    for turn in count():
        fixtures = _drawn(strategies[turn % len(strategies)], f"{seed} {turn}")
        for answers in _asked(checker, fixtures):
            findings.compared += answers.in_scope
            findings.out_of_scope += not answers.in_scope
            if (found := answers.mismatch) and (found.operation, found.cause) not in causes:
                causes.add((found.operation, found.cause))
                small = shrink(checker, answers.fixture)
                file = str(small.case().save(cases.findings(suite.name)))
                findings.mismatches.append(replace(small.mismatch or found, file=file))
        if turn == 0:
            began = time.monotonic()  # starting the game is not searching
        spent = time.monotonic() - began
        progress(suite.name, int(min(spent, seconds)), int(seconds))
        if spent >= seconds and turn + 1 >= len(strategies):
            break
    if not findings.compared:
        raise UnavailableError(f"no fixture of {suite.name} was in scope; give it more --time")
    return findings


def _drawn(strategy: hypothesis.strategies.SearchStrategy[Fixture], seed: str) -> list[Fixture]:
    """Hypothesis only generates: fixtures cross to Java in batches, and `shrink` takes any."""
    drawn: list[Fixture] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=_ROUND,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @hypothesis.given(strategy)
    def keep(fixture: Fixture) -> None:
        drawn.append(fixture)

    keep()
    return drawn


def _asked(checker: FixtureChecker, fixtures: list[Fixture]) -> list[Answers]:
    """If a worker is lost, they are asked again one by one, to name the fixture that did it."""
    try:
        return checker.ask(fixtures)
    except WorkerError as error:
        for fixture in fixtures:
            try:
                checker.ask([fixture])
            except WorkerError:
                raise WorkerError(f"{error}\nThe fixture was: {fixture.text}") from error
        raise
