"""Speaks the candidate protocol with one running program. It runs in a worker."""

import contextlib
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO

from horizon.parity.errors import UnavailableError
from horizon.parity.stream.lines import END
from horizon.parity.workers.setups import Program
from horizon.versions import data_version

PROTOCOL = 1
MAX_ANSWER_BYTES = 1 << 20
"""For one fixture."""
MAX_BATCH_BYTES = 256 << 20
_TEXT = bytes(range(32, 127)) + b"\n"
_TAIL_BYTES = 2000


class CandidateError(UnavailableError):
    """The program could not start, or broke the protocol. It has been stopped."""

    answered = 0
    """How many fixtures of the batch it had answered by then."""


class Process:
    started = False
    """Whether this worker has ever started one, and so may have processes to take with it."""

    def __init__(self, program: Program, minecraft: str, registry: Path | None) -> None:
        self._seconds = program.seconds
        try:
            pipe = subprocess.PIPE
            self._child = subprocess.Popen(
                program.words, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe
            )
        except OSError as error:
            raise CandidateError(
                f"cannot start the candidate {program.words[0]}: {error.strerror}; "
                "give a program and its arguments, without shell syntax"
            ) from error
        Process.started = True
        self._stderr = b""
        self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=64)
        _background(_pump, self._child.stdout, self._chunks.put)
        self._stderr_reader = _background(_pump, self._child.stderr, self._keep_tail)
        greeting = f"horizon {PROTOCOL} {minecraft} {data_version(minecraft)} {registry or '-'}\n"
        words = self._exchange(greeting.encode(), b"\n", 1).decode().split()
        if words[:2] != ["candidate", str(PROTOCOL)] or len(words) < 3:
            raise self._broke(
                f"began with {' '.join(words)[:80]!r}, not `candidate {PROTOCOL} NAME OPERATION...`"
            )
        self.name, self.operations = words[2], words[3:]

    def _keep_tail(self, chunk: bytes) -> None:
        self._stderr = (self._stderr + chunk)[-_TAIL_BYTES:]

    def answer(self, operation: str, batch: bytes, count: int) -> bytes:
        return self._exchange(f"{operation} {count} {len(batch)}\n".encode() + batch, END, count)

    def _exchange(self, request: bytes, end: bytes, count: int) -> bytes:
        """Writes on a thread, since the program may answer before it has read everything."""
        _background(_write, self._child.stdin, request)
        text, seen, deadline = bytearray(), 0, time.monotonic() + self._seconds
        while seen < count:
            try:
                chunk = self._chunks.get(timeout=max(deadline - time.monotonic(), 0))
            except queue.Empty:
                how = f"hung for {self._seconds:g} s; flush, or raise HORIZON_CANDIDATE_TIMEOUT"
                raise self._broke(how, seen, text.rpartition(end)[2]) from None
            if not chunk:
                raise self._broke(f"stopped short, {self._how_it_ended()}", seen)
            overlap = max(len(text) - len(end) + 1, 0)
            text += chunk
            if rubbish := chunk.translate(None, _TEXT):
                seen = text.count(end, 0, text.index(rubbish[:1]))
                raise self._broke(
                    f"wrote the byte {rubbish[:1]!r}; lines are printable ASCII and end in LF", seen
                )
            seen += text.count(end, overlap)
            if len(text) - text.rfind(end) > MAX_ANSWER_BYTES or len(text) > MAX_BATCH_BYTES:
                raise self._broke(
                    f"flooded its output: an answer is {MAX_ANSWER_BYTES:,} bytes at most", seen
                )
        if seen > count or not text.endswith(end):
            raise self._broke("wrote more answers than it was asked for", count - 1)
        return bytes(text)

    def _how_it_ended(self) -> str:
        try:
            return f"with the exit status {self._child.wait(1)}"
        except subprocess.TimeoutExpired:
            return "by closing its output"

    def _broke(
        self, how: str, answered: int = 0, unfinished: bytes | bytearray = b""
    ) -> CandidateError:
        self.close()
        self._stderr_reader.join(1)
        parts = [f"the candidate {how}"]
        if unfinished:
            parts.append(f"It had written, without the closing `;`: {unfinished[-200:].decode()!r}")
        if tail := self._stderr.decode(errors="replace").strip():
            parts.append(f"The end of its stderr:\n{tail}")
        error = CandidateError("\n".join(parts))
        error.answered = answered
        return error

    def close(self) -> None:
        """Whatever it started itself is in the worker's process group, and goes with that."""
        self._child.kill()
        self._child.wait()


def _background(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _pump(pipe: IO[bytes], take: Callable[[bytes], None]) -> None:
    with pipe:
        while chunk := pipe.read(1 << 16):
            take(chunk)
    take(b"")


def _write(pipe: IO[bytes], data: bytes) -> None:
    unwritten = memoryview(data)
    with contextlib.suppress(OSError):  # the reader reports a program that has gone
        while unwritten:
            unwritten = unwritten[pipe.write(unwritten) :]
