"""Reduces a fixture to a simpler one that differs in the same way. Simpler means shorter text."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

import msgspec

from horizon.blocks import Registry
from horizon.errors import HorizonError
from horizon.parity.errors import UsageError
from horizon.parity.game.oracles import Oracle
from horizon.parity.model import arguments
from horizon.parity.model.arguments import Choice, Integer, ListOf, Named, Real, Record, Type, Value
from horizon.parity.model.differences import first_difference
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import Finding, Mismatch
from horizon.parity.repro.checker import Answers, FixtureChecker
from horizon.parity.run.session import Session
from horizon.parity.store import cases
from horizon.parity.views.mismatches import rival_lines

MAX_QUESTIONS = 200_000
_FEWEST_AT_ONCE, _MOST_AT_ONCE = 8, 64
_GROUPS_SHRUNK = 50
_QUESTIONS_A_GROUP = 3000
_PLAIN_NAMES = ("minecraft:air", "minecraft:stone", "minecraft:empty")


def shrink(checker: FixtureChecker, fixture: Fixture, questions: int = MAX_QUESTIONS) -> Answers:
    """It stops when no single step is left, or when that many fixtures have been tried."""
    checker.require_live(fixture.suite)
    (best,) = checker.ask([fixture])
    if (mismatch := best.mismatch) is None:
        raise UsageError(
            "this fixture matches the live oracle, or the library refuses it on purpose; "
            "there is nothing to shrink"
        )
    symptom, tried = _symptom(mismatch), {fixture.packed}
    steps, at_once = _steps(fixture, tried), _FEWEST_AT_ONCE
    while len(tried) < questions and (some := list(islice(steps, at_once))):
        alike = [
            each
            for each in checker.ask(some)
            if (found := each.mismatch) and _symptom(found) == symptom
        ]
        tried.update(each.packed for each in some)
        if alike:
            best = min(alike, key=lambda each: _weight(each.fixture))
            steps = _steps(best.fixture, tried)
        at_once = _FEWEST_AT_ONCE if alike else min(2 * at_once, _MOST_AT_ONCE)
    return best


def with_shrunk_examples(session: Session, mismatches: list[Mismatch]) -> list[Mismatch]:
    """A candidate's groups, each with a smaller example. With no game, the library judges steps."""
    if not session.oracle.builds:
        session = replace(session, oracle=Oracle(Evidence.LIBRARY, session.oracle.minecraft))
    checker, shrunk = FixtureChecker(session), list(mismatches)
    any_known = any(each.is_known for each in mismatches)
    worst = sorted(range(len(shrunk)), key=lambda at: shrunk[at].rank)
    for at in worst[:_GROUPS_SHRUNK]:
        # Shrinking a new mismatch might turn it into one that the baseline knows.
        if (group := shrunk[at]).finding is Finding.LIBRARY and group.is_known == any_known:
            with suppress(HorizonError):  # if the candidate breaks on a step, the example stays
                small = shrink(checker, checker.parse(group.text)[0], _QUESTIONS_A_GROUP)
                file, fixture = small.case().save(cases.folder(group.suite)), small.fixture
                example: dict[str, object] = {"id": fixture.id, "index": None, "text": fixture.text}
                example |= {"packed": fixture.packed, "ours": small.ours, "theirs": small.theirs}
                shrunk[at] = msgspec.structs.replace(group, file=str(file), **example)
    return shrunk


def _symptom(mismatch: Mismatch) -> object:
    """What must stay the same, so that shrinking does not wander to another bug."""
    found = first_difference(*rival_lines(mismatch))
    labels = found and [line and line.label for line in (found.left, found.right)]
    return mismatch.finding, mismatch.cause, mismatch.size if mismatch.options else None, labels


def _weight(fixture: Fixture) -> tuple[int, int, str]:
    text = fixture.text
    return len(fixture.packed), len(text), text


def _steps(fixture: Fixture, tried: set[bytes]) -> Iterator[Fixture]:
    weight, kind = _weight(fixture), fixture.operation.arguments
    bold = _cut_short(kind, fixture.values)
    for values in chain(bold, _simpler(kind, fixture.values, fixture.registry)):
        step = fixture.with_values(values)
        if step.packed not in tried and _weight(step) < weight:
            yield step


def _cut_short(kind: Record, value: Value) -> Iterator[Value]:
    """A last list, such as a run's steps, with an end cut off. A short run is soon answered."""
    if kind.fields and isinstance(list(kind.fields.values())[-1], ListOf):
        *before, items = value
        for kept in range(1, len(items)):
            yield from ((*before, items[:kept]), (*before, items[-kept:]))


def _simpler(kind: Type, value: Value, registry: Registry | None) -> Iterator[Value]:
    """Values one step away, the boldest first."""
    match kind:
        case Real():
            yield from _rounder(kind, value)
        case Integer():
            nearer = (0, 1, kind.low, abs(value), int(value / 16), int(value / 2), value - 1)
            yield from (each for each in nearer if kind.low <= each <= kind.high)
        case Choice():
            yield from kind.words
        case Named():
            yield from (each for each in kind.every(registry)[:2] if each.name in _PLAIN_NAMES)
            if hasattr(value, "block"):
                yield value.block.default
        case Record():
            yield from _moved_to_the_origin(kind, value)
            for i, each in enumerate(kind.fields.values()):
                for inner in _simpler(each, value[i], registry):
                    yield (*value[:i], inner, *value[i + 1 :])
        case ListOf():
            yield from ([], value[: len(value) // 2], value[len(value) // 2 :])
            yield from (value[:i] + value[i + 1 :] for i in range(len(value)))
            for i, item in enumerate(value):
                for inner in _simpler(kind.item, item, registry):
                    yield [*value[:i], inner, *value[i + 1 :]]
        case _:
            yield from ((word, ()) for word, case in kind.cases.items() if not case.fields)
            yield from (inner for each, inner in arguments.walk(kind, value) if each is kind)
            word, fields = value
            yield from ((word, each) for each in _simpler(kind.cases[word], fields, registry))


def _moved_to_the_origin(kind: Record, value: Value) -> Iterator[Value]:
    """A vector, box or position made zero at once."""
    if set(kind.fields.values()) <= {arguments.DOUBLE, arguments.FINITE, arguments.INT}:
        yield tuple(type(each)(0) for each in value)


def _rounder(kind: Real, value: float) -> Iterator[float]:
    options = [0.0, 1.0, 0.5, abs(value)]
    if math.isfinite(value):
        options += [float(math.trunc(value)), math.fmod(value, 1.0)]
        options += [float(f"{value:.{digits}g}") for digits in (1, 2, 3, 5, 8, 12)]
    if kind.code == arguments.FLOAT.code:
        options = [arguments.narrow(each) for each in options]
    return (each for each in options if math.isfinite(each))
