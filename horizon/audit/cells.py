"""A file's cells as the audit of one region sees them, with what its cascades have done."""

from functools import lru_cache, partial

from horizon.blocks.registry.states import BlockState
from horizon.formats.chunks import Chunk, ChunkPosition, Position, uniform
from horizon.formats.errors import FormatError
from horizon.formats.files import BlockFile, Region
from horizon.formats.palette import MISSING

_CHUNKS_KEPT = 128  # Going row by row, a region needs three rows of 34 at a time.


def _read(file: BlockFile, errors: dict[ChunkPosition, str], place: ChunkPosition) -> Chunk | None:
    try:
        return file.chunk(*place)
    except FormatError as error:
        errors[place] = str(error)
        return None


class Cells:
    """It keeps only the chunks that were used last, and never edits one."""

    def __init__(self, file: BlockFile, region: Region) -> None:
        self.file = file
        self.region = region
        self.errors: dict[ChunkPosition, str] = {}
        self.changed: dict[Position, BlockState] = {}
        """This has today's state of each cell that has changed, or whose block has gone."""
        self.doubtful: dict[Position, str] = {}
        """This has the blocks that may go, each with what that depends on."""
        self.chunk = lru_cache(_CHUNKS_KEPT)(partial(_read, file, self.errors))
        """Given a chunk's position, this returns the chunk if it is finished and can be read."""
        self._latest: Position | None = None  # where `_section` lies, counted in sections
        self._section = uniform(MISSING)

    def code(self, place: Position) -> int:
        """Returns the code that the file has there."""
        x, y, z = place
        if (x >> 4, y >> 4, z >> 4) != self._latest:
            chunk = self.chunk((x >> 4, z >> 4))
            self._latest = x >> 4, y >> 4, z >> 4
            self._section = uniform(MISSING) if chunk is None else chunk.section(y >> 4)
        return self._section.item(y & 15, z & 15, x & 15)

    def saved(self, place: Position) -> BlockState | None:
        """Returns the state that the file has there, unless it is missing or unknown."""
        return self.file.palette.states[self.code(place)]

    def owns(self, place: Position) -> bool:
        """Says whether the cell is in the region that is being audited."""
        return (place[0] >> 9, place[2] >> 9) == self.region
