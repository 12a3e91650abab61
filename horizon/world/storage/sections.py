"""Sections of 16 x 16 x 16: a palette of states, and for each cell its place in the palette."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from horizon.blocks.block_entities import MovingPiston, ShulkerBox
from horizon.blocks.registry.states import BlockState
from horizon.geometry.marks import lowest
from horizon.world.storage.kinds import KINDS, kinds_of

BlockEntity = ShulkerBox | MovingPiston

CELLS: Final = 4096
_ROWS: Final = 256
_VACANT: Final = -1
_PADDING: Final = bytes(1)
_SURVEYED: Final = 1 << 16
_ZEROS: Final = {bits: bytes(CELLS * bits // 8) for bits in (0, 4, 8, 16)}


def cell_index(x: i64, y: i64, z: i64) -> i64:
    """Numbers a section's cells in the game's order, x changing fastest and y slowest."""
    return (y & 15) << 8 | (z & 15) << 4 | x & 15


def cells_between(first: i64, last: i64) -> i64:
    """Returns a bit for each cell of a row from `first` to `last`, which may lie beyond it."""
    return (2 << min(last, i64(15))) - (1 << max(first, i64(0)))


@final
class Section:
    """A place takes 0, 4, 8 or 16 bits, as few as the palette allows."""

    def __init__(self, fill: BlockState) -> None:
        self.palette: Final = [fill]
        self.bits: i64 = 0
        self._places = _padded(b"")
        # For each kind and each row along x, the answer of `cells_in_row`, or 0 until it is asked.
        self._rows = vec[i32]()
        self.kinds = kinds_of(fill)  # a bit is clear only if no block is of that kind
        self.light: BytesWriter | None = None
        self.block_entities: dict[int, BlockEntity] | None = None

    def __reduce__(self) -> tuple[object, ...]:
        light = None if self.light is None else self.light.getvalue()
        blocks = self.palette, self.bits, bytes(self._places)[: -len(_PADDING)]
        return _restored, (*blocks, light, self.block_entities)

    def get(self, index: i64) -> BlockState:
        bit = index * self.bits
        at = bit >> 3
        place = i64(self._places[at])
        if self.bits == 16:
            place |= i64(self._places[at + 1]) << 8
        return self.palette[place >> (bit & 7) & (1 << self.bits) - 1]

    def cells_in_row(self, y: i64, z: i64, kind: i64) -> i64:
        """Returns a bit for each x at which the block is of that kind."""
        row = cell_index(0, y, z) >> 4
        at = kind * _ROWS + row
        cells = i64(self._rows[at]) if at < len(self._rows) else i64(0)
        return (self._survey(row, kind) if cells == 0 else cells) & 0xFFFF

    def holds_any(self, kind: i64, x0: i64, y0: i64, z0: i64, x1: i64, y1: i64, z1: i64) -> bool:
        """Says whether a block of that kind is between two corners, counted from its own."""
        wanted = cells_between(x0, x1)
        for y in range(max(y0, i64(0)), min(y1, i64(15)) + 1):
            for z in range(max(z0, i64(0)), min(z1, i64(15)) + 1):
                if self.cells_in_row(y, z, kind) & wanted != 0:
                    return True
        return False

    def _survey(self, row: i64, wanted: i64) -> i64:
        if len(self._rows) == 0:
            self._rows = vec[i32]([0] * (KINDS * _ROWS))
        rows = self._rows
        for kind in range(i64(KINDS)):
            rows[kind * _ROWS + row] = _SURVEYED
        for x in range(i64(16)):
            kinds = kinds_of(self.get(16 * row + x))
            while kinds != 0:
                rows[lowest(kinds) * _ROWS + row] |= i32(1 << x)
                kinds &= kinds - 1
        return i64(rows[wanted * _ROWS + row])

    def set(self, index: i64, state: BlockState) -> None:
        if self.block_entities is not None and self.get(index).block is not state.block:
            self.block_entities.pop(index, None)
        place: i64 = 0
        while place < len(self.palette) and self.palette[place] is not state:
            place += 1
        if place == len(self.palette):
            if place == 1 << self.bits or place == 2 * CELLS:
                self._make_room()
            place = len(self.palette)
            self.palette.append(state)
            self.kinds |= kinds_of(state)
        self._put(index, place)

    def set_block_entity(self, index: i64, entity: BlockEntity | None) -> None:
        entities = self.block_entities or {}
        if entity is None:
            entities.pop(index, None)
        else:
            entities[index] = entity
        self.block_entities = entities or None

    def _put(self, index: i64, place: i64) -> None:
        if len(self._rows) != 0:
            for kind in range(i64(KINDS)):
                self._rows[kind * _ROWS + (index >> 4)] = 0
        if self.bits == 4:
            shift = 4 * (index & 1)
            kept = i64(self._places[index >> 1]) & (240 >> shift)
            self._places[index >> 1] = u8(kept | place << shift)
        elif self.bits == 8:
            self._places[index] = u8(place)
        elif self.bits == 16:
            self._places[2 * index] = u8(place & 255)
            self._places[2 * index + 1] = u8(place >> 8)

    def _make_room(self) -> None:
        """Widens the places. Past 256 states, those that are gone are dropped first."""
        if self.bits == 0:
            self._replace(self.palette, 4, _ZEROS[4])
        elif self.bits == 4:
            wide = _padded(_ZEROS[8])
            for at in range(i64(CELLS // 2)):
                wide[2 * at], wide[2 * at + 1] = self._places[at] & 15, self._places[at] >> 4
            self.bits, self._places = 8, wide
        else:
            states = [self.get(index) for index in range(CELLS)]
            places = {state: place for place, state in enumerate(dict.fromkeys(states))}
            bits = 8 if len(places) < 192 else 16
            self._replace(list(places), bits, _ZEROS[bits])
            for index, state in enumerate(states):
                self._put(index, places[state])

    def load(self, palette: list[BlockState], bits: i64, places: bytes) -> None:
        """Replaces every block, as `set` would one by one. The places are packed little-endian."""
        owners = {index: self.get(index).block for index in self.block_entities or {}}
        self._replace(palette, bits, places)
        for index, owner in owners.items():
            if self.get(index).block is not owner:
                self.set_block_entity(index, None)

    def _replace(self, palette: list[BlockState], bits: i64, places: bytes) -> None:
        self.palette[:] = palette
        self.bits, self._places = bits, _padded(places)
        self._rows = vec[i32]()
        self.kinds = 0
        for state in palette:
            self.kinds |= kinds_of(state)


def _padded(places: bytes) -> vec[u8]:
    """With the padding, a place of no width is read as any other is."""
    return vec[u8](places + _PADDING)


def _restored(
    palette: list[BlockState],
    bits: int,
    places: bytes,
    light: bytes | None,
    block_entities: dict[int, BlockEntity] | None,
) -> Section:
    section = Section(palette[0])
    section.load(palette, bits, places)
    section.block_entities = block_entities
    if light is not None:
        section.light = BytesWriter()
        section.light.write(light)
    return section


@final
class Sections:
    """This finds sections by a key that is not negative. A dict would box every key."""

    def __init__(self, entries: list[tuple[int, Section | None]]) -> None:
        self._keys = vec[i64]([_VACANT] * 8)
        self._found = vec[Section | None]([None] * 8)
        self._count: i64 = 0
        for key, section in entries:
            self.add(key, section)

    def __reduce__(self) -> tuple[object, ...]:
        return Sections, (self.entries(),)

    def entries(self) -> list[tuple[int, Section | None]]:
        """Returns each key with its section, in the order of the keys."""
        keys = sorted([int(key) for key in self._keys if key != _VACANT])
        return [(key, self.get(key)) for key in keys]

    def _slot(self, key: i64) -> i64:
        """Returns where the key is, or else the vacant slot that it would take."""
        last = len(self._keys) - 1
        slot = (key & 0x3FFFFFFF) * 0x61C88647 + (key >> 30) * 0x45D9F3B1 >> 20 & last
        while self._keys[slot] != key and self._keys[slot] != _VACANT:
            slot = slot + 1 & last
        return slot

    def get(self, key: i64) -> Section | None:
        slot = self._slot(key)
        return self._found[slot]

    def has(self, key: i64) -> bool:
        """Says whether the key was added, even if with no section."""
        return self._keys[self._slot(key)] == key

    def add(self, key: i64, section: Section | None) -> None:
        self._count += 1
        if 4 * self._count > len(self._keys):
            keys, found = self._keys, self._found
            self._keys = vec[i64]([_VACANT] * (2 * len(keys)))
            self._found = vec[Section | None]([None] * len(self._keys))
            for slot in range(len(keys)):
                self._put(keys[slot], found[slot])
        self._put(key, section)

    def _put(self, key: i64, section: Section | None) -> None:
        slot = self._slot(key)
        self._keys[slot], self._found[slot] = key, section
