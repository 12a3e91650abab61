"""Plain text that is safe to print and fits its width. It loads nothing of the library."""

import os
import re
import shlex
import subprocess
import textwrap
from pathlib import Path

WIDTH = 100
"""The width of text that goes anywhere but a terminal."""

Width = int | None
"""A terminal's columns, or None for a file or a pipe."""

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def harmless(text: str) -> str:
    """Text from a file or a fixture, with nothing left that could steer a terminal or break XML."""
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], text)


def near(path: object) -> str:
    """A path as short as it can be typed from here."""
    full = Path(str(path))
    return str(full.relative_to(Path.cwd()) if full.is_relative_to(Path.cwd()) else full)


def wrapped(lead: str, text: str, width: Width, most_lines: int | None = None) -> list[str]:
    """Text that begins after `lead` and goes on under its own start, cut short if it is long."""
    return textwrap.wrap(
        harmless(text),
        width or WIDTH,
        initial_indent=harmless(lead),
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
        max_lines=most_lines,
        placeholder=" ...",
    ) or [lead.rstrip()]


def command(*words: str) -> str:
    """As the user's shell would take it."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def continued(lead: str, line: str, width: Width) -> list[str]:
    """A command over several lines that can still be pasted.

    One with quotes is left whole, and so is one for a log, where a program may look for it.
    """
    line = lead + harmless(line)
    if width is None or len(line) <= width or os.name == "nt" or "'" in line:
        return [line]
    pieces = textwrap.wrap(line, width - 1, drop_whitespace=False, break_on_hyphens=False)
    return [*(f"{each}\\" for each in pieces[:-1]), pieces[-1]]
