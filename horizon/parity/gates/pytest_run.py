"""Runs batches as pytest items. Results travel in test reports, so workers need share no files."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import pytest

from horizon.errors import HorizonError
from horizon.parity import suites
from horizon.parity.errors import MISMATCH
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.model.results import BatchResult
from horizon.parity.model.suite import Batch
from horizon.parity.run import job
from horizon.parity.run.session import Session
from horizon.parity.store import cases, report, standing
from horizon.parity.store.files import sha256
from horizon.parity.store.outcome import Outcome
from horizon.parity.store.terms import Terms
from horizon.parity.views.mismatches import describe
from horizon.parity.views.text import harmless, near
from horizon.parity.workers.compare import compare, warm

_LISTINGS = ("collectonly", "showfixtures", "show_fixtures_per_test", "setuponly", "cacheshow")


class Message(msgspec.Struct):
    """From an item to the process that writes the report."""

    suite: str
    terms_sha256: str
    terms: Terms | None = None
    """Sent with a worker's first item of each suite."""
    result: BatchResult | None = None
    """None from the item that replays the regression fixtures."""
    files: list[cases.Case] = []


class BatchItem(pytest.Item):
    """One batch as a test; or, with no batch, the suite's regression fixtures."""

    def __init__(self, *, run: "Run", ready: job.Job, batch: Batch | None, **node: Any) -> None:
        super().__init__(**node)
        self.run, self.ready, self.batch = run, ready, batch
        self.message: Message | None = None

    def runtest(self) -> None:
        try:
            mismatches = self._compare()
        except HorizonError as error:
            raise pytest.fail.Exception(harmless(str(error)), pytrace=False) from None
        if mismatches:
            pytest.fail("\n".join(map(describe, mismatches)), pytrace=False)

    def _compare(self) -> list[Mismatch]:
        session, ready, name = self.run.session, self.ready, self.ready.suite.name
        message = Message(name, sha256(msgspec.json.encode(ready.terms)))
        if name not in self.run.introduced:
            session.pool.call(warm, ready.setup, session.boot_limit)
            message.terms = ready.terms
        if self.batch is None:
            mismatches = ready.replay_regressions()
        else:
            message.result = session.pool.call(compare, ready.task(self.batch), session.batch_limit)
            mismatches = message.result.mismatches
            message.files = [ready.case(each) for each in mismatches if each.theirs]
        self.message = message
        self.run.introduced.add(name)
        return mismatches

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, self.nodeid


@dataclass
class _Collected:
    """One suite's messages."""

    terms: dict[str, Terms] = field(default_factory=dict)
    results: dict[Batch, BatchResult] = field(default_factory=dict)
    files: dict[str, cases.Case] = field(default_factory=dict)
    replayed: bool = False
    has_failure: bool = False

    def conclude(self, suite: str) -> Outcome:
        if not self.results:
            return Outcome(suite=suite, status=MISMATCH, problems=["none of its batches finished"])
        first, *others = self.terms.values()
        if others:
            differences = ", ".join(first.differences(others[0])[:8])
            return Outcome(
                suite=suite, status=MISMATCH, problems=[f"workers differ in {differences}"]
            )
        whole = self.replayed and self.results.keys() == set(first.plan)
        outcome = first.conclude(list(self.results.values()), [], whole=whole)
        outcome.mismatches = cases.with_files(outcome.mismatches, self.files)
        if self.has_failure:
            outcome.fail("an item failed, so there is no report")
        elif not whole:
            outcome.problems.append("not every item ran, so there is no report")
        return outcome


class Run:
    """The hooks of a run with `--horizon-suite`, in the controller and in each worker."""

    def __init__(self, config: pytest.Config, open_session: Callable[[], Session]) -> None:
        self.config, self._open_session = config, open_session
        self.introduced: set[str] = set()
        self._cleanup = ExitStack()
        self._outcomes: list[Outcome] = []
        only_lists = any(getattr(config.option, name, False) for name in _LISTINGS)
        self._controls = not hasattr(config, "workerinput") and not only_lists
        self._kind = standing.RunKind(quick=config.getoption("horizon_quick"))
        config.add_cleanup(self._cleanup.close)
        try:
            self._suites = suites.select(config.getoption("horizon_suite"))
        except HorizonError as error:
            raise pytest.UsageError(str(error)) from error
        self._collected = {suite.name: _Collected() for suite in self._suites}

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        """Only now is it sure that tests will run: `--help` gets as far as the constructor."""
        try:
            if self._controls:
                self._cleanup.enter_context(standing.locked())
                for suite in self._suites:
                    standing.begin(suite.name, self._kind)
        except HorizonError as error:
            raise pytest.UsageError(str(error)) from error

    @cached_property
    def session(self) -> Session:
        return self._cleanup.enter_context(self._open_session())

    def pytest_ignore_collect(self) -> bool | None:
        """The project's own tests run too only if they are named."""
        return None if self.config.args_source is pytest.Config.ArgsSource.ARGS else True

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Any:
        found = yield
        if isinstance(collector, pytest.Session):
            found.result += [
                _SuiteCollector.from_parent(
                    collector, name=each.name, nodeid=f"horizon/{each.name}", run=self
                )
                for each in self._suites
            ]
        return found

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Any:
        made = yield
        if made.when == "call" and isinstance(item, BatchItem) and item.message:
            made.horizon, item.message = msgspec.json.encode(item.message).decode(), None
        return made

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        suite = report.nodeid.partition("::")[0].removeprefix("horizon/")
        if report.failed and suite in self._collected:
            self._collected[suite].has_failure = True
        if self._controls and hasattr(report, "horizon"):
            message = msgspec.json.decode(report.horizon, type=Message)
            collected = self._collected[message.suite]
            if message.terms:
                collected.terms[message.terms_sha256] = message.terms
            if message.result:
                collected.results[message.result.batch] = message.result
            else:
                collected.replayed = report.passed
            collected.files.update({case.id: case for case in message.files})

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """A suite whose items all passed may still fail, and JUnit's file must then say so."""
        for name, collected in self._collected.items() if self._controls else ():
            try:
                outcome = collected.conclude(name)
            except HorizonError as error:
                outcome = Outcome.of_error(name, error)
            standing.end(outcome, self._kind)
            self._outcomes.append(outcome)
            if outcome.status and not session.exitstatus:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
            if outcome.status and not (outcome.mismatches or collected.has_failure):
                node, why = f"horizon/{name}::conclusion", harmless("\n".join(outcome.problems))
                failure = pytest.TestReport(node, (node, None, node), {}, "failed", why, "call")
                self.config.hook.pytest_runtest_logreport(report=failure)

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        terminalreporter.section("horizon")
        for each in self._outcomes:
            lines = [*map(describe, each.mismatches), *map(harmless, each.problems)]
            if each.report:
                evidence = report.describe_evidence(each.report)
                lines.append(f"{each.fixtures:,} fixtures match ({evidence}); {near(each.written)}")
            for line in lines:
                terminalreporter.line(f"{each.suite}: {line}")


class _SuiteCollector(pytest.Collector):
    def __init__(self, *, run: Run, **node: Any) -> None:
        super().__init__(**node)
        self.run = run

    def collect(self) -> Iterator[BatchItem]:
        try:
            quick = self.config.getoption("horizon_quick")
            ready = job.prepare(self.run.session, suites.load(self.name), quick=quick)
        except HorizonError as error:
            raise self.CollectError(harmless(str(error))) from error
        for batch in [*ready.terms.plan, None]:
            name = f"{batch.operation}[{batch.start}]" if batch else "regressions"
            yield BatchItem.from_parent(self, name=name, run=self.run, ready=ready, batch=batch)
