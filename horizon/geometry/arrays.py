"""NumPy arrays in and out of the compiled batch loops, which take and give packed bytes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from horizon.geometry.errors import ArrayError

_HIT = np.dtype([("location", "<f8", 3), ("pos", "<i4", 3), ("direction", "i1"), ("inside", "?")])


class Hits(NamedTuple):
    """A row for each ray. A miss has NaN for its location and -1 for its direction."""

    hit: NDArray[np.bool_]
    location: NDArray[np.float64]
    direction: NDArray[np.int8]
    pos: NDArray[np.int32]
    inside: NDArray[np.bool_]


def packed(name: str, values: ArrayLike, kind: str, width: int, rows: int | None = None) -> bytes:
    """Rows of `width` numbers, or of one if it is 0. Given `rows`, a single row is repeated."""
    row = (width,) if width else ()
    try:
        array = np.asarray(values)
        if array.size == 0 and array.ndim == 1:
            array = array.reshape(0, *row).astype(kind)
        if rows is not None and array.shape == row:
            array = np.broadcast_to(array, (rows, *row))
        converted = array.astype(kind, casting="same_kind", copy=False)
    except (TypeError, ValueError) as error:
        raise ArrayError(f"{name} is not an array of {np.dtype(kind).name}: {error}") from error
    if array.ndim != len(row) + 1 or array.shape[1:] != row or rows not in (None, len(array)):
        wanted = ", ".join(map(str, ("n" if rows is None else rows, *row)))
        raise ArrayError(f"{name} has the shape {array.shape}; give one of ({wanted})")
    if (
        converted.dtype.kind == "i"
        and converted is not array
        and not np.array_equal(converted, array)
    ):
        raise ArrayError(f"{name} holds a number that does not fit an {converted.dtype.name}")
    return converted.tobytes()


def unpacked(data: bytes, kind: str, width: int = 0) -> NDArray[Any]:
    array = np.frombuffer(data, kind).copy()
    return array.reshape(-1, width) if width else array


def hits(data: bytes) -> Hits:
    rows = np.frombuffer(data, _HIT)
    columns = (rows[name].copy() for name in ("location", "direction", "pos", "inside"))
    return Hits(rows["direction"] >= 0, *columns)
