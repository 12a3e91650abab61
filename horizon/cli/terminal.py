"""The two output streams. With `--json`, stdout holds one document and all else goes to stderr."""

import errno
import io
import json
import os
import sys
from functools import cache
from typing import TYPE_CHECKING, NoReturn

from typer import Exit

from horizon.parity.errors import exit_status
from horizon.parity.views.text import Width, harmless

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer
    from rich.console import Console

_NARROWEST = 40
_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)
"""What writing gives once a reader such as `head` has left, on POSIX and on Windows."""


class _Output(io.FileIO):
    """A stream that drops what it cannot write, so that a run still ends as it should."""

    failure: OSError | None = None
    is_unread = False

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _READER_HAS_GONE:
                _Output.failure = error
            _Output.is_unread |= self.fileno() == 1
            return memoryview(data).nbytes


def guard_output() -> None:
    """Keep a stream that is closed, full or not Unicode from passing for a mismatch."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None or not stream.isatty():
            raw = _Output(stream.fileno() if stream else os.devnull, "w", closefd=not stream)
            encoding = stream.encoding if stream else None
            guarded = io.TextIOWrapper(
                io.BufferedWriter(raw), encoding, "backslashreplace", line_buffering=True
            )
            setattr(sys, name, guarded)


def has_no_reader() -> bool:
    """Whether whatever is written to stdout from now on is lost."""
    return _Output.is_unread


def lost_output() -> OSError | None:
    """Why output that someone was waiting for could not be written, if any could not."""
    sys.stdout.flush()
    return _Output.failure


def wants_json() -> bool:
    """Whether stdout is kept for one JSON document."""
    return "--json" in sys.argv


@cache
def console(*, errors: bool = False) -> "Console":
    """The console for results, or the one for progress and errors."""
    from rich.console import Console

    stream = sys.stderr if errors or wants_json() else sys.stdout
    is_known = stream.isatty() or os.environ.get("COLUMNS", "").isdecimal()
    return Console(
        file=stream,
        markup=False,
        emoji=False,
        highlight=False,
        soft_wrap=not is_known,
        width=None if is_known else 200,
    )


def width() -> Width:
    """The terminal's width, or None if results go to a file or a pipe."""
    return None if console().soft_wrap else max(console().width, _NARROWEST)


def show(text: str = "", style: str = "") -> None:
    """Print a line of results."""
    console().print(harmless(text), style=style)


def say(text: str, style: str = "") -> None:
    """Print a line of progress, or an error."""
    console(errors=True).print(harmless(text), style=style)


def emit(document: object) -> None:
    """Print the JSON document, in ASCII, which every encoding of the stream can carry."""
    import msgspec

    sys.stdout.write(json.dumps(msgspec.to_builtins(document), indent=1) + "\n")


def finish(status: int, *, as_json: bool, **fields: object) -> NoReturn:
    """End a command with an exit status. Its JSON document holds that and these fields."""
    if as_json:
        emit({"schema": 1, "status": status, **fields})
    raise Exit(status)


def fail(error: BaseException) -> int:
    """Print an error, and return its exit status."""
    status = exit_status(error)
    say(f"error: {error}", "red")
    if wants_json():
        emit({"schema": 1, "status": status, "error": str(error)})
    return status
