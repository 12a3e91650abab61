"""Unpacks the three ways in which files store each cell's place in a palette."""

import numpy as np
from numpy.typing import NDArray

from horizon.formats.errors import FormatError

_BATCH = 1 << 20  # Working on so many values at a time keeps the scratch arrays small.
_LONGEST_VARINT = 4


def _require_length(found: int, wanted: int, unit: str) -> None:
    if found != wanted:
        raise FormatError(f"its block data has {found:,} {unit} where {wanted:,} are needed")


def padded(longs: NDArray[np.uint64], bits: int, count: int) -> NDArray[np.integer]:
    """Unpacks values that never straddle two longs, as a chunk has them."""
    each = 64 // bits
    _require_length(len(longs), -(-count // each), "longs")
    if bits == 4:  # most sections are so, and a byte is then two values
        pairs = longs.astype("<u8", copy=False).view(np.uint8).astype("<u2")
        spread: NDArray[np.uint16] = ((pairs | pairs << 4) & 0x0F0F).astype("<u2", copy=False)
        return spread.view(np.uint8)[:count]
    values = longs.view(np.int64)[:, None] >> np.arange(0, each * bits, bits)
    values &= (1 << bits) - 1
    return values.ravel()[:count]


def straddling(longs: NDArray[np.uint64], bits: int, count: int) -> NDArray[np.uint32]:
    """Unpacks values that run on from one long into the next, as Litematica has them."""
    needed = -(-count * bits // 64)
    _require_length(min(len(longs), needed), needed, "longs")  # some writers add a spare one
    stream = longs.astype("<u8").view(np.uint8)
    values = np.zeros(count, np.uint32)
    for start in range(0, count, _BATCH):
        batch = values[start : start + _BATCH]
        digits = np.unpackbits(
            stream[start * bits // 8 :][: _BATCH * bits // 8], bitorder="little"
        )[: len(batch) * bits]
        for bit in range(bits):
            batch |= digits[bit::bits].astype(np.uint32) << np.uint32(bit)
    return values


def varints(data: bytearray, count: int) -> NDArray[np.uint8] | NDArray[np.uint32]:
    """Unpacks values of seven bits a byte, lowest first, as a Sponge schematic has them."""
    stream = np.frombuffer(data, np.uint8)
    is_last = stream < 0x80
    _require_length(int(np.count_nonzero(is_last)), count, "values")
    if len(stream) == count:
        return stream
    # Each value starts as its last byte, and takes in the bytes before that one by one.
    values = stream[is_last].astype(np.uint32)
    continues = is_last
    for back in range(1, _LONGEST_VARINT + 1):
        continues = continues & np.concatenate([np.zeros(back, bool), ~is_last])[: len(stream)]
        if not continues.any():
            return values
        longer = continues[is_last]
        values[longer] = values[longer] << 7 | stream[:-back][continues[back:]] & 0x7F
    raise FormatError("its block data holds a number that is too large")
