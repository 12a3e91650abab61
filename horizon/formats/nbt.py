"""Parses NBT with PyNBT, within limits, and takes checked values out of its tags."""

import io
import struct
from typing import Any, TypeVar

import numpy as np
import pynbt
from numpy.typing import NDArray

from horizon.formats.errors import FormatError

T = TypeVar("T")

MAX_LIST_ITEMS = 10_000_000

Compound = dict[str, Any]
"""A compound maps names to PyNBT's tags, each of which holds its `value`."""

_LIST_HEADER = "bi"
# Shorts are unsigned, since they are the lengths of strings and the sides of a Sponge schematic.
_UNPACKERS = {code: struct.Struct(">" + code).unpack for code in "biqfd"} | {
    "h": struct.Struct(">H").unpack
}
_KINDS = {
    int: "a whole number",
    float: "a number",
    str: "a string",
    list: "a list",
    dict: "a compound",
    bytearray: "a byte array",
    np.ndarray: "an array",
}


def parse(data: bytes) -> Compound:
    """Returns the root compound of uncompressed, big-endian NBT."""
    if not data.startswith(b"\x0a"):
        raise FormatError("its data is not NBT")
    source = io.BytesIO(data)
    take, items = source.read, 0

    def read(layout: str, size: int) -> Any:
        """PyNBT reads all numbers through this, so arrays need never become Python's integers."""
        nonlocal items
        if unpack := _UNPACKERS.get(layout):
            return unpack(take(size))
        if layout != _LIST_HEADER:
            return np.frombuffer(take(size), ">" + layout[-1], int(layout[:-1]))
        kind, length = struct.unpack(">Bi", take(size))
        items += abs(length)
        if items > MAX_LIST_ITEMS:
            raise FormatError(
                f"its lists claim more than the limit of {MAX_LIST_ITEMS:,} items; "
                "unless it is damaged, save it in smaller parts"
            )
        return kind, length

    read.src = source  # type: ignore[attr-defined]
    source.seek(1)
    try:
        root: Compound = pynbt.TAG_Compound.read(read)
    except RecursionError:
        raise FormatError("its NBT is nested past the limit of 400 levels") from None
    except (struct.error, ValueError, IndexError, RuntimeError) as error:
        raise FormatError("its NBT is damaged or cut short") from error
    return root


def get(compound: Compound, name: str, kind: type[T], default: T | None = None) -> T:
    """Returns a field's value, which must be of that kind. Without a default it must be there."""
    tag = compound.get(name)
    if tag is None:
        if default is None:
            raise FormatError(f"it has no {name}")
        return default
    value = tag.value
    if not isinstance(value, kind):
        raise FormatError(f"its {name} is not {_KINDS[kind]}")
    return value


def compounds(compound: Compound, name: str) -> list[Compound]:
    """Returns a list of compounds, which is empty if the field is absent."""
    items = get(compound, name, list, [])
    if items and not isinstance(items[0], dict):
        raise FormatError(f"its {name} is not a list of compounds")
    return items


def longs(compound: Compound, name: str) -> NDArray[np.uint64]:
    """Returns an array of longs, without their signs."""
    array = get(compound, name, np.ndarray)
    if array.itemsize != 8:
        raise FormatError(f"its {name} is not an array of longs")
    return array.astype(np.uint64)


def position(compound: Compound, name: str | None = None) -> tuple[int, int, int]:
    """Returns three integers from a list, an array or a compound, or the compound's own x, y, z."""
    value = compound if name is None else getattr(compound.get(name), "value", None)
    if isinstance(value, dict):
        return get(value, "x", int), get(value, "y", int), get(value, "z", int)
    if isinstance(value, np.ndarray):
        value = value.tolist()
    elif isinstance(value, list):
        value = [tag.value for tag in value]
    match value:
        case [int(x), int(y), int(z)]:
            return x, y, z
    raise FormatError(f"its {name} is not three whole numbers")
