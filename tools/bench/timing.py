"""Clocks."""

import statistics
import time
from collections.abc import Callable
from functools import partial

ROUNDS = 21

Clock = Callable[[], float]
"""Does some work, and returns the seconds that it took."""


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def clock(work: Callable[[], object]) -> Clock:
    return partial(seconds, work)


def median(timed: Clock, rounds: int = ROUNDS) -> float:
    timed()
    return statistics.median(timed() for _ in range(rounds))


def in_turns(first: Clock, second: Clock, rounds: int = ROUNDS) -> tuple[float, float, float]:
    """Both medians, and that of second over first. Taking turns cancels a machine's drift."""
    _, *turns = [(first(), second()) for _ in range(rounds + 1)]
    firsts, seconds_ = zip(*turns, strict=True)
    ratio = statistics.median(b / a for a, b in turns)
    return statistics.median(firsts), statistics.median(seconds_), ratio


def row(title: str, turns: tuple[float, float, float], unit: float) -> tuple[str, ...]:
    """`unit` is the seconds that one of the table's units stands for."""
    return title, f"{turns[0] / unit:,.0f}", f"{turns[1] / unit:,.0f}", f"{turns[2]:.2f}"
