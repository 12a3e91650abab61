"""Entities: their attributes, and the search for those in the way."""

import copy
import math
import pickle
import random

import numpy as np
import pytest

from horizon.geometry import Aabb, Vec3, box
from horizon.world import Border, Entity, World, WorldError, is_unobstructed
from horizon.world.collision.columns import ColumnGrid

FLAGS = ["on_ground", "descending", "falling_block", "walks_on_powder_snow", "walks_on_lava"]
FLAGS += ["collidable", "no_physics", "spectator", "removed", "blocks_building"]


def test_setting_the_position_takes_the_box_along():
    entity = Entity((0, 0, 0), 1, 2)
    entity.position = (5, 6, 7)
    assert (entity.position, entity.box) == (Vec3(5, 6, 7), Aabb(4.5, 6, 6.5, 5.5, 8, 7.5))


def test_an_entity_may_have_any_box():
    given = Aabb(-0.0, 0.1, 1, 3, 0.7, 1.5)
    entity = Entity((0, 0, 0), box=given)
    assert (entity.box, entity.width) == (given, 3)
    entity.move_to((1, 0, 0))
    assert entity.box == Aabb(1, 0.1, 1, 4, 0.7, 1.5)
    entity.height = 1
    assert entity.box == Aabb(-0.5, 0, -1.5, 2.5, 1, 1.5)


@pytest.mark.parametrize("bad", [math.nan, math.inf])
def test_nothing_is_put_at_a_position_that_is_not_finite(registry, bad):
    world, entity, nowhere = World(registry), Entity((1, 2, 3)), Vec3(0, bad, 0)
    for call in (
        lambda: Entity(nowhere),
        lambda: entity.move_to(nowhere),
        lambda: setattr(entity, "position", nowhere),
        lambda: world.move(entity, nowhere),
        lambda: world.contacts.place(entity, nowhere),
    ):
        with pytest.raises(WorldError, match="finite"):
            call()
    assert (entity.position, entity.box) == (Vec3(1, 2, 3), Entity((1, 2, 3)).box)


@pytest.mark.parametrize("name", FLAGS)
def test_a_flag_may_be_numpys(name):
    entity = Entity((0, 0, 0), **{name: np.True_})
    assert getattr(entity, name) is True
    setattr(entity, name, np.False_)
    assert getattr(entity, name) is False


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_entities_and_borders_are_copied(clone):
    entity = Entity((1, 2, 3), 2, 3, collidable=True, held_item="light", vehicle=Entity((4, 5, 6)))
    twin = clone(entity)
    assert (twin.box, twin.collidable, twin.held_item) == (entity.box, True, "light")
    twin.move_to((0, 0, 0))
    assert (entity.position, twin.vehicle.position) == (Vec3(1, 2, 3), Vec3(4, 5, 6))
    assert repr(clone(Border(0.1, 2, 3.3))) == repr(Border(0.1, 2, 3.3))


def test_a_removed_entity_stops_nobody(registry):
    world, boat, walker = (
        World(registry),
        Entity((2, 0, 0), 1, collidable=True),
        Entity((0, 0, 0), 1),
    )
    world.entities.append(boat)
    assert (world.collide(walker, (3, 0, 0)).x, world.no_collision(boat.box)) == (1, False)
    boat.removed = True
    assert (world.collide(walker, (3, 0, 0)).x, world.no_collision(boat.box)) == (3, True)


def test_obstruction_takes_a_list():
    near, far, block = Entity((0.5, 0, 0.5)), Entity((9, 0, 0)), box(0, 0, 0, 1, 1, 1)
    assert [is_unobstructed(block, each) for each in ([], [far], [far, near])] == [
        True,
        True,
        False,
    ]
    assert is_unobstructed(block, iter([near]), source=near)


@pytest.mark.parametrize("seed", range(4))
def test_the_search_equals_a_scan_whatever_is_done_to_the_list(registry, seed):
    rng, world, other = random.Random(seed), World(registry), World(registry)

    def somewhere():
        return Vec3(rng.uniform(-12, 12), 0, rng.uniform(-12, 12))

    def made():
        return Entity(somewhere(), rng.choice([0.6, 3, 3, 400]), collidable=rng.random() < 0.7)

    mine = [made() for _ in range(20)]
    world.entities += mine
    other.entities = world.entities = mine if seed % 2 else world.entities
    mine = world.entities
    edits = [
        lambda _: mine.append(made()),
        lambda _: mine.extend([made(), made()]),
        lambda _: mine.insert(3, made()),
        lambda _: mine.__setitem__(rng.randrange(len(mine)), made()),
        lambda _: mine.__setitem__(slice(2, 4), [made(), made()]),
        lambda _: (mine.pop(), mine.append(made())),
        lambda _: mine.__delitem__(0),
        lambda _: mine.reverse(),
        lambda _: mine.sort(key=lambda each: each.position.x),
        mine.remove,
        lambda each: each.move_to(somewhere()),
        lambda each: copy.copy(each).move_to(somewhere()),
        lambda each: setattr(each, "position", somewhere()),
        lambda each: setattr(each, "box", each.box.move(somewhere())),
        lambda each: setattr(each, "width", 7),
        lambda each: setattr(each, "collidable", not each.collidable),
        lambda each: (
            world.collide_many(each, [list(somewhere())], [0, 0, 0]) if each.width < 9 else 0
        ),
    ]
    for _ in range(300):
        rng.choice(edits)(rng.choice(mine))
        region = Aabb.of_size(somewhere(), Vec3(6, 1, 6))
        expected = [each for each in mine if each.collidable and each.box.intersects(region)]
        index = rng.choice([world, other]).level.index
        for _ in range(rng.choice([1, 20])):  # the grid is filled again once the edits pause
            assert index.in_the_way(None, region) == expected


def test_the_grid_offers_only_what_is_near():
    grid = ColumnGrid(4.0)
    for number in range(10_000):
        grid.put(number, Entity((number % 100 * 4 + 2, 0, number // 100 * 4 + 2)).box)
    grid.put(0, Aabb(9, 0, 5, 10, 1, 6))
    grid.put(101, None)
    assert grid.near(Aabb(1, 0, 1, 9, 1, 5)) == [0, 1, 2, 100, 102]
