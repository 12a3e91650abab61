"""NumPy arrays in and out of the compiled batch loops, which take and give packed bytes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from horizon.geometry.errors import ArrayError

_HIT_COLUMNS = [("<f8", 3), ("i1", 0), ("<i4", 3), ("?", 0)]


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
    if converted.dtype.kind == "i" and converted is not array and not _fits(array, converted.dtype):
        raise ArrayError(f"{name} holds a number that does not fit an {converted.dtype.name}")
    return converted.tobytes()


def _fits(array: NDArray[Any], kind: np.dtype[Any]) -> bool:
    limits = np.iinfo(kind)
    return bool(limits.min <= int(array.min(initial=0)) and int(array.max(initial=0)) <= limits.max)


def unpacked(data: bytes, kind: str, width: int = 0) -> NDArray[Any]:
    array = np.frombuffer(data, kind).copy()
    return array.reshape(-1, width) if width else array


class GrowingArray:
    """Takes packed rows piece by piece. NumPy's memory, in its large pages, is soonest filled."""

    def __init__(self, expected_rows: int, kind: str, width: int = 0) -> None:
        self._kind, self._shape = kind, (-1, width) if width else (-1,)
        self._bytes = np.empty(expected_rows * max(width, 1) * np.dtype(kind).itemsize, np.uint8)
        self._used = 0

    def extend(self, piece: bytes) -> None:
        end = self._used + len(piece)
        if end > len(self._bytes):
            before, self._bytes = self._bytes[: self._used], np.empty(2 * end, np.uint8)
            self._bytes[: self._used] = before
        self._bytes.data[self._used : end] = piece
        self._used = end

    def whole(self) -> NDArray[Any]:
        return self._bytes[: self._used].view(self._kind).reshape(self._shape)


class GrowingHits:
    """Takes the pieces that `packing.HitColumns` hands over."""

    def __init__(self, rows: int) -> None:
        self._columns = [GrowingArray(rows, kind, width) for kind, width in _HIT_COLUMNS]

    def extend(self, pieces: list[bytes]) -> None:
        for column, piece in zip(self._columns, pieces, strict=True):
            column.extend(piece)

    def whole(self) -> Hits:
        location, direction, pos, inside = (each.whole() for each in self._columns)
        return Hits(direction >= 0, location, direction, pos, inside)
