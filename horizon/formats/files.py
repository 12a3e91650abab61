"""An opened file, whatever its format, and the world that it gives."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from librt.strings import BytesWriter

from horizon.blocks.registry.states import BlockState
from horizon.formats.chunks import Chunk, ChunkPosition, SavedPiston, is_uniform
from horizon.formats.errors import FormatError, FormatWarning, UnknownBlocksError
from horizon.formats.palette import AIR, MISSING, Palette
from horizon.world.world import World

Region = tuple[int, int]
"""A region is a square of 32 by 32 chunks, given by its x and z."""

_NAMES_SHOWN = 20
_DAYLIGHT = 15


class BlockFile(ABC):
    """This is a schematic, a region file or one dimension of a save. It is only ever read.

    `format` is a word such as `sponge-v3` or `anvil`.
    """

    def __init__(self, path: Path, format_name: str, palette: Palette) -> None:
        self.path = path
        self.format = format_name
        self.palette = palette

    @abstractmethod
    def regions(self) -> list[Region]:
        """Returns the regions in which it may have chunks."""

    @abstractmethod
    def chunks_in(self, region: Region) -> list[ChunkPosition]:
        """Returns the chunks that it has there, row by row, finished or not."""

    @abstractmethod
    def chunk(self, chunk_x: int, chunk_z: int) -> Chunk | None:
        """Reads a chunk. One that is absent or unfinished is None, and a bad one a FormatError."""

    @abstractmethod
    def world(self, stand_in: BlockState | str | None = None) -> World:
        """Returns a new world of its blocks, with `stand_in` for each that the registry lacks."""

    @property
    def unknown(self) -> list[str]:
        """These are the blocks and properties, in what has been read, that the registry lacks."""
        return sorted(set(self.palette.unknown.values()))


class Filler:
    """It copies a file's chunks into a world, and never lets an unknown block pass unnamed."""

    def __init__(self, file: BlockFile, stand_in: BlockState | str | None) -> None:
        self._file = file
        self._stand_in = None if stand_in is None else World(file.palette.registry).state(stand_in)
        self._named: set[str] = set()

    def load_chunk(self, world: World, chunk_x: int, chunk_z: int) -> None:
        """This is a world's loader. A chunk that cannot be read is absent, with a warning."""
        try:
            chunk = self._file.chunk(chunk_x, chunk_z)
        except FormatError as error:
            warnings.warn(f"{error}; the chunk is left out", FormatWarning, stacklevel=2)
            chunk = None
        if chunk is None:
            world.set_chunk_loaded(chunk_x, chunk_z, False)
        else:
            self.name_unknown([chunk])
            self.fill(world, chunk_x, chunk_z, chunk)

    def name_unknown(self, chunks: Iterable[Chunk]) -> None:
        """Warns of what these chunks hold and the registry lacks. A block needs a stand-in."""
        palette = self._file.palette
        if not palette.unknown:
            return
        used: set[int] = set()
        for chunk in chunks:
            for section in chunk.sections.values():
                used.update(np.unique(section[0, 0] if is_uniform(section) else section).tolist())
            saved = chunk.block_entities.values()
            used.update(each.moved for each in saved if isinstance(each, SavedPiston))
        codes = used & palette.unknown.keys()
        blocks = {palette.unknown[code] for code in codes if palette.states[code] is None}
        properties = {palette.unknown[code] for code in codes} - blocks
        if blocks and self._stand_in is None:
            raise UnknownBlocksError(
                f"{self._lacked('blocks', blocks)}; give the registry of its game, or choose a "
                'block to stand in, as with load(path, stand_in="stone")',
                sorted(blocks),
            )
        for kind, names, outcome in (
            ("blocks", blocks - self._named, f"{self._stand_in} stands in"),
            ("properties", properties - self._named, "they are left out"),
        ):
            if names:
                warnings.warn(f"{self._lacked(kind, names)}; {outcome}", FormatWarning, 2)
                self._named |= names

    def _lacked(self, kind: str, names: set[str]) -> str:
        shown = ", ".join(map(repr, sorted(names)[:_NAMES_SHOWN]))
        more = f" and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
        minecraft = self._file.palette.registry.minecraft
        return f"{self._file.path} has {kind} that the registry of {minecraft} lacks: {shown}{more}"

    def fill(self, world: World, chunk_x: int, chunk_z: int, chunk: Chunk) -> None:
        """Stores a chunk's blocks, block entities and light. Missing cells stay air."""
        air = world.registry["air"]
        states = [state or self._stand_in or air for state in self._file.palette.states]
        states[MISSING] = air
        for section_y, section in chunk.sections.items():
            corner = (16 * chunk_x, 16 * section_y, 16 * chunk_z)
            if not (is_uniform(section) and section.item(0) in (MISSING, AIR)):
                world.paste(corner, section.transpose(2, 0, 1), states)
            if chunk.light and (light := chunk.light.of_section(section_y)).min() != _DAYLIGHT:
                stored = world.terrain.writable_section(*corner).light = BytesWriter()
                stored.write(light.tobytes())
        for place in chunk.block_entities:
            world.terrain.set_block_entity(*place, chunk.block_entity(place, states.__getitem__))
