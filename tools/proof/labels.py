"""Checks the labels of equivalent.toml, by fuzzing each mutant against the unchanged library."""

import argparse
import math
import random
import sys
import time
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from horizon.parity.model import arguments
from horizon.parity.model.arguments import (
    Choice,
    Integer,
    ListOf,
    Real,
    Record,
    Type,
    Value,
    Variant,
)
from horizon.parity.model.fixture import Fixture
from horizon.parity.stream.batch import join, split
from tools.proof import mutants
from tools.proof.corpus import Corpus, in_turn
from tools.proof.mutants import Mutant, planted
from tools.proof.reach import Reach
from tools.proof.replay import Piece, first_failure

LIST = Path(__file__).with_name("equivalent.toml")
_OPERATIONS = 3
_PIECE = 8
_STEPS = (6e-8, 1e-7, 1.2e-7, 1e-5, 0.0625, 0.2, 0.5, 1.0)


def listed() -> list[str]:
    """List the mutants that are labelled as equivalent."""
    groups = tomllib.loads(LIST.read_text(encoding="utf-8"))["equivalent"]
    return [name for group in groups for name in group["mutants"]]


class _Disturber:
    """This changes a few values of a fixture, to reach what its generator never draws."""

    def __init__(self, rng: random.Random, fixture: Fixture) -> None:
        parts = list(arguments.walk(fixture.operation.arguments, fixture.values))
        self.rng = rng
        self.odds = rng.choice((0, 1, 2, 4, 8)) / len(parts)
        self.numbers = [v for kind, v in parts if isinstance(kind, Real) and math.isfinite(v)]

    def value(self, kind: Type, value: Value) -> Value:
        match kind:
            case Record():
                return tuple(map(self.value, kind.fields.values(), value))
            case ListOf():
                return [self.value(kind.item, each) for each in value]
            case Variant():
                return value[0], self.value(kind.cases[value[0]], value[1])
            case Real() if self.rng.random() < self.odds and abs(value) < 1e15:
                return self._near(value)
            case Integer() if self.rng.random() < self.odds:
                return min(max(value + self.rng.choice((-1, 1)), kind.low), kind.high)
            case Choice() if self.rng.random() < self.odds:
                return self.rng.choice(kind.words)
        return value

    def _near(self, value: float) -> float:
        """Step aside from the number, from its nearest eighth, or from another in the fixture."""
        rng = self.rng
        others = [each for each in self.numbers if abs(each - value) < 4.0]
        base = rng.choice((value, round(value * 8) / 8, rng.choice(others)))
        sign = rng.choice((-1, 1))
        beside = math.nextafter(base, sign * math.inf)
        return rng.choice((base, beside, base + sign * rng.choice(_STEPS), base + sign * 6e-8))


def _fixtures(corpus: Corpus, seed: int) -> Iterator[bytes]:
    rng = random.Random(f"{seed} {corpus.subject}")
    while True:
        (packed,) = split(corpus.drawn(rng.randrange(corpus.size), 1, rng.getrandbits(32)))
        fixture = Fixture(corpus.suite, corpus.operation, packed, corpus.registry)
        values = _Disturber(rng, fixture).value(corpus.operation.arguments, fixture.values)
        yield fixture.with_values(values).packed


@cache
def _fuzzed(corpus: Corpus, seed: int, seconds: float) -> list[Piece]:
    """Draw and answer new fixtures for that many seconds of CPU."""
    fixtures, pieces, end = _fixtures(corpus, seed), [], time.process_time() + seconds
    while time.process_time() < end:
        pieces.append(corpus.subject.as_it_stands(join([next(fixtures) for _ in range(_PIECE)])))
    return pieces


def _check(mutant: Mutant, reach: Reach, seed: int, seconds: float) -> tuple[bool, str]:
    """Say whether the label holds, and on what evidence."""
    corpora = {each.subject: each for each in reach.likeliest(mutant, _OPERATIONS)}
    pieces = in_turn(_fuzzed(each, seed, seconds) for each in corpora.values())
    at = first_failure(pieces, planted([mutant]))
    if at is None:
        return True, f"{len(pieces) * _PIECE:,} fixtures of {', '.join(map(str, corpora))}"
    corpus, packed = corpora[pieces[at].subject], split(pieces[at].fixtures)
    alone = [corpus.subject.as_it_stands(join([each])) for each in packed]
    place = first_failure(alone, planted([mutant]))
    if place is None:
        return False, f"a fixture of {corpus.subject} differs, but only after earlier ones"
    return False, Fixture(corpus.suite, corpus.operation, packed[place], corpus.registry).text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", help="mutants as `make mutate` prints them; or else all"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--seconds", type=float, default=1.0, help="CPU for making each operation's fixtures"
    )
    given = parser.parse_args()
    if not given.seconds > 0:
        parser.error("--seconds must be above 0")
    reach, wrong = Reach(), 0
    for name in given.names or listed():
        checks = [_check(each, reach, given.seed, given.seconds) for each in mutants.named(name)]
        for holds, evidence in checks or [(False, "the code has no such mutant")]:
            print(f"{'holds' if holds else 'WRONG'} {name}\n      {evidence}", flush=True)
            wrong += not holds
    if wrong:
        sys.exit(
            f"Wrong labels: {wrong}. Take them out of {LIST.name}, and strengthen a generator."
        )


if __name__ == "__main__":
    main()
