"""Solids in a world: the index, movement, riding, pushing and cover."""

import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horizon.geometry import Aabb, Axis, BlockPos, Direction, Vec3
from horizon.world import Entity, World, WorldError
from horizon.world.solids import BoxSolid, Part, turn

UP, ALONG_Z = Vec3(0, 1, 0), Vec3(0, 0, 1)
DECK = Aabb(-2, -0.25, -2, 2, 0.25, 2)
GRAVITY = -0.08


@pytest.fixture
def world(registry):
    return World(registry)


def added(world, boxes=(DECK,), position=(0, 0, 0), **pose):
    solid = BoxSolid(boxes, Vec3(*position), **pose)
    world.solids.add(solid)
    return solid


def standing(world, x=0.0, z=0.0, **traits):
    entity = Entity(Vec3(x, 20, z), **traits)
    world.entities.append(entity)
    world.move(entity, Vec3(0, -40, 0))
    return entity


def walk(world, entity, x, ticks):
    for _ in range(ticks):
        world.move(entity, Vec3(x, GRAVITY, 0))
    return entity.position


def near(vector, *expected):
    return list(vector) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("feet", "axis", "move", "allowed"),
    [
        (1, Axis.Y, -2, -0.75),
        (1, Axis.Y, -0.5, -0.5),
        (0.25, Axis.X, 3, 3),
        (0.21, Axis.Y, -1, 0),
        (0.21, Axis.Y, 1, 1),
        *[(0.19, axis, move, move) for axis in Axis for move in (-1, 1)],
    ],
)
def test_sweeps_over_the_platform(feet, axis, move, allowed):
    travel, normal = BoxSolid([DECK]).sweep(Entity(Vec3(0, feet, 0)).box, axis, move)
    assert travel == pytest.approx(allowed)
    assert near(normal, 0, 1, 0)


@pytest.mark.parametrize("count", [12, 13, 300])
@pytest.mark.parametrize("columns", [(1, 1), (8, 8), (13, 5)])
def test_the_index_equals_a_scan(world, count, columns):
    rng = random.Random(count)
    solids = [
        added(world, position=(rng.uniform(-70, 30), 0, rng.uniform(-70, 30))) for _ in range(count)
    ]
    for round_ in range(40):
        x, z = 8 * rng.randint(-9, 2), 8 * rng.randint(-9, 2)
        area = Aabb(x, 0, z, x + 8 * columns[0] - 0.5, 1, z + 8 * columns[1] - 0.5)
        assert world.solids.near(area) == [each for each in solids if each.bounds.intersects(area)]
        if round_ == 20:  # within the padding, without a tick
            for solid in solids:
                solid.move_to(solid.position + Vec3(1.9, 0, -1.9))
                solid.advance()
    assert world.solids.rebuilds == (count > 12 and columns[0] * columns[1] <= 64)


def test_additions_removals_and_jumps_show_at_once(world, registry):
    solids = [added(world, position=(10 * i, 0, 0)) for i in range(20)]
    assert world.solids.near(DECK) == solids[:1]
    late, vast = added(world), added(world, [Aabb(-1e6, 0, -1e6, 1e6, 1, 1e6)])
    solids[0].removed = True
    solids[9].teleport(Vec3(0, 0, 0))
    assert world.solids.near(DECK) == [solids[9], late, vast]
    assert (solids[0] in world.solids.all, world.solids.rebuilds) == (False, 1)
    assert not World(registry).solids
    with pytest.raises(WorldError, match="in a world already"):
        World(registry).solids.add(late)


NAMES = ["stone", "oak_slab", "oak_slab[type=top]", "oak_stairs", "oak_fence[east=true]"]
cells = st.tuples(st.integers(-1, 1), st.integers(0, 1), st.integers(-1, 1))
vectors = st.builds(Vec3, *[st.integers(-150, 150).map(lambda n: n / 67)] * 3)


@given(st.dictionaries(cells, st.sampled_from(NAMES), min_size=1), vectors, vectors)
def test_an_unrotated_solid_is_the_same_boxes_as_blocks(registry, blocks, feet, movement):
    """They may differ only for an entity that starts inside, or that steps."""
    plain, moving = World(registry), World(registry)
    for cell, name in blocks.items():
        plain[cell] = name
    moving.solids.add(BoxSolid.of_blocks({cell: registry[name] for cell, name in blocks.items()}))
    entity = Entity(feet + UP, max_up_step=0)
    assert plain.no_collision(entity.box) == moving.no_collision(entity.box)
    if plain.no_collision(entity.box):
        assert near(moving.collide(entity, movement), *plain.collide(entity, movement))


def test_steps_and_rays_agree_with_blocks(world, registry):
    blocks = {(x, 0, 0): registry["stone"] for x in range(6)}
    blocks |= {
        (2, 1, 0): registry["oak_slab"],
        (3, 1, 0): registry["stone"],
        (4, 2, 0): registry["stone"],
    }
    plain = World(registry)
    for cell, state in blocks.items():
        plain[cell] = state
    world.solids.add(BoxSolid.of_blocks(blocks))
    ours, theirs = standing(world, 0.5, 0.5), standing(plain, 0.5, 0.5)
    for _ in range(25):
        assert near(walk(world, ours, 0.23, 1), *walk(plain, theirs, 0.23, 1))
    assert near(ours.position, 3.7, 2, 0.5)
    ray = Vec3(0, 3, 0.5), Vec3(4, 0, 0.5)
    hit, expected = world.clip(*ray), plain.clip(*ray)
    assert (hit.direction, hit.pos, near(hit.location, *expected.location)) == (
        expected.direction,
        expected.pos,
        True,
    )


def test_a_far_solid_changes_no_bits(world, registry):
    other, rng = World(registry), random.Random(0)
    for each in (world, other):
        each.fill((-3, 0, -3), (3, 0, 3), "stone")
        each[1, 1, 0] = "oak_slab"
    added(world, position=(50, 0, 0))
    for _ in range(200):
        entity = Entity(Vec3(rng.uniform(-2, 2), 1, rng.uniform(-2, 2)), on_ground=True)
        movement = Vec3(rng.uniform(-1, 1), GRAVITY, rng.uniform(-1, 1))
        assert world.collide(entity, movement) == other.collide(entity, movement)


def slope(world, degrees):
    return added(world, [Aabb(-10, -1, -3, 10, 0, 3)], rotation=turn(ALONG_Z, degrees))


@pytest.mark.parametrize("step", [0, 0.6])
def test_a_slope_of_49_degrees_is_climbed_and_followed_down(world, step):
    solid, entity = slope(world, 49), standing(world, max_up_step=step)
    start = entity.position
    assert near(walk(world, entity, 0.25, 8) - start, 2, 2 * math.tan(math.radians(49)), 0)
    assert near(walk(world, entity, -0.25, 8), *start)
    assert entity.on_ground
    assert world.solids.standing_on(entity) is solid


def test_one_of_51_blocks_and_is_slid_off(world):
    slope(world, 51)
    world.fill((-30, -4, -3), (0, -4, 3), "stone")
    falling = Entity(Vec3(0, 0.5, 0))
    assert walk(world, falling, 0, 20).x < -0.3
    assert not falling.on_ground
    walker = standing(world, -6)
    assert walk(world, walker, 0.2, 40).y == -3


def test_a_step_that_would_deepen_is_refused(world):
    world.fill((-3, -1, -3), (3, -1, 3), "stone")
    world[1, 0, 0] = "oak_slab"
    entity = standing(world, 0.5, 0.5)
    lid = added(world, [Aabb(-3, 1.7, -3, 3, 3, 3)])
    assert near(walk(world, entity, 0.3, 2), 0.7, 0, 0.5)
    lid.is_solid = False
    assert near(walk(world, entity, 0.3, 1), 1, 0.5, 0.5)


def test_sneaking_stops_at_the_edge(world):
    added(world)
    assert 2.2 < walk(world, standing(world, descending=True), 0.2, 30).x < 2.3
    assert walk(world, standing(world), 0.2, 30).y < 0


class Fussy(BoxSolid):
    def ignores(self, entity):
        return entity.held_item == "light"

    def landed(self, entity, speed):
        self.landings = [*getattr(self, "landings", []), speed]


def test_who_collides_and_landing_notices(world):
    world.solids.add(solid := Fussy([DECK]))
    for traits in ({"spectator": True}, {"no_physics": True}, {"held_item": "light"}):
        assert standing(world, **traits).position.y == -20
    entity = standing(world)
    walk(world, entity, 0.1, 3)
    assert solid.landings == [800]
    assert world.solids.is_near(entity)
    solid.is_solid = False
    assert world.no_collision(DECK)
    assert world.cover.overlaps(DECK)
    assert world.clip(UP, -UP).direction is Direction.UP


def test_a_rider_is_turned_and_lifted_but_not_into_terrain(world):
    solid, entity = added(world), standing(world, 1.5)
    for tick in range(1, 10):
        solid.move_to(UP * (0.1 * tick), turn(UP, 10 * tick))
        world.tick()
        walk(world, entity, 0, 1)
    assert near(entity.position, 0, 1.15, -1.5)
    world.fill((1, 2, -3), (1, 2, 0), "stone")
    solid.move_to(solid.position + Vec3(1.2, 0, 0))
    world.tick()
    assert near(entity.position, 0.7, 1.15, -1.5)
    solid.move_to(solid.position + UP)
    assert near(solid.client_advance(entity), 0, 1, 0)
    assert solid.client_advance(Entity(UP * 9)) is None


@pytest.mark.parametrize(
    ("top", "start", "ceiling", "expected"),
    [
        (2, -0.4, False, (0.6, 0, 0)),  # along its travel
        (0.5, -0.7, False, (0, 0.5, 0)),  # a lift of 0.5 beats a push of 0.3
        (0.5, -0.7, True, (0.3, 0, 0)),  # but not into terrain
        (2, -0.2, False, (0, 0, 0)),  # it was stuck already
    ],
)
def test_pushing_out(world, top, start, ceiling, expected):
    world.fill((-3, 2, -3), (3, 2, 3), "stone" if ceiling else "air")
    solid, entity = (
        added(world, [Aabb(-4, -4, -4, 0, top, 4)], (start, 0, 0)),
        Entity(Vec3(0, 0, 0)),
    )
    world.entities.append(entity)
    solid.move_to(Vec3(start + 0.7, 0, 0))
    world.tick()
    assert near(entity.position, *expected)


def test_cover(world, registry):
    world[0, 3, 0], world[9, 3, 9] = "stone", "water"
    roof = added(world, [Part(Vec3(0, 0, 0), Vec3(3, 0.25, 3), 9)], (0, 10, 0))
    added(world, [Part(Vec3(0, 0, 0), Vec3(1, 1, 1), 30)], (0, 9, 0))
    cover = world.cover
    assert (cover.top(2, 2), math.isnan(cover.top(3, 0)), len(roof.cover())) == (10.25, True, 36)
    assert [cover.shelters((2, y, 2)) for y in (9, 10)] == [True, False]
    assert [cover.rain_height(*column) for column in ((0, 0), (9, 9))] == [11, 4]
    assert [cover.sky_light((x, 5, 0)) for x in (3, 2, 1, 0)] == [15, 14, 13, 12]
    assert [cover.resistance_at(Vec3(x, 10, 0)) for x in (0, 2, 4)] == [30, 9, -1]
    assert cover.resistance_at(Vec3(2, 10, 0), 1200) == 1200
    assert (cover.hides(UP * 20, UP), cover.hides(UP * 5, UP)) == (True, False)
    assert world.clip(Vec3(2.5, 20, 2.5), Vec3(2.5, 0, 2.5)).pos == BlockPos(2, 10, 2)
    assert world.clip(Vec3(0.5, 0, 0.5), Vec3(0.5, 20, 0.5)).pos == BlockPos(0, 3, 0)
    roof.move_to(UP * 11, turn(ALONG_Z, 45))
    world.tick()
    assert cover.sky_light((2, 5, 0)) == 15
    assert (
        cover.top(0, 2)
        == pytest.approx(12 + 0.25 * math.sqrt(2))
        == pytest.approx(roof.top_at(1, 2))
    )
    group = BoxSolid.of_blocks(
        {(0, 0, 0): registry["stone"], (1, 0, 0): registry["oak_slab"]}, UP * 5
    )
    assert group.shade_cells() == {BlockPos(0, 5, 0)}


def test_a_block_wins_a_tie_with_a_solid(world):
    world[0, 0, 0] = "stone"
    added(world, [Aabb(0, 0, 0, 1, 1, 1)])
    ends = Vec3(0.5, 2, 0.5), Vec3(0.5, 0, 0.5)
    block = world.clip(*ends)
    assert world.cover.clip(*ends, block) is block


@pytest.mark.parametrize("pose", [(Vec3(math.nan, 0, 0), None), (UP, (0.0, 0.0, 0.0, 0.0))])
def test_a_bad_pose_changes_nothing(world, pose):
    solid = added(world)
    for change in (solid.move_to, solid.teleport):
        with pytest.raises(WorldError):
            change(*pose)
    world.tick()
    assert solid.bounds == DECK


@pytest.mark.parametrize("axis", [-1, 3, Direction.UP])
def test_only_an_axis_is_taken_for_one(axis):
    with pytest.raises((TypeError, ValueError), match=r"(?i)axis"):
        BoxSolid([DECK]).sweep(DECK, axis, 1.0)
