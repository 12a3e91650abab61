"""The movement tick, as its users call it. The `movement` suite compares it with the game."""

import copy
import math
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from conftest import ROOT

from horizon.blocks import UnknownBehaviourError, bundled_registry, load_registry
from horizon.geometry import Aabb, ArrayError, BlockPos, Vec3
from horizon.physics import (
    Attributes,
    Effects,
    Equipment,
    FallingBlock,
    GameMode,
    Input,
    Item,
    NotModelledError,
    PhysicsError,
    Player,
    Pose,
    tick_many,
)
from horizon.physics.cosine import cosine
from horizon.world import Entity, World, WorldError
from horizon.world.moving.edition import Edition
from horizon.world.solids import BoxSolid

RUN = Input(forward=1, sprint=True)


@pytest.fixture
def world():
    """This has a floor whose top is at a height of 1."""
    made = World(bundled_registry())
    made.fill((-8, 0, -8), (8, 0, 60), "stone")
    return made


def ticked(world, player, ticks, keys=None):
    for _ in range(ticks):
        player.tick(world, *([keys] if keys else []))
    return player


def standing(world, **options):
    return ticked(world, Player((0.5, 1, 0.5), **options), 2)


def state_of(player):
    return player.position, player.velocity, player.on_ground, player.pose, player.fall_distance


def random_keys(ticks, count, seed=1):
    rng = np.random.default_rng(seed)
    shape = (ticks, count)
    return {
        "forward": rng.choice([1, 1, 0, -1], shape),
        "strafe": rng.integers(-1, 2, shape),
        **{name: rng.random(shape) < 0.3 for name in ("jump", "sneak", "sprint")},
        "yaw": rng.uniform(-200, 200, shape),
        "pitch": rng.uniform(-100, 100, shape).astype(np.float32),
    }


def one_of(keys, tick, column):
    return Input(**{name: values[tick, column] for name, values in keys.items()})


def test_a_new_player_is_at_rest_and_in_the_air():
    player = Player(Vec3(0.5, 1, 0.5))
    assert state_of(player) == (Vec3(0.5, 1, 0.5), Vec3(0, 0, 0), False, Pose.STANDING, 0)
    assert not player.may_fly


@pytest.mark.parametrize(
    ("keys", "speed"),
    [(Input(forward=1), 0.21586), (RUN, 0.28062), (Input(forward=1, sneak=True), 0.06476)],
)
def test_top_speeds_are_the_games(world, keys, speed):
    player = ticked(world, standing(world), 40, keys)
    before = player.position.z
    assert round(ticked(world, player, 1, keys).position.z - before, 5) == speed


def test_a_jump_rises_as_in_the_game(world):
    player = standing(world)
    heights = [ticked(world, player, 1, Input(jump=True)).position.y for _ in range(9)]
    assert round(max(heights) - 1, 4) == 1.2522


def test_strafe_is_to_the_left_and_a_yaw_of_90_faces_west(world):
    assert ticked(world, standing(world), 3, Input(strafe=1)).position.x > 0.5
    assert ticked(world, standing(world), 3, Input(forward=1, yaw=90)).position.x < 0.5


def test_a_move_that_is_cut_to_almost_nothing_is_not_made(world):
    world[1, 1, 0] = "stone"
    entity = Entity((0.6999, 1, 0.5))
    assert world.move(entity, (0.5, 0, 0)) == Vec3(0, 0, 0)
    assert (entity.position.x, entity.horizontal_collision) == (0.6999, True)


def released_registry():
    """An export of the first release, which has no friction."""
    return load_registry(ROOT / "tests/quality/released/export.json.xz")


@pytest.mark.parametrize("registry", [bundled_registry, released_registry])
def test_a_bare_entity_sneaks_at_an_edge_and_measures_its_fall_with_any_export(registry):
    world = World(registry())
    world[0, 0, 0] = "slime_block"
    world[0, 1, 0] = "water[level=3]"
    entity = Entity((0.5, 1, 0.5), on_ground=True, descending=True)
    for _ in range(10):
        world.move(entity, (0.2, -0.08, 0))
    assert 1.2 < entity.position.x < 1.3
    assert (entity.on_ground, entity.supporting_block) == (True, BlockPos(0, 0, 0))
    entity.position = (5, 9, 5)
    world.move(entity, (0, -2, 0))
    assert (entity.on_ground, entity.fall_distance) == (False, 2)


def test_a_sneaking_move_without_end_is_refused(world):
    entity = Entity((0.5, 1, 0.5), on_ground=True, descending=True)
    with pytest.raises(WorldError, match="smaller steps"):
        world.move(entity, (1e7, 0, 0))


def test_an_export_without_friction_is_refused_only_for_a_tick():
    world = World(released_registry())
    world[0, 0, 0] = "stone"
    assert world.collide(Entity((0.5, 1.5, 0.5)), (0, -1, 0)) == Vec3(0, -0.5, 0)
    with pytest.raises(UnknownBehaviourError, match="horizon export"):
        Player((0.5, 1, 0.5)).tick(world)


@pytest.mark.parametrize("duplicate", [Player.copy, copy.copy, copy.deepcopy, "pickle"])
def test_a_copy_goes_on_exactly_as_the_original_and_apart_from_it(world, duplicate):
    duplicate = (lambda p: pickle.loads(pickle.dumps(p))) if duplicate == "pickle" else duplicate
    world.fill((-8, 1, 2), (8, 2, 8), "water")
    world.fill((-8, 1, -8), (-1, 1, 1), "cobweb")
    wear = Equipment(elytra=True, depth_strider=1)
    player = Player((0.5, 1, 0.5), mode="Creative", equipment=wear, effects=Effects(speed=2))
    keys = random_keys(80, 1)
    for tick in range(80):
        twin, before = duplicate(player), state_of(player)
        twin.tick(world, one_of(keys, tick, 0))
        assert state_of(player) == before
        player.tick(world, one_of(keys, tick, 0))
        assert state_of(twin) == state_of(player)


@pytest.mark.parametrize("kind", [Player, Item, FallingBlock])
def test_copy_leaves_no_attribute_behind(kind):
    mover = kind((0, 0, 0))
    if not hasattr(mover, "__dict__"):
        pytest.skip("only the interpreted form lists its attributes")
    for name, value in vars(mover).items():
        if isinstance(value, bool):
            vars(mover)[name] = not value
        elif name not in ("_position", "_watchers"):
            vars(mover)[name] = value + 1 if type(value) in (int, float) else [name]
    assert vars(mover.copy()) == vars(mover)


def test_tick_many_has_the_bits_of_tick(world):
    world.fill((2, 1, -8), (8, 1, 8), "water[level=2]")
    starts, keys = np.array([[x, 1.0, 0.5] for x in range(-2, 4)]), random_keys(30, 6)
    result = tick_many(world, starts, **keys)
    assert result.position.shape == (30, 6, 3)
    for column, start in enumerate(starts):
        player = Player(start)
        for tick in range(30):
            player.tick(world, one_of(keys, tick, column))
            at = tick, column
            row = Vec3(*result.position[at]), Vec3(*result.velocity[at])
            assert (*row, result.on_ground[at], result.pose[at]) == state_of(player)[:4]
        assert state_of(result.players[column]) == state_of(player)


def test_players_who_stop_each_other_take_their_ticks_in_turn(world):
    def meet(advance):
        world.entities = players = [Player((0.5, 1, z)) for z in (0.5, 3.5)]
        for each in players:
            each.collidable = True
        advance(players)
        return [each.position for each in players]

    def in_turn(players):
        for _ in range(20):
            for each, yaw in zip(players, (0, 180), strict=True):
                each.tick(world, Input(forward=1, yaw=yaw))

    together = meet(lambda each: tick_many(world, each, forward=np.ones((20, 2)), yaw=[0, 180]))
    assert together == meet(in_turn)
    assert 1.5 < together[0].z < together[1].z < 2.5


def test_tick_many_steps_given_players_in_place_and_takes_none(world):
    players = [standing(world), standing(world)]
    result = tick_many(world, players, forward=[1, 0])
    assert result.position.tolist() == [list(each.position) for each in players]
    assert result.position[0, 2] > result.position[1, 2]
    assert tick_many(world, [], forward=1).position.shape == (0, 3)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"forward": [1, 0.5]}, "1, 0 and -1"),
        ({"yaw": [0, math.nan]}, "not finite"),
        ({"jump": [1, 0, 1]}, r"jump \(3,\)"),
        ({"pitch": np.zeros((2, 2, 2))}, "shapes"),
        ({"sneak": "yes"}, "not an array of numbers"),
        ({"yaw": np.broadcast_to(0.0, (1 << 24, 2))}, "several calls"),
    ],
)
def test_tick_many_checks_all_keys_before_anyone_moves(world, keys, message):
    players = [Player((0, 5, 0)), Player((0, 5, 0))]
    with pytest.raises(ArrayError, match=message):
        tick_many(world, players, **keys)
    assert players[0].ticks == 0


def test_tick_many_refuses_one_player_twice(world):
    with pytest.raises(ArrayError, match="copy"):
        tick_many(world, [Player((0, 5, 0))] * 2)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Input(forward=0.5),
        lambda: Input(strafe=math.nan),
        lambda: Input(yaw=1e39),
        lambda: Attributes(scale=17),
        lambda: Attributes(gravity=math.nan),
        lambda: Effects(speed=-1),
        lambda: Equipment(swift_sneak=1.5),
        lambda: Player((0, 0, 0), mode="hardcore"),
        lambda: Player((0, 0, 0)).push((math.inf, 0, 0)),
        lambda: Player((0, 0, 0)).knockback(math.nan, 1, 0),
    ],
)
def test_values_that_the_game_cannot_have_are_refused(make):
    with pytest.raises(PhysicsError):
        make()


def test_what_is_not_modelled_is_refused(world):
    rider = Player((0.5, 1, 0.5))
    rider.vehicle = Entity((0.5, 1, 0.5))
    with pytest.raises(NotModelledError, match="rides"):
        rider.tick(world)
    with pytest.raises(NotModelledError, match=r"26\.1\.2 has no bounciness"):
        Player((0.5, 1, 0.5), attributes=Attributes(bounciness=1)).tick(world)
    with pytest.raises(NotModelledError, match="random"):
        rider.knockback(0.4, 0, 0)
    buried = Item((0.5, 0.5, 0.5))
    with pytest.raises(NotModelledError, match="inside a block"):
        buried.tick(world)
    assert (buried.ticks, buried.velocity) == (0, Vec3(0, 0, 0))


def test_a_scale_is_there_at_once_for_a_new_player_and_a_tick_later_for_another(world):
    assert Player((0, 0, 0), attributes=Attributes(scale=2)).height == 2 * Player((0, 0, 0)).height
    player = standing(world)
    player.attributes = replace(player.attributes, scale=0.5)
    assert player.height > 1 > ticked(world, player, 1).height


def test_a_spectator_passes_through_blocks(world):
    ghost = Player((0.5, 1, 0.5), mode=GameMode.SPECTATOR)
    assert ticked(world, ghost, 20, Input(sneak=True)).position.y < -1


def test_a_solid_carries_a_player_and_reports_the_contact():
    world, reports = World(bundled_registry()), []
    deck = BoxSolid([Aabb(-3, -0.5, -3, 3, 0, 3)], Vec3(0, 64, 0))
    player = Player((0, 65, 0))
    world.solids.add(deck)
    world.entities.append(player)
    world.contacts.track(deck, "deck")
    world.contacts.track(player, "player")
    world.contacts.subscribe(lambda report: reports.append(str(report)))
    ticked(world, player, 10)
    for tick in range(1, 21):
        deck.move_to(Vec3(tick / 4, 64, 0))
        world.tick()
        player.tick(world)
    assert (player.on_ground, *player.position) == pytest.approx((True, 5, 64, 0))
    assert any("player: start with deck" in each for each in reports)
    assert ticked(world, player, 80, Input(forward=1, sneak=True)).position.y == pytest.approx(64)
    assert ticked(world, player, 1, Input(jump=True)).position.y == pytest.approx(64.42)


def test_a_current_needs_the_chunks_around_it_and_lava_pushes_harder_in_the_nether(world):
    world[0, 1, 5], world[0, 1, 6] = "lava", "lava[level=4]"

    def drift():
        return ticked(world, Player((0.5, 1, 5.5)), 1).velocity.z

    slow, world.fast_lava = drift(), True
    assert drift() > slow > 0
    world.set_chunk_loaded(-1, 0, False)
    assert drift() == 0


def in_both_editions(world, observe):
    """The rules of 26.3 are run over the blocks of 26.1.2, where those have the same facts."""
    older = observe()
    world.simulation.edition = Edition("26.3")
    return older, observe()


def test_from_26_3_a_wall_leaves_a_negative_zero(world):
    world[1, 1, 0] = "stone"

    def hit():
        player = Player((0.5, 1, 0.5), velocity=(1, 0, 0))
        world.move(player, player.velocity)
        return math.copysign(1, player.velocity.x)

    assert in_both_editions(world, hit) == (1, -1)


def test_from_26_3_eyes_are_in_a_source_up_to_a_ceiling(world):
    world[0, 2, 0], world[0, 3, 0] = "water", "stone"

    def look():
        return ticked(world, Player((0.5, 1.3, 0.5)), 1).immersion.eyes_in_water

    assert in_both_editions(world, look) == (False, True)


@pytest.mark.parametrize("kind", [Item, FallingBlock])
def test_from_26_3_things_are_slowed_by_a_float(world, kind):
    speeds = in_both_editions(world, lambda: ticked(world, kind((0, 9, 0)), 1).velocity.y)
    assert speeds == (-0.04 * 0.98, -0.04 * float(np.float32(0.98)))


@pytest.mark.parametrize(
    ("angle", "hotspot"),
    [
        (1.3480654954910278, 0.22089381735589617),
        (-1.3777096271514893, 0.1918891425894189),
        (0.13930928707122803, 0.990312144230111),
    ],
)
def test_the_cosine_is_hotspots_where_glibc_differs(angle, hotspot):
    assert cosine(angle) == hotspot


def test_the_solvers_keys_make_the_jump():
    script = [sys.executable, ROOT / "examples" / "solve_jump.py", "4"]
    printed = subprocess.run(script, capture_output=True, text=True, check=True).stdout
    world, player = World(bundled_registry()), Player((0.5, 1, -2.5), on_ground=True)
    world.fill((0, 0, -3), (0, 0, -1), "stone")
    world[0, 0, 4] = "stone"
    for count, move in (line.split(" x ") for line in printed.splitlines()):
        held = "sprint" in move
        ticked(world, player, int(count), Input(held, sprint=held, jump="jump" in move))
    assert player.supporting_block == BlockPos(0, 0, 4)


def test_a_removed_player_no_longer_travels(world):
    player = Player((0.5, 5, 0.5), velocity=(0, -1, 0))
    player.removed = True
    player.tick(world)
    assert (player.position.y, player.velocity.y, player.ticks) == (5, -1, 1)
