"""Mismatches in plain words, for the terminal and for every document that quotes it."""

import os
import re
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from horizon.parity.model.mismatch import Mismatch

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def harmless(text: str) -> str:
    """Text from a file or a fixture, with nothing left that could steer a terminal or break XML."""
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], text)


def near(path: object) -> str:
    """A path as short as it can be typed from here."""
    full = Path(str(path))
    return str(full.relative_to(Path.cwd()) if full.is_relative_to(Path.cwd()) else full)


def command(*words: str) -> str:
    """As the user's shell would take it."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def headline(mismatch: "Mismatch") -> str:
    where = f"{mismatch.suite}/{mismatch.operation}"
    where += f" ({mismatch.cause})" if mismatch.cause else ""
    plural = mismatch.count != 1
    if not mismatch.theirs:
        return f"MISMATCH {where}: {mismatch.count:,} recorded batch{'es' if plural else ''}"
    title = "SIDES DISAGREE" if mismatch.finding == "sides" else "MISMATCH"
    return f"{title} {where}: {mismatch.count:,} fixture{'s, of which the simplest is' * plural}"


def next_step(mismatch: "Mismatch") -> str:
    """The one command that leads on from here."""
    if not mismatch.theirs:
        return "horizon prepare && " + command(
            "horizon", "parity", mismatch.suite, *mismatch.options
        )
    if mismatch.file:
        return command("horizon", "repro", near(mismatch.file), *mismatch.options)
    return command("horizon", "eval", mismatch.text, *mismatch.options)


def difference(mismatch: "Mismatch") -> list[str]:
    """The first differing line of both answers, as bits and as decimals, its field in brackets."""
    from horizon.parity.model.mismatch import decimal, first_difference  # noqa: PLC0415 - for --help

    (left_name, left), (right_name, right) = mismatch.rival
    if (found := first_difference(left, right)) is None:
        return []

    def row(name: str, fields: list[str], render: Callable[[str], str]) -> str:
        cells = (f"[{render(f)}]" if i == found.field else render(f) for i, f in enumerate(fields))
        return f"  {name:<{max(len(left_name), len(right_name))}}  {' '.join(cells)}"

    sides = ((left_name, found.left), (right_name, found.right))
    has_bits = any(decimal(f) != f.removeprefix("+") for f in (*found.left, *found.right))
    rows = [row(*side, render) for render in (str, decimal)[: 1 + has_bits] for side in sides]
    ulps = f", {found.ulps:,} ULP apart" if found.ulps is not None else ""
    return [f"line {found.line + 1}, field {found.field} differs{ulps}:", *rows]


def details(mismatch: "Mismatch") -> list[str]:
    if not mismatch.theirs:
        return [
            f"The first is {mismatch.id}. Only its digest was kept; a live run finds the fixture:",
            next_step(mismatch),
        ]
    return [mismatch.id, mismatch.text, *difference(mismatch), f"Next: {next_step(mismatch)}"]


def describe(mismatch: "Mismatch") -> str:
    return harmless("\n  ".join([headline(mismatch), *details(mismatch)]))
