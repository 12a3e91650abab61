"""Runs one fixture in the interpreted library, and stops in the function that was named."""

import inspect
import pdb
import pkgutil
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

from horizon.parity.model.fixture import Fixture
from horizon.parity.stream import batch
from horizon.parity.stream.reader import Reader


def debug(fixture: Fixture, minecraft: str, names: list[str], differing_line: int) -> None:
    """Stop in the first of these functions or classes that the fixture reaches.

    If it is called while the differing line is worked out, as in one step of a walk, that is the
    call. If none is reached, it stops in the suite's own function.
    """
    calls: list[tuple[CodeType, int]] = []
    _run(fixture, minecraft, lambda frame, written: calls.append((frame.f_code, written)))
    targets = [*(set(_code_of(name)) for name in names), {fixture.operation.function.__code__}]
    reached = next(filter(None, ([call for call in calls if call[0] in each] for each in targets)))
    stop = next((call for call in reached if 0 <= call[1] - differing_line <= 1), reached[0])

    def watch(frame: FrameType, written: int) -> Any:
        if (frame.f_code, written) != stop:
            return None
        debugger = pdb.Pdb()
        debugger.set_trace(frame)
        return debugger.trace_dispatch

    _run(fixture, minecraft, watch)


def _run(fixture: Fixture, minecraft: str, on_call: Callable[[FrameType, int], Any]) -> None:
    reader = Reader(batch.join([fixture.packed]), minecraft, fixture.registry)
    sys.settrace(lambda frame, _event, _argument: on_call(frame, reader.out.count))
    try:
        batch.answer(fixture.operation.answer, reader, {})
    finally:
        sys.settrace(None)


def _code_of(name: str) -> Iterator[CodeType]:
    """A function's code, or that of a class's methods apart from its constructor."""
    try:
        named = pkgutil.resolve_name("horizon." + name.removeprefix("horizon."))
    except (ImportError, AttributeError, ValueError):  # a saved file may name what has since moved
        return
    members = vars(named) if inspect.isclass(named) else {"": named}
    for each in (member for key, member in members.items() if key != "__init__"):
        function = each.fget if isinstance(each, property) else inspect.unwrap(each)
        if inspect.isfunction(function):
            yield function.__code__
