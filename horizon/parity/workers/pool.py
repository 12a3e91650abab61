"""Runs calls in worker processes, and outlives any that dies or hangs.

Workers are spawned, since a forked JVM hangs, and in a session of their own, so that Ctrl-C reaches
only the parent.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import IO, Any, TypeVar

from horizon.form import PACKAGE
from horizon.parity.errors import UsageError, WorkerError
from horizon.parity.game.jvm.javac import java_environment
from horizon.parity.workers.state import WorkerState

A = TypeVar("A")
R = TypeVar("R")

MAX_LOSSES = 3
_CALLS_AHEAD = 2
_LOG_TAIL_BYTES = 2000
_DIED = object()


@dataclass(frozen=True)
class Limit:
    """A time-out, and the variable that changes it."""

    variable: str
    seconds: float

    @staticmethod
    def read(variable: str, default: float) -> "Limit":
        """The limit that the environment sets, or else the default."""
        given = os.environ.get(variable) or str(default)
        with contextlib.suppress(ValueError):
            if 0 < float(given) <= 1e6:
                return Limit(variable, float(given))
        raise UsageError(f"{variable} is {given!r}; give a number of seconds, such as {default:g}")


class _Worker:
    def __init__(
        self, replies: queue.SimpleQueue[tuple["_Worker", Any]], interpreted: bool
    ) -> None:
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 - closed by `stop`
        environment = java_environment() | ({"HORIZON_INTERPRETED": "1"} if interpreted else {})
        environment["PYTHONPATH"] = os.pathsep.join(
            filter(None, [str(PACKAGE.parent), environment.get("PYTHONPATH")])
        )
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "horizon.parity.workers.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            env=environment,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # Windows' equivalent
        )
        self.pending: deque[object] = deque()
        self.since = 0.0
        self._calls: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._speak, args=(self.process.stdin,), daemon=True).start()
        listening = (self.process.stdout, replies)
        threading.Thread(target=self._listen, args=listening, daemon=True).start()

    def _speak(self, pipe: IO[bytes]) -> None:
        """On a thread, since writing to a hung worker would block. `_listen` reports a death."""
        with contextlib.suppress(OSError), pipe:
            for call in iter(self._calls.get, None):
                pipe.write(call)
                pipe.flush()

    def _listen(self, pipe: IO[bytes], replies: queue.SimpleQueue[tuple["_Worker", Any]]) -> None:
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
            while True:
                replies.put((self, pickle.load(pipe)))
        replies.put((self, _DIED))

    def send(self, function: Callable[[WorkerState, A], object], argument: A) -> None:
        if not self.pending:
            self.since = time.monotonic()
        self.pending.append(argument)
        self._calls.put(pickle.dumps((function, argument)))

    def log_tail(self) -> str:
        self.log.seek(max(0, self.log.seek(0, os.SEEK_END) - _LOG_TAIL_BYTES))
        tail = self.log.read().decode(errors="replace").strip()
        return f"\nIts last output:\n{tail}" if tail else ""

    def stop(self) -> None:
        self._calls.put(None)
        with contextlib.suppress(OSError):  # a candidate, and whatever that started, goes too
            if sys.platform == "win32":
                tree = ["taskkill", "/F", "/T", "/PID", str(self.process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
            else:
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        self.log.close()


class Pool:
    """Starts workers when they are first needed, and again after a loss, a few times at most."""

    def __init__(self, *, interpreted: bool = False) -> None:
        self._interpreted = interpreted
        self._workers: list[_Worker] = []
        self._replies: queue.SimpleQueue[tuple[_Worker, Any]] = queue.SimpleQueue()
        self._losses = 0

    def close(self) -> None:
        """Stop every worker. A later call starts new ones."""
        while self._workers:
            self._workers.pop().stop()
        self._replies = queue.SimpleQueue()

    def each(
        self, function: Callable[[WorkerState, A], R], argument: A, jobs: int, limit: Limit
    ) -> None:
        """Make one call in every one of `jobs` workers."""
        workers = self._hire(jobs)
        with self._closing_if_left_busy():
            for worker in workers:
                worker.send(function, argument)
            for _ in workers:
                self._receive(limit)

    def map(
        self,
        function: Callable[[WorkerState, A], R],
        arguments: Iterable[A],
        jobs: int,
        limit: Limit,
    ) -> Iterator[R]:
        """The results, in the order in which they finish."""
        workers, waiting = self._hire(jobs), deque(arguments)
        with self._closing_if_left_busy():
            while waiting or any(worker.pending for worker in workers):
                idlest = min(workers, key=lambda worker: len(worker.pending))
                if waiting and len(idlest.pending) < _CALLS_AHEAD:
                    idlest.send(function, waiting.popleft())
                else:
                    yield self._receive(limit)

    def call(self, function: Callable[[WorkerState, A], R], argument: A, limit: Limit) -> R:
        """Make one call in one worker."""
        (result,) = self.map(function, [argument], 1, limit)
        return result

    def _hire(self, jobs: int) -> list[_Worker]:
        if self._losses >= MAX_LOSSES:
            raise WorkerError(f"{MAX_LOSSES} workers were lost, so no more are started")
        while len(self._workers) < jobs:
            self._workers.append(_Worker(self._replies, self._interpreted))
        return self._workers[:jobs]

    @contextlib.contextmanager
    def _closing_if_left_busy(self) -> Iterator[None]:
        """Replies to abandoned calls must never be taken for those of later ones."""
        try:
            yield
        finally:
            if any(worker.pending for worker in self._workers):
                self.close()

    def _receive(self, limit: Limit) -> Any:
        slowest = min((each for each in self._workers if each.pending), key=lambda each: each.since)
        try:
            left = slowest.since + limit.seconds - time.monotonic()
            worker, reply = self._replies.get(timeout=max(left, 0.0))
        except queue.Empty:
            raise self._lose(
                slowest,
                f"gave no answer for {limit.seconds:g} s; if just slow, raise {limit.variable}",
            ) from None
        if reply is _DIED:
            worker.process.kill()
            raise self._lose(
                worker,
                f"died with status {worker.process.wait()}; "
                "if memory ran out, lower --jobs or raise HORIZON_HEAP",
            )
        worker.pending.popleft()
        worker.since = time.monotonic()
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _lose(self, worker: _Worker, how: str) -> WorkerError:
        error = WorkerError(f"a worker {how}. --resume keeps what finished.{worker.log_tail()}")
        self._losses += 1
        self.close()
        return error


class InlinePool(Pool):
    """Makes every call in this very process, where breakpoints work and nothing has a time-out."""

    def __init__(self) -> None:
        super().__init__()
        self._state = WorkerState()

    def each(
        self, function: Callable[[WorkerState, A], R], argument: A, jobs: int, limit: Limit
    ) -> None:
        function(self._state, argument)

    def map(
        self,
        function: Callable[[WorkerState, A], R],
        arguments: Iterable[A],
        jobs: int,
        limit: Limit,
    ) -> Iterator[R]:
        return (function(self._state, each) for each in arguments)
