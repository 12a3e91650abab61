"""Puts single fixtures to the library and to an oracle."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TYPE_CHECKING

import msgspec

from horizon.blocks import Registry
from horizon.parity import suites
from horizon.parity.errors import UnavailableError, UsageError
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.fixture import Fixture, from_corpus
from horizon.parity.model.mismatch import Mismatch, judge
from horizon.parity.model.suite import Operation, Suite
from horizon.parity.run import job
from horizon.parity.run.session import Session
from horizon.parity.store import cases, parser, recording
from horizon.parity.views.mismatches import describe
from horizon.parity.workers.compare import OUT_OF_SCOPE, ask, compare, warm
from horizon.parity.workers.locate import answers_of
from horizon.parity.workers.setups import Setup
from horizon.parity.workers.state import registry_at
from horizon.versions import at_least

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_ID = re.compile(r"([\w-]+)/(\w+)/(\d{1,12}|custom)@([0-9a-f]{8})", re.ASCII)
_SPAN = re.compile(r"([\w-]+)/(\w+)/(\d{1,12})\.\.(\d{1,12})", re.ASCII)
_LONGEST_SPAN = 1 << 16


@dataclass(frozen=True)
class Answers:
    """One fixture's lines from every side, and who those sides are."""

    fixture: Fixture
    ours: str
    theirs: dict[str, str]
    """Empty if no oracle answered."""
    evidence: Evidence
    minecraft: str | None
    recorded_evidence: Evidence | None = None
    options: list[str] = field(default_factory=list)
    """Those that name the candidate, if `ours` is not the library's."""

    @property
    def in_scope(self) -> bool:
        """False if the library refuses the fixture on purpose, so that the game is not asked."""
        return not self.ours.endswith(OUT_OF_SCOPE)

    @property
    def mismatch(self) -> Mismatch | None:
        """How they differ, or None if they agree or no oracle answered."""
        found = judge(self.fixture, self.ours, self.theirs) if self.theirs else None
        return found and msgspec.structs.replace(found, options=self.options)

    def case(self) -> cases.Case:
        """The contents of a mismatch file that keeps them."""
        if not self.theirs:
            raise UnavailableError("no oracle answered this fixture; give a live one with --jar")
        return cases.of(self.fixture, self.ours, self.theirs, self)


def replay(case: cases.Case, fixture: Fixture, session: Session | None = None) -> Answers:
    """Today's library, or the session's program, against a saved answer. It needs no JVM."""
    if session and session.candidate:
        ours, options = job.ask_again(session, case, fixture), session.options
    else:
        ours, options = fixture.answer(case.version), []
    return Answers(
        fixture, ours, case.theirs, case.evidence, case.minecraft, case.recorded_evidence, options
    )


def is_id(text: str) -> bool:
    """Whether the text names a fixture of a corpus, or a span of a recording."""
    return any(each.fullmatch(text.strip().lower()) for each in (_ID, _SPAN))


@dataclass
class FixtureChecker:
    """Parses, rebuilds and compares single fixtures. It is the pytest plugin's `oracle`."""

    session: Session
    _setups: dict[str, Setup] = field(default_factory=dict, init=False)
    _left_out: dict[str, list[str]] = field(default_factory=dict, init=False)

    def registry(self, suite: Suite) -> Registry | None:
        """The registry in which a suite's fixtures name their states."""
        if self.session.candidate:
            return registry_at(self._setup(suite).registry)
        return registry_at(self.session.registries.for_suite(suite))

    def parse(self, text: str) -> list[Fixture]:
        """The fixtures in some text, one on a line."""
        return parser.parse(text, self.registry)

    def fixtures(self, operation: str) -> "SearchStrategy[Fixture]":
        """A Hypothesis strategy for an operation such as `geometry/aabb_clip`."""
        from horizon.parity.repro import strategies  # noqa: PLC0415 - Hypothesis loads slowly

        suite = suites.load(operation.partition("/")[0])
        declared = suite.operation(operation.partition("/")[2])
        self.require_live(suite)
        self._setup(suite)  # booting must not count against the first example's deadline
        return strategies.fixtures(suite, declared, self.registry(suite))

    def operations(self, suite: Suite) -> list[Operation]:
        """Those that the oracle's version has, and that the candidate, if any, supports."""
        session, available = self.session, suite.available(self.session.oracle.minecraft)
        if session.candidate and suite.name not in self._left_out:
            known = session.candidate.identify(session, suite, self._setup(suite))
            self._left_out[suite.name] = known.left_out
        return [each for each in available if each.name not in self._left_out.get(suite.name, [])]

    def require_live(self, suite: Suite) -> None:
        """Refuse a suite that only a recording could answer."""
        if self.session.evidence(suite) is Evidence.RECORDED:
            library = ", or --oracle library" if self.session.candidate else ""
            raise UnavailableError(
                f"only a live game can answer these {suite.name} fixtures; "
                f"run `horizon prepare`, or give a JAR{library}"
            )

    def ask(self, fixtures: Sequence[Fixture]) -> list[Answers]:
        """Without a live oracle, only the library answers."""
        session, oracle, answers = self.session, self.session.oracle, []
        for _, run in groupby(fixtures, lambda each: (each.suite.name, each.operation.name)):
            group = list(run)
            suite, operation = group[0].suite, group[0].operation
            if not at_least(oracle.minecraft, operation.since):
                raise UsageError(f"{operation.name} needs Minecraft {operation.since} or later")
            if operation not in self.operations(suite):
                raise UsageError(f"the candidate does not support {suite.name}/{operation.name}")
            request = (self._setup(suite), operation.name, [each.packed for each in group])
            lines = session.pool.call(ask, request, session.batch_limit)
            evidence = session.evidence(suite)
            minecraft = oracle.minecraft if suite.needs_game else None
            answers += [
                Answers(f, *both, evidence, minecraft, None, session.options)
                for f, both in zip(group, lines, strict=True)
            ]
        return answers

    def check(self, fixture: Fixture | str) -> Answers:
        """Raises an AssertionError, for a test, if the library and a live oracle differ."""
        if isinstance(fixture, str):
            fixture = parser.parse_one(fixture, self.registry)
        self.require_live(fixture.suite)
        (answers,) = self.ask([fixture])
        if mismatch := answers.mismatch:
            raise AssertionError(describe(mismatch, fixture=fixture))
        return answers

    def find(self, identity: str) -> Answers:
        """By its id, from the live oracle or else from the recording."""
        if span := _SPAN.fullmatch(identity.strip().lower()):
            return self._in_span(span[1], span[2], range(int(span[3]), int(span[4]) + 1))
        fixture = self._rebuild(identity.strip().lower())
        (answers,) = self.ask([fixture])
        return self._recorded(answers) if answers.evidence is Evidence.RECORDED else answers

    def again(self, case: cases.Case) -> Answers:
        """A saved fixture, put to the live oracle."""
        self.require_live(suites.load(case.suite))
        if case.minecraft not in (None, self.session.oracle.minecraft):
            raise UsageError(
                f"the file is of Minecraft {case.minecraft}, but the oracle is "
                f"{self.session.oracle.minecraft}; give a game of that version"
            )
        return self.ask([parser.parse_one(case.text, self.registry)])[0]

    def _setup(self, suite: Suite) -> Setup:
        if suite.name not in self._setups:
            setup = self.session.setup(suite)
            self.session.pool.call(warm, setup, self.session.boot_limit)
            self._setups[suite.name] = setup
        return self._setups[suite.name]

    def _in_span(self, name: str, operation_name: str, span: range) -> Answers:
        """The easiest fixture that differs, among those that a recording drew at these indices."""
        suite = suites.load(name)
        operation = suite.operation(operation_name)
        self.require_live(suite)
        drawn_from = registry_at(self.session.registries.shipped(suite))
        if not 0 < len(span) <= _LONGEST_SPAN or span.stop > operation.corpus(drawn_from).size:
            raise UsageError(f"the recording of {name}/{operation_name} has no such span")
        fixtures = [from_corpus(suite, operation, index, drawn_from) for index in span]
        everything = self.ask([replace(each, registry=self.registry(suite)) for each in fixtures])
        differing = [(found.difficulty, each) for each in everything if (found := each.mismatch)]
        return min(differing, key=lambda pair: pair[0])[1] if differing else everything[0]

    def _rebuild(self, identity: str) -> Fixture:
        parts = _ID.fullmatch(identity)
        if parts is None or parts[3] == "custom":
            raise UsageError(f"{identity} is in no corpus; give its mismatch file instead")
        suite, index = suites.load(parts[1]), int(parts[3])
        operation, registry = suite.operation(parts[2]), self.registry(suite)
        for each in [registry, *self._samples(suite)]:
            if index < operation.corpus(each).size:
                fixture = from_corpus(suite, operation, index, each)
                if fixture.id == identity:
                    return replace(fixture, registry=registry)
        raise UsageError(
            f"{identity} is from another registry or generator than this run's; "
            "give its mismatch file, or the oracle that found it"
        )

    def _samples(self, suite: Suite) -> list[Registry | None]:
        """An id from a recorded run can be put to a live game of the same version."""
        if not suite.needs_registry:
            return []
        path = recording.registry_path(self.session.oracle.minecraft, suite)
        return [registry_at(path)] if path.is_file() else []

    def _recorded(self, answers: Answers) -> Answers:
        """A batch's kept lines; or ours, if the whole batch has the recorded digest."""
        fixture, index = answers.fixture, answers.fixture.index or 0
        ready = job.prepare(self.session, fixture.suite)
        batch = next(
            each
            for each in ready.terms.plan
            if each.operation == fixture.operation.name and 0 <= index - each.start < each.count
        )
        task = ready.task(batch)
        of_library = replace(task, setup=replace(task.setup, candidate=None))
        result = self.session.pool.call(compare, of_library, self.session.batch_limit)
        if (text := ready.recorded[batch].text(fixture.suite.name)) is not None:
            theirs = {"recording": answers_of(text)[index - batch.start]}
        elif result.matches:
            theirs = {"recording": fixture.answer(ready.setup.minecraft)}
        else:
            theirs = {}
        behind = ready.terms.claim.recorded_evidence
        return replace(answers, theirs=theirs, recorded_evidence=behind)
