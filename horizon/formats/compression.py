"""Inflates the game's three kinds of compressed stream, never past a limit."""

import struct
import zlib

import lz4.block
import xxhash

from horizon.formats.errors import FormatError

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS
_LZ4_HEADER = struct.Struct("<8sBIII")
_LZ4_STORED = 0x10
_LZ4_SEED = 0x9747B28C


def too_large(limit: int) -> FormatError:
    """Returns the error for data that takes more bytes than the limit."""
    return FormatError(f"its data is over the limit of {limit >> 20} MiB; save it in smaller parts")


def inflate(data: bytes, limit: int) -> bytes:
    """Inflates a gzip or zlib stream, and checks its checksum."""
    stream = zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        plain = stream.decompress(data, limit + 1)
    except zlib.error as error:
        raise FormatError(f"its compressed data is damaged ({error})") from error
    if len(plain) > limit:
        raise too_large(limit)
    if not stream.eof:
        raise FormatError("its compressed data is cut short")
    return plain


def inflate_lz4(data: bytes, limit: int) -> bytes:
    """Inflates the block stream of lz4-java, which is not the standard LZ4 frame."""
    plain, at = bytearray(), 0
    while at + _LZ4_HEADER.size <= len(data):
        magic, token, stored, size, checksum = _LZ4_HEADER.unpack_from(data, at)
        if magic != b"LZ4Block":
            raise FormatError("its LZ4 data is damaged (a block has no header)")
        if size == 0:
            return bytes(plain)
        if len(plain) + size > limit:
            raise too_large(limit)
        at += _LZ4_HEADER.size + stored
        if at > len(data):
            break
        block = data[at - stored : at]
        try:
            block = block if token & 0xF0 == _LZ4_STORED else lz4.block.decompress(block, size)
        except lz4.block.LZ4BlockError as error:
            raise FormatError("its LZ4 data is damaged (a block cannot be inflated)") from error
        if xxhash.xxh32_intdigest(block, _LZ4_SEED) & 0x0FFFFFFF != checksum:
            raise FormatError("its LZ4 data is damaged (a checksum is wrong)")
        plain += block
    raise FormatError("its LZ4 data is cut short")
