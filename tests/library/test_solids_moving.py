"""What solids must never do: change a move that misses them, drop a sneaker, or pass through."""

import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from horizon.geometry import Aabb, Vec3
from horizon.world import Border, Entity, World
from horizon.world.contacts import Result
from horizon.world.solids import BoxSolid, turn

FALL = Vec3(0, -0.08, 0)
DECK = Aabb(-2, -0.5, -2, 2, 0, 2)
NAMES = ["stone", "oak_slab", "oak_stairs", "oak_fence", "white_carpet", "scaffolding"]


@pytest.fixture
def world(registry):
    return World(registry)


def added(world, box, *pose):
    world.solids.add(solid := BoxSolid([box], *pose))
    return solid


def entered(world, position, **traits):
    world.entities.append(entity := Entity(position, on_ground=True, **traits))
    return entity


@settings(max_examples=60)
@given(st.integers(0, 2**32))
def test_a_solid_that_a_move_does_not_meet_changes_no_bit_of_it(registry, seed):
    rng, world = random.Random(seed), World(registry)
    world.fill((-3, -1, -3), (3, -1, 3), "stone")
    world.border = Border(0, 0, rng.choice([4, 1000]))
    for _ in range(8):
        world[rng.randint(-2, 1), 0, rng.randint(-2, 1)] = rng.choice(NAMES)
    for _ in range(10):
        feet = (rng.uniform(-2, 2), rng.choice([0, 0, 0.5, 1.03]), rng.uniform(-2, 2))
        entity = Entity(feet, on_ground=rng.random() < 0.8, descending=rng.random() < 0.5)
        wanted = Vec3(rng.uniform(-1, 1), rng.choice([-0.9, -0.08, 0, 0.42]), rng.uniform(-1, 1))
        plain, dropped = world.collide(entity, wanted), world.collide(entity, (0, wanted.y, 0))
        path = entity.box.expand_towards(plain) | entity.box.move(dropped)
        path = path.expand_towards(world.collide(entity, (0, -0.05, 0))).inflate(1e-4)
        for _ in range(12):
            at = entity.position + Vec3(*(rng.uniform(-1.5, 1.5) for _ in range(3)))
            solid = BoxSolid(
                [DECK.inflate(Vec3(-1.6, -0.1, -1.6))], at, turn(at, rng.random() * 90)
            )
            if not solid.overlaps(path):
                world.solids.add(solid)
        assert world.collide(entity, wanted) == plain
        for solid in list(world.solids.all):
            world.solids.remove(solid)


@pytest.mark.parametrize("wall_is_solid", [False, True])
@pytest.mark.parametrize(("height", "rise", "run"), [(1, 0.42, 0.05), (0.5, 0.5, 0.2)])
def test_a_step_is_never_added_to_a_jump_off_a_solid(world, wall_is_solid, height, rise, run):
    added(world, DECK)
    if wall_is_solid:
        added(world, Aabb(1, 0, 0, 2, height, 1))
    else:
        world[1, 0, 0] = "stone" if height == 1 else "oak_slab"
    allowed = world.collide(Entity((0.65, 0, 0.5), on_ground=True), (0.2, 0.42, 0))
    assert list(allowed) == pytest.approx([run, rise, 0], abs=1e-6)


def test_a_long_fall_ends_on_a_solid(world):
    added(world, DECK)
    assert world.collide(Entity((0, 500, 0)), (0, -900, 0)).y == pytest.approx(-500)


@pytest.mark.parametrize("tilt", [0, 5, 30, 45])
@pytest.mark.parametrize("heading", [0, 40, 90, 180, 230])
def test_a_sneaking_entity_stays_on_a_tilted_deck(world, tilt, heading):
    deck = added(world, DECK.inflate(Vec3(-1, 0, -1)), (0, 0, 0), turn((0.2, 0, 1), tilt))
    entity = Entity((0, 1, 0), descending=True)
    world.move(entity, (0, -2, 0))
    for _ in range(20):
        world.move(entity, Vec3(0.13, 0, 0).y_rot(math.radians(heading)) + FALL)
    assert world.solids.standing_on(entity) is deck
    assert entity.position.horizontal_distance() > 0.8


@pytest.mark.parametrize("speed", [0.1, 0.4, 1, 2.5, 9])
@pytest.mark.parametrize(("width", "height"), [(0.6, 1.8), (0.25, 0.25)])
@pytest.mark.parametrize("angle", [0, 25])
def test_a_thin_wall_drives_an_entity_before_it_at_any_speed(world, speed, width, height, angle):
    world.fill((-2, -1, -3), (60, -1, 3), "stone")
    for start in (-0.7, -0.83, -0.99):
        wall = added(world, Aabb(-0.05, 0, -40, 0, 2, 40), (start, 0, 0), turn((0, 1, 0), angle))
        entity = entered(world, (0, 0, 0), width=width, height=height)
        for _ in range(6):
            wall.move_to(wall.position + Vec3(speed, 0, 0))
            world.tick()
            ahead = (entity.position - wall.position).dot(Vec3(1, 0, 0).y_rot(math.radians(angle)))
            assert (ahead > 0, wall.overlaps(entity.box), entity.position.y) == (True, False, 0)
        wall.removed = entity.removed = True


@pytest.mark.parametrize("degrees", [5, 20, 35])
def test_a_turning_door_drives_an_entity_round(world, degrees):
    door, entity = added(world, Aabb(0, -4, -0.05, 60, 6, 0.05)), entered(world, (3, 0, -0.5))
    for tick in range(1, 6):
        door.move_to((0, 0, 0), turn((0, 1, 0), degrees * tick))
        world.tick()
        assert entity.position.y_rot(-math.radians(degrees * tick)).z < 0
        assert not door.overlaps(entity.box)


@pytest.mark.parametrize("speed", [0.4, 3, 30])
def test_a_thin_lift_picks_up_what_is_above_it(world, speed):
    lift, item = added(world, Aabb(-9, -0.05, -9, 9, 0, 9)), entered(world, (0, 0.1, 0), height=0.2)
    lift.move_to((0, speed, 0))
    world.tick()
    assert list(item.position) == pytest.approx([0, speed, 0])


@pytest.mark.parametrize("speed", [0.4, 1, 2.5, 9])
@pytest.mark.parametrize("wall_first", [False, True])
def test_a_rider_is_stopped_by_another_solid(world, speed, wall_first):
    boxes = [Aabb(-60, -1, -9, 9, 0, 9), Aabb(0.5, 0, -9, 0.55, 2, 9)]
    solids = {box: added(world, box) for box in (boxes[::-1] if wall_first else boxes)}
    deck, rider = solids[boxes[0]], entered(world, (0, 0, 0))
    for _ in range(5):
        deck.move_to(deck.position + Vec3(speed, 0, 0))
        world.tick()
    assert list(rider.position) == pytest.approx([0.2, 0, 0], abs=1e-6)


def test_solids_that_travel_together_leave_their_rider_in_its_place(world):
    boxes = [DECK, Aabb(0.4, 0, -2, 0.5, 2, 2), Aabb(-0.5, 0, -2, -0.4, 2, 2)]
    solids, rider = [added(world, box) for box in boxes], entered(world, (0, 0, 0))
    for solid in solids:
        solid.move_to((5, 1, 0))
    world.tick()
    assert list(rider.position) == pytest.approx([5, 1, 0])


@pytest.mark.parametrize("barrier", ["border", "blocks", "solid"])
@pytest.mark.parametrize("speed", [0.1, 0.7, 4])
def test_nothing_is_pushed_through_a_barrier(world, barrier, speed):
    world.fill((0, -1, -2), (9, -1, 2), "stone")
    if barrier == "border":
        world.border = Border(0, 0, 10)
    elif barrier == "blocks":
        world.fill((5, 0, -2), (5, 3, 2), "stone")
    else:
        added(world, Aabb(5, 0, -9, 5.05, 9, 9))
    wall, entity = added(world, Aabb(2, 0, -9, 3, 9, 9)), entered(world, (3.5, 0, 0))
    for _ in range(30):
        wall.move_to(wall.position + Vec3(speed, 0, 0))
        world.tick()
        assert entity.box.max_x <= 5 + 1e-6


def test_a_wall_pushes_an_entity_up_a_slope(world):
    slope = added(world, Aabb(-9, -1, -9, 9, 0, 9), (0, 0, 0), turn((0, 0, 1), 20))
    wall, entity = added(world, Aabb(-1.1, -9, -9, -1, 9, 9)), entered(world, (0, 1, 0))
    world.move(entity, (0, -2, 0))
    for _ in range(8):
        wall.move_to(wall.position + Vec3(0.5, 0, 0))
        world.tick()
    assert entity.position.x == pytest.approx(3.3)
    assert world.solids.standing_on(entity) is slope


@pytest.mark.parametrize("far", [120, 5_000, 1e7])
@pytest.mark.parametrize("border", [False, True])
def test_a_ride_may_be_of_any_length(world, far, border):
    deck, rider = added(world, DECK), entered(world, (0, 0, 0), width=1)
    world.border = Border(0, 0, 200) if border else Border()
    deck.move_to((far, far, -far))
    world.tick()
    assert list(rider.position) == pytest.approx([99.5, far, -99.5] if border else [far, far, -far])


def test_a_long_ride_is_stopped_by_blocks(world):
    deck, rider = added(world, DECK), entered(world, (0, 0, 0), width=1)
    world[700, 1, 0] = "stone"
    deck.move_to((1000, 0, 0))
    world.tick()
    assert rider.position == Vec3(699.5, 0, 0)


def test_contacts_judge_the_border_where_it_is_met(world):
    world.border, entity = Border(0, 0, 20), Entity((0, 0, 0))
    world.contacts.track(entity)
    world.move(entity, (30, 0, 0))
    assert (entity.box.max_x, world.contacts.latest.border) == (pytest.approx(10), True)
    world.move(entity, (-9, 0, 0))
    assert world.contacts.place(entity, (10, 0, 0)) is Result.COLLIDED
    entity.move_to((10.5, 0, 0))  # outside it, under a ceiling
    world[10, 2, 0] = "stone"
    world.move(entity, (0, 1, 0))
    assert (len(world.contacts.latest.blocks), world.contacts.latest.border) == (1, False)


def test_each_of_two_bodies_that_press_on_each_other_has_a_contact_of_its_own(world):
    a, b = entered(world, (0, 0, 0), collidable=True), entered(world, (1, 0, 0), collidable=True)
    world.contacts.track(a, "a")
    world.contacts.track(b, "b")
    heard = []
    world.contacts.subscribe(lambda report: report.id == "b" and heard.append(report.kind))
    for pressing, expected in [(0.5, ["start", "start"]), (0, ["start", "start", "end"])]:
        for _ in range(25):
            world.move(a, (pressing, 0, 0))
            world.move(b, (-0.5, 0, 0))
            world.tick()
        assert heard == expected


def test_sky_light_asks_only_about_the_columns_around_it(world):
    asked = []

    class Vast(BoxSolid):
        def top_at(self, x, z):
            asked.append((x, z))
            return super().top_at(x, z)

    world.solids.add(Vast([Aabb(-1e6, 9, -1e6, 1e6, 10, 1e6)]))
    assert (world.cover.sky_light((0, 0, 0)), len(asked)) == (0, 421)


def test_a_solids_own_shade_is_used(world):
    class Glass(BoxSolid):
        def shade_tops(self):
            return {(0, 0): 9.0}

    world.solids.add(Glass([DECK], (0, 9, 0)))
    assert [world.cover.sky_light((x, 0, 0)) for x in (0, 1)] == [14, 15]
