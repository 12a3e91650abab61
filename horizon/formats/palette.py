"""Numbers the distinct states of a file, and names those that the registry lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from horizon.blocks.errors import UnknownNameError
from horizon.blocks.registry import names
from horizon.blocks.registry.states import BlockState, Registry
from horizon.formats.errors import FormatError
from horizon.formats.upgrades import upgraded

Codes = NDArray[np.uint16]
"""Each cell of such an array holds a place in a file's `Palette`."""

MAX_STATES = 1 << 16
MISSING = 0
"""This is the code of a cell that the file says nothing about."""
AIR = 1

_Spelling = tuple[str, tuple[tuple[str, Any], ...], int]


class Palette:
    """It gives a code to each state as that is first met, so that codes stay small.

    `states[code]` is None for a missing cell or an unknown block. `unknown[code]` names what the
    registry lacks: a block, or a known block with the properties that were left out of its state.
    """

    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.states: list[BlockState | None] = [None]
        self.unknown: dict[int, str] = {}
        self._codes: dict[tuple[BlockState | None, str], int] = {}
        self._spellings: dict[_Spelling, int] = {}
        self._code(registry["air"], "")

    def of_tag(self, tag: Any, data_version: int) -> int:
        """Returns the code of an entry as the game writes it, before 26.3 or since."""
        if not isinstance(tag, dict):
            if not isinstance(tag.value, str):
                raise FormatError("an entry of its palette names no block")
            return self.of_text(tag.value, data_version)
        name = tag.get("Name") or tag.get("id") or tag.get("")  # a mixed list wraps its strings
        if name is None or not isinstance(name.value, str):
            raise FormatError("an entry of its palette names no block")
        if len(tag) == 1:
            return self.of_text(name.value, data_version)
        given = tag.get("Properties", tag.get("properties", {}))
        if not isinstance(given, dict):
            raise FormatError("the properties of an entry of its palette are not a compound")
        pairs = tuple([(key, str(word.value)) for key, word in given.items()])
        return self._spelled((name.value, pairs, data_version))

    def of_text(self, text: str, data_version: int) -> int:
        """Returns the code of a state that is written as in a command."""
        if "[" not in text:
            spelling = text, (), data_version
            return self._spellings.get(spelling) or self._spelled(spelling)
        try:
            name, properties = names.parse(text)
        except UnknownNameError:
            return self._code(None, text[: names.MAX_LENGTH])
        return self._spelled((name, tuple(properties.items()), data_version))

    def of_list(self, tags: list[Any], data_version: int) -> Codes:
        """Returns the code of each entry of a list."""
        return np.array([self.of_tag(tag, data_version) for tag in tags], np.uint16)

    def _spelled(self, spelling: _Spelling) -> int:
        code = self._spellings.get(spelling)
        if code is None:
            if len(self._spellings) == MAX_STATES:
                self._spellings.clear()
            code = self._spellings[spelling] = self._look_up(*spelling)
        return code

    def _look_up(self, name: str, pairs: tuple[tuple[str, str], ...], data_version: int) -> int:
        properties = {key.lower(): word.lower() for key, word in pairs}
        full_name = names.qualified(name.strip().lower())
        today, properties = upgraded(full_name, properties, data_version, self.registry)
        block = self.registry.blocks.get(today)
        if block is None:
            return self._code(None, (name or "(no name)")[: names.MAX_LENGTH])
        allowed = block.data.properties
        known = {key: word for key, word in properties.items() if word in allowed.get(key, ())}
        others = ",".join(f"{key}={properties[key]}" for key in sorted(properties.keys() - known))
        unknown = f"{today}[{others[: names.MAX_LENGTH]}]" if others else ""
        return self._code(block.default.changed(known), unknown)

    def _code(self, state: BlockState | None, unknown: str) -> int:
        code = self._codes.get((state, unknown))
        if code is None:
            if len(self.states) == MAX_STATES:
                raise FormatError(f"it has more than the limit of {MAX_STATES:,} distinct states")
            code = self._codes[state, unknown] = len(self.states)
            self.states.append(state)
            if unknown:
                self.unknown[code] = encodable(unknown)
        return code


def encodable(text: str) -> str:
    """Spells out lone surrogates, which NBT and file names may hold but UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()


def look_up(codes: Codes, places: NDArray[np.integer]) -> Codes:
    """Returns the code of each cell, given its place in a palette of these codes."""
    try:
        return codes.take(places)
    except IndexError:
        raise FormatError(
            f"its block data names entry {int(places.max()):,} of a palette of {len(codes):,}"
        ) from None
