"""Writes small schematics and regions for the tests and the benchmark.

It shares no code with the loaders. A build is an array of state names, indexed [x, y, z].
"""

import gzip
import io
import struct
import zlib
from collections.abc import Callable, Mapping
from typing import Any

import lz4.block
import numpy as np
import pynbt
import xxhash
from numpy.typing import NDArray

Build = NDArray[Any]

BEFORE_NEW_PALETTES = 4790
NEW_PALETTES = 5023

_PLAIN_TAGS = {
    bool: pynbt.TAG_Byte,
    int: pynbt.TAG_Int,
    float: pynbt.TAG_Float,
    str: pynbt.TAG_String,
    bytes: pynbt.TAG_Byte_Array,
    tuple: pynbt.TAG_Int_Array,
}


def _tag(value: Any) -> Any:
    if isinstance(value, pynbt.BaseTag):
        return value
    if isinstance(value, dict):
        return pynbt.TAG_Compound({name: _tag(each) for name, each in value.items()})
    if isinstance(value, list):
        if len(set(map(type, value))) > 1:  # the game wraps what is no compound
            value = [each if isinstance(each, dict) else {"": each} for each in value]
        items = [_tag(each) for each in value]
        return pynbt.TAG_List(type(items[0]) if items else pynbt.TAG_End, items)
    if isinstance(value, np.ndarray):
        return pynbt.TAG_Long_Array(value.view(np.int64).tolist())
    return _PLAIN_TAGS[type(value)](value)


def nbt(root: Mapping[str, Any]) -> bytes:
    """Returns uncompressed NBT. A tuple is an array of ints, and a NumPy array one of longs."""
    stream = io.BytesIO()
    pynbt.NBTFile(value={name: _tag(each) for name, each in root.items()}).save(stream)
    return stream.getvalue()


def gzipped(root: Mapping[str, Any]) -> bytes:
    """Returns NBT as a schematic's file holds it."""
    return gzip.compress(nbt(root), 1)


def entry(state: str, data_version: int = BEFORE_NEW_PALETTES) -> Any:
    """Returns a palette's entry as that version of the game writes it."""
    name, _, rest = state.rstrip("]").partition("[")
    name = name if ":" in name else f"minecraft:{name}"
    properties = dict(pair.split("=") for pair in rest.split(",") if pair)
    if data_version >= NEW_PALETTES:
        return {"id": name, "properties": properties} if properties else name
    return {"Name": name, "Properties": properties} if properties else {"Name": name}


def _numbered(build: Build) -> tuple[list[str], list[int]]:
    """Returns a palette, and each cell's place in it, with x changing fastest and y slowest."""
    places: dict[str, int] = {}
    cells = build.transpose(1, 2, 0).ravel().tolist()
    numbers = [places.setdefault(state, len(places)) for state in cells]
    return list(places), numbers


def _longs(places: list[int], bits: int, *, straddling: bool) -> NDArray[np.uint64]:
    run = 64 if straddling else 64 // bits  # so many values fill a whole number of longs
    data = b"".join(
        sum(place << bits * at for at, place in enumerate(places[start : start + run])).to_bytes(
            8 * bits if straddling else 8, "little"
        )
        for start in range(0, len(places), run)
    )
    longs = np.frombuffer(data, "<u8")
    return longs[: -(-len(places) * bits // 64)] if straddling else longs


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


def sponge(build: Build, version: int = 2, data_version: int = 4790) -> dict[str, Any]:
    """Returns the root of a Sponge schematic."""
    states, places = _numbered(build)
    palette = {state: place for place, state in enumerate(states)}
    data = b"".join(map(_varint, places))
    sides = zip(("Width", "Height", "Length"), build.shape, strict=True)
    root = {"Version": version, **{name: pynbt.TAG_Short(side) for name, side in sides}}
    if version > 1:
        root["DataVersion"] = data_version
    if version == 3:
        return {"Schematic": root | {"Blocks": {"Palette": palette, "Data": data}}}
    return root | {"Palette": palette, "BlockData": data}


def litematic_region(
    build: Build, corner: tuple[int, int, int] = (0, 0, 0), *, backwards: bool = False
) -> dict[str, Any]:
    """Returns one region, given its lowest corner. It may be measured back from its highest."""
    states, places = _numbered(build)
    axes = list(zip("xyz", corner, build.shape, strict=True))
    return {
        "Position": {axis: at + (side - 1) * backwards for axis, at, side in axes},
        "Size": {axis: -side if backwards else side for axis, _, side in axes},
        "BlockStatePalette": [entry(state) for state in states],
        "BlockStates": _longs(places, max(2, (len(states) - 1).bit_length()), straddling=True),
    }


def litematic(*regions: dict[str, Any]) -> dict[str, Any]:
    """Returns the root of a Litematica schematic."""
    named = {f"part {number}": region for number, region in enumerate(regions)}
    return {"Version": 7, "MinecraftDataVersion": 4790, "Regions": named}


def structure(build: Build, data_version: int = 4790) -> dict[str, Any]:
    """Returns the root of a structure, which does not list the cells that hold None."""
    listed = {place: state for place, state in np.ndenumerate(build) if state is not None}
    places = {state: place for place, state in enumerate(dict.fromkeys(listed.values()))}
    return {
        "DataVersion": data_version,
        "size": list(build.shape),
        "palette": [entry(state, data_version) for state in places],
        "blocks": [{"pos": list(pos), "state": places[state]} for pos, state in listed.items()],
    }


def chunk(build: Build, x: int, z: int, data_version: int = 4790) -> dict[str, Any]:
    """Returns the root of a finished chunk that starts at y = -64, without light."""
    sections = []
    for bottom in range(0, build.shape[1], 16):
        states, places = _numbered(build[:, bottom : bottom + 16])
        blocks: dict[str, Any] = {"palette": [entry(state, data_version) for state in states]}
        if len(states) > 1:
            bits = max(4, (len(states) - 1).bit_length())
            blocks["data"] = _longs(places, bits, straddling=False)
        sections.append({"Y": pynbt.TAG_Byte(bottom // 16 - 4), "block_states": blocks})
    fields = {"DataVersion": data_version, "xPos": x, "zPos": z, "Status": "minecraft:full"}
    return fields | {"sections": sections}


def _lz4_stream(data: bytes) -> bytes:
    stream = b""
    for start in range(0, len(data), 1 << 16):
        block = data[start : start + (1 << 16)]
        packed = lz4.block.compress(block, store_size=False)
        checksum = xxhash.xxh32_intdigest(block, 0x9747B28C) & 0x0FFFFFFF
        stream += b"LZ4Block\x26" + struct.pack("<III", len(packed), len(block), checksum) + packed
    return stream + b"LZ4Block\x16" + bytes(12)


_COMPRESSORS: dict[int, Callable[[bytes], bytes]] = {
    1: gzip.compress,
    2: zlib.compress,
    3: bytes,
    4: _lz4_stream,
}


def compressed(root: Mapping[str, Any], method: int = 2) -> bytes:
    """Returns a chunk as a region holds it after its length: the method, and then the data."""
    return bytes([method]) + _COMPRESSORS[method](nbt(root))


def region(chunks: Mapping[tuple[int, int], bytes]) -> bytes:
    """Returns a region file of compressed chunks, by their x and z."""
    data = bytearray(8192)
    for (x, z), stored in chunks.items():
        record = len(stored).to_bytes(4) + stored
        record += bytes(-len(record) % 4096)
        place = len(data) // 4096 << 8 | len(record) // 4096
        struct.pack_into(">I", data, 4 * (z % 32 * 32 + x % 32), place)
        data += record
    return bytes(data)
