"""A world's parts: a user's own view, lazy chunks, the extensions, and copies of the whole."""

import copy
import pickle
import random
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

from horizon.blocks import BlockView, MovingPiston, ShulkerBox
from horizon.geometry import Aabb, BlockPos, Direction, Vec3
from horizon.physics import Player
from horizon.world import Border, ClipFluids, ClipShapes, Entity, World, WorldError
from horizon.world.contacts import Result
from horizon.world.solids import BoxSolid, Frame, Part, turn

DOWN = Vec3(0, -5, 0)
DECK = Aabb(-2, -1, -2, 2, 0, 2)


class Store(BlockView):
    def __init__(self, registry, blocks):
        self.air, self.blocks, self.absent = registry["air"], blocks, set()

    def block_state(self, x, y, z):
        return self.blocks.get((x, y, z), self.air)

    def is_chunk_loaded(self, chunk_x, chunk_z):
        return (chunk_x, chunk_z) not in self.absent


def test_a_users_own_view_gives_the_bits_of_stored_blocks(registry):
    rng, stored = random.Random(0), World(registry)
    blocks = {
        (rng.randint(-5, 5), rng.randint(-2, 2), rng.randint(-5, 5)): rng.choice(block.states)
        for block in registry.blocks.values()
    }
    for place, state in blocks.items():
        stored[place] = state
    store, stopped = Store(registry, blocks), 0
    viewed = World(registry, blocks=store)
    store.absent.add((-1, -1))
    stored.set_chunk_loaded(-1, -1, False)

    def answers(world, entity, by):
        feet, player = entity.position, Player(entity.position, velocity=by * 0.2)
        player.tick(world)
        return (
            (player.position, player.velocity, player.in_water, player.stuck_multiplier),
            world.clip(feet, feet + by * 3),
            world.collide(entity, by),
            world.no_collision(entity.box, entity),
            world.supporting_block(entity, entity.box.expand_towards(by)),
            world.clip(feet, feet + by * 3, ClipShapes.OUTLINE, ClipFluids.ANY, entity),
        )

    for _ in range(200):
        entity = Entity([rng.uniform(-4, 4) for _ in range(3)], on_ground=True)
        by = Vec3(*(rng.uniform(-2, 2) for _ in range(3)))
        assert answers(viewed, entity, by) == answers(stored, entity, by)
        stopped += stored.collide(entity, by) != by
    assert stopped > 50
    assert viewed.surface_height(1, 1) == stored.surface_height(1, 1)
    with pytest.raises(WorldError, match="only reads Store"):
        viewed[0, 0, 0] = "stone"


def test_a_subclass_may_answer_a_views_other_questions(registry):
    class Unloaded(World):
        def is_chunk_loaded(self, chunk_x, chunk_z):
            return False

    world = Unloaded(registry)
    world[0, 0, 0] = "stone"
    assert world.collide(Entity((0.5, 2, 0.5)), DOWN) == DOWN


def floor_loader(world, chunk_x, chunk_z):
    x, z = 16 * chunk_x, 16 * chunk_z
    world.paste((x, 0, z), np.full((16, 1, 16), "shulker_box"))
    world.set_block_entity((x, 0, z), ShulkerBox("opened", 1.0))
    world.set_light((x, 1, z), 3)
    world.set_chunk_loaded(chunk_x, chunk_z, chunk_x != 9)


def test_each_chunk_is_loaded_once_by_whatever_needs_it_first(registry):
    asked = []
    world = World(registry, loader=lambda w, *chunk: (asked.append(chunk), floor_loader(w, *chunk)))
    assert asked == []
    assert (
        world.collide(Entity((8, 2, 8)), DOWN).y == world.collide(Entity((7, 2, 8)), DOWN).y == -1
    )
    assert world.clip((-8, 2, 8), (-8, -2, 8)).pos == BlockPos(-8, 0, 8)
    assert (world.block_entity(32, 0, 0).status, world.brightness(48, 1, 0)) == ("opened", 3)
    world[64, 0, 0] = "stone"
    assert [str(world[x, 0, 0].block) for x in (64, 65)] == ["stone", "shulker_box"]
    assert not world.is_chunk_loaded(9, 0)
    assert asked == [(0, 0), (-1, 0), (2, 0), (3, 0), (4, 0), (9, 0)]


def test_a_loader_is_given_pythons_integers(registry):
    given = []
    world = World(registry, loader=lambda _, x, z: given.extend([x, z]))
    world.is_chunk_loaded(np.int32(3), np.int32(4))
    world.block_state(np.int32(-1), np.int32(0), np.int32(0))
    assert [(type(each), each) for each in given] == [(int, 3), (int, 4), (int, -1), (int, 0)]


def test_a_chunk_that_failed_to_load_is_asked_for_again(registry):
    failures = [OSError("the disk is busy")]

    def loader(world, *_chunk):
        world[0, 0, 0] = "dirt"
        if failures:
            raise failures.pop()
        world[0, 0, 0] = "stone"

    world = World(registry, loader=loader)
    with pytest.raises(OSError, match="busy"):
        world[0, 0, 0]
    assert str(world[0, 0, 0]) == "stone"


def test_vanilla_calls_never_load_the_extensions():
    program = """
import sys
from horizon.blocks import sample_registry
from horizon.world import Entity, World
world = World(sample_registry())
world.move(Entity((0, 0, 0)), (0, -1, 0)), world.clip((0, 0, 0), (1, 1, 1)), world.tick()
print([name for name in sys.modules if name.endswith(("world.solids", "world.contacts"))])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_extensions_that_hold_nothing_take_no_part_in_a_move(registry):
    world, solid = World(registry), BoxSolid([DECK])
    assert not world.cover.shelters((0, -5, 0))
    assert world.contacts.diagnostics().owners == 0
    assert (world.level.obstacles, world.level.listener) == (None, None)
    world.solids.add(solid)
    assert world.collide(Entity((0, 1, 0)), DOWN).y == -1
    world.solids.remove(solid)
    assert world.level.obstacles is None


class Named(World):
    pass


@pytest.mark.parametrize("kind", [World, Named])
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda w: pickle.loads(pickle.dumps(w))]
)
def test_a_copy_is_whole_and_shares_nothing(registry, kind, clone):
    world = kind(registry, 7, loader=floor_loader)
    world.border, world[1, 1, 1] = Border(0, 0, 60), "oak_fence"
    world.entities += [Entity((3 * i - 25, 1, 9), collidable=True) for i in range(15)]
    world.entities.append(rider := Entity((0, 10.1, 0)))
    world.solids.add(deck := BoxSolid([DECK], (0, 10, 0), turn((0, 1, 0), 30)))
    world.contacts.track(rider, "rider")
    world.move(rider, DOWN)
    deck.move_to((1, 10, 0))
    if kind is Named:
        world.name = "mine"

    def play(world):
        world.tick()
        world.entities[0].move_to((-25, 1, 20))
        probes = [((-25, 4, 20), DOWN), ((29, 1, 2), (5, 0, 0)), ((1.5, 5, 1.5), DOWN)]
        seen = [world.collide(Entity(at), by) for at, by in probes]
        seen += [world.entities[-1].position, world.ticks, world.contacts.diagnostics()]
        seen += [world.brightness(x, 1, 0) for x in (0, 1, 160)]
        seen += [world.block_entity(0, 0, 0).status, getattr(world, "name", None)]
        world[1, 1, 1], world.border = "air", Border()
        return seen

    twin = clone(world)
    assert type(twin) is kind
    assert play(twin) == play(world)


def test_a_block_entity_needs_its_block(registry):
    world, lid = World(registry), ShulkerBox()
    piston = MovingPiston(registry["stone"], Direction.UP, extending=True)
    world[1, 0, 0], world[2, 0, 0] = "shulker_box", "moving_piston"
    for x, entity in [(0, lid), (0, piston), (1, piston), (2, lid)]:
        with pytest.raises(WorldError, match="set its block first"):
            world.set_block_entity((x, 0, 0), entity)
    for x, entity in enumerate([None, lid, piston]):
        world.set_block_entity((x, 0, 0), entity)
    assert [world.block_entity(x, 0, 0) for x in range(3)] == [None, lid, piston]


@pytest.mark.parametrize("given", [tuple, list, np.array])
def test_any_three_numbers_are_a_position(registry, given):
    def answers(point, place):
        world, entity, high, low = World(registry), Entity(point(0, 3, 0)), (0, 9, 0), (0, -9, 0)
        world.fill(place(0, 0, 0), place(1, 0, 1), "stone")
        world.set_light(place(0, 1, 0), 4)
        deck = BoxSolid(
            [Part(point(0, 0, 0), point(1, 1, 1))], point(0, 7, 0), turn(point(*high), 9)
        )
        world.solids.add(deck)
        deck.teleport(point(0, 6, 0))
        deck.move_to(point(0, 7, 0))
        world.tick()
        entity.move_to(point(0, 2, 0))
        return [
            (world[place(0, 0, 0)], world.can_survive("torch", place(0, 1, 0))),
            (world.collide(entity, point(*low)), world.move(entity, point(*high))),
            (world.clip(point(*high), point(*low)), world.cover.hides(point(*high), point(*low))),
            (world.cover.resistance_at(point(0, 7, 0)), world.cover.sky_light(place(0, 1, 0))),
            (deck.clip(point(*high), point(*low)), deck.shift_at(point(*low))),
            (Frame().to_local(point(*high), point(*low)), Border().holds(point(*low), DECK)),
            world.contacts.place(entity, point(5, 5, 5)) is Result.PLACED,
        ]

    plain = lambda *numbers: given(numbers)  # noqa: E731
    assert answers(plain, plain) == answers(Vec3, BlockPos)


def test_paste_needs_less_memory_than_two_copies_of_its_array(registry):
    blocks = np.random.default_rng(0).integers(0, 3, (96, 64, 96), dtype=np.uint8)
    world, palette = World(registry), ["air", "stone", "dirt"]
    world.paste((0, 0, 0), blocks[:16, :16, :16], palette)  # so that the imports are done
    tracemalloc.start()
    try:
        world.paste((0, 0, 0), blocks, palette)
        assert tracemalloc.get_traced_memory()[1] < 2 * blocks.size
    finally:
        tracemalloc.stop()
