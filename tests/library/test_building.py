"""What the suites cannot show of building: its interface, and what the game has no twin for."""

import copy
import pickle
import random

import msgspec
import pytest

from horizon.blocks import (
    BlockView,
    UnknownBehaviourError,
    UnknownNameError,
    bundled_registry,
    load_registry,
)
from horizon.geometry import BlockHit, BlockPos, Direction, Vec3
from horizon.world import ClipFluids, ClipShapes, Entity, World, WorldError, ways_to_place
from horizon.world.building import Reason, Refusal

SPOT = (0, 1, 0)
ON_THE_FLOOR = BlockHit(Vec3(0.5, 1, 0.5), Direction.UP, BlockPos(0, 0, 0), False)


def floored(registry=None):
    world = World(registry or bundled_registry())
    world.fill((-4, 0, -4), (4, 0, 4), "stone")
    return world


@pytest.fixture
def world():
    return floored()


@pytest.fixture
def player():
    return Entity((3.5, 1, 0.5), yaw=90, pitch=30)


def edited_registry(tmp_path, edit):
    """The bundled registry, after `edit` has changed its JSON."""
    export = msgspec.to_builtins(bundled_registry().export)
    edit(export, {block["name"].partition(":")[2]: block for block in export["blocks"]})
    path = tmp_path / "edited.json"
    path.write_bytes(msgspec.json.encode(export))
    return load_registry(path)


@pytest.mark.parametrize(
    ("item", "there", "refusal"),
    [
        ("stone", {SPOT: "glass"}, Refusal.OCCUPIED),
        ("oak_door", {(0, 2, 0): "glass"}, Refusal.NO_FIT),
        ("poppy", {}, Refusal.UNSUPPORTED),
        ("vine", {SPOT: "vine[east=true]", (1, 1, 0): "stone"}, Refusal.UNCHANGED),
        ("command_block", {}, Refusal.NOT_AN_OPERATOR),
    ],
)
def test_a_refusal_says_why(world, player, item, there, refusal):
    for place, state in there.items():
        world[place] = state
    changes = world.place(item, ON_THE_FLOOR, player)
    assert (len(changes), changes.refusal) == (0, refusal)
    assert refusal.value in str(changes)


def test_the_player_and_the_worlds_entities_obstruct(world, player):
    assert world.place("stone", ON_THE_FLOOR, Entity((0.5, 1, 0.5))).refusal is Refusal.OBSTRUCTED
    world.entities.append(Entity((0.5, 1.5, 0.5)))
    assert world.place("stone", ON_THE_FLOOR, player).refusal is Refusal.OBSTRUCTED
    assert world.place("stone_slab", ON_THE_FLOOR, player)


def test_blocks_are_stored_up_to_the_games_last_chunk(world):
    assert len(world.set((33_552_991, 1, -33_552_976), "stone")) == 1
    with pytest.raises(WorldError, match="keep x and z within 33,552,976"):
        world.set((33_552_992, 1, 0), "stone")


def test_heights_limit_clicks_sets_and_fills(world, player):
    world.building.heights = range(-16, 1)
    assert world.place("stone", ON_THE_FLOOR, player).refusal is Refusal.OUT_OF_BOUNDS
    with pytest.raises(WorldError, match=r"y from -16 to 0, or widen world\.building\.heights"):
        world.set(SPOT, "stone")
    with pytest.raises(WorldError, match="nothing can be built at 0 1 0"):
        world.fill((0, 0, 0), SPOT, "dirt", update=True)
    assert str(world[0, 0, 0]) == "stone"


@pytest.mark.parametrize("name", ["redstone", "minecraft:redstone_wire", " Redstone "])
def test_an_item_goes_by_its_own_name_or_its_blocks(world, player, name):
    assert str(world.place(name, ON_THE_FLOOR, player)[0].after.block) == "redstone_wire"


@pytest.mark.parametrize(("name", "hint"), [("oak_stair", "oak_stairs"), ("water", "use `set`")])
def test_an_unknown_item_is_named(world, player, name, hint):
    with pytest.raises(UnknownNameError, match=f"'{name}'.*{hint}"):
        world.place(name, ON_THE_FLOOR, player)


def test_a_ray_that_missed_and_a_look_that_is_no_number_are_refused(world, player):
    with pytest.raises(WorldError, match="hit nothing"):
        world.place("stone", world.clip((0, 5, 0), (0, 9, 0)), player)
    player.yaw = float("nan")
    with pytest.raises(WorldError, match="finite angles"):
        world.place("stone", ON_THE_FLOOR, player)


def test_a_lily_pad_goes_on_the_water_that_the_ray_hit(world, player):
    world[SPOT] = "water"
    hit = world.clip((0.5, 4, 0.5), (0.5, 0, 0.5), ClipShapes.OUTLINE, ClipFluids.SOURCE_ONLY)
    assert world.place("lily_pad", hit, player)[0].pos == BlockPos(0, 2, 0)


def test_causes_lead_back_through_ticks(world):
    world.fill(SPOT, (0, 2, 0), "sand")
    world[0, 3, 0] = "cactus"
    removal = world.remove((0, 0, 0))[0]
    lower, upper, cactus = world.settle()
    assert [each.reason for each in (lower, upper, cactus)] == [Reason.FELL] * 2 + [Reason.BROKE]
    assert (cactus.cause, upper.cause, lower.cause, removal.cause) == (upper, lower, removal, None)
    assert not world.building.scheduled


def test_a_dry_run_predicts_and_stores_nothing(world):
    world[SPOT] = "sand"
    predicted = world.remove((0, 0, 0), dry_run=True)
    assert (str(world[0, 0, 0]), world.building.scheduled) == ("stone", [])
    assert str(world.remove((0, 0, 0))) == str(predicted)
    assert str(world.building.scheduled) == str(predicted.ticks) != "[]"


def test_a_world_over_a_view_only_predicts(world, player):
    class Mirror(BlockView):
        def block_state(self, x, y, z):
            return world.block_state(x, y, z)

    mirror = World(world.registry, blocks=Mirror())
    assert len(mirror.place("oak_door", ON_THE_FLOOR, player, dry_run=True)) == 2
    with pytest.raises(WorldError, match="dry_run=True"):
        mirror.place("oak_door", ON_THE_FLOOR, player)


@pytest.mark.parametrize("duplicate", [copy.copy, lambda w: pickle.loads(pickle.dumps(w))])
def test_a_copy_of_a_world_has_its_own_waiting_ticks(world, duplicate):
    world.set((0, 5, 0), "gravel")
    twin = duplicate(world)
    assert str(twin.settle()) == str(world.settle()) == "0 5 0: gravel fell"


def test_random_numbers_are_an_input(world, player):
    world.building.random = lambda bound: bound - 1
    assert world.place("twisting_vines", ON_THE_FLOOR, player, dry_run=True)[0].after["age"] == "24"
    world.building.random = lambda bound: bound
    with pytest.raises(WorldError, match="from 0 to 24"):
        world.place("twisting_vines", ON_THE_FLOOR, player)


def test_filled_fences_stop_a_walker_only_if_updated(world):
    walker = Entity((1.0, 1, -1.0))
    assert world.fill((2, 1, 0), (-2, 1, 0), "oak_fence") is None
    assert world.collide(walker, (0, 0, 2)).z == 2
    assert len(world.fill((2, 1, 0), (-2, 1, 0), "oak_fence", update=True)) == 8
    assert world.collide(walker, (0, 0, 2)).z < 1.1


def test_a_paste_is_updated_as_a_whole_and_with_its_surroundings(world):
    world[2, 1, 0] = "glass_pane"
    door = [["oak_door[half=lower]"], ["oak_door[half=upper]"]]
    changes = world.paste(SPOT, [door, [["stone"], ["rail[shape=ascending_north]"]]], update=True)
    assert str(changes).splitlines() == ["2 1 0: glass_pane now has west=true", "1 2 0: rail broke"]


@pytest.mark.parametrize(
    ("state", "there"),
    [
        ("oak_stairs[facing=east,half=top]", {(0, 1, -1): "stone"}),
        ("oak_sign[rotation=6]", {}),
        ("oak_slab[type=double]", {SPOT: "oak_slab"}),
        ("oak_door[half=upper,facing=west,hinge=right]", {}),
        ("wall_torch[facing=south]", {(0, 1, -1): "stone"}),
        ("observer[facing=up]", {(0, 2, 0): "stone"}),
        ("red_bed[part=head,facing=east]", {}),
        ("chest[facing=north]", {(1, 1, 0): "chest[facing=north]"}),
        ("lily_pad", {(0, 0, 0): "water"}),
        ("bamboo_sapling", {(0, 0, 0): "dirt"}),
    ],
)
def test_each_way_yields_the_state(world, state, there):
    for place, other in there.items():
        world[place] = other
    place = (0, 2, 0) if "upper" in state else SPOT
    ways = ways_to_place(world, place, state)
    assert world[place] is not world.state(state)
    for way in random.Random(1).sample(ways, 3):
        twin = copy.copy(world)
        twin.place(way.item, way.hit, way.player)
        assert twin[place] is world.state(state)


@pytest.mark.parametrize("state", ["oak_stairs[half=top]", "oak_door[open=true]", "water", "air"])
def test_no_click_on_a_bare_floor_yields(world, state):
    assert ways_to_place(world, SPOT, state) == []


def test_an_unknown_class_is_an_error_that_changes_nothing(tmp_path):
    def edit(export, blocks):
        blocks["poppy"]["classes"].insert(0, "StrangeBlock")
        blocks["poppy"]["declared"]["updateShape"] = "StrangeBlock"
        export["items"][0]["placing_class"] = "StrangeItem"

    world = floored(edited_registry(tmp_path, edit))
    world[SPOT] = "poppy"
    with pytest.raises(UnknownBehaviourError, match="updateShape from StrangeBlock"):
        world.remove((0, 0, 0))
    assert str(world[0, 0, 0]) == "stone"
    with pytest.raises(UnknownBehaviourError, match="StrangeItem"):
        world.place("stone", ON_THE_FLOOR, Entity((3, 1, 3)))


def test_what_was_read_in_26_3(tmp_path, player):
    """No build of 26.3 can be run here, so the definitions are those of 26.1.2, relabelled."""

    def edit(export, blocks):
        export.update(minecraft="26.3", data_version=5023)
        export["block_tags"]["minecraft:speleothems"] = ["minecraft:pointed_dripstone"]
        export["block_tags"]["minecraft:nether_portal_frame"] = ["minecraft:stone"]
        blocks["farmland"]["fields"] = {"base_block": "minecraft:mud"}
        for item in export["items"]:
            item["placing_class"] = item["placing_class"].replace("BedItem", "BlockItem")

    world = floored(edited_registry(tmp_path, edit))
    world[0, 0, 0] = "farmland"
    world.set(SPOT, "stone")
    assert str(world.settle()) == "0 0 0: farmland became mud"
    world[2, 1, 2] = "pointed_dripstone"
    assert world.set((2, 2, 2), "pointed_dripstone")[1].after["thickness"] == "frustum"
    world.fill((-4, 1, -4), (-1, 4, -4), "stone")
    world.fill((-3, 1, -4), (-2, 3, -4), "nether_portal")
    assert not world.fill((-3, 4, -4), (-2, 4, -4), "stone", update=True)
    world[SPOT] = "air"
    assert [each.after["part"] for each in world.place("red_bed", ON_THE_FLOOR, player)] == [
        "foot",
        "head",
    ]
