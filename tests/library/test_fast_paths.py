"""The shortcuts that are taken for speed give the bits of the general code."""

import random

import pytest

from horizon.blocks import bundled_registry
from horizon.geometry import EMPTY, Aabb, BooleanOp, Direction, Vec3, box
from horizon.geometry.layout import layout_of
from horizon.world import World

LEGAL = [op for op in BooleanOp if not op & 1]


def joined_box_by_box(a, b, op):
    union = EMPTY
    for each in a.join_unoptimized(b, op).boxes():
        union = union.join_unoptimized(box(*each), BooleanOp.OR)
    return union


def drawn_shape(rng):
    """Mostly on marks, out to both ends of the lattice and a little past them."""
    steps, shape = rng.choice([1, 2, 4, 8, 8, 16, 32]), EMPTY
    beyond = rng.choice([0, 0, 0, 0.3, 0.7])
    places = range(-int(steps * beyond / 2), int(steps * (1 + beyond)) + 1)
    for _ in range(rng.randint(1, 3)):
        low, high = zip(*(sorted(rng.sample(places, 2)) for _ in "xyz"), strict=True)
        shape = shape.join_unoptimized(box(*(n / steps for n in low + high)), BooleanOp.OR)
    moved = shape.move(Vec3(0.0, 0.125, 0.0))
    return rng.choice([shape, shape, shape, moved, shape.face(rng.choice(list(Direction)))])


def test_a_join_on_the_lattice_has_the_layout_and_boxes_of_the_general_one():
    rng = random.Random(1)
    for _ in range(600):
        a, b, op = drawn_shape(rng), drawn_shape(rng), rng.choice(LEGAL)
        quick, general = a.join(b, op), joined_box_by_box(a, b, op)
        assert layout_of(quick) == layout_of(general)
        assert quick.boxes() == general.boxes()


@pytest.mark.parametrize("x", [-17, -16, 0, 15, 16])
def test_a_row_that_was_searched_is_searched_afresh_after_an_edit(x):
    world = World(bundled_registry())
    above = Aabb(x - 2, 1.1, 0.4, x + 3, 1.2, 0.6)
    world.fill((x - 2, 0, 0), (x + 2, 0, 0), "stone")
    assert world.no_collision(above)
    world.fill((x, 0, 0), (x, 0, 0), "oak_fence")
    assert not world.no_collision(above)
    world.fill((x, 0, 0), (x, 0, 0), "air")
    assert world.no_collision(above)
