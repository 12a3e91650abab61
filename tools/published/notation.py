"""How the published corpora write values, and the shapes that they describe in the same way."""

import math
import struct
from collections.abc import Iterable, Sequence

from horizon.geometry import EMPTY, Aabb, Axis, Layout, VoxelShape, from_layout, layout_of, shape_of

Word = str | int | float | Iterable["Word"]
Line = tuple[Word, ...]


def text(value: Word) -> str:
    """A double is its bits, a flag is 1 or 0, and a vector, box or line is its parts in order."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return "7ff8000000000000" if math.isnan(value) else struct.pack(">d", value).hex()
    return f"{value:d}" if isinstance(value, int) else " ".join(map(text, value))


def single(value: float) -> str:
    """The bits of a 32-bit float."""
    return "7fc00000" if math.isnan(value) else struct.pack(">f", value).hex()


def truth(value: bool) -> str:
    """A flag that is spelt out."""
    return "true" if value else "false"


def or_none(value: Word | None) -> Word:
    """The value, or the word that stands for its absence."""
    return "none" if value is None else value


def double(word: str) -> float:
    """Reads a double from its bits."""
    return float(struct.unpack(">d", bytes.fromhex(word))[0])


def box(words: Iterable[str]) -> Aabb:
    """Reads a box from its two corners."""
    return Aabb(*map(double, words))


def united(boxes: Iterable[Iterable[str]]) -> VoxelShape:
    """Reads boxes, and adds each to a shape that starts empty."""
    shape = EMPTY
    for corners in boxes:
        shape |= shape_of(box(corners))
    return shape


def grid(cube: bool, axes: Sequence[Sequence[float]], cells: str) -> VoxelShape:
    """A new shape. A cube takes only its sizes from the boundaries."""
    if cube:
        return from_layout(Layout("cube", [len(axis) - 1 for axis in axes], cells))
    return from_layout(Layout("array", axes, cells))


def extrema(shape: VoxelShape) -> list[float]:
    """The three minima and then the three maxima, which an empty shape has too."""
    return [*map(shape.min, Axis), *map(shape.max, Axis)]


def bounds(shape: VoxelShape) -> Word:
    """The box around the shape, if it has one."""
    return "none" if shape.is_empty else shape.bounds()


def cube_and_even_mask(shape: VoxelShape) -> tuple[bool, int]:
    """Whether it is a `CubeVoxelShape`, and a bit for each axis that is a `CubePointRange`."""
    layout = layout_of(shape)
    mask = sum(1 << axis for axis in Axis if isinstance(layout.axes[axis], int))
    return layout.kind in ("cube", "block"), mask
