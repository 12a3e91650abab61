"""Takes chunks out of an Anvil region file, which is a table of 1,024 places and then sectors."""

import re
import struct
from pathlib import Path

import numpy as np

from horizon.formats import compression
from horizon.formats.errors import FormatError, UnsupportedFormatError
from horizon.formats.files import Region

MAX_CHUNK_BYTES = 64 << 20
SECTOR = 4096

_FIRST_SECTOR = 2
_MOST_SECTORS = 1 << 20
_IN_OWN_FILE = 128
_GZIP, _ZLIB, _PLAIN, _LZ4 = 1, 2, 3, 4
_NAME = re.compile(r"r\.(-?\d{1,7})\.(-?\d{1,7})\.mca", re.IGNORECASE)


def region_named(path: Path) -> Region | None:
    """Returns the region that a file's name gives, if it is named as the game names them."""
    match = _NAME.fullmatch(path.name)
    return (int(match[1]), int(match[2])) if match else None


def is_region(start: bytes) -> bool:
    """Says whether a file's first sector is mostly places at which a chunk could be."""
    sectors = np.frombuffer(start, ">u4", min(len(start), SECTOR) // 4) >> 8
    used = sectors[sectors != 0]
    return 2 * int(np.count_nonzero((used >= _FIRST_SECTOR) & (used < _MOST_SECTORS))) > len(used)


def stored_slots(path: Path) -> list[tuple[int, int]]:
    """Returns the x and z, from 0 to 31, of each chunk that the file has."""
    try:
        with path.open("rb") as file:
            table = file.read(_FIRST_SECTOR * SECTOR)
    except OSError as error:
        raise FormatError(f"it cannot be read: {error.strerror}") from error
    if not table:  # the game leaves empty files behind
        return []
    if len(table) < _FIRST_SECTOR * SECTOR:
        raise FormatError("its table of chunks is cut short")
    if any(table[:SECTOR]) and not is_region(table):
        raise FormatError("its table of chunks is damaged")
    slots = np.flatnonzero(np.frombuffer(table, ">u4", SECTOR // 4)).tolist()
    return [(slot & 31, slot >> 5) for slot in slots]


def chunk_bytes(path: Path, chunk_x: int, chunk_z: int) -> bytes | None:
    """Returns a chunk's inflated NBT, or None if the file does not have the chunk."""
    try:
        with path.open("rb") as file:
            file.seek(4 * ((chunk_z & 31) << 5 | chunk_x & 31))
            entry = file.read(4)
            if len(entry) < 4 and path.stat().st_size:
                raise FormatError("its place in the table of chunks is cut off")
            if not any(entry):
                return None
            sector = int.from_bytes(entry[:3])
            if sector < _FIRST_SECTOR:
                raise FormatError("its place in the table of chunks is damaged")
            file.seek(sector * SECTOR)
            length, method = struct.unpack(">IB", _whole(file.read(5), 5))
            if not 1 <= length <= MAX_CHUNK_BYTES:
                raise FormatError(f"its length is given as {length:,} bytes")
            data = _whole(file.read(length - 1), length - 1)
        if method & _IN_OWN_FILE:
            with path.with_name(f"c.{chunk_x}.{chunk_z}.mcc").open("rb") as file:
                data = file.read(MAX_CHUNK_BYTES + 1)
    except OSError as error:
        name = Path(error.filename or path).name
        raise FormatError(f"{name} cannot be read: {error.strerror}") from error
    return _inflated(data, method & ~_IN_OWN_FILE)


def _whole(data: bytes, length: int) -> bytes:
    if len(data) < length:
        raise FormatError("the file ends before the chunk does")
    return data


def _inflated(data: bytes, method: int) -> bytes:
    if len(data) > MAX_CHUNK_BYTES:
        raise compression.too_large(MAX_CHUNK_BYTES)
    if method in (_GZIP, _ZLIB):
        return compression.inflate(data, MAX_CHUNK_BYTES)
    if method == _LZ4:
        return compression.inflate_lz4(data, MAX_CHUNK_BYTES)
    if method != _PLAIN:
        raise UnsupportedFormatError(
            f"its compression, {method}, is none of the game's; "
            "have the server that wrote it save it with deflate"
        )
    return data
