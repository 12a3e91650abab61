"""A schematic: boxes of blocks, all in memory, of which the surroundings are missing."""

from itertools import product
from math import prod
from pathlib import Path

import numpy as np

from horizon.blocks.registry.states import BlockState
from horizon.formats import nbt
from horizon.formats.chunks import SECTION_SHAPE, Chunk, ChunkPosition, Position
from horizon.formats.errors import FormatError
from horizon.formats.files import BlockFile, Filler, Region
from horizon.formats.palette import MISSING, Codes, Palette
from horizon.world.storage.terrain import HEIGHT, REACH
from horizon.world.world import World

MAX_SECTIONS = 1 << 16
"""So many sections are 268 million cells, and take 512 MiB."""


class Schematic(BlockFile):
    """Its positions are the file's own.

    `data_version` is what the file claims. `offset` is where its position 0 0 0 lands, measured
    from the place at which it is pasted.
    """

    def __init__(self, path: Path, format_name: str, palette: Palette, data_version: int) -> None:
        super().__init__(path, format_name, palette)
        self.data_version = data_version
        self.offset: Position = (0, 0, 0)
        self._chunks: dict[ChunkPosition, Chunk] = {}
        self._sections = 0

    def regions(self) -> list[Region]:
        return sorted({(x >> 5, z >> 5) for x, z in self._chunks})

    def chunks_in(self, region: Region) -> list[ChunkPosition]:
        inside = [(x, z) for x, z in self._chunks if (x >> 5, z >> 5) == region]
        return sorted(inside, key=lambda place: place[::-1])

    def chunk(self, chunk_x: int, chunk_z: int) -> Chunk | None:
        return self._chunks.get((chunk_x, chunk_z))

    def world(self, stand_in: BlockState | str | None = None) -> World:
        world, filler = World(self.palette.registry), Filler(self, stand_in)
        filler.name_unknown(self._chunks.values())
        for (chunk_x, chunk_z), chunk in self._chunks.items():
            filler.fill(world, chunk_x, chunk_z, chunk)
        return world

    # For the readers.

    def require_room(self, corner: Position, size: Position) -> None:
        """Refuses a box that is past the limits, before anything of it is unpacked."""
        sides = " x ".join(f"{side:,}" for side in size)
        if min(size) < 0:
            raise FormatError(f"its size is {sides}")
        for start, side, reach in zip(corner, size, (REACH, HEIGHT, REACH), strict=True):
            if start < -reach or start + side > reach:
                raise FormatError(
                    f"its {sides} blocks reach past the limits of a world, which are "
                    f"{HEIGHT:,} up or down and {REACH:,} sideways; save it in smaller parts"
                )
        if self._sections + prod(map(len, map(_spanned, corner, size))) > MAX_SECTIONS:
            raise FormatError(
                f"its {sides} blocks are over the limit of {MAX_SECTIONS:,} sections of "
                "16 x 16 x 16; save it in smaller parts"
            )

    def put_box(self, corner: Position, codes: Codes) -> None:
        """Stores codes that are indexed [y, z, x]. Air does not replace a block."""
        starts = (corner[1], corner[2], corner[0])
        is_air = np.array([state is not None and state.is_air for state in self.palette.states])
        for y, z, x in product(*map(_spanned, starts, codes.shape)):
            cuts = list(map(_cut, (y, z, x), starts, codes.shape))
            new = codes[tuple(in_box for in_box, _ in cuts)]
            old = self._section(x, y, z)[tuple(in_section for _, in_section in cuts)]
            np.copyto(old, new, where=(old == MISSING) | ~is_air[new])

    def put_cell(self, place: Position, code: int) -> None:
        """Stores one code."""
        x, y, z = place
        self._section(x >> 4, y >> 4, z >> 4)[y & 15, z & 15, x & 15] = code

    def put_block_entity(self, place: Position, data: nbt.Compound) -> None:
        """Keeps a block entity if the block that is stored there takes its shape from one."""
        if chunk := self.chunk(place[0] >> 4, place[2] >> 4):
            chunk.keep_block_entity(place, data, self.palette, self.data_version)

    def _section(self, x: int, y: int, z: int) -> Codes:
        if (x, z) not in self._chunks:
            self._chunks[x, z] = Chunk(MISSING)
        sections = self._chunks[x, z].sections
        if y not in sections:
            self._sections += 1
            sections[y] = np.full(SECTION_SHAPE, MISSING, np.uint16)
        return sections[y]


def _spanned(start: int, side: int) -> range:
    """Returns the sections, along one axis, that a box touches."""
    return range(start >> 4, (start + side + 15) >> 4) if side else range(0)


def _cut(section: int, start: int, side: int) -> tuple[slice, slice]:
    """Returns what a box and a section share along one axis, as a slice of each."""
    low, high = max(start, 16 * section), min(start + side, 16 * section + 16)
    return slice(low - start, high - start), slice(low - 16 * section, high - 16 * section)
