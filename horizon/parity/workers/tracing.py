"""Notes which lines of the interpreted library some fixtures reach. It runs in a worker."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from horizon.form import PACKAGE
from horizon.parity import suites
from horizon.parity.model.mismatch import Sample
from horizon.parity.model.suite import Batch
from horizon.parity.stream import batch as stream
from horizon.parity.stream.reader import Reader
from horizon.parity.workers.setups import Setup
from horizon.parity.workers.state import WorkerState, registry_at

MAX_STEPS = 1_500_000
"""How many lines one request may run under the tracer, which takes a few seconds."""

_LIBRARY, _HARNESS = str(PACKAGE), str(PACKAGE / "parity")

Line = tuple[str, int]
"""A function's dotted name, and the number of a line in its file."""


@dataclass
class Trace:
    """The lines that a sample reached, up to where its answer differs."""

    reached: set[Line] = field(default_factory=set)
    last: set[Line] = field(default_factory=set)
    """Those of them that ran while the differing line was worked out."""


def trace(state: WorkerState, request: tuple[Setup, list[Sample]]) -> list[Trace]:
    """A trace for each sample, or for as many as `MAX_STEPS` allows."""
    setup, samples = request
    suite, registry = suites.load(setup.suite), registry_at(setup.registry)
    traces, steps = [], 0
    for sample in samples:
        inputs = state.inputs(setup, Batch(sample.operation, sample.start, sample.count, False))
        tracer = _Tracer(Reader(inputs, setup.minecraft, registry), sample.line)
        sys.settrace(tracer.enter)
        try:
            stream.answer(suite.operation(sample.operation).answer, tracer.reader, {})
        finally:
            sys.settrace(None)
        traces.append(Trace(_named(tracer.reached), _named(tracer.last())))
        if (steps := steps + tracer.steps) > MAX_STEPS:
            break
    return traces


class _Tracer:
    def __init__(self, reader: Reader, differing_line: int | None) -> None:
        self.reader, self.differing_line, self.steps = reader, differing_line, 0
        self.reached: set[tuple[CodeType, int]] = set()
        self._around: dict[tuple[CodeType, int], int] = {}
        """What ran just before and after the differing label, and how much text there was."""

    def last(self) -> set[tuple[CodeType, int]]:
        """What ran after the line's last value was written belongs to the next line."""
        lines = self.reader.out.text.getvalue().split(b"\n")[: (self.differing_line or 0) + 1]
        end = len(b"\n".join(lines).removesuffix(b";"))
        return {line for line, written in self._around.items() if written < end}

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        file = frame.f_code.co_filename
        return self.step if file.startswith(_LIBRARY) and not file.startswith(_HARNESS) else None

    def step(self, frame: FrameType, _event: str, _argument: object) -> Any:
        self.steps += 1
        line, written = (frame.f_code, frame.f_lineno), self.reader.out.count
        if self.differing_line is None or written < self.differing_line:
            self.reached.add(line)
        elif written <= self.differing_line + 1:  # its label may be written before its values
            self.reached.add(line)
            self._around.setdefault(line, len(self.reader.out.text))
        else:
            sys.settrace(None)
        return self.step


def name_of(code: CodeType) -> str:
    """The dotted name of the function that some code of the package is, or is inside."""
    module = Path(code.co_filename).relative_to(PACKAGE.parent).with_suffix("")
    return ".".join([*module.parts, code.co_qualname.partition(".<locals>")[0]])


def _named(lines: set[tuple[CodeType, int]]) -> set[Line]:
    names = {code: name_of(code) for code in {code for code, _ in lines}}
    return {(names[code], number) for code, number in lines if "<" not in names[code]}
