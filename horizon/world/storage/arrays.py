"""Fills a terrain from a NumPy array, a whole section at a time where it can."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from horizon.blocks.registry.states import BlockState
from horizon.geometry.positions import BlockPos
from horizon.world.errors import WorldError
from horizon.world.storage.terrain import Terrain, require_inside


def paste(
    terrain: Terrain,
    corner: BlockPos,
    blocks: ArrayLike,
    palette: Sequence[BlockState | str] | None,
) -> None:
    """Everything is checked before anything is set."""
    array = np.asarray(blocks)
    if array.ndim != 3 or array.dtype.kind not in "biuUO":
        raise WorldError(
            f"the blocks are {array.dtype.name} of shape {array.shape}; "
            "give integers or names, indexed [x, y, z]"
        )
    if array.size == 0:
        return
    require_inside(*corner)
    require_inside(*(low + size - 1 for low, size in zip(corner, array.shape, strict=True)))
    distinct, places = np.unique(
        np.vectorize(str)(array) if array.dtype.kind == "O" else array, return_inverse=True
    )
    states = [_state(terrain, each, palette) for each in distinct.tolist()]
    places = places.reshape(array.shape)
    for spans in product(*map(_within_sections, corner, array.shape)):
        low = BlockPos(*(start + span.start for start, span in zip(corner, spans, strict=True)))
        _paste_part(terrain, low, places[spans], states)


def _state(
    terrain: Terrain, value: int | str, palette: Sequence[BlockState | str] | None
) -> BlockState:
    if isinstance(value, str):
        return terrain.state(value)
    if palette is None:
        return terrain.registry.by_id(min(value, 1 << 62))
    if not 0 <= value < len(palette):
        raise WorldError(f"the blocks hold {value}, but the palette has {len(palette)} entries")
    return terrain.state(palette[value])


def _within_sections(start: int, size: int) -> list[slice]:
    cuts = sorted({0, *range(-start % 16, size, 16), size})
    return list(map(slice, cuts, cuts[1:]))


def _paste_part(
    terrain: Terrain, low: BlockPos, places: NDArray[Any], states: list[BlockState]
) -> None:
    if places.shape != (16, 16, 16):
        cells = product(
            *(range(start, start + size) for start, size in zip(low, places.shape, strict=True))
        )
        for (x, y, z), place in zip(cells, places.ravel().tolist(), strict=True):
            terrain.set_block(x, y, z, states[place])
        return
    used, local = np.unique(places.transpose(1, 2, 0).ravel(), return_inverse=True)
    bits = next(bits for bits in (0, 4, 8, 16) if len(used) <= 1 << bits)
    packed = {0: local[:0], 4: local[::2] | local[1::2] << 4}.get(bits, local)
    palette = [states[place] for place in used.tolist()]
    terrain.load_section(low, palette, bits, packed.astype("<u2" if bits == 16 else "u1").tobytes())
