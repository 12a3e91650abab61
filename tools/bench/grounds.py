"""The worlds that the benchmark asks about, each with the copy that the game is given."""

import sys
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from horizon.blocks import Registry
from horizon.formats import BlockFile, open_file
from horizon.world import Entity, World

WIDTH = 64
GROUND = 4
_FURNITURE = ("SlabBlock", "StairBlock", "FenceBlock", "WallBlock", "CarpetBlock", "SnowLayerBlock")
_WATER_DEPTH = 3
_BOATS = 200
_BOAT_SIZE = (1.375, 0.5625)


@dataclass(frozen=True)
class Ground:
    """A square of a world. `ids` are its states from `corner` on, indexed [x, y, z]."""

    world: World
    corner: tuple[int, int, int]
    ids: NDArray[Any]
    floors: NDArray[Any]
    """The height at which one stands in each column."""

    def packed(self) -> NDArray[np.float64]:
        """Give the numbers that `Terrain.java` reads."""
        boxes = [number for each in self.world.entities for number in each.box]
        width, height, _ = self.ids.shape
        head = [*self.corner, width, height, len(self.world.entities), *boxes]
        return np.concatenate([np.array(head, float), self.ids.ravel()])


def terrain(registry: Registry, width: int = WIDTH) -> NDArray[Any]:
    """Flat ground. On it, 10% of the cells hold a full block and 15% a slab, fence or the like."""
    rng = np.random.default_rng(1)
    ids = np.full((width, 16, width), registry["air"].id)
    ids[:, :GROUND] = rng.choice(
        [registry[name].id for name in ("stone", "dirt", "sand")], (width, GROUND, width)
    )
    kinds = [[state.id for state in registry if state.block.is_a(kind)] for kind in _FURNITURE]
    furniture = [rng.choice(kind) for kind in kinds for _ in range(8)]
    chance = rng.random((width, width))
    ids[:, GROUND][chance < 0.15] = rng.choice(furniture, int((chance < 0.15).sum()))
    ids[:, GROUND][chance > 0.9] = registry["stone"].id
    return ids


def _flat(registry: Registry, ids: NDArray[Any]) -> Ground:
    world = World(registry)
    world.paste((0, 0, 0), ids)
    return Ground(world, (0, 0, 0), ids, np.full((len(ids), len(ids)), GROUND))


def dry(registry: Registry, width: int = WIDTH) -> Ground:
    """Give the terrain as it is."""
    return _flat(registry, terrain(registry, width))


def flooded(registry: Registry) -> Ground:
    """Give the terrain under water, deep enough to cover a player's eyes."""
    ids = terrain(registry)
    pool = ids[:, GROUND : GROUND + _WATER_DEPTH]
    pool[pool == registry["air"].id] = registry["water"].id
    return _flat(registry, ids)


def crowded(registry: Registry) -> Ground:
    """Give the terrain with boats on it, which stop other entities."""
    ground, rng = dry(registry), np.random.default_rng(4)
    for x, z in rng.uniform(0, WIDTH, (_BOATS, 2)):
        ground.world.entities.append(Entity((x, GROUND, z), *_BOAT_SIZE, collidable=True))
    return ground


def _finished_square(file: BlockFile) -> tuple[int, int]:
    """Find the lowest chunk of the first square that is wide enough."""
    steps = list(product(range(WIDTH // 16), repeat=2))
    for region in file.regions():
        finished = {each for each in file.chunks_in(region) if file.chunk(*each) is not None}
        for x, z in sorted(finished):
            if all((x + dx, z + dz) in finished for dx, dz in steps):
                return x, z
    sys.exit(
        f"{file.path} has no square of {WIDTH} by {WIDTH} finished blocks; give a larger world"
    )


def loaded(registry: Registry, path: Path) -> Ground:
    """Give the surface of a file's world, with a section's height to spare above and below."""
    file = open_file(path, registry)
    x0, z0 = (16 * each for each in _finished_square(file))
    world, xs, zs = file.world("stone"), range(x0, x0 + WIDTH), range(z0, z0 + WIDTH)
    floors = np.array([[world.surface_height(x, z) for z in zs] for x in xs])
    ys = range((floors.min() & -16) - 16, (floors.max() & -16) + 32)
    ids = np.array([world.block_state(*cell).id for cell in product(xs, ys, zs)])
    return Ground(world, (x0, ys.start, z0), ids.reshape(WIDTH, -1, WIDTH), floors)
