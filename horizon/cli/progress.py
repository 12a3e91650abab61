"""A progress bar on a terminal, and an occasional plain line anywhere else."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, TextColumn

from horizon.cli.terminal import console, say

_SECONDS_BETWEEN_LINES = 5.0


class _Meter:
    """Describes how far one task is, at the rate since it was first seen."""

    def __init__(self, name: str, done: int) -> None:
        self.name, self._first, self._began = name, done, time.monotonic()
        self.printed = self._began

    def describe(self, done: int, total: int, unit: str) -> str:
        text = f"{done:,} of {total:,} {unit}"
        if done <= self._first:
            return text
        rate = (done - self._first) / max(time.monotonic() - self._began, 1e-9)
        return f"{text}, {rate:,.0f}/s, {(total - done) / rate:.0f} s left"


@contextmanager
def showing(unit: str) -> Iterator[Callable[[str, int, int], None]]:
    """Yields a function that takes a task's name, the units done, and their total."""
    output = console(errors=True)
    columns = (TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[note]}"))
    bar = Progress(*columns, console=output, transient=True)
    task = bar.add_task("", visible=False, note="")
    meter = _Meter("", 0)

    def update(name: str, done: int, total: int) -> None:
        nonlocal meter
        if name != meter.name:
            meter = _Meter(name, done)
        note = meter.describe(done, total, unit)
        if output.is_terminal:
            bar.start()  # only now, so that it cannot overwrite a prompt
            shown = done < total
            bar.update(
                task, description=name, completed=done, total=total, note=note, visible=shown
            )
        elif done == total or time.monotonic() - meter.printed > _SECONDS_BETWEEN_LINES:
            meter.printed = time.monotonic()
            say(f"{name}: {note}")

    try:
        yield update
    finally:
        if output.is_terminal:
            bar.stop()
