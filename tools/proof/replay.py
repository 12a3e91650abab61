"""Answers fixtures with a freshly imported library, in which some files may be replaced.

Each run is a fork of this process, so it starts with Python and the dependencies already loaded.
"""

import gc
import multiprocessing
import os
import resource
import signal
import sys
import time
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from horizon import form
from horizon.blocks.registry import importer
from horizon.parity.game import oracles
from horizon.parity.stream.lines import END

FORK = multiprocessing.get_context("fork")
_MOST_MEMORY = 2 << 30
_PATIENCE = 3.0
"""A piece has hung once it has taken this many seconds of CPU, and ten times its usual time."""
_SLOWDOWN = 10


def checksum(answers: bytes) -> int:
    """Give the checksum that a recording would keep for these lines."""
    return zlib.crc32(answers.removesuffix(END))


@dataclass(frozen=True)
class Subject:
    """This is an operation, with the version and the registry that it is asked under."""

    suite: str
    operation: str
    minecraft: str
    registry: Path | None

    def __str__(self) -> str:
        return f"{self.suite}/{self.operation}"

    def answer(self, fixtures: bytes) -> bytes:
        """Ask the library that this process holds now, which in a fork is not the parent's."""
        suites, state, batch = (
            import_module(f"horizon.parity.{name}")
            for name in ("suites", "workers.state", "stream.batch")
        )
        suite = suites.load(self.suite)
        reader = batch.Reader(fixtures, self.minecraft, state.registry_at(self.registry))
        lines = batch.answer(suite.operation(self.operation).answer, reader, suite.error_kinds)
        return bytes(lines.text.getvalue())

    def as_it_stands(self, fixtures: bytes) -> "Piece":
        """Make a piece that expects the answers of the unchanged library."""
        return Piece(self, fixtures, checksum(self.answer(fixtures)))


@dataclass(frozen=True)
class Piece:
    """These are a few packed fixtures, with the checksum of their right answers."""

    subject: Subject
    fixtures: bytes
    expected: int

    def matches(self) -> bool:
        return checksum(self.subject.answer(self.fixtures)) == self.expected

    def require_match(self) -> None:
        if not self.matches():
            sys.exit(f"{self.subject} fails with no bug planted; run `make parity`")


@cache
def _usual_seconds(piece: Piece) -> float:
    began = time.process_time()
    piece.require_match()
    return time.process_time() - began


@cache
def _compiled(path: str) -> CodeType:
    return compile(Path(path).read_bytes(), path, "exec", dont_inherit=True)


def _take_out_the_library() -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in list(filter(_is_ours, sys.modules))}


@cache
def _untouched() -> dict[str, ModuleType]:
    """Import a second copy of the modules that load the registries, and ask it nothing.

    A fork that changes none of their files starts from this copy, which saves most of its time.
    """
    minecraft = oracles.recorded(None).minecraft
    in_use = _take_out_the_library()
    state = import_module("horizon.parity.workers.state")
    for path in (importer.bundled_path(minecraft), importer.sample_path(minecraft)):
        state.registry_at(path)
    copy = _take_out_the_library()
    sys.modules.update(in_use)
    return copy


def _renew_the_library(replaced: Mapping[str, str], kept: Mapping[str, ModuleType]) -> None:
    unchanged = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, fullname: str) -> CodeType | None:
        if loader.path in replaced:
            return compile(replaced[loader.path], loader.path, "exec", dont_inherit=True)
        return _compiled(loader.path) if _is_ours(fullname) else unchanged(loader, fullname)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
    _take_out_the_library()
    if not any(module.__file__ in replaced for module in kept.values()):
        sys.modules.update(kept)


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] == "horizon"


def in_a_fork(
    work: Callable[[], None], replaced: Mapping[str, str], kept: Mapping[str, ModuleType] = {}
) -> int | None:
    """Do the work with source text in place of some files, by path. Return the exit code.

    The whole library is imported anew, unless `kept` holds modules of which none is replaced.
    """
    if form.current() == "compiled":
        sys.exit("this needs the interpreted library; set HORIZON_INTERPRETED=1")
    for name in filter(_is_ours, sys.modules):
        _compiled(str(sys.modules[name].__file__))  # once here, and not in every fork

    def begin() -> None:
        gc.freeze()  # collecting the parent's objects would copy all of their pages
        gc.set_threshold(100_000)
        _renew_the_library(replaced, kept)
        work()

    child = FORK.Process(target=begin)
    child.start()
    child.join()
    return child.exitcode


def first_failure(
    pieces: Sequence[Piece],
    replaced: Mapping[str, str],
    *,
    seconds: float = float("inf"),
    patience: float = _PATIENCE,
) -> int | None:
    """Find the first piece that gets a wrong line, crashes or hangs. Give up after `seconds`."""
    place = FORK.RawValue("q", 0)

    def work() -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        for place.value, piece in enumerate(pieces):
            signal.setitimer(signal.ITIMER_PROF, patience)  # its signal ends the process
            if not piece.matches():
                sys.exit(1)
            if time.process_time() > seconds:
                return

    code = in_a_fork(work, replaced, _untouched())
    if code == 0:
        return None
    at: int = place.value
    needed = _PATIENCE + _SLOWDOWN * _usual_seconds(pieces[at])
    if code == -signal.SIGPROF and needed > patience + 1.0:
        later = first_failure(pieces[at:], replaced, seconds=seconds, patience=needed)
        return None if later is None else at + later
    return at
