"""Clocks and tables."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence

ROUNDS = 7


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def median_seconds(work: Callable[[], object], rounds: int = ROUNDS) -> float:
    work()
    return statistics.median(seconds(work) for _ in range(rounds))


def table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, ready for the manual."""
    print(f"\n### {title}\n\n| {' | '.join(headings)} |\n|---|{'--:|' * (len(headings) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
