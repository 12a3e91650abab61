"""Naming states, and refusing damaged exports."""

import copy
import json
import lzma
import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horizon import paths
from horizon.blocks import (
    BlockView,
    RegistryError,
    UnknownBehaviourError,
    UnknownNameError,
    bundled_registry,
    can_survive,
    load_registry,
    sample_registry,
)
from horizon.blocks.registry import importer
from horizon.blocks.registry.properties import DOUBLE_BLOCK_HALF, FACING, LAYERS, WATERLOGGED
from horizon.blocks.registry.renames import RENAMED_BLOCKS, current_name
from horizon.blocks.registry.schema import MAX_BYTES
from horizon.geometry import EMPTY, Direction
from horizon.parity.store.excerpts import subset

STAIRS = "minecraft:oak_stairs[facing=east,half=top,shape=straight,waterlogged=false]"


@pytest.mark.parametrize(
    "name",
    [STAIRS, "oak_stairs[half=top,facing=east]", " OAK_STAIRS [ facing = East , half=top, ] "],
)
def test_states_are_named_as_in_commands(registry, name):
    assert registry[name].name == STAIRS
    assert registry[name] is registry.by_id(registry[name].id)
    assert registry[name] is registry["oak_stairs"].replace(facing="east", half="top")


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("oak_stiars", "did you mean oak_stairs"),
        ("oak_stairs[facng=east]", "did you mean facing"),
        ("oak_stairs[facing=eats]", "did you mean east"),
        ("stone[half=top]", "it has none"),
        ("oak_stairs[facing]", "has no value"),
        ("oak_stairs[half=top,half=top]", "twice"),
        ("oak_stairs[facing=east", "is not a state"),
        ("a" * 2000, "at most 1000"),
        ("cherry_stairs", r"bundled_registry\(\), or run `horizon prepare`"),
        ("Grass", "is now called short_grass$"),
        ("minecraft:chain[axis=y]", "is now called iron_chain$"),
    ],
)
def test_a_wrong_name_gets_advice(registry, name, advice):
    with pytest.raises(UnknownNameError, match=advice):
        registry[name]
    assert name not in registry


def test_uncached_is_not_empty(registry):
    assert registry["torch"].cached_collision is EMPTY
    assert registry["powder_snow"].cached_collision is None


def test_a_version_never_falls_back_to_the_sample():
    with pytest.raises(RegistryError, match=r"horizon prepare --minecraft 26\.1\.2"):
        load_registry("26.1.2")
    with pytest.raises(RegistryError, match=r"samples of 26\.1\.2"):
        sample_registry("1.8")


def test_a_missing_tag_is_an_error(registry):
    assert registry["dirt"] in registry.tag("#supports_vegetation")
    with pytest.raises(UnknownNameError, match="no tag 'speleothems'"):
        registry.tag("speleothems")


def test_properties_have_typed_values(registry):
    stairs = registry[STAIRS]
    assert (stairs.get(FACING), stairs.get(WATERLOGGED)) == (Direction.EAST, False)
    assert registry["snow[layers=3]"].get(LAYERS) == 3
    assert stairs.with_value(FACING, Direction.WEST) is stairs.replace(facing="west")
    assert registry["stone"].get_or(WATERLOGGED, True) is True
    assert not stairs.has_property(DOUBLE_BLOCK_HALF), "its `half` is top or bottom"
    with pytest.raises(UnknownNameError, match="no property half of the type"):
        stairs.get(DOUBLE_BLOCK_HALF)
    with pytest.raises(UnknownNameError, match="has no value 'up'"):
        stairs.with_value(FACING, Direction.UP)


def test_the_bundled_registry_has_every_block_and_says_its_evidence():
    full = bundled_registry("26.1.2")
    assert repr(full) == "<Registry of 26.1.2, full, unauthenticated: 1,168 blocks, 29,873 states>"
    assert full["cave_air"].is_air
    assert full["granite"].is_solid
    assert full.block("ice").motion.friction == 0.9800000190734863
    assert full is load_registry(importer.bundled_path("26.1.2"))
    assert all(current_name(rename.old) in full for rename in RENAMED_BLOCKS)


def test_the_sample_is_a_part_of_the_bundled_registry(registry):
    full = bundled_registry(registry.minecraft)
    for state in registry:
        same = full.by_id(state.id)
        assert (same.name, repr(same.cached_collision)) == (
            state.name,
            repr(state.cached_collision),
        )
        assert same.block.data.declared.items() >= state.block.data.declared.items()


def test_a_reused_name_is_renamed_only_in_files_from_before():
    assert current_name("minecraft:stone_slab", 1801) == "minecraft:smooth_stone_slab"
    assert current_name("minecraft:stone_slab", 1802) == "minecraft:stone_slab"


@pytest.mark.parametrize("load", [sample_registry, bundled_registry])
def test_what_a_shipped_registry_holds_comes_back_as_itself(load):
    shipped = load()
    for each in (
        shipped,
        shipped[STAIRS],
        shipped.block("dirt"),
        shipped.tag("dirt"),
        *shipped.fluids,
    ):
        assert pickle.loads(pickle.dumps(each)) is copy.copy(each) is copy.deepcopy(each) is each
        assert len(pickle.dumps(each)) < 300


def test_states_of_a_loaded_export_share_one_registry_in_another_process(tmp_path, document):
    path = tmp_path / "export.json"
    path.write_text(json.dumps(document))
    pickles = [pickle.dumps(load_registry(path)[name]) for name in ("air", "scaffolding")]
    path.unlink()
    program = (
        f"import pickle; a, b = map(pickle.loads, {pickles}); print(a, a.registry is b.registry)"
    )
    printed = subprocess.check_output([sys.executable], input=program, text=True)
    assert printed == "air True\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_opens_as_editors_save_it(tmp_path, document, encoding):
    path = tmp_path / "export.json"
    path.write_text(json.dumps(document, indent=1), encoding=encoding, newline="\r\n")
    assert "oak_slab" in load_registry(path)


def test_format_1_opens_and_lacks_only_what_came_later(document):
    old = copy.deepcopy(document) | {"schema": 1}
    for block in old["blocks"]:
        block.pop("motion", None)
        block["declared"].pop("stepOn", None)
    slab = load(old)["oak_slab"]
    assert can_survive(slab, BlockView(), (0, 0, 0))
    with pytest.raises(UnknownBehaviourError, match=r"no friction .* `horizon export`"):
        _ = slab.block.motion
    with pytest.raises(UnknownBehaviourError, match=r"declares stepOn .* `horizon export`"):
        slab.block.declaring_class(["stepOn"])


@pytest.mark.parametrize("folder", ["cache", "made-here/.local"])
def test_an_installed_horizon_finds_its_export(tmp_path, monkeypatch, document, folder):
    """From any directory; and one in the released place, from the directory that holds it."""
    monkeypatch.setattr(paths, "IN_CHECKOUT", False)
    monkeypatch.delenv("HORIZON_HOME")
    (tmp_path / folder / "exports").mkdir(parents=True)
    (tmp_path / folder / "exports" / "26.1.2.json").write_text(json.dumps(document))
    monkeypatch.chdir((tmp_path / folder).parent)
    assert importer.export_path("26.1.2").parent == tmp_path / "cache" / "exports"
    assert "oak_slab" in load_registry("26.1.2")


@pytest.fixture(scope="module")
def document(registry):
    small = subset(registry.export, ["minecraft:oak_slab", "minecraft:scaffolding"], "excerpt")
    return json.loads(importer.msgspec.json.encode(small))


def load(document):
    return importer.build(importer.decode(json.dumps(document).encode()))


def damaged(document, path, value):
    result = place = copy.deepcopy(document)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return result


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["kind"], "horizon-report", "its kind is 'horizon-report'"),
        (["schema"], 3, "its format is 3"),
        (["data_version"], 5023, "DataVersion 5023"),
        (["extent"], "full", "starts at the id"),
        (["total_states"], 1, "numbers of blocks and states"),
        (["blocks", 1, "states", 0], "facing=up", "is missing or repeated"),
        (["blocks", 1, "properties", "facing"], ["up"], "do not give"),
        (["blocks", 1, "first_id"], 0, "starts at the id 0"),
        (["blocks", 1, "name"], "minecraft:air", "twice"),
        (["blocks", 1, "default"], 999, "default"),
        (["blocks", 1, "collision", 0], 9999, "not in the export"),
        (["blocks", 1, "collision", 0], -1, "only one of its two shapes"),
        (["blocks", 1, "suffocates"], [True], "one value for each state"),
        (["blocks", 1, "fluid"], [], "one fluid"),
        (["geometries", 1, "last"], [0, 1, 1], "extrema"),
        (["geometries", 1, "axes"], [10**6, [0.0], 1], "more divisions than cells"),
        (["shapes", 0], 9999, "refers to geometry 9999"),
        (["block_tags", "minecraft:slabs"], ["minecraft:nope"], "unknown minecraft:nope"),
    ],
)
def test_damage_is_named(document, path, value, cause):
    with pytest.raises(RegistryError, match=cause):
        load(damaged(document, path, value))


def places(value, path=()):
    keys = (
        value
        if isinstance(value, dict)
        else range(min(len(value), 4))
        if isinstance(value, list)
        else []
    )
    return [
        each
        for key in list(keys)[:24]
        for each in [(*path, key), *places(value[key], (*path, key))]
    ]


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=4,
)


def outcome(data):
    try:
        loaded = importer.build(importer.decode(data))
    except RegistryError:
        return "refused"
    return "whole" if all(loaded.by_id(state.id) is state for state in loaded) else "broken"


@given(st.data())
def test_any_changed_value_is_refused_or_harmless(document, data):
    for _ in range(5):
        path = data.draw(st.sampled_from(places(document)))
        assert outcome(json.dumps(damaged(document, path, data.draw(JUNK))).encode()) != "broken"


@given(st.data())
def test_any_changed_bytes_are_refused_or_harmless(document, data):
    text = json.dumps(document).encode()
    at = data.draw(st.integers(0, len(text) - 1))
    assert outcome(text[:at]) == "refused"
    assert outcome(text[:at] + data.draw(st.binary(max_size=4)) + text[at + 2 :]) != "broken"


@pytest.mark.parametrize(
    "content",
    [
        b" " * (MAX_BYTES + 1),
        b"[" + b"0," * 2_000_000,
        b"[" * 100_000,
        lzma.compress(b" " * (MAX_BYTES + 1), preset=0),
        lzma.compress(b"{}")[:20] + bytes(30),
    ],
    ids=len,
)
def test_huge_or_deep_files_are_refused(tmp_path, content):
    (tmp_path / "export.json").write_bytes(content)
    with pytest.raises(RegistryError, match="horizon export"):
        load_registry(tmp_path / "export.json")
