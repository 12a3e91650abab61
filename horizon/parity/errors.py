"""Why a run can stop, and the exit status of each reason."""

import difflib
from collections.abc import Collection

from horizon.errors import HorizonError

MATCH = 0
MISMATCH = 1
BAD_INPUT = 2
UNAVAILABLE = 3
INTERRUPTED = 130


class UsageError(HorizonError):
    """The request, or a file that the user gave, is wrong."""


class UnavailableError(HorizonError):
    """Something that the run needs is missing or broke."""


class StaleRecordingError(UnavailableError):
    """A recording holds the answers to other fixtures than today's."""


class WorkerError(UnavailableError):
    """A worker process died or stopped answering."""


class SideError(UnavailableError):
    """Our Java could not run on one side. The message's later lines are Java's stack trace."""


class OutOfScopeError(HorizonError):
    """The library refuses this fixture on purpose, so the game must not be asked."""


def exit_status(error: BaseException) -> int:
    if isinstance(error, KeyboardInterrupt):
        return INTERRUPTED
    if isinstance(error, HorizonError) and not isinstance(error, UnavailableError):
        return BAD_INPUT
    return UNAVAILABLE


def advice(typed: str, known: Collection[str]) -> str:
    """The nearest of the known words, or all of them."""
    close = difflib.get_close_matches(typed, list(known), 1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}"
