"""What the `world` suite cannot show: storage, batch forms, refusals and unknown blocks."""

import math
import random

import numpy as np
import pytest
from test_blocks import with_copy

from horizon.blocks import ShulkerBox, UnknownBehaviourError, UnknownNameError
from horizon.blocks.registry import importer
from horizon.geometry import Aabb, ArrayError, BlockPos, BudgetError, Vec3
from horizon.parity import suites
from horizon.world import Border, ClipFluids, ClipShapes, Entity, World, WorldError


@pytest.fixture
def world(registry):
    return World(registry)


@pytest.fixture(scope="module")
def rough(registry):
    """A floor with blocks of every family on it, astride the origin."""
    world, rng = World(registry), random.Random(1)
    world.fill((-9, 0, -9), (9, 0, 9), "dirt")
    for block in registry.blocks.values():
        world[rng.randint(-8, 8), rng.randint(1, 3), rng.randint(-8, 8)] = rng.choice(block.states)
    return world


@pytest.mark.parametrize(("kinds", "bits"), [(1, 4), (15, 4), (16, 8), (150, 8), (6000, 16)])
def test_a_section_is_as_narrow_as_its_palette_allows(world, registry, kinds, bits):
    rng, expected = random.Random(kinds), {}
    states = rng.sample(registry.states[1:], kinds)
    for turn in range(max(2 * kinds, 500)):
        place = (rng.randrange(-16, 0), rng.randrange(16), rng.randrange(16))
        world[place] = expected[place] = states[turn % kinds]
    assert all(world[place] is state for place, state in expected.items())
    assert world.terrain.section(-1, 0, 0).bits == bits
    assert world[0, 0, 0] is world[2**31 - 1, 0, 0] is registry["air"]


@pytest.mark.parametrize("kinds", [1, 9, 100, 700])
def test_paste_equals_setting_each_block(world, registry, kinds):
    ids = np.array([state.id for state in registry.states[:kinds]])
    blocks = ids[np.random.default_rng(0).integers(0, kinds, (35, 17, 20))]
    world.paste((-17, 16, -2), blocks)
    world[-16, 16, 0], blocks[1, 0, 2] = "oak_fence", registry["oak_fence"].id
    assert all(
        world[x - 17, y + 16, z - 2].id == blocks[x, y, z] for x, y, z in np.ndindex(blocks.shape)
    )


def test_paste_takes_names_or_a_palette_and_changes_nothing_if_refused(world):
    world.paste((0, 0, 0), [[["stone", "oak_slab[type=top]"]]])
    world.paste((1, 0, 0), np.ones((1, 1, 2), bool), ["air", "dirt"])
    for error, arguments in [
        (UnknownNameError, ([[["air", "stnoe"]]],)),
        (WorldError, ([[[0, 2]]], ["air", "dirt"])),
        (WorldError, ([[[0.5]]],)),
        (WorldError, ([0, 0],)),
    ]:
        with pytest.raises(error):
            world.paste((0, 0, 0), *arguments)
    assert [str(world[x, 0, z].block) for x in (0, 1) for z in (0, 1)] == [
        "stone",
        "oak_slab",
        "dirt",
        "dirt",
    ]


def test_survival_reads_light_fluids_and_block_entities(world):
    world[0, 0, 0] = "farmland"
    assert world.can_survive("wheat", (0, 1, 0))
    world.set_light((0, 1, 0), 7)
    assert not world.can_survive("wheat", (0, 1, 0))
    world[0, 0, 0] = "water"
    assert world.can_survive("lily_pad", (0, 1, 0))
    world[0, 0, 0] = "shulker_box"
    world.set_block_entity((0, 0, 0), ShulkerBox("opened", 1.0))
    assert not world.can_survive("torch", (0, 1, 0))
    world[0, 0, 0] = "stone"
    assert world.block_entity(0, 0, 0) is None


def test_batch_forms_give_the_bits_of_single_calls(rough, registry):
    rng = np.random.default_rng(2)
    at, by = rng.uniform((-8, 1, -8), (8, 4, 8), (400, 3)), rng.uniform(-2, 2, (400, 3))
    grounded, player = rng.random(400) < 0.5, Entity(Vec3(0, 9, 0))
    allowed = rough.collide_many(player, at, by, grounded)
    hits = rough.clip_many(at, at + by, ClipShapes.OUTLINE, ClipFluids.ANY)
    ids, cells = rng.choice([b.default.id for b in registry.blocks.values()], 400), at.astype(int)
    survives = rough.can_survive_many(ids, cells)
    assert player.position == Vec3(0, 9, 0)
    assert 50 < hits.hit.sum() < 400
    assert 50 < survives.sum() < 400
    for i in range(400):
        start, step = Vec3(*at[i]), Vec3(*by[i])
        assert Vec3(*allowed[i]) == rough.collide(Entity(start, on_ground=bool(grounded[i])), step)
        assert survives[i] == rough.can_survive(
            registry.by_id(int(ids[i])), tuple(cells[i].tolist())
        )
        hit = rough.clip(start, start + step, ClipShapes.OUTLINE, ClipFluids.ANY)
        row = (
            Vec3(*hits.location[i]),
            hits.direction[i],
            BlockPos(*hits.pos[i].tolist()),
            hits.inside[i],
        )
        assert row == (hit.location, hit.direction, hit.pos, hit.inside) if hit else not hits.hit[i]
    assert rough.can_survive_many("torch", []).shape == (0,)


PLAYER = Entity(Vec3(0.5, 1, 0.5))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (WorldError, lambda w: w.collide(PLAYER, Vec3(math.inf, 0, 0))),
        (WorldError, lambda w: w.collide(PLAYER, Vec3(500, 500, 500))),
        (WorldError, lambda w: w.no_collision(Aabb(1e9, 0, 0, 1e9, 1, 1))),
        (WorldError, lambda w: w.__setitem__((0, 2048, 0), "stone")),
        (WorldError, lambda w: w.fill((0, 0, 0), (9999, 99, 9999), "stone")),
        (WorldError, lambda w: w.set_light((0, 0, 0), 16)),
        (WorldError, lambda w: w.state(importer.build(w.registry.export)["stone"])),
        (WorldError, lambda _: Border(0, 0, -1)),
        (BudgetError, lambda w: w.clip(Vec3(0, 0, 0), Vec3(99, 0, 0), budget=5)),
        (BudgetError, lambda w: w.clip(Vec3(0, 9, -5e-324), Vec3(0, 9, 5e-324), budget=999)),
        (ArrayError, lambda w: w.collide_many(PLAYER, np.zeros((2, 3)), np.zeros((3, 3)))),
        (ArrayError, lambda w: w.can_survive_many("torch", [[0.5, 0, 0]])),
        (ArrayError, lambda w: w.can_survive_many("torch", [[2**31, 0, 0]])),
    ],
)
def test_refusals(world, error, call):
    with pytest.raises(error):
        call(world)


def test_an_unknown_block_that_asks_about_the_entity_is_an_error(registry):
    world = World(importer.build(with_copy(registry.export, "scaffolding", "net", ["NetBlock"])))
    world[0, 0, 0] = "net"
    with pytest.raises(UnknownBehaviourError, match="NetBlock"):
        world.collide(PLAYER, Vec3(0, -1, 0))
    with pytest.raises(UnknownBehaviourError, match="NetBlock"):
        world.clip(Vec3(0.5, 2, 0.5), Vec3(0.5, 0, 0.5), ClipShapes.OUTLINE)


def test_the_suite_demands_each_trait_both_ways(registry):
    assert len(suites.load("world").demands(registry).unmet({"descending true": 1})) == 13


def test_many_scattered_sections_are_all_found(registry):
    world, rng = World(registry), np.random.default_rng(1)
    places = rng.integers((-(2**25), -2048, -(2**25)), (2**25, 2048, 2**25), (2000, 3)).tolist()
    for place in places[:1000]:
        world[tuple(place)] = "stone"
    assert [str(world[tuple(place)]) for place in places] == ["stone"] * 1000 + ["air"] * 1000


def test_the_stored_blocks_are_listed(world):
    blocks = {(-(2**25), -2048, 2**25 - 1): "stone", (-1, 2047, -17): "dirt", (3, 4, 5): "sand"}
    for place, name in {**blocks, (3, 5, 5): "air"}.items():
        world[place] = name
    assert {tuple(pos): str(state) for pos, state in world.non_air_blocks()} == blocks


def test_numpy_numbers_are_taken_for_pythons(world):
    world[np.int32(3), np.int64(0), np.int8(3)] = "dirt"
    hits = world.clip_many([3.5, 5, 3.5], [[3.5, -1, 3.5]])
    assert str(world[tuple(hits.pos[0])]) == str(world.block_state(*hits.pos[0])) == "dirt"
    world.set_light((0, 0, 0), np.uint8(3))
    world.set_chunk_loaded(np.int32(5), np.int32(5), np.False_)
    assert (world.brightness(0, 0, 0), world.is_chunk_loaded(5, 5)) == (3, False)
    assert world.surface_height(np.int32(3), np.int32(3)) == 1
    assert (Vec3(30000000.1, 0, 0) * np.float32(1)).x == 30000000.1
    with pytest.raises(WorldError, match="three integers"):
        world[0.5, 0, 0]


def test_a_new_size_counts_at_once():
    entity = Entity(Vec3(0, 0, 0))
    entity.width, entity.height = 2, 0.5
    assert entity.box == Aabb(-1, 0, -1, 1, 0.5, 1)


def test_a_subclass_may_not_replace_the_stored_blocks(registry):
    class Named(World):
        title = "fine"

    class Endless(World):
        def block_state(self, x, y, z):
            return registry["stone"]

    assert Named(registry).no_collision(Aabb(0, 0, 0, 1, 1, 1))
    with pytest.raises(WorldError, match="overrides block_state"):
        Endless(registry)


@pytest.mark.parametrize("size", [2, 16])
def test_a_block_entity_goes_only_with_its_block(registry, size):
    world, lid = World(registry), ShulkerBox("opened", 1.0)
    for x in range(2):
        world[x, 0, 0] = "shulker_box"
        world.set_block_entity((x, 0, 0), lid)
    blocks = np.full((size, size, size), registry["stone"], object)
    blocks[0, 0, 0] = registry["shulker_box"]
    world.paste((0, 0, 0), blocks)
    assert [world.block_entity(x, 0, 0) for x in range(2)] == [lid, None]
