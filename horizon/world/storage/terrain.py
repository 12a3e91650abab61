"""Blocks, block entities and light, stored by section. Nothing here updates or spreads."""

from operator import index
from typing import Final, SupportsIndex

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr, u8

from horizon.blocks.block_entities import MovingPiston, ShulkerBox
from horizon.blocks.registry.states import BlockState, Registry
from horizon.blocks.view import BlockView
from horizon.geometry.positions import BlockPos
from horizon.world.errors import WorldError
from horizon.world.storage.sections import CELLS, Section, Sections, cell_index

REACH: Final = 1 << 25
"""Blocks lie from minus this up to it in x and z, which is past the farthest border."""
HEIGHT: Final = 1 << 11
MAX_FILL: Final = 1 << 28
_NOWHERE: Final = -1

Place = BlockPos | tuple[SupportsIndex, SupportsIndex, SupportsIndex]


def as_pos(place: Place) -> BlockPos:
    if isinstance(place, BlockPos):
        return place
    try:
        return BlockPos(index(place[0]), index(place[1]), index(place[2]))
    except TypeError as error:
        raise WorldError(f"{place} is not three integers; see BlockPos.containing") from error


def _section_key(x: i64, y: i64, z: i64) -> i64:
    if not (-REACH <= x < REACH and -REACH <= z < REACH and -HEIGHT <= y < HEIGHT):
        return _NOWHERE
    return (x + REACH) >> 4 << 30 | (z + REACH) >> 4 << 8 | (y + HEIGHT) >> 4


def require_inside(x: int, y: int, z: int) -> None:
    if not (-REACH <= x < REACH and -REACH <= z < REACH and -HEIGHT <= y < HEIGHT):
        raise WorldError(
            f"{x} {y} {z} is outside the world; keep x and z within {REACH:,} of zero, "
            f"and y within {HEIGHT:,}"
        )


def _checked_light(level: int) -> int:
    if not 0 <= level <= 15:
        raise WorldError(f"a light level is from 0 to 15, not {level}")
    return level


@mypyc_attr(allow_interpreted_subclasses=True)
class Terrain(BlockView):
    """All air at first. `terrain[x, y, z]` reads a state, and takes one or its name."""

    def __init__(self, registry: Registry, light: int = 15) -> None:
        self.registry: Final = registry
        self.air: Final = registry.block("minecraft:air").default
        self._light: Final = _checked_light(light)
        self._sections: Final = Sections()
        self._block_entities: Final[dict[BlockPos, ShulkerBox | MovingPiston]] = {}
        self._absent: Final[set[tuple[int, int]]] = set()
        self._latest_key: i64 = _NOWHERE
        self._latest: Section | None = None

    def section(self, x: i64, y: i64, z: i64) -> Section | None:
        """The one that holds a block, or None if nothing was ever put there."""
        key = _section_key(i64(x), i64(y), i64(z))  # a NumPy int32 would overflow
        if key != self._latest_key:
            self._latest_key, self._latest = key, self._sections.get(key)
        return self._latest

    def writable_section(self, x: i64, y: i64, z: i64) -> Section:
        section = self.section(x, y, z)
        if section is None:
            require_inside(x, y, z)
            section = self._latest = Section(self.air)
            self._sections.add(self._latest_key, section)
        return section

    def state(self, given: BlockState | str) -> BlockState:
        """A name looked up, or a state checked to be of this registry."""
        if isinstance(given, str):
            return self.registry[given]
        if given.registry is not self.registry:
            raise WorldError(f"{given} is from another registry than this world; give its name")
        return given

    def __getitem__(self, place: Place) -> BlockState:
        pos = as_pos(place)
        return self.block_state(pos.x, pos.y, pos.z)

    def __setitem__(self, place: Place, state: BlockState | str) -> None:
        pos = as_pos(place)
        self.set_block(pos.x, pos.y, pos.z, self.state(state))

    def set_block(self, x: i64, y: i64, z: i64, state: BlockState) -> None:
        """A block entity goes when its block is replaced by another kind."""
        section, cell = self.writable_section(x, y, z), cell_index(x, y, z)
        if self._block_entities and section.get(cell).block is not state.block:
            self._block_entities.pop(BlockPos(x, y, z), None)
        section.set(cell, state)

    def fill(self, corner: Place, opposite: Place, state: BlockState | str) -> None:
        """Both corners included, as in the command."""
        a, b, chosen = as_pos(corner), as_pos(opposite), self.state(state)
        require_inside(a.x, a.y, a.z)
        require_inside(b.x, b.y, b.z)
        volume = (int(abs(a.x - b.x)) + 1) * (int(abs(a.y - b.y)) + 1) * (int(abs(a.z - b.z)) + 1)
        if volume > MAX_FILL:
            raise WorldError(f"{volume:,} blocks are over the limit of {MAX_FILL:,}; fill in parts")
        for y in range(min(a.y, b.y), max(a.y, b.y) + 1):
            for z in range(min(a.z, b.z), max(a.z, b.z) + 1):
                for x in range(min(a.x, b.x), max(a.x, b.x) + 1):
                    self.set_block(x, y, z, chosen)

    def load_section(
        self, corner: BlockPos, palette: list[BlockState], bits: int, places: bytes
    ) -> None:
        """Replaces the blocks of the section at `corner`, as `set_block` would one by one."""
        section = self.writable_section(corner.x, corner.y, corner.z)
        inside = [
            pos for pos in self._block_entities if self.section(pos.x, pos.y, pos.z) is section
        ]
        owners = [self[pos].block for pos in inside]
        section.load(palette, bits, places)
        for pos, owner in zip(inside, owners, strict=True):
            if self[pos].block is not owner:
                del self._block_entities[pos]

    def set_block_entity(self, place: Place, entity: ShulkerBox | MovingPiston | None) -> None:
        """Set its block first."""
        pos = as_pos(place)
        require_inside(pos.x, pos.y, pos.z)
        if entity is None:
            self._block_entities.pop(pos, None)
        else:
            self._block_entities[pos] = entity

    def set_light(self, place: Place, level: int) -> None:
        pos, checked = as_pos(place), _checked_light(level)
        section = self.writable_section(pos.x, pos.y, pos.z)
        light = section.light
        if light is None:
            light = section.light = BytesWriter()
            light.write(bytes([self._light]) * CELLS)
        light[cell_index(pos.x, pos.y, pos.z)] = u8(checked)

    def set_chunk_loaded(self, chunk_x: int, chunk_z: int, loaded: bool) -> None:
        """As on a server, nothing collides with an absent chunk, but rays and reads see it."""
        if loaded:
            self._absent.discard((chunk_x, chunk_z))
        else:
            self._absent.add((chunk_x, chunk_z))

    def is_chunk_loaded(self, chunk_x: i64, chunk_z: i64) -> bool:
        return not self._absent or (chunk_x, chunk_z) not in self._absent

    def surface_height(self, x: int, z: int) -> int:
        """One above the column's highest solid block or fluid, or the bottom of the world."""
        for top in range(HEIGHT - 1, -HEIGHT, -16):
            for y in range(top, top - 16 if self.section(x, top, z) else top, -1):
                state = self.block_state(x, y, z)
                if state.is_solid or not state.fluid.is_empty:
                    return y + 1
        return -HEIGHT

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        section = self.section(x, y, z)
        return self.air if section is None else section.get(cell_index(x, y, z))

    def block_entity(self, x: i64, y: i64, z: i64) -> object:
        return self._block_entities.get(BlockPos(x, y, z)) if self._block_entities else None

    def brightness(self, x: i64, y: i64, z: i64) -> int:
        section = self.section(x, y, z)
        light = None if section is None else section.light
        return self._light if light is None else int(light[cell_index(x, y, z)])
