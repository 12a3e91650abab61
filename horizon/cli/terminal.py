"""The two output streams. With `--json`, stdout holds one document and all else goes to stderr."""

import sys
from functools import cache
from typing import TYPE_CHECKING

from horizon.parity.errors import exit_status
from horizon.parity.views.text import harmless

if TYPE_CHECKING:
    from rich.console import Console


def wants_json() -> bool:
    return "--json" in sys.argv


@cache
def console(*, errors: bool = False) -> "Console":
    from rich.console import Console

    stream = sys.stderr if errors or wants_json() else sys.stdout
    width = None if stream.isatty() else 200
    return Console(
        file=stream, markup=False, emoji=False, highlight=False, soft_wrap=True, width=width
    )


def show(text: str = "", style: str = "") -> None:
    console().print(harmless(text), style=style)


def say(text: str, style: str = "") -> None:
    """Progress and errors."""
    console(errors=True).print(harmless(text), style=style)


def emit(document: object) -> None:
    import msgspec

    sys.stdout.write(msgspec.json.format(msgspec.json.encode(document), indent=1).decode() + "\n")


def fail(error: BaseException) -> int:
    status = exit_status(error)
    say(f"error: {error}", "red")
    if wants_json():
        emit({"schema": 1, "status": status, "error": str(error)})
    return status
