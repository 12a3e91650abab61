"""Tests that need a game build, given by HORIZON_JAR and HORIZON_LIBS."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from conftest import report_in
from mirror import bundle, zipped

from horizon.blocks import load_registry
from horizon.parity import suites
from horizon.parity.game import oracles
from horizon.parity.game.jvm import symbols
from horizon.parity.run.doctor import game_packages
from horizon.parity.run.session import Session


def altered(game, target, change):
    """A copy of the build. `change` maps an entry's name and bytes to new bytes, or None."""
    with zipfile.ZipFile(game[1]) as source:
        entries = {name: change(name, source.read(name)) for name in source.namelist()}
    target.write_bytes(zipped({name: data for name, data in entries.items() if data is not None}))
    return ["--jar", target]


def test_every_suite_matches_and_the_export_is_made_once(horizon, home, game):
    assert "Exporting" in horizon("parity", "--quick", *game)
    assert list(horizon.folder.iterdir()) == []
    for name in suites.NAMES[1:]:
        assert report_in(home, name)["evidence"] == "unauthenticated"
    assert report_in(home, "survival")["registry"] == "full"
    assert len(load_registry(report_in(home, "survival")["minecraft"])) > 29_000
    assert "Exporting" not in horizon("parity", "collision", "--quick", "--resume", *game)


def test_adapters_use_exactly_the_listed_symbols(game):
    session = Session(oracles.given([Path(game[1])], Path(game[3])))
    folders = [
        session.toolchain.compiled(each, session.oracle.builds[0]).folder
        for each in game_packages(session.oracle.builds[0])
    ]
    used = {
        symbol for folder in folders for symbol in symbols.used_by(session.toolchain.jdk, folder)
    }
    assert used == {row.symbol for row in symbols.table() if row.name == symbols.COMPILED_IN}


def test_sides_that_disagree_are_a_finding_of_their_own(horizon, game, tmp_path):
    def other_scale(name, data):
        scale = bytes.fromhex("40c45f306dc9c883")
        return (
            data.replace(scale, bytes.fromhex("40c45f3100000000"))
            if name.endswith("/Mth.class")
            else data
        )

    second = altered(game, tmp_path / "patched.jar", other_scale)
    assert "SIDES DISAGREE geometry/sine_table" in horizon(
        "parity", "geometry", "--quick", *game, *second, status=1
    )


def test_exports_that_disagree_are_refused(horizon, game, tmp_path):
    def emptied(name, data):
        return b'{"values": []}' if name.endswith("tags/block/supports_cocoa.json") else data

    second = altered(game, tmp_path / "patched.jar", emptied)
    assert "differ in block_tags" in horizon("export", *game, *second, status=3)


def test_unbound_tags_stop_the_run(horizon, game, tmp_path):
    jar = altered(
        game, tmp_path / "bare.jar", lambda name, data: None if "/tags/block/" in name else data
    )
    assert "poppy" in horizon("parity", "geometry", "--quick", *jar, *game[2:], status=3)


def test_doctor_shows_what_a_renamed_member_became(horizon, game, tmp_path):
    def renamed(name, data):
        return (
            data.replace(b"collideWithShapes", b"collideWithThings")
            if name.endswith("/Entity.class")
            else data
        )

    (side,) = horizon.json(
        "doctor", *altered(game, tmp_path / "r.jar", renamed), *game[2:], status=3
    )["sides"]
    assert ["collideWithShapes" in link["symbol"] for link in side["broken_links"]] == [True]
    assert "collideWithThings" in json.dumps(side["declarations"])


def test_doctor_names_the_methods_that_cannot_be_replaced(horizon, game, checkout):
    level = "oracle/horizon/fakes/SharedLevel.java"
    checkout.edit(level, 'returning("getSeaLevel"', 'returning("getTideLevel"')
    checkout.edit(level, "long nextSubTickCount(", "long lastSubTickCount(")
    problems = horizon.json("doctor", *game, status=3)["problems"]
    assert all("[getTideLevel, lastSubTickCount]" in each for each in problems)
    assert any("movement" in each for each in problems)


@pytest.fixture
def signed(game, jdk, tmp_path):
    keys = ["-keystore", tmp_path / "keys", "-storepass", "rehearsal"]
    make_key = ["-genkeypair", "-keyalg", "RSA", "-alias", "key", "-dname", "CN=Rehearsal"]
    subprocess.run([jdk.tool("keytool"), *keys, *make_key], check=True, capture_output=True)
    sign = ["-signedjar", tmp_path / "signed.jar", game[1], "key"]
    subprocess.run([jdk.tool("jarsigner"), *keys, *sign], check=True, capture_output=True)
    return (tmp_path / "signed.jar").read_bytes()


def test_dress_rehearsal(horizon, home, game, signed, mirror):
    """A signed build as the client and, in a bundle, as the server: prepare, then both sides."""
    version = oracles.version_of(Path(game[1]))
    libraries = {f"lib/{path.name}": path.read_bytes() for path in Path(game[3]).glob("*.jar")}
    assert any("log4j-core" in name for name in libraries)
    mirror.publish(version, signed, bundle(version, signed, libraries), zipped({"icu": ""}))
    horizon("prepare", "--accept-eula", "--minecraft", version, "--mirror", mirror.url)
    assert (home / "exports" / f"{version}.json").is_file()
    horizon("parity", "geometry")
    horizon("parity", "--quick", *suites.NAMES[2:])
    report = report_in(home, "geometry")
    assert [each["side"] for each in report["references"]] == ["client", "server"]
    assert report["evidence"] == "unauthenticated"
    assert list(horizon.folder.iterdir()) == []


def test_a_patched_build_differs_by_rule_and_block_whatever_its_ids(horizon, home, game, tmp_path):
    """Two blocks trade names, and so ids; one is renamed; and a tag loses its members."""

    def patched(name, data):
        if name.endswith("tags/block/supports_cocoa.json"):
            return b'{"values": []}'
        if name.endswith("/Blocks.class"):
            for old, new in (
                (b"granite", b"_______"),
                (b"diorite", b"granite"),
                (b"_______", b"diorite"),
                (b"calcite", b"kalkite"),
            ):
                data = data.replace(b"\0\7" + old, b"\0\7" + new)
        return (
            data.replace(b"minecraft:calcite", b"minecraft:kalkite")
            if "/tags/block/" in name
            else data
        )

    candidate = ["--candidate-jar", altered(game, tmp_path / "patched.jar", patched)[1]]
    same, survival = horizon.json(
        "parity", "collision", "survival", "--quick", *game, *candidate, status=1
    )["suites"]
    assert {each["cause"] for each in survival["mismatches"]} == {"CocoaBlock, cocoa"}
    assert same["report"]["candidate"]["blocks_only_in_oracle"] == ["minecraft:calcite"]
    assert same["report"]["candidate"]["blocks_only_in_candidate"] == ["minecraft:kalkite"]
    assert "Match" in horizon("eval", "collision/cached_shape granite", *game, *candidate)
    shrunk = horizon.json(
        "repro", survival["mismatches"][0]["file"], "--shrink", *game, *candidate, status=1
    )
    assert "pos=(0 0 0)" in shrunk["text"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_game_is_recorded_whatever_the_library_says(horizon, game, checkout):
    corpora, slip = (
        checkout.root / "corpora",
        ("self._passed & bit != 0", "self._passed & bit == 0"),
    )
    shutil.rmtree(corpora / "recordings/26.1.2/block-support")
    others = contents(corpora)
    checkout.edit("horizon/blocks/support.py", *slip)
    assert "MISMATCH block-support" in horizon("record", "block-support", *game, status=1)
    assert others.items() < contents(corpora).items()
    horizon("parity", "block-support", status=1)
    checkout.edit("horizon/blocks/support.py", *reversed(slip))
    horizon("parity", "block-support")


def test_a_failed_record_changes_nothing(horizon, game, checkout):
    corpora = checkout.root / "corpora"
    for name in ("recordings", "registries"):
        shutil.rmtree(corpora / name)
    before = contents(corpora)
    checkout.edit("oracle/horizon/suites/collision/SuiteAdapter.java", "class", "clas")
    assert "nothing was saved" in horizon("record", "block-support", "collision", *game, status=3)
    assert contents(corpora) == before


def test_the_advised_command_finds_the_fixture_of_a_recorded_span(horizon, game, checkout):
    answer = "horizon/parity/suites/block_properties/answer.py"
    checkout.edit(answer, "flag(state.is_solid)", "flag(state.is_solid != (state.id == 3400))")
    step = horizon("parity", "block-properties", status=1).partition("&& horizon ")[2]
    shown = horizon.json(*step.replace("\\\n", "").partition("\n")[0].split(), *game, status=1)
    assert "state=fire[" in shown["text"]
