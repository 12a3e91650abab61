"""Seeded work for the library's batch forms, as rows of doubles that Java can take too."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from horizon import geometry
from horizon.blocks import Registry
from horizon.blocks.behaviour.survival import rule_name
from horizon.world import Entity, World

WIDTH = 64
GROUND = 4
_FURNITURE = ("SlabBlock", "StairBlock", "FenceBlock", "WallBlock", "CarpetBlock", "SnowLayerBlock")


@dataclass(frozen=True)
class Workload:
    name: str
    title: str
    rows: NDArray[np.float64]
    run: Callable[[], Any]
    results: Callable[[Any], Any] = lambda returned: returned
    """The numbers that Java prints, from what `run` returns."""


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


def world_of(registry: Registry, width: int = WIDTH) -> World:
    world = World(registry)
    world.paste((0, 0, 0), terrain(registry, width))
    return world


def among_shapes(registry: Registry, count: int) -> list[Workload]:
    """Over the collision shapes of real blocks, each distinct geometry equally often."""
    rng = np.random.default_rng(2)
    distinct = {s.collision_faces: s.id for s in registry if s.cached_collision}
    ids = rng.choice(list(distinct.values()), (count, 2))
    a, b = (
        [registry.by_id(each).cached_collision or geometry.EMPTY for each in column]
        for column in ids.T.tolist()
    )
    few, axes, distances = count // 20, rng.integers(0, 3, count), rng.uniform(-1.5, 1.5, count)
    low = rng.uniform(-1, 1.2, (count, 3))
    boxes = np.hstack([low, low + 0.6])
    starts, ends = rng.uniform(-1, 2, (2, count, 3))
    far = starts + rng.uniform(-8, 8, (count, 3))
    return [
        Workload(
            "join",
            "Shape join with its boxes",
            ids[:few].astype(float),
            lambda: geometry.join_many(a[:few], b[:few], geometry.BooleanOp.OR),
            lambda joined: [tuple(box) for each in joined for box in each],
        ),
        Workload(
            "collide",
            "Shape collide",
            np.column_stack([ids[:, 0], axes, boxes, distances]),
            lambda: geometry.collide_many(a, axes, boxes, distances),
        ),
        Workload(
            "clip",
            "Shape clip",
            np.column_stack([ids[:, 0], starts, ends]),
            lambda: geometry.clip_many(a, starts, ends),
            lambda hits: hits.location,
        ),
        Workload(
            "traverse",
            "Ray traversal",
            np.hstack([starts, far]),
            lambda: geometry.traverse_many(starts, far),
            lambda found: found[0],
        ),
    ]


def in_a_world(world: World, count: int, width: int = WIDTH) -> list[Workload]:
    """At random places all over it."""
    rng, player = np.random.default_rng(3), Entity(geometry.Vec3(0, 0, 0), on_ground=True)
    feet = rng.uniform((8, GROUND, 8), (width - 8, GROUND, width - 8), (count, 3))
    strides = rng.uniform((-0.4, -0.0784, -0.4), (0.4, -0.0784, 0.4), (count, 3))
    eyes = feet + np.array([0, 1.62, 0])
    sights = eyes + rng.uniform((-6, -3, -6), (6, 1, 6), (count, 3))
    rules = {rule_name(block): block.states for block in world.registry.blocks.values()}
    states = rng.choice(
        [rng.choice([s.id for s in each]) for each in rules.values() for _ in range(4)], count
    )
    cells = feet.astype(int) + rng.integers(0, 2, (count, 1)) * np.array([0, 1, 0])
    return [
        Workload(
            "world_collide",
            "`world.collide` with step-up",
            np.hstack([feet, strides]),
            lambda: world.collide_many(player, feet, strides),
        ),
        Workload(
            "world_clip",
            "`world.clip`",
            np.hstack([eyes, sights]),
            lambda: world.clip_many(eyes, sights),
            lambda hits: hits.location,
        ),
        Workload(
            "survive",
            "`can_survive`",
            np.column_stack([states, cells]).astype(float),
            lambda: world.can_survive_many(states, cells),
        ),
    ]


def everything(registry: Registry, count: int) -> list[Workload]:
    return [*among_shapes(registry, count), *in_a_world(world_of(registry), count)]
