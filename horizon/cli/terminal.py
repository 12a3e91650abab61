"""The two output streams. With `--json`, stdout holds one document and all else goes to stderr."""

import errno
import io
import os
import sys
from functools import cache
from typing import TYPE_CHECKING

from horizon.parity.errors import exit_status
from horizon.parity.views.text import WIDTH, harmless

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer
    from rich.console import Console

_NARROWEST = 40


class _Output(io.FileIO):
    """A stream that drops what it cannot write, so that a run still ends as it should."""

    failure: OSError | None = None
    is_unread = False

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (
                errno.EPIPE,
                errno.EINVAL,
            ):  # its reader has gone, as `head` does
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


def width() -> int:
    """The width to lay text out in: the terminal's, or a usual one for a file or a pipe."""
    return WIDTH if console().soft_wrap else max(console().width, _NARROWEST)


def show(text: str = "", style: str = "") -> None:
    """Print a line of results."""
    console().print(harmless(text), style=style)


def say(text: str, style: str = "") -> None:
    """Print a line of progress, or an error."""
    console(errors=True).print(harmless(text), style=style)


def emit(document: object) -> None:
    """Print the JSON document."""
    import msgspec

    sys.stdout.write(msgspec.json.format(msgspec.json.encode(document), indent=1).decode() + "\n")


def fail(error: BaseException) -> int:
    """Print an error, and return its exit status."""
    status = exit_status(error)
    say(f"error: {error}", "red")
    if wants_json():
        emit({"schema": 1, "status": status, "error": str(error)})
    return status
