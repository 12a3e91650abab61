"""The one form into which every format is read: chunks of sections of codes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from horizon.blocks.block_entities import MovingPiston, ShulkerBox
from horizon.blocks.registry.states import BlockState
from horizon.formats import nbt
from horizon.formats.errors import FormatError
from horizon.formats.palette import AIR, Codes, Palette
from horizon.geometry.directions import DIRECTIONS, Direction

Position = tuple[int, int, int]
ChunkPosition = tuple[int, int]

SECTION_SHAPE = (16, 16, 16)


@lru_cache(maxsize=1024)
def uniform(code: int) -> Codes:
    """Returns a read-only section of one code, which takes no room."""
    return np.broadcast_to(np.uint16(code), SECTION_SHAPE)


def is_uniform(section: Codes) -> bool:
    """Says whether the section was made by `uniform`."""
    return section.strides[0] == 0


class SavedPiston(NamedTuple):
    """This is a moving piston's block entity, with the code of the state that it moves."""

    moved: int
    direction: Direction
    extending: bool
    source: bool
    progress: float


@dataclass
class Light:
    """This holds a chunk's stored light: by section, 4 bits a cell."""

    sky: dict[int, bytearray]
    block: dict[int, bytearray]
    open_sky: int
    """The sky's light above all that is stored, which is 0 in a dimension without a sky."""
    _latest: tuple[int, NDArray[np.uint8]] | None = None

    def at(self, x: int, y: int, z: int) -> int:
        """Returns the brighter of both lights in one cell, given its position in the world."""
        if self._latest is None or self._latest[0] != y >> 4:
            self._latest = y >> 4, self.of_section(y >> 4)
        return self._latest[1].item(y & 15, z & 15, x & 15)

    def of_section(self, section_y: int) -> NDArray[np.uint8]:
        """Returns the brighter of both lights in each cell, indexed [y, z, x]."""
        above = min((y for y in self.sky if y >= section_y), default=None)
        if above is None:
            light = np.full(SECTION_SHAPE, self.open_sky, np.uint8)
        else:
            light = _nibbles(self.sky[above])
            if above != section_y:  # the game leaves out what only repeats the layer above it
                light = light[:1].repeat(16, axis=0)
        if section_y in self.block:
            np.maximum(light, _nibbles(self.block[section_y]), out=light)
        return light


def _nibbles(data: bytearray) -> NDArray[np.uint8]:
    pairs = np.frombuffer(data, np.uint8)
    return np.stack([pairs & 15, pairs >> 4], axis=1).reshape(SECTION_SHAPE)


@dataclass
class Chunk:
    """A chunk is a column of sections, each of which is indexed [y, z, x]."""

    beyond: int
    """The code of every cell that is in no section: air in a save, and missing in a schematic."""
    sections: dict[int, Codes] = field(default_factory=dict)
    block_entities: dict[Position, SavedPiston | ShulkerBox] = field(default_factory=dict)
    light: Light | None = None

    def section(self, section_y: int) -> Codes:
        """Returns the section at that height, whether or not it is stored."""
        section = self.sections.get(section_y)
        return uniform(self.beyond) if section is None else section

    def keep_block_entity(
        self, place: Position, data: nbt.Compound, palette: Palette, data_version: int
    ) -> None:
        """Keeps a saved block entity if the block there takes its shape from one."""
        x, y, z = place
        state = palette.states[self.section(y >> 4).item(y & 15, z & 15, x & 15)]
        if state is None:
            return
        if state.block.is_a("ShulkerBoxBlock"):
            self.block_entities[place] = ShulkerBox()  # the game does not save an open lid
        elif state.block.is_a("MovingPistonBlock"):
            moved, progress = data.get("blockState"), nbt.get(data, "progress", float, 0.0)
            if not 0 <= progress <= 1:
                raise FormatError(f"a moving piston's progress is {progress}, not from 0 to 1")
            self.block_entities[place] = SavedPiston(
                AIR if moved is None else palette.of_tag(moved, data_version),
                DIRECTIONS[abs(nbt.get(data, "facing", int, 0)) % 6],
                bool(nbt.get(data, "extending", int, 0)),
                bool(nbt.get(data, "source", int, 0)),
                progress,
            )

    def block_entity(
        self, place: Position, state_of: Callable[[int], BlockState]
    ) -> MovingPiston | ShulkerBox | None:
        """Returns the block entity there. `state_of` gives the state that a code stands for."""
        saved = self.block_entities.get(place)
        if not isinstance(saved, SavedPiston):
            return saved
        return MovingPiston(
            state_of(saved.moved),
            saved.direction,
            extending=saved.extending,
            source=saved.source,
            progress=saved.progress,
        )
