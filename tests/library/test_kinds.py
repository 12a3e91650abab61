"""A search passes over blocks by their kind, which must never hide one that matters."""

import random

import pytest

from horizon.blocks import bundled_registry
from horizon.blocks.behaviour.shapes import collision_for, outline_for
from horizon.blocks.context import CollisionContext
from horizon.geometry import Aabb
from horizon.physics.block_effects import INSIDE, NO_EFFECT
from horizon.world import World
from horizon.world.storage import kinds

STRIDER = CollisionContext(9.0, walks_on_lava=True, walks_on_powder_snow=True, held_item="light")
ONE_OF_EACH = ["air", "stone", "oak_fence", "water", "cobweb", "piston_head[short=false]"]


def is_of(kind, state):
    return bool(kinds.kinds_of(state) >> kind & 1)


def test_every_state_has_the_kinds_that_it_needs():
    world = World(bundled_registry())
    for state in world.registry:
        shape = collision_for(STRIDER, state, world, 0, 0, 0)
        assert is_of(kinds.COLLIDING, state) or not shape, state
        assert is_of(kinds.OUTLINED, state) or not outline_for(STRIDER, state, world, 0, 0, 0)
        assert is_of(kinds.ACTING, state) or INSIDE.of(state) is NO_EFFECT, state
        if shape and not is_of(kinds.WIDE, state):
            room = Aabb(0, 0, 0, 1, 2 if is_of(kinds.TALL, state) else 1, 1)
            assert shape.bounds() | room == room, state


@pytest.mark.parametrize("kind", range(kinds.KINDS))
def test_the_summaries_follow_edits_across_sections(kind):
    rng, world, found = random.Random(kind), World(bundled_registry()), set()
    for _ in range(300):
        world[[rng.randint(-2, 1) for _ in range(3)]] = rng.choice(["air"] * 3 + ONE_OF_EACH)
        low = [rng.randint(-3, 1) for _ in range(3)]
        high = [each + rng.randint(0, 2) for each in low]
        expected = any(
            is_of(kind, state) and all(a <= n <= b for a, n, b in zip(low, pos, high, strict=True))
            for pos, state in blocks_near_the_origin(world)
        )
        assert world.terrain.holds_any(kind, *low, *high) == expected
        found.add(expected)
    assert found == {False, True}


def blocks_near_the_origin(world):
    near = range(-2, 2)
    return [((x, y, z), world[x, y, z]) for x in near for y in near for z in near]
