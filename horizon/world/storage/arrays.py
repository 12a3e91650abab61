"""Fills a terrain from a NumPy array, a section at a time, so that the array is never copied."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from horizon.blocks.registry.states import BlockState
from horizon.geometry.positions import BlockPos
from horizon.world.errors import WorldError
from horizon.world.storage.terrain import Terrain, require_inside


def as_blocks(blocks: ArrayLike) -> NDArray[Any]:
    """Returns the blocks as an array, if they are integers or names in three dimensions."""
    array = np.asarray(blocks)
    if array.ndim != 3 or array.dtype.kind not in "biuUO":
        raise WorldError(
            f"the blocks are {array.dtype.name} of shape {array.shape}; "
            "give integers or names, indexed [x, y, z]"
        )
    return array


def far_corner(corner: BlockPos, array: NDArray[Any]) -> BlockPos:
    """Returns where the array's last block goes. An empty array ends where it begins."""
    return corner + BlockPos(*(size - 1 for size in array.shape)) if array.size else corner


def paste(
    terrain: Terrain,
    corner: BlockPos,
    array: NDArray[Any],
    palette: Sequence[BlockState | str] | None,
    look_up: Callable[[BlockState | str], BlockState],
) -> None:
    """Checks every block of the array, and only then stores them."""
    if array.size == 0:
        return
    require_inside(*corner)
    require_inside(*(low + size - 1 for low, size in zip(corner, array.shape, strict=True)))

    def state_of(value: int | str) -> BlockState:
        if isinstance(value, str):
            return look_up(value)
        if palette is None:
            return terrain.air.registry.by_id(min(value, 1 << 62))
        if not 0 <= value < len(palette):
            raise WorldError(f"the blocks hold {value}, but the palette has {len(palette)} entries")
        return look_up(palette[value])

    parts = list(product(*map(_within_sections, corner, array.shape)))
    values = {each for spans in parts for each in np.unique(_cells(array[spans])).tolist()}
    states = {each: state_of(each) for each in sorted(values)}
    for spans in parts:
        low = BlockPos(*(start + span.start for start, span in zip(corner, spans, strict=True)))
        used, places = np.unique(_cells(array[spans]), return_inverse=True)
        _store(terrain, low, array[spans].shape, [states[each] for each in used.tolist()], places)


def _within_sections(start: int, size: int) -> list[slice]:
    cuts = sorted({0, *range(-start % 16, size, 16), size})
    return list(map(slice, cuts, cuts[1:]))


def _cells(part: NDArray[Any]) -> NDArray[Any]:
    """Returns the values in a section's order, with states replaced by their names."""
    cells = part.transpose(1, 2, 0).ravel()
    return np.vectorize(str)(cells) if cells.dtype.kind == "O" else cells


def _store(
    terrain: Terrain,
    low: BlockPos,
    size: tuple[int, ...],
    palette: list[BlockState],
    places: NDArray[Any],
) -> None:
    if size != (16, 16, 16):
        xs, ys, zs = (range(start, start + each) for start, each in zip(low, size, strict=True))
        for (y, z, x), place in zip(product(ys, zs, xs), places.tolist(), strict=True):
            terrain.set_block(x, y, z, palette[place])
        return
    bits = next(bits for bits in (0, 4, 8, 16) if len(palette) <= 1 << bits)
    packed = {0: places[:0], 4: places[::2] | places[1::2] << 4}.get(bits, places)
    data = packed.astype("<u2" if bits == 16 else "u1").tobytes()
    terrain.writable_section(*low).load(palette, bits, data)
