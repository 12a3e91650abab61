"""Reads the three formats of schematic from their parsed NBT."""

from math import prod
from pathlib import Path

import numpy as np

from horizon.formats import nbt, packing
from horizon.formats.errors import FormatError, UnsupportedFormatError
from horizon.formats.palette import MISSING, Palette, look_up
from horizon.formats.schematic import Schematic

_SPONGE_1_DATA_VERSION = 1631  # That version has no field for it, and was written by 1.13.
_MAX_SPONGE_PLACE = 1 << 24
_ORIGIN = (0, 0, 0)


def sponge(path: Path, root: nbt.Compound, palette: Palette) -> Schematic:
    """Reads a Sponge schematic, as WorldEdit writes them, of version 1, 2 or 3."""
    version = nbt.get(root, "Version", int, 2 if "DataVersion" in root else 1)
    if version not in (1, 2, 3):
        raise UnsupportedFormatError(
            f"it is a Sponge schematic of version {version}; save it as version 1, 2 or 3"
        )
    assumed = _SPONGE_1_DATA_VERSION if version == 1 else palette.registry.data_version
    data_version = nbt.get(root, "DataVersion", int, assumed)
    schematic = Schematic(path, f"sponge-v{version}", palette, data_version)
    width, height, length = (nbt.get(root, side, int) for side in ("Width", "Height", "Length"))
    schematic.require_room(_ORIGIN, (width, height, length))
    if version < 3:  # its Offset is where it was copied from, and WorldEdit adds the relative one
        metadata = nbt.get(root, "Metadata", dict, {})
        x, y, z = (nbt.get(metadata, f"WEOffset{axis}", int, 0) for axis in "XYZ")
        schematic.offset = x, y, z
    elif "Offset" in root:
        schematic.offset = nbt.position(root, "Offset")
    if version == 3 and "Blocks" not in root:  # it holds only biomes or entities
        return schematic

    blocks = nbt.get(root, "Blocks", dict) if version == 3 else root
    entries = nbt.get(blocks, "Palette", dict)
    places = {nbt.get(entries, text, int): text for text in entries}
    if len(places) < len(entries) or not all(0 <= place < _MAX_SPONGE_PLACE for place in places):
        raise FormatError("the numbers of its palette are repeated, negative or too large")
    codes = np.full(max(places, default=0) + 1, MISSING, np.uint16)
    for place, text in places.items():
        codes[place] = palette.of_text(text, data_version)
    data = nbt.get(blocks, "Data" if version == 3 else "BlockData", bytearray)
    cells = look_up(codes, packing.varints(data, width * height * length))
    if (cells == MISSING).any():
        raise FormatError("its block data names an entry that its palette lacks")
    schematic.put_box(_ORIGIN, cells.reshape(height, length, width))
    for entity in nbt.compounds(blocks, "BlockEntities") + nbt.compounds(blocks, "TileEntities"):
        fields = nbt.get(entity, "Data", dict, entity) if version == 3 else entity
        schematic.put_block_entity(nbt.position(entity, "Pos"), fields)
    return schematic


def litematic(path: Path, root: nbt.Compound, palette: Palette) -> Schematic:
    """Reads a Litematica schematic, with each of its regions in its place."""
    data_version = nbt.get(root, "MinecraftDataVersion", int, palette.registry.data_version)
    version = nbt.get(root, "Version", int)
    schematic = Schematic(path, f"litematic-v{version}", palette, data_version)
    regions = nbt.get(root, "Regions", dict)
    for name in regions:
        region = nbt.get(regions, name, dict)
        # A negative side runs back from the position, but the data starts at the lowest corner.
        start, sides = nbt.position(region, "Position"), nbt.position(region, "Size")
        x, y, z = (at + min(side + 1, 0) for at, side in zip(start, sides, strict=True))
        width, height, length = size = abs(sides[0]), abs(sides[1]), abs(sides[2])
        schematic.require_room((x, y, z), size)
        codes = palette.of_list(nbt.get(region, "BlockStatePalette", list), data_version)
        bits = max(2, (len(codes) - 1).bit_length())
        places = packing.straddling(nbt.longs(region, "BlockStates"), bits, prod(size))
        schematic.put_box((x, y, z), look_up(codes, places).reshape(height, length, width))
        for entity in nbt.compounds(region, "TileEntities"):
            east, up, south = nbt.position(entity)
            schematic.put_block_entity((x + east, y + up, z + south), entity)
    return schematic


def structure(path: Path, root: nbt.Compound, palette: Palette) -> Schematic:
    """Reads a structure block's file, with the first of its palettes if it has several."""
    data_version = nbt.get(root, "DataVersion", int, palette.registry.data_version)
    schematic = Schematic(path, "structure", palette, data_version)
    size = nbt.position(root, "size")
    schematic.require_room(_ORIGIN, size)
    choices = nbt.get(root, "palettes", list, [])
    entries = choices[0] if choices else nbt.get(root, "palette", list)
    if not isinstance(entries, list):
        raise FormatError("its palettes are not lists")
    codes = palette.of_list(entries, data_version).tolist()
    for block in nbt.compounds(root, "blocks"):
        place, entry = nbt.position(block, "pos"), nbt.get(block, "state", int)
        if not all(0 <= at < side for at, side in zip(place, size, strict=True)):
            raise FormatError(f"it has a block at {place}, outside its size of {size}")
        if not 0 <= entry < len(codes):
            raise FormatError(f"a block names entry {entry:,} of a palette of {len(codes):,}")
        schematic.put_cell(place, codes[entry])
        if "nbt" in block:
            schematic.put_block_entity(place, nbt.get(block, "nbt", dict))
    return schematic
