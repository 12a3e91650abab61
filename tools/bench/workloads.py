"""Seeded work for the library's batch forms, as rows of doubles that Java can take too."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from horizon import geometry
from horizon.blocks import Registry
from horizon.blocks.behaviour.survival import rule_name
from horizon.world import Entity
from tools.bench import grounds
from tools.bench.grounds import Ground


@dataclass(frozen=True)
class Workload:
    name: str
    title: str
    rows: NDArray[np.float64]
    run: Callable[[], Any]
    results: Callable[[Any], Any] = lambda returned: returned
    """The numbers that Java prints, from what `run` returns."""
    operation: str = ""
    """What Java calls the work, if not by its `name`."""
    ground: Ground | None = None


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


def _feet(ground: Ground, rng: np.random.Generator, count: int) -> NDArray[np.float64]:
    """Draw places all over the ground, but for a margin that no ray crosses."""
    x, z = rng.uniform(8, len(ground.floors) - 8, (2, count))
    y = ground.floors[x.astype(int), z.astype(int)]
    return np.column_stack([x + ground.corner[0], y, z + ground.corner[2]])


def strides(ground: Ground, count: int, name: str = "", title: str = "") -> Workload:
    """A player takes one step. That is slow enough for a fifth of `count` to do."""
    rng, player = np.random.default_rng(3), Entity(geometry.Vec3(0, 0, 0), on_ground=True)
    feet = _feet(ground, rng, count // 5)
    steps = rng.uniform((-0.4, -0.0784, -0.4), (0.4, -0.0784, 0.4), feet.shape)
    return Workload(
        f"world_collide{name}",
        f"`world.collide` with step-up{title}",
        np.hstack([feet, steps]),
        lambda: ground.world.collide_many(player, feet, steps),
        operation="world_collide",
        ground=ground,
    )


def sights(ground: Ground, count: int, name: str = "", title: str = "") -> Workload:
    """A ray leaves a player's eyes. Fluids do not stop it."""
    rng = np.random.default_rng(3)
    eyes = _feet(ground, rng, count) + np.array([0, 1.62, 0])
    ends = eyes + rng.uniform((-6, -3, -6), (6, 1, 6), (count, 3))
    return Workload(
        f"world_clip{name}",
        f"`world.clip`{title}",
        np.hstack([eyes, ends]),
        lambda: ground.world.clip_many(eyes, ends),
        lambda hits: hits.location,
        operation="world_clip",
        ground=ground,
    )


def survivals(ground: Ground, count: int) -> Workload:
    """Each rule is asked equally often, on the ground or one block above it."""
    rng, world = np.random.default_rng(3), ground.world
    rules = {rule_name(block): block.states for block in world.registry.blocks.values()}
    states = rng.choice(
        [rng.choice([s.id for s in each]) for each in rules.values() for _ in range(4)], count
    )
    cells = _feet(ground, rng, count).astype(int) + rng.integers(0, 2, (count, 1)) * [0, 1, 0]
    return Workload(
        "can_survive",
        "`can_survive`",
        np.column_stack([states, cells]).astype(float),
        lambda: world.can_survive_many(states, cells),
        ground=ground,
    )


def in_a_world(ground: Ground, count: int) -> list[Workload]:
    """Ask each kind of question of one world."""
    return [strides(ground, count), sights(ground, count), survivals(ground, count)]


def everything(registry: Registry, count: int, world_file: Path) -> list[Workload]:
    """Ask about shapes, and then about each of the worlds."""
    saved, in_file = grounds.loaded(registry, world_file), ", in a world from a file"
    return [
        *among_shapes(registry, count),
        *in_a_world(grounds.dry(registry), count),
        sights(grounds.flooded(registry), count, "_water", ", through water"),
        strides(grounds.crowded(registry), count, "_entities", ", among entities"),
        strides(saved, count, "_file", in_file),
        sights(saved, count, "_file", in_file),
    ]
