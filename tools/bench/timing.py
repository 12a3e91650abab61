"""Clocks."""

import statistics
import time
from collections.abc import Callable

ROUNDS = 7


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def median_seconds(work: Callable[[], object], rounds: int = ROUNDS) -> float:
    work()
    return statistics.median(seconds(work) for _ in range(rounds))
