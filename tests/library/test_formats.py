"""Every format gives back the blocks that were written, and a bad file gives a clear error."""

import copy
import gzip
import pickle
import random
import struct
import zlib

import numpy as np
import pytest

from horizon.blocks import MovingPiston, ShulkerBox, bundled_registry
from horizon.formats import (
    FormatError,
    FormatWarning,
    UnknownBlocksError,
    UnsupportedFormatError,
    load,
    open_file,
    opening,
    regions,
)
from horizon.geometry import Direction
from tools import sample_files as files

FULL = bundled_registry()
STAIRS = "oak_stairs[facing=east,half=top]"


@pytest.fixture
def write(tmp_path):
    def written(content, name="misnamed.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files.gzipped(content) if isinstance(content, dict) else content)
        return path

    return written


def mixed(shape, kinds):
    names = np.array([state.name for state in FULL.states[:: len(FULL) // kinds][:kinds]], object)
    return np.random.default_rng(kinds).permutation(np.resize(names, np.prod(shape))).reshape(shape)


def row(*states):
    return np.array(states, object).reshape(-1, 1, 1)


def names_in(world, shape, corner=(0, 0, 0)):
    return [world[tuple(np.add(corner, place).tolist())].name for place in np.ndindex(shape)]


def chunk_of(state, x=0, z=0, **options):
    build = np.full((16, 16, 16), "air", object)
    build[1, 2, 3] = state
    return files.chunk(build, x, z, **options)


def region_of(*chunks, method=2):
    return files.region({(c["xPos"], c["zPos"]): files.compressed(c, method) for c in chunks})


WRITERS = {
    "sponge-v1": lambda build: files.sponge(build, 1),
    "sponge-v2": files.sponge,
    "sponge-v3": lambda build: files.sponge(build, 3),
    "litematic-v7": lambda build: files.litematic(files.litematic_region(build)),
    "structure": files.structure,
}


@pytest.mark.parametrize("kinds", [1, 3, 20, 300])
@pytest.mark.parametrize("name", WRITERS)
def test_a_schematic_comes_back_whole(write, name, kinds):
    build = mixed((18, 3, 7), kinds)
    build[np.char.find(build.astype(str), "redstone_wire") >= 0] = "minecraft:stone"
    file = open_file(write(WRITERS[name](build)))
    assert file.format == name
    assert names_in(file.world(), build.shape) == build.ravel().tolist()


@pytest.mark.parametrize("pack", [bytes, zlib.compress])
def test_a_schematic_need_not_be_gzipped(write, pack):
    assert load(write(pack(files.nbt(files.sponge(row(STAIRS))))))[0, 0, 0] is FULL[STAIRS]


def test_long_varints_and_offsets(write):
    root = files.sponge(row("stone", "dirt", "sand")) | {"Offset": (7, 8, 9)}
    root |= {"Palette": {"stone": 5, "dirt": 300, "sand": 70_000}, "Metadata": {"WEOffsetY": -2}}
    file = open_file(write(root | {"BlockData": b"\xf0\xa2\x04\x05\xac\x02"}))
    assert [str(file.world()[x, 0, 0]) for x in range(3)] == ["sand", "stone", "dirt"]
    assert file.offset == (0, -2, 0)
    root = files.sponge(row("stone"), 3)["Schematic"] | {"Offset": (7, 8, 9)}
    assert open_file(write({"Schematic": root})).offset == (7, 8, 9)


def test_litematica_regions_run_backwards_and_do_not_paste_air_over_each_other(write):
    first = files.litematic_region(row("stone", "dirt", "air"), (-17, 5, 2), backwards=True)
    second = files.litematic_region(row("air", "sand", "glass"), (-16, 5, 2))
    world = load(write(files.litematic(first, second)))
    assert [str(world[x, 5, 2]) for x in range(-17, -13)] == ["stone", "dirt", "sand", "glass"]


def test_a_structure_takes_its_first_palette(write):
    root = files.structure(row("oak_planks", None))
    root["palettes"] = [root.pop("palette"), [files.entry("birch_planks")]]
    assert str(load(write(root))[0, 0, 0]) == "oak_planks"


def test_the_palettes_of_26_3(write):
    for states in (["stone", "dirt"], ["stone", STAIRS], [STAIRS]):  # strings, mixed, compounds
        world = load(write(files.structure(row(*states), files.NEW_PALETTES)))
        assert [world[x, 0, 0] for x in range(len(states))] == [FULL[each] for each in states]
        chunk = chunk_of(states[-1], data_version=files.NEW_PALETTES)
        assert load(write(region_of(chunk)))[1, -62, 3] is FULL[states[-1]]


@pytest.mark.parametrize(("method", "kinds"), [(1, 2), (2, 17), (2, 1), (3, 300), (4, 2000)])
def test_a_region_comes_back_whole_from_wherever_it_lies(write, method, kinds):
    build = mixed((16, 32, 16), kinds)
    world = load(write(region_of(files.chunk(build, -33, 70), method=method)))
    assert names_in(world, build.shape, (-33 * 16, -64, 70 * 16)) == build.ravel().tolist()
    assert world.is_chunk_loaded(-33, 70)
    assert not world.is_chunk_loaded(-34, 70)


def test_a_chunk_in_its_own_file_and_a_region_without_padding(write):
    write(files.compressed(chunk_of("stone", -1))[1:], "c.-1.0.mcc")
    last = files.compressed(chunk_of("dirt", -2))
    data = files.region({(-1, 0): b"\x82", (-2, 0): last})
    world = load(write(data[: 3 * 4096 + 4 + len(last)], "r.-1.0.mca"))
    assert (str(world[-15, -62, 3]), str(world[-31, -62, 3])) == ("stone", "dirt")


@pytest.mark.parametrize(
    ("folder", "dimension"),
    [
        ("region", None),
        ("DIM-1/region", "Nether"),
        ("DIM1/region", "minecraft:the_end"),
        ("dimensions/minecraft/overworld/region", "overworld"),
        ("dimensions/minecraft/the_nether/region", "the_nether"),
        ("dimensions/mod/deep/sky/region", "mod:deep/sky"),
    ],
)
def test_each_dimension_in_both_layouts(write, tmp_path, folder, dimension):
    write(region_of(chunk_of("dirt")), "save/region/r.0.0.mca")
    path = write(region_of(chunk_of("stone")), f"save/{folder}/r.0.0.mca")
    for blank in (b"", bytes(8192)):
        assert not load(write(blank, f"save/{folder}/r.1.0.mca")).is_chunk_loaded(32, 0)
    for world in (load(tmp_path / "save", dimension=dimension), load(path.parent)):
        assert str(world[1, -62, 3]) == "stone"
        assert not world.is_chunk_loaded(32, 0)
    with pytest.raises(FormatError, match="no dimension 'moon'; choose from overworld"):
        load(tmp_path / "save", dimension="moon")


def test_chunks_are_read_when_needed_and_a_bad_one_stops_no_other(write):
    unfinished = chunk_of("stone", 2) | {"Status": "minecraft:carvers"}
    chunks = {(0, 0): files.compressed(chunk_of("stone"))[:-9]}
    chunks |= {(c["xPos"], 0): files.compressed(c) for c in (chunk_of("dirt", 1), unfinished)}
    path = write(files.region(chunks), "r.0.0.mca")
    before, world = path.read_bytes(), load(path)
    for each in (pickle.loads(pickle.dumps(world)), copy.deepcopy(world), world):
        assert str(each[17, -62, 3]) == "dirt"
    assert world[33, -62, 3].is_air
    assert not world.is_chunk_loaded(2, 0)
    with pytest.warns(FormatWarning, match="chunk 0 0 of r.0.0.mca: .* cut short"):
        assert not world.is_chunk_loaded(0, 0)
    world[17, 0, 0] = "stone"
    assert path.read_bytes() == before


def test_light_is_the_brighter_of_both_and_the_sky_repeats_downwards(write):
    chunk = files.chunk(np.full((16, 48, 16), "stone", object), 0, 0) | {"isLightOn": True}
    chunk["sections"][0]["BlockLight"] = b"\x90" * 2048
    chunk["sections"][1]["SkyLight"] = b"\x45" * 128 + b"\xcc" * 1920
    chunk["sections"].append({"Y": -5})
    places = [(0, -64, 0), (1, -64, 0), (1, -48, 0), (1, -47, 0), (0, -32, 0)]
    world = load(write(region_of(chunk)))
    assert [world.brightness(*place) for place in places] == [5, 9, 4, 12, 15]
    del chunk["sections"][1]["SkyLight"]  # as in the Nether
    world = load(write(region_of(chunk)))
    assert [world.brightness(*place) for place in places] == [0, 9, 0, 0, 0]


PISTON = {"blockState": files.entry("glass"), "facing": 5, "progress": 0.5, "extending": True}


def with_block_entities(name):
    build = row("shulker_box", "moving_piston", "chest")
    records = [{}, PISTON, {}]
    by_axis = [record | {"x": x, "y": 0, "z": 0} for x, record in enumerate(records)]
    if name == "sponge-v2":
        entities = [record | {"Pos": (x, 0, 0)} for x, record in enumerate(records)]
        return files.sponge(build) | {"BlockEntities": entities}
    if name == "sponge-v3":
        root = files.sponge(build, 3)
        entities = [{"Data": record, "Pos": (x, 0, 0)} for x, record in enumerate(records)]
        root["Schematic"]["Blocks"]["BlockEntities"] = entities
        return root
    if name == "litematic":
        region = files.litematic_region(build, backwards=True)
        return files.litematic(region | {"TileEntities": by_axis})
    if name == "structure":
        root = files.structure(build)
        root["blocks"] = [b | {"nbt": r} for b, r in zip(root["blocks"], records, strict=True)]
        return root
    column = np.full((16, 80, 16), "air", object)
    column[:3, 64:65, :1] = build
    return region_of(files.chunk(column, 0, 0) | {"block_entities": by_axis})


@pytest.mark.parametrize("name", ["sponge-v2", "sponge-v3", "litematic", "structure", "anvil"])
def test_block_entities_with_shapes_are_kept(write, name):
    world = load(write(with_block_entities(name)))
    shulker, piston, chest = (world.block_entity(x, 0, 0) for x in range(3))
    assert (type(shulker), type(piston), chest) == (ShulkerBox, MovingPiston, None)
    assert (piston.moved, piston.direction) == (FULL["glass"], Direction.EAST)
    assert world.collision_shape((1, 0, 0)).boxes()[0].min_x == -0.5


@pytest.mark.parametrize(
    ("old", "data_version", "new"),
    [
        ("stone_slab[type=top]", 1631, "smooth_stone_slab[type=top]"),
        ("stone_slab[type=top]", 1802, "stone_slab[type=top]"),
        ("wall_sign[facing=east]", 1631, "oak_wall_sign[facing=east]"),
        ("grass", 2586, "short_grass"),
        ("grass", 4790, "short_grass"),  # the version is false
        ("chain[axis=x]", 3465, "iron_chain[axis=x]"),
        ("weathered_cut_copper", 2685, "oxidized_cut_copper"),
        ("weathered_cut_copper", 2586, "weathered_cut_copper"),  # so is this one
        ("semi_weathered_copper_block", 2685, "weathered_copper"),
        ("brick_wall[east=true,west=false]", 2230, "brick_wall[east=low,west=none]"),
        ("jigsaw[facing=down]", 2230, "jigsaw[orientation=down_south]"),
        ("cauldron[level=0]", 2586, "cauldron"),
        ("cauldron[level=2]", 2586, "water_cauldron[level=2]"),
        ("creaking_heart[active=true]", 4189, "creaking_heart[creaking_heart_state=awake]"),
        ("redstone_wire[east=up]", 2230, "redstone_wire[east=up,west=side]"),
        ("redstone_wire[east=up]", 2586, "redstone_wire[east=up]"),
        ("oak_leaves[distance=2]", 1631, "oak_leaves[distance=2,waterlogged=false]"),
    ],
)
def test_older_states_are_brought_up_to_date(write, old, data_version, new):
    assert load(write(files.structure(row(old), data_version)))[0, 0, 0] is FULL[new]


def test_an_unknown_block_is_named_and_never_silently_air(write):
    schematic = write(files.sponge(row("create:cog[axis=x]", "poplar_log", "dirt")), "a")
    with pytest.raises(UnknownBlocksError, match=r"'create:cog'.*stand_in") as caught:
        load(schematic)
    assert pickle.loads(pickle.dumps(caught.value)).names == ["create:cog", "poplar_log"]
    with pytest.warns(FormatWarning, match="'create:cog'.*glass stands in"):
        assert str(load(schematic, stand_in="glass")[1, 0, 0]) == "glass"
    world = load(write(region_of(chunk_of("create:cog"), chunk_of("dirt", 1))))
    with pytest.raises(UnknownBlocksError, match="create:cog"):
        world[0, 0, 0]
    assert str(world[17, -62, 3]) == "dirt"


def test_a_name_with_half_a_character_can_still_be_printed(write):
    data = files.nbt(files.sponge(row("mod:xxx"))).replace(b"xxx", b"\xed\xb0\x80")
    assert open_file(write(data)).unknown == ["mod:\\udc00"]


def test_an_unknown_property_is_named_and_left_out(write):
    path = write(files.sponge(row("oak_fence[east=true,north_east=true,west=maybe]")))
    with pytest.warns(FormatWarning, match=r"oak_fence\[north_east=true,west=maybe\]"):
        assert load(path)[0, 0, 0] is FULL["oak_fence[east=true]"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"Materials": "Alpha", "Width": 1, "Blocks": b"\1"}, "legacy MCEdit.*//schem save"),
        (b"\x0a\0\0\x03\x0e\0format_version\1\0\0\0\0", "Bedrock Edition structure.*convert"),
        (b"\x0a\0\0\0\4\0\0\0\x0a\0\0\0", "Bedrock Edition world"),
        (b"PK\x03\x04", "zip archive; unpack"),
        (b"stone, stone, dirt\n" * 999, "not NBT or a region"),
        ({"Data": {}}, "level.dat.*folder"),
        (files.sponge(row("stone"), 4), "version 4"),
        (files.structure(row("planks[variant=oak]"), 1343), "before 1.13"),
        (files.region({(0, 0): files.compressed({"Level": {}})}), "before 1.18.*Optimize"),
        (files.region({(0, 0): files.compressed({"Entities": []})}), "folder named region"),
        (files.region({(0, 0): b"\x7fdata"}), "compression, 127"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_formats_that_are_not_read_are_named(write, content, words):
    with pytest.raises(UnsupportedFormatError, match=words):
        load(write(content))


def test_folders_that_are_no_java_save(tmp_path):
    with pytest.raises(FormatError, match=r"holds level\.dat"):
        load(tmp_path)
    with pytest.raises(FormatError, match="No such file"):
        load(tmp_path / "absent")
    (tmp_path / "db").mkdir()
    with pytest.raises(UnsupportedFormatError, match="Bedrock"):
        load(tmp_path)


ONE = files.sponge(row("stone"))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (bytes(10_000), "nothing but zeros"),
        (files.gzipped(ONE)[:-5], "cut short"),
        (b"\x0a\0\0" * 200_000, "nested past the limit"),
        (b"\x0a\0\0\x09\0\1a\x0a" + struct.pack(">i", 2**31 - 1), "limit of 10,000,000 items"),
        (gzip.compress(b"\x0a" + bytes(2 << 20)), "over the limit of 1 MiB"),
        (ONE | {"Width": 60_000, "Length": 60_000}, "limit of 65,536 sections"),
        (ONE | {"Height": 3_000}, "limits of a world"),
        (ONE | {"Width": 2}, "1 values where 2 are needed"),
        (ONE | {"Width": "wide"}, "Width is not a whole number"),
        (ONE | {"BlockData": b"\5"}, "entry 5 of a palette of 1"),
        (ONE | {"Palette": {"stone": 1}}, "entry that its palette lacks"),
        (files.structure(row("stone")) | {"palette": [{"block": "stone"}]}, "names no block"),
        (region_of(chunk_of("stone"))[:5000], "table of chunks is cut short"),
        (region_of(chunk_of("stone"))[:8200], "ends before the chunk does"),
        (files.region({(0, 0): b"\x82"}), r"c\.0\.0\.mcc cannot be read"),
        (region_of(chunk_of("stone"), method=4).replace(b"xPos", b"yPos"), "checksum"),
        (region_of(chunk_of("stone") | {"big": bytes(2 << 20)}, method=4), "limit of 1 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_fault_and_a_next_step(write, monkeypatch, content, words):
    monkeypatch.setattr(opening, "MAX_SCHEMATIC_BYTES", 1 << 20)
    monkeypatch.setattr(regions, "MAX_CHUNK_BYTES", 1 << 20)
    with pytest.raises(FormatError, match=f"misnamed.txt.*{words}.*; "):
        load(write(content))


@pytest.mark.filterwarnings("ignore::horizon.formats.FormatWarning")
@pytest.mark.parametrize("name", ["sponge-v2", "sponge-v3", "litematic", "structure", "anvil"])
def test_damage_is_only_ever_a_format_error(write, name):
    rng, is_region = random.Random(name), name == "anvil"
    content = with_block_entities(name)
    data = zlib.decompress(content[8197:]) if is_region else files.nbt(content)

    def read(damaged):
        damaged = files.region({(0, 0): b"\3" + damaged}) if is_region else damaged
        return load(write(damaged), stand_in="stone")[0, 0, 0]

    for length in range(0, len(data), len(data) // 40):
        with pytest.raises(FormatError):
            read(data[:length])
    places, refused = [at for at in range(len(data)) if any(data[max(at - 3, 0) : at + 4])], 0
    for _ in range(150):
        damaged = bytearray(data)
        damaged[rng.choice(places)] = rng.choice([*range(13), 127, 128, 255])
        try:
            read(bytes(damaged))
        except FormatError:
            refused += 1
    assert refused > 10
