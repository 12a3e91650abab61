"""Blocks, block entities and light, stored by section. Nothing here updates or spreads."""

from collections.abc import Callable, Iterator
from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr, u8

from horizon.blocks.registry.states import BlockState, Registry
from horizon.blocks.view import BlockView
from horizon.geometry.positions import BlockPos
from horizon.world.errors import WorldError
from horizon.world.storage.sections import CELLS, BlockEntity, Section, Sections, cell_index

REACH: Final = 1 << 25
"""Blocks lie from minus this up to it in x and z, which is past the farthest border."""
HEIGHT: Final = 1 << 11
MAX_FILL: Final = 1 << 28
_NOWHERE: Final = -1
_NO_CORNER: Final = 1


def _section_key(x: i64, y: i64, z: i64) -> i64:
    """The chunk's own key is all but the low 8 bits of this one."""
    x, y, z = x + REACH, y + HEIGHT, z + REACH
    if (x | z) & -2 * REACH | y & -2 * HEIGHT != 0:
        return _NOWHERE
    return x >> 4 << 30 | z >> 4 << 8 | y >> 4


def require_inside(x: int, y: int, z: int) -> None:
    """Refuses a position at which no block can be stored."""
    if not (-REACH <= x < REACH and -REACH <= z < REACH and -HEIGHT <= y < HEIGHT):
        raise WorldError(
            f"{x} {y} {z} is outside the world; keep x and z within {REACH:,} of zero, "
            f"and y within {HEIGHT:,}"
        )


def _checked_light(level: int) -> int:
    if not 0 <= level <= 15:
        raise WorldError(f"a light level is from 0 to 15, not {level}")
    return level


@final
@mypyc_attr(serializable=True)
class Terrain(BlockView):
    """A world's own store, which is all air at first.

    `loader` is given a chunk's x and z before anything in that chunk is first read or written.
    """

    def __init__(
        self, registry: Registry, light: int, loader: Callable[[int, int], object] | None = None
    ) -> None:
        self.air = registry.block("minecraft:air").default
        self._light = _checked_light(light)
        self._sections = Sections([])
        self._loader = loader
        self._loaded = Sections([])  # only the keys, of the chunks that the loader has filled
        self._loading: set[int] = set()
        self._absent: set[tuple[int, int]] = set()
        # Most reads are in the section of the one before, which is known by its lowest corner.
        self._latest: Section | None = None
        self._latest_x: i64 = _NO_CORNER
        self._latest_y: i64 = 0
        self._latest_z: i64 = 0

    def section(self, x: i64, y: i64, z: i64) -> Section | None:
        """Returns the section that holds a block, or None if nothing was ever put there."""
        x, y, z = i64(x) & -16, i64(y) & -16, i64(z) & -16  # a NumPy int32 would overflow
        if (x ^ self._latest_x) | (y ^ self._latest_y) | (z ^ self._latest_z) != 0:
            self._turn_to(x, y, z)
        return self._latest

    def _turn_to(self, x: i64, y: i64, z: i64) -> None:
        key = _section_key(x, y, z)
        self._require_chunk(key, x >> 4, z >> 4)
        self._latest = self._sections.get(key)
        self._latest_x, self._latest_y, self._latest_z = x, y, z

    def _require_chunk(self, section_key: i64, x: i64, z: i64) -> None:
        key = section_key >> 8
        if self._loader is not None and section_key != _NOWHERE and not self._loaded.has(key):
            self._load(self._loader, key, x, z)

    def _load(self, loader: Callable[[int, int], object], key: int, x: int, z: int) -> None:
        """A loader that raises is asked again, so half a chunk is never taken for the whole."""
        if key in self._loading:
            return
        self._loading.add(key)
        try:
            loader(x, z)
            self._loaded.add(key, None)
        finally:
            self._loading.discard(key)
            self._latest_x = _NO_CORNER

    def writable_section(self, x: i64, y: i64, z: i64) -> Section:
        """Returns the section that holds a block, making it if there is none."""
        section = self.section(x, y, z)
        if section is None:
            require_inside(x, y, z)
            section = self._latest = Section(self.air)
            self._sections.add(_section_key(i64(x), i64(y), i64(z)), section)
        return section

    def set_block(self, x: i64, y: i64, z: i64, state: BlockState) -> None:
        """Stores a state. A block entity goes when its block is replaced by another kind."""
        self.writable_section(x, y, z).set(cell_index(x, y, z), state)

    def fill(self, a: BlockPos, b: BlockPos, state: BlockState) -> None:
        """Stores a state in every cell between two corners, both included."""
        require_inside(a.x, a.y, a.z)
        require_inside(b.x, b.y, b.z)
        volume = (int(abs(a.x - b.x)) + 1) * (int(abs(a.y - b.y)) + 1) * (int(abs(a.z - b.z)) + 1)
        if volume > MAX_FILL:
            raise WorldError(f"{volume:,} blocks are over the limit of {MAX_FILL:,}; fill in parts")
        for y in range(min(a.y, b.y), max(a.y, b.y) + 1):
            for z in range(min(a.z, b.z), max(a.z, b.z) + 1):
                for x in range(min(a.x, b.x), max(a.x, b.x) + 1):
                    self.set_block(x, y, z, state)

    def set_block_entity(self, x: i64, y: i64, z: i64, entity: BlockEntity | None) -> None:
        """Stores a block entity, or removes one, whatever block is there."""
        self.writable_section(x, y, z).set_block_entity(cell_index(x, y, z), entity)

    def set_light(self, x: i64, y: i64, z: i64, level: int) -> None:
        checked, section = _checked_light(level), self.writable_section(x, y, z)
        light = section.light
        if light is None:
            light = section.light = BytesWriter()
            light.write(bytes([self._light]) * CELLS)
        light[cell_index(x, y, z)] = u8(checked)

    def set_chunk_loaded(self, chunk_x: int, chunk_z: int, loaded: bool) -> None:
        if loaded:
            self._absent.discard((chunk_x, chunk_z))
        else:
            self._absent.add((chunk_x, chunk_z))

    def is_chunk_loaded(self, chunk_x: i64, chunk_z: i64) -> bool:
        if self._loader is not None:
            key = _section_key(16 * i64(chunk_x), 0, 16 * i64(chunk_z))
            self._require_chunk(key, i64(chunk_x), i64(chunk_z))  # the loader may mark it as absent
        return len(self._absent) == 0 or (chunk_x, chunk_z) not in self._absent

    def non_air_blocks(self) -> Iterator[tuple[BlockPos, BlockState]]:
        """Yields what is stored, section by section."""
        for key, section in self._sections.entries():
            x, z = 16 * (key >> 30) - REACH, 16 * (key >> 8 & 0x3FFFFF) - REACH
            y = 16 * (key & 255) - HEIGHT
            assert section is not None
            for cell in range(CELLS):
                state = section.get(cell)
                if not state.is_air:
                    yield BlockPos(x + (cell & 15), y + (cell >> 8), z + (cell >> 4 & 15)), state

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        section = self.section(x, y, z)
        return self.air if section is None else section.get(cell_index(x, y, z))

    def holds(self, kind: i64, x: i64, y: i64, z: i64) -> bool:
        """Says whether the block is of that kind, which is sooner than fetching its state."""
        section = self.section(x, y, z)
        return section is not None and section.cells_in_row(y, z, kind) >> (x & 15) & 1 != 0

    def holds_any(self, kind: i64, x0: i64, y0: i64, z0: i64, x1: i64, y1: i64, z1: i64) -> bool:
        """Says whether a block of that kind lies between two corners, both included."""
        if ((x0 ^ x1) | (y0 ^ y1) | (z0 ^ z1)) & -16 == 0:  # most boxes lie within one section
            only = self.section(x0, y0, z0)
            if only is None or only.kinds >> kind & 1 == 0:
                return False
        for z in range(z0 & -16, z1 + 1, 16):
            for y in range(y0 & -16, y1 + 1, 16):
                for x in range(x0 & -16, x1 + 1, 16):
                    section = self.section(x, y, z)
                    if section is None or section.kinds >> kind & 1 == 0:
                        continue
                    if section.holds_any(kind, x0 - x, y0 - y, z0 - z, x1 - x, y1 - y, z1 - z):
                        return True
        return False

    def block_entity(self, x: i64, y: i64, z: i64) -> BlockEntity | None:
        section = self.section(x, y, z)
        entities = None if section is None else section.block_entities
        return None if entities is None else entities.get(cell_index(x, y, z))

    def brightness(self, x: i64, y: i64, z: i64) -> int:
        section = self.section(x, y, z)
        light = None if section is None else section.light
        return self._light if light is None else int(light[cell_index(x, y, z)])
