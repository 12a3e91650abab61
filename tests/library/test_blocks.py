"""Survival and dynamic shapes: the Python surface, unknown blocks, and what only 26.3 has."""

import pytest
from msgspec.structs import replace

from horizon import blocks as b
from horizon.blocks.behaviour.column import Column
from horizon.blocks.behaviour.shapes import SHAPES, collision_for
from horizon.blocks.behaviour.survival import SURVIVAL
from horizon.blocks.behaviour.survival_rules.attached import Always
from horizon.blocks.behaviour.survival_rules.plants import GROUNDS
from horizon.blocks.context import CollisionContext
from horizon.blocks.registry import importer
from horizon.geometry import Aabb, BlockPos, Direction
from horizon.parity import suites

HERE = BlockPos(0, 64, 0)


class Around(b.BlockView):
    def __init__(self, registry, light=15, entity=None, **sides):
        self.air, self.light, self.entity = registry["air"], light, entity
        self.blocks = {
            tuple(HERE.relative(Direction[k.upper()])): registry[v] for k, v in sides.items()
        }

    def block_state(self, x, y, z):
        return self.blocks.get((x, y, z), self.air)

    def brightness(self, x, y, z):
        return self.light

    def block_entity(self, x, y, z):
        return self.entity


def survives(registry, name, **world):
    return b.can_survive(registry[name], Around(registry, **world), HERE)


def with_copy(export, original, name, classes):
    """The export with one more block: a copy of another, under other game classes."""
    block = next(each for each in export.blocks if each.name == f"minecraft:{original}")
    declared = {k: classes[-1] if v == block.classes[0] else v for k, v in block.declared.items()}
    added = replace(
        block,
        name=f"minecraft:{name}",
        first_id=export.total_states,
        classes=classes + block.classes[1:],
        declared=declared,
    )
    return replace(
        export, blocks=[*export.blocks, added], total_states=export.total_states + len(block.states)
    )


def test_explain_gives_the_rule_and_the_reads(registry):
    why = b.explain(registry["wheat"], Around(registry, light=9, down="stone"), HERE)
    assert not why
    assert str(why) == (
        "wheat[age=0] at 0 64 0 does not survive, by the rule of CropBlock\n"
        "  light at 0 64 0 (here): 9\n"
        "  block at 0 63 0 (down): stone"
    )


def test_an_exception_from_the_world_passes_through_unchanged(registry):
    unloaded = KeyError("chunk")

    class Failing(b.BlockView):
        def block_state(self, x, y, z):
            raise unloaded

    with pytest.raises(KeyError) as caught:
        b.can_survive(registry["torch"], Failing(), HERE)
    assert caught.value is unloaded
    with pytest.raises(b.ViewError, match="Failing must define brightness"):
        b.can_survive(registry["wheat"], Failing(), HERE)


def test_states_of_another_registry_are_refused(registry):
    other = importer.build(registry.export)
    with pytest.raises(b.ViewError, match="another registry"):
        b.can_survive(registry["poppy"], Around(other, down="dirt"), HERE)


def test_an_endless_chain_of_pistons_is_refused(registry):
    piston = b.MovingPiston(registry["moving_piston"], Direction.UP, extending=True)
    with pytest.raises(b.ViewError, match="without end"):
        b.collision_shape(registry["moving_piston"], Around(registry, entity=piston), HERE)


def test_an_unknown_rule_is_an_error_that_stops_no_other_block(registry):
    modded = importer.build(with_copy(registry.export, "ladder", "rope", ["RopeBlock"]))
    with pytest.raises(b.UnknownBehaviourError, match="rope takes canSurvive from RopeBlock"):
        survives(modded, "rope")
    suite = suites.load("survival")
    assert suite.operation("every_state").corpus(modded).size == 16 * len(registry)
    assert any("RopeBlock" in problem for problem in suite.demands(modded).unmet({}))


def test_an_unknown_dynamic_block_has_no_fallback_shape(registry):
    modded = importer.build(with_copy(registry.export, "bamboo", "reed", ["ReedBlock"]))
    with pytest.raises(b.UnknownBehaviourError, match=r"reed .* ReedBlock"):
        b.collision_shape(modded["reed"], Around(modded), HERE)


def test_a_new_column_binds_each_state_once_beside_the_others(registry):
    made = []
    column = Column(["canSurvive"], {"LadderBlock": lambda state: made.append(state) or Always()})
    ladder = registry["ladder"]
    assert column.of(ladder) is column.of(ladder) is not SURVIVAL.of(ladder)
    assert made == [ladder]
    with pytest.raises(b.UnknownBehaviourError, match="stone takes canSurvive from BlockBehaviour"):
        column.of(registry["stone"])
    with pytest.raises(ValueError, match="two families bind LadderBlock"):
        Column(["canSurvive"], column.rows, column.rows)


def test_every_state_of_the_game_has_its_rules():
    for state in b.bundled_registry():
        assert SURVIVAL.of(state) is SURVIVAL.of(state)
        assert state.has_fixed_collision or SHAPES.of(state).state is state


@pytest.mark.parametrize("name", ["scaffolding", "powder_snow"])
def test_blocks_that_carry_an_entity_leave_room_while_they_are_placed(registry, name):
    for placing in (False, True):
        entity = CollisionContext(1.0, walks_on_powder_snow=True, placing=placing)
        assert collision_for(entity, registry[name], Around(registry), 0, 0, 0).is_empty is placing


def test_a_rule_seen_going_one_way_fails_the_suite(registry):
    problems = suites.load("survival").demands(registry).unmet({"LadderBlock true": 5})
    assert "no fixture gave `LadderBlock false`; strengthen the corpus" in problems
    assert not any("LadderBlock true" in problem for problem in problems)


def test_the_sample_has_every_rule_of_its_version(registry):
    declared = {
        owner for block in registry.blocks.values() for owner in block.data.declared.values()
    }
    only_in_26_3 = {"PathBlock", "RedstoneWireBlock", "ShelfMushroomBlock", "SpeleothemBlock"}
    assert {*SURVIVAL.rows, *GROUNDS.rows, *SHAPES.rows} - declared == only_in_26_3


@pytest.fixture(scope="module")
def export_26_3(registry):
    export = replace(registry.export, minecraft="26.3", data_version=5023)
    export = with_copy(
        export, "pointed_dripstone", "sulfur_spike", ["SulfurSpikeBlock", "SpeleothemBlock"]
    )
    return with_copy(export, "ladder", "shelf_mushroom", ["ShelfMushroomBlock"])


@pytest.fixture(scope="module")
def newer(export_26_3):
    tag = {"minecraft:speleothems": ["minecraft:pointed_dripstone", "minecraft:sulfur_spike"]}
    return importer.build(replace(export_26_3, block_tags=export_26_3.block_tags | tag))


@pytest.mark.parametrize(
    ("name", "world", "expected"),
    [
        ("sulfur_spike", {"down": "stone"}, True),
        ("sulfur_spike", {"down": "sulfur_spike"}, True),
        ("sulfur_spike", {"down": "sulfur_spike[vertical_direction=down]"}, False),
        ("sulfur_spike", {"down": "pointed_dripstone"}, False),
        ("sulfur_spike[vertical_direction=down]", {"down": "stone"}, False),
        ("shelf_mushroom[facing=east]", {"west": "stone"}, True),
        ("shelf_mushroom[facing=east]", {"east": "stone", "west": "oak_slab"}, False),
    ],
)
def test_rules_of_26_3(newer, name, world, expected):
    assert survives(newer, name, **world) is expected


def test_speleothems_of_26_3_need_their_tag(export_26_3):
    with pytest.raises(b.UnknownNameError, match="speleothems"):
        survives(importer.build(export_26_3), "sulfur_spike")
    emptied = replace(
        export_26_3, block_tags=export_26_3.block_tags | {"minecraft:speleothems": []}
    )
    assert not survives(importer.build(emptied), "sulfur_spike", down="sulfur_spike")


def test_a_sulfur_spike_is_a_shifted_column(newer):
    shape = b.collision_shape(newer["sulfur_spike[thickness=base]"], Around(newer), HERE)
    assert shape.boxes() == [Aabb(0, 0, 0, 0.75, 1, 0.75)]
