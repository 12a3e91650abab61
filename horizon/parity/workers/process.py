"""Speaks the candidate protocol with one running program. It runs in a worker."""

import contextlib
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Literal, NamedTuple

import msgspec

from horizon.parity.errors import UnavailableError
from horizon.parity.stream.lines import END
from horizon.parity.workers.setups import Program
from horizon.versions import data_version

MAX_ANSWER_BYTES = 1 << 20
"""For one fixture."""
MAX_BATCH_BYTES = 256 << 20
_TEXT = bytes(range(32, 127)) + b"\n"
_TAIL_BYTES = 2000


class CandidateError(UnavailableError):
    """The program could not start, or broke the protocol. It has been stopped."""

    answered = 0
    """How many fixtures of the batch it had answered by then."""


class _Offer(msgspec.Struct, forbid_unknown_fields=True):
    leaves_out: list[str] = []


class _JsonGreeting(msgspec.Struct):
    candidate: Literal[2]
    name: str
    operations: dict[str, _Offer] | list[str]


class Greeting(NamedTuple):
    """What a candidate says about itself."""

    protocol: int
    name: str
    operations: dict[str, list[str]]
    """Each SUITE/OPERATION that it offers, with the parts of the answer that it leaves out."""

    @staticmethod
    def parse(line: bytes) -> "Greeting":
        """The form of the line tells the protocol. A `ValueError` says what is wrong with it."""
        text = line.decode("utf-8-sig", errors="replace").strip()
        if text.startswith("{"):
            try:
                said = msgspec.json.decode(text, type=_JsonGreeting)
            except msgspec.MsgspecError as error:
                raise ValueError(f"began with JSON that is no greeting: {error}") from error
            if isinstance(said.operations, list):
                return Greeting(2, said.name, {name: [] for name in said.operations})
            return Greeting(2, said.name, {k: v.leaves_out for k, v in said.operations.items()})
        words = text.split()
        if words[:2] != ["candidate", "1"] or len(words) < 3:
            raise ValueError(
                f"began with {text[:80]!r}, not `candidate 1 NAME OPERATION...` or a JSON object"
            )
        return Greeting(1, words[2], {name: [] for name in words[3:]})


class Process:
    """One running candidate."""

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
        greeting = f"horizon 1 {minecraft} {data_version(minecraft)} {registry or '-'}\n"
        self._is_json = True  # until the greeting has told, any text may come
        try:
            self.greeting = Greeting.parse(self._exchange(greeting.encode(), b"\n", 1))
        except ValueError as error:
            raise self._broke(str(error)) from None
        self._is_json = self.greeting.protocol == 2

    def _keep_tail(self, chunk: bytes) -> None:
        self._stderr = (self._stderr + chunk)[-_TAIL_BYTES:]

    def answer(self, operation: str, batch: bytes, count: int) -> bytes:
        """In protocol 1, the lines for a packed batch."""
        return self._exchange(f"{operation} {count} {len(batch)}\n".encode() + batch, END, count)

    def replies(self, requests: list[bytes]) -> list[bytes]:
        """In protocol 2, one line for each line."""
        text = self._exchange(b"".join(each + b"\n" for each in requests), b"\n", len(requests))
        return text.split(b"\n")[:-1]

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
            if not self._is_json and (rubbish := chunk.translate(None, _TEXT)):
                seen = text.count(end, 0, text.index(rubbish[:1]))
                raise self._broke(
                    f"wrote the byte {rubbish[:1]!r}; lines are printable ASCII and end in LF", seen
                )
            seen += text.count(end, overlap)
            if self._is_json and end in chunk:
                deadline = time.monotonic() + self._seconds
            if len(text) - text.rfind(end) > MAX_ANSWER_BYTES or len(text) > MAX_BATCH_BYTES:
                raise self._broke(
                    f"flooded its output: an answer is {MAX_ANSWER_BYTES:,} bytes at most", seen
                )
        if seen > count or not text.endswith(end):
            ending = text[-200:].decode(errors="replace")
            how = f"wrote more answers than it was asked for, ending in {ending!r}"
            raise self._broke(f"{how}; send logs to stderr, and write no blank lines", count - 1)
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
            written = unfinished[-200:].decode(errors="replace")
            parts.append(f"It had written, without ending it: {written!r}")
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
