"""Clocks."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

ROUNDS = 15

Clock = Callable[[], float]
"""Does some work, and returns the seconds that it took."""


class Turns(NamedTuple):
    """The median seconds of two clocks, and the median of the second over the first."""

    first: float
    second: float
    ratio: float


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def clock(work: Callable[[], object]) -> Clock:
    return partial(seconds, work)


def median(timed: Clock, rounds: int = ROUNDS) -> float:
    timed()
    return statistics.median(timed() for _ in range(rounds))


def in_turns(first: Clock, second: Clock, rounds: int = ROUNDS) -> Turns:
    """Taking turns cancels a machine's drift."""
    _, *turns = [(first(), second()) for _ in range(rounds + 1)]
    firsts, seconds_ = zip(*turns, strict=True)
    ratio = statistics.median(b / a for a, b in turns)
    return Turns(statistics.median(firsts), statistics.median(seconds_), ratio)


def row(title: str, turns: Turns, unit: float) -> tuple[str, ...]:
    """`unit` is the seconds that one of the table's units stands for."""
    return title, f"{turns.first / unit:,.0f}", f"{turns.second / unit:,.0f}", f"{turns.ratio:.2f}"
