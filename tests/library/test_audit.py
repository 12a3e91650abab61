"""What the audit finds, what it leaves uncertain, and that its short cuts change nothing."""

import json
import random
import re
import subprocess
import sys

import numpy as np
import pytest

from horizon.audit import audit, render_page
from horizon.audit.screen import Screen
from horizon.blocks import bundled_registry
from horizon.blocks.behaviour.building import minds_neighbours
from horizon.formats import load, open_file
from horizon.geometry import BlockPos
from horizon.world.building.editor import Editor
from tools import sample_files as files

FULL = bundled_registry()
LOWER, UPPER = "oak_door[half=lower]", "oak_door[half=upper]"


@pytest.fixture
def saved(tmp_path):
    def written(root, name="build.schem"):
        path = tmp_path / name
        path.write_bytes(files.gzipped(root) if isinstance(root, dict) else root)
        return path

    return written


def column(*states, margin=1):
    """The states from the bottom up, with air on every side but below."""
    build = np.full((1 + 2 * margin, len(states) + margin, 1 + 2 * margin), "air", object)
    build[margin, : len(states), margin] = states
    return build


def told(report):
    return [[(f.position[1], f.outcome, f.reason) for f in group] for group in report.groups()]


@pytest.mark.parametrize(
    ("states", "expected"),
    [
        (["stone", LOWER, UPPER], []),
        (["stone", LOWER], [(1, "pops", "its other half is missing, with air above it")]),
        (["stone", UPPER], [(1, "pops", "its other half is missing, with stone below it")]),
        (
            ["air", LOWER, UPPER],
            [
                (1, "pops", "there is only air below it"),
                (2, "pops", "the oak_door below it pops off"),
            ],
        ),
        (
            ["water", "sand", "sand", "cactus"],
            [
                (1, "falls", "there is only water below it"),
                (2, "falls", "the sand below it falls"),
                (3, "pops", "the sand below it falls"),
            ],
        ),
        (
            ["dirt", "sugar_cane", "sugar_cane"],
            [
                (1, "pops", "there is no water beside its ground"),
                (2, "pops", "the sugar_cane below it pops off"),
            ],
        ),
        (["oak_slab", "rail"], [(1, "pops", "the oak_slab below it cannot hold it")]),
        (
            ["stone", "rail[shape=ascending_east]"],
            [(1, "pops", "there is only air to its east")],
        ),
        (["stone", "wheat"], [(1, "pops", "the stone below it cannot hold it")]),
        (["sand", "cactus", "water"], [(1, "pops", "it cannot bear the water above it")]),
        (
            [
                "air",
                *(
                    f"pointed_dripstone[vertical_direction=down,thickness={t}]"
                    for t in ("tip", "frustum")
                ),
            ],
            [
                (2, "falls", "there is only air above it"),
                (1, "falls", "the pointed_dripstone above it falls"),
            ],
        ),
    ],
)
def test_findings_have_reasons_and_one_root(saved, states, expected):
    report = audit(saved(files.sponge(column(*states))))
    assert told(report) == [expected] * bool(expected)
    assert (report.status, report.totals.causes) == (bool(expected), bool(expected))


@pytest.mark.parametrize(
    ("states", "heights", "lack"),
    [
        (["torch"], [0], "the ground under the schematic"),
        (["sand", "sand", "dead_bush"], [0, 1, 2], "the ground under the schematic"),
        (["scaffolding[distance=0]"] * 2, [0, 1], "the ground under the schematic"),
        (["stone", LOWER], [1], "what is around the schematic"),
        (["stone", "sand", "cactus"], [2], "what is around the schematic"),
        (["farmland", "wheat"], [1], "light, which the file does not store"),
        (["stone", "red_mushroom"], [1], "light, which the file does not store"),
        (["create:soil", "poppy"], [1], "an unknown block"),
        (["stone", None, "torch"], [2], "the ground under the schematic"),
        (["dirt", "poppy"], [], ""),
        (["oak_fence[east=true]"], [], ""),
    ],
)
def test_what_depends_on_what_the_file_lacks_is_no_finding(saved, states, heights, lack):
    report = audit(saved(files.structure(column(*states, margin=0))), changes=True)
    assert (report.findings, report.changes, report.status) == ([], [], 0)
    assert [(u.position[1], u.depends_on) for u in report.uncertain] == [(y, lack) for y in heights]


@pytest.mark.parametrize("plant", ["poppy", "cactus", "wheat"])
def test_a_bad_ground_is_a_finding_even_at_the_edge(saved, plant):
    report = audit(saved(files.sponge(column("stone", plant, margin=0))))
    assert told(report) == [[(1, "pops", "the stone below it cannot hold it")]]
    assert report.uncertain == []


def test_a_change_is_listed_on_request_and_always_followed(saved):
    build = column(
        "stone", "oak_stairs[facing=east,shape=inner_left]", "oak_fence[west=true]", margin=2
    )
    build[2, 1, 1] = "wall_torch[facing=north]"
    path = saved(files.sponge(build))
    for report in (audit(path), audit(path, changes=True)):
        assert told(report) == [[(1, "pops", "the oak_stairs to its south changes")]]
    assert audit(path).changes == []
    becomes = {FULL[change.becomes] for change in report.changes}
    assert becomes == {FULL["oak_stairs[facing=east]"], FULL["oak_fence"]}


def save_of(folder, build, corner, **fields):
    """Writes a save in which the build stands at that x and z, and returns its folder."""
    (folder / "region").mkdir(parents=True)
    x, z = corner[0] % 16, corner[1] % 16
    sides = [-(-(at + side) // 16) * 16 for at, side in zip((x, 0, z), build.shape, strict=True)]
    whole = np.full(sides, "air", object)
    whole[x : x + build.shape[0], : build.shape[1], z : z + build.shape[2]] = build
    regions = {}
    for east, south in np.ndindex(sides[0] // 16, sides[2] // 16):
        place = corner[0] // 16 + east, corner[1] // 16 + south
        chunk = files.chunk(whole[16 * east :, :, 16 * south :][:16, :, :16], *place) | fields
        regions.setdefault((place[0] >> 5, place[1] >> 5), {})[place] = files.compressed(chunk)
    for (east, south), chunks in regions.items():
        (folder / f"region/r.{east}.{south}.mca").write_bytes(files.region(chunks))
    return folder


def test_stored_light_decides(tmp_path):
    build = column("farmland", "wheat")
    dark = audit(save_of(tmp_path / "dark", build, (0, 0), isLightOn=True))
    assert told(dark) == [[(-63, "pops", "the light of 0 is too dim for it")]]
    unlit = audit(save_of(tmp_path / "unlit", build, (0, 0)))
    assert (unlit.findings, len(unlit.uncertain)) == ([], 1)


def test_bad_and_unfinished_chunks_are_not_judged(saved):
    build = np.full((16, 16, 16), "air", object)
    build[15, 5, 0], build[3, 3, 3] = "wall_torch[facing=west]", "sand"
    chunks = {(0, 0): files.compressed(files.chunk(build, 0, 0)), (5, 0): b"\2damaged"}
    chunks[1, 0] = files.compressed(files.chunk(build, 1, 0) | {"Status": "features"})
    report = audit(saved(files.region(chunks), "r.0.0.mca"))
    assert (report.blocks, report.totals.unfinished_chunks, report.status) == (2, 1, 2)
    assert [each.position for each in report.findings] == [(3, -61, 3)]
    assert [each.position for each in report.uncertain] == [(15, -59, 0)]
    assert report.unreadable[0].startswith("chunk 5 0 of r.0.0.mca: ")


def jumble(seed, shape, blocks):
    """Random states of these blocks among air and ground, with two cells of air around them."""
    rng, build = random.Random(seed), np.full([side + 4 for side in shape], "air", object)
    for x, y, z in np.ndindex(shape):
        ground = rng.choice(["air", "stone", "stone", "dirt", "sand", "water"])
        build[x + 2, y + 2, z + 2] = rng.choice(
            [ground, rng.choice(rng.choice(blocks).states).name]
        )
    return build


def blocks_named(names):
    return [FULL.block(name) for name in names.split()]


def test_the_screen_passes_over_nothing_whatever_the_block(saved, monkeypatch):
    kinds = {b.data.classes[0]: b for b in FULL.blocks.values() if minds_neighbours(b.default)}
    build = jumble(1, (14, 4, 14), list(kinds.values()))[2:, 2:]
    path = saved(files.sponge(np.concatenate([build, build[:, :, ::-1], build], axis=1)))
    screened = audit(path, changes=True)

    def every_cell(_screen, cells, place, _chunk):
        inside = [(x, y, z) for y, z, x in np.ndindex(18, 18, 16)]
        return [(x, y, z) for x, y, z in inside if (x >> 4, z >> 4) == place]

    monkeypatch.setattr(Screen, "suspects", every_cell)
    plain = audit(path, changes=True)
    assert min(plain.totals.findings, plain.totals.uncertain, plain.totals.changes) > 20
    for name in ("findings", "uncertain", "changes"):
        found, wanted = ({each.position for each in getattr(r, name)} for r in (screened, plain))
        assert found == wanted


HELD = """
    gravel torch wall_torch oak_door red_bed tall_grass sugar_cane vine glow_lichen rail repeater
    white_carpet oak_wall_sign oak_sign lantern bamboo kelp_plant ladder pointed_dripstone
"""


def test_it_agrees_with_a_world_whose_every_block_is_updated(saved):
    build = jumble(2, (10, 6, 10), blocks_named(HELD))
    path = saved(files.sponge(build))
    editor = Editor(FULL, load(path))
    for _ in range(2):  # kelp that turns into a head misses its tick, and goes at the next update
        for place in np.ndindex(build.shape):
            editor.refresh(editor.site(BlockPos(*place)))
        editor.settle()
    gone = {tuple(c.pos) for c in editor.changes if c.after.is_air or c.after.is_liquid}
    assert len(gone) > 100
    assert {each.position for each in audit(path).findings} == gone


def test_cascades_cross_the_borders_of_regions(tmp_path):
    build = jumble(3, (8, 8, 8), blocks_named(f"{HELD} oak_wall_sign oak_wall_sign"))
    build[1:11, 11, 5] = "oak_wall_sign[facing=west]"  # each hangs on the next
    build[5, 11, 6:11] = "oak_wall_sign[facing=south]"

    def found(corner, **options):
        report = audit(save_of(tmp_path / str(corner), build, corner), **options)
        pairs = np.array([(f.position, f.cause) for f in report.findings])
        return {tuple(at): tuple(cause) for at, cause in pairs - (corner[0], -64, corner[1])}

    inside, across = found((2, 2)), found((-6, 505), jobs=2)
    assert across.keys() == inside.keys()
    assert across[1, 11, 5] == across[5, 11, 10] == (10, 11, 5)


def test_lists_stop_at_the_limit_and_totals_do_not(saved):
    steps = []
    path = saved(files.sponge(column("air", *["sand"] * 9)))
    report = audit(path, limit=4, progress=lambda *step: steps.append(step))
    assert (len(report.findings), report.totals.findings_by_block) == (4, {"sand": 9})
    assert steps == [(0, 1), (1, 1)]


def test_the_limit_holds_for_unreadable_regions_too(tmp_path):
    for x in range(3):
        (tmp_path / f"r.{x}.0.mca").write_bytes(b"cut short")
    report = audit(tmp_path, limit=2)
    assert (len(report.unreadable), report.totals.unreadable) == (2, 3)


@pytest.mark.parametrize("name", ["sch\xf6n \u65b9.schem", "not utf-8 \udcff.schem"])
def test_json_is_valid_whatever_the_encoding_and_the_files_name(horizon, name):
    assert name in horizon.json("audit", name, status=2, PYTHONIOENCODING="ascii")["error"]


MARKUP = "mod:</script><img src=x onerror=alert(1)>\x1b[2J"


def test_text_from_the_file_stays_text_on_the_page(saved):
    file = open_file(saved(files.structure(column("air", "sand", "mod:</script><img>")), "a&b.nbt"))
    page = render_page(file, audit(file))
    assert "<img" not in page
    assert "<h1>a&amp;b.nbt</h1>" in page
    data = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])
    assert data["report"]["unknown"][0]["name"] == "mod:</script><img>"
    assert data["report"]["findings"][0]["position"] == [1, 1, 1]


def test_the_command(saved, horizon):
    path = saved(files.sponge(column("air", "sand", "torch", MARKUP)))
    printed = horizon("audit", path, "--html", "page.html", status=1)
    assert "1 1 1  sand falls: there is only air below it\n  1 2 1  torch pops off" in printed
    assert "2 blocks will pop off or fall, from 1 cause" in printed
    assert "onerror" in printed
    assert "\x1b" not in printed
    assert "<canvas" in (horizon.folder / "page.html").read_text(encoding="utf-8")
    document = horizon.json("audit", path, status=1)
    assert (document["blocks"], document["uncertain"]) == (3, [])
    assert document["unknown"] == [{"name": MARKUP, "kind": "block", "count": 1}]
    assert document["findings"][1] == {
        "position": [1, 2, 1],
        "state": "minecraft:torch",
        "outcome": "pops",
        "reason": "the sand below it falls",
        "cause": [1, 1, 1],
    }


def test_the_command_on_clean_and_bad_files(saved, horizon):
    clean = saved(files.sponge(column("stone", "torch")), "clean.html")
    before = clean.read_bytes()
    assert "No findings" in horizon("audit", clean)
    assert "would replace" in horizon("audit", clean, "--html", clean, status=2)
    assert clean.read_bytes() == before
    assert "cut short" in horizon.json("audit", saved(before[:-9]), status=2)["error"]


def test_the_library_needs_no_harness_and_help_no_library():
    for module, absent in (("audit", "horizon.parity"), ("cli", "horizon.formats")):
        script = f"import sys, horizon.{module}; sys.exit({absent!r} in sys.modules)"
        subprocess.run([sys.executable, "-c", script], check=True)
