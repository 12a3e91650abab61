"""State names as commands write them, and suggestions for those that are mistyped."""

import difflib
import re
from collections.abc import Iterable
from typing import Final

from horizon.blocks.errors import UnknownNameError

NAMESPACE: Final = "minecraft:"
MAX_LENGTH: Final = 1000

_STATE: Final = re.compile(r"([\w:./-]+)\s*(?:\[([^\[\]]*)\])?")


def qualified(name: str) -> str:
    return name if ":" in name else NAMESPACE + name


def short(name: str) -> str:
    return name.removeprefix(NAMESPACE)


def parse(text: str) -> tuple[str, dict[str, str]]:
    """The qualified name and the properties. Spaces and letter case make no difference."""
    if len(text) > MAX_LENGTH:
        raise UnknownNameError(f"a state's name is at most {MAX_LENGTH} characters long")
    match = _STATE.fullmatch(text.strip().lower())
    if match is None:
        raise UnknownNameError(f"{text!r} is not a state; write one as oak_stairs[facing=east]")
    properties: dict[str, str] = {}
    for pair in (match[2] or "").split(","):
        if pair.strip():
            key, equals, value = [part.strip() for part in pair.partition("=")]
            if not equals:
                raise UnknownNameError(f"{key!r} in {text!r} has no value; write {key}=VALUE")
            if key in properties:
                raise UnknownNameError(f"{text!r} gives {key} twice; keep one")
            properties[key] = value
    return qualified(match[1]), properties


def suggestion(typed: str, known: Iterable[str]) -> str:
    """`; did you mean ...?`, or nothing."""
    close = difflib.get_close_matches(short(typed), [short(name) for name in known], 1)
    return f"; did you mean {close[0]}?" if close else ""


def unknown(what: str, typed: str, known: list[str]) -> UnknownNameError:
    """For a short list of choices, all of which the message gives."""
    choices = f"it has {', '.join(known)}" if known else "it has none"
    return UnknownNameError(f"{what} {typed!r} ({choices}){suggestion(typed, known)}")
