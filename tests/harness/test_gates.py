"""Archiving, verifying, sharding, and the pytest plugin."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from conftest import report_in

from horizon.parity.game.artifacts import pins
from horizon.parity.gates.verify import verify
from horizon.parity.model.evidence import Evidence
from horizon.parity.store import report

SMALL = "entity-obstruction"
ARCHIVED = f"26.1.2/recorded/{SMALL}/scoped-parity.json"


def edited(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_archive_refuses_quick_runs_and_keeps_stronger_evidence(horizon):
    into = horizon.folder / "kept"
    assert "no fresh report" in horizon("archive", "--into", into, status=2)
    horizon("parity", SMALL, "--quick")
    assert "quick run" in horizon("archive", "--into", into, status=2)
    horizon("parity", SMALL)
    horizon("archive", "--into", into)
    horizon("verify", into, "--suite", SMALL)
    edited(into / ARCHIVED, recorded_evidence="authenticated")
    before = (into / ARCHIVED).read_bytes()
    assert "is stronger" in horizon("archive", SMALL, "--into", into, status=2)
    assert (into / ARCHIVED).read_bytes() == before


def test_verify_names_stale_sources_and_no_others(horizon, checkout):
    horizon("parity", SMALL, "block-support")
    horizon("archive")
    check = ("verify", "--suite", f"{SMALL},block-support", "--require", "recorded")
    for path in checkout.root.rglob("*"):
        if path.suffix in (".py", ".java", ".json", ".txt"):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    horizon(*check, JAVA_HOME="nowhere")
    assert "MISSING  block-support" in horizon(*check[:3], status=1)
    assert "MISSING  survival" in horizon("verify", status=1)
    assert "weaker than authenticated" in horizon(*check[:4], "authenticated", status=1)
    checkout.edit("horizon/world/entities.py", "return True", "return  True")
    reports = horizon.json(*check, status=1)["verification"]["reports"]
    assert {each["suite"]: each["problems"] for each in reports} == {
        SMALL: ["stale: horizon/world/entities.py has changed"],
        "block-support": [],
    }
    (checkout.root / "corpora/regressions/block-support").mkdir(parents=True)
    (checkout.root / "corpora/regressions/block-support/new.json").write_text("{}")
    assert "regression fixtures have changed" in horizon(*check, status=1)


def test_verify_fails_on_an_empty_folder_a_quick_run_and_a_damaged_file(horizon, home):
    horizon("verify", horizon.folder, status=1)
    horizon("parity", SMALL, "--quick")
    assert "quick run" in horizon(
        "verify", home, "--suite", SMALL, "--require", "recorded", status=1
    )
    report.path(SMALL).write_text("{")
    assert "not a valid" in horizon("verify", home, status=1)


def test_authenticated_reports_are_checked_against_the_pins(horizon, home):
    horizon("parity", SMALL)
    pinned, (side, *_) = pins.shipped("26.1.2"), report_in(home, SMALL)["references"]

    def problems(*references):
        edited(report.path(SMALL), evidence="authenticated", references=references)
        (checked,) = verify([home], require=Evidence.AUTHENTICATED, names=[SMALL]).reports
        return checked.problems

    client = side | {
        "side": "client",
        "download_sha1": pinned.client.sha1,
        "jar_sha256": pinned.client.sha256,
    }
    server = side | {
        "side": "server",
        "download_sha1": pinned.server.sha1,
        "jar_sha256": pinned.inner_server_sha256,
    }
    assert problems(client, server) == []
    assert problems(client) == ["authenticated evidence needs the client and the server"]
    assert problems(client, server | {"download_sha1": "0"}) == [
        "the JAR of server is not the pinned one"
    ]
    assert problems(client | {"matched_lines": 1}, server) == [
        "the output of client is not the library's"
    ]


def test_shards_merge_into_the_report_of_one_machine(horizon, home, tmp_path):
    horizon("parity", SMALL)
    whole = report.path(SMALL).read_bytes()
    machines = [tmp_path / name for name in "abc"]
    for index, machine in enumerate(machines, 1):
        horizon("parity", SMALL, "--shard", f"{index}/3", HORIZON_HOME=machine)
        assert not list(machine.rglob("scoped-parity.json"))
    assert "lacks shard 2 of 3" in horizon("merge", machines[0], machines[2], status=2)
    assert report.path(SMALL).read_bytes() == whole
    report.path(SMALL).unlink()
    assert "repeats" in horizon("merge", *machines, machines[0], status=2)
    horizon("parity", SMALL, "--quick", "--shard", "2/3", HORIZON_HOME=tmp_path / "d")
    assert "differ in the corpus" in horizon(
        "merge", machines[0], tmp_path / "d", machines[2], status=2
    )
    horizon("merge", *reversed(machines))
    assert report.path(SMALL).read_bytes() == whole
    edited(next(machines[1].rglob("shard-*.json")), results=[])
    assert "lacks matching results" in horizon("merge", *machines, status=2)


@pytest.mark.parametrize("shard", ["0/3", "4/3", "two", "1/100000"])
def test_bad_shards(horizon, shard):
    assert "shard" in horizon("parity", "--shard", shard, status=2)


@pytest.fixture
def run_pytest(horizon):
    def run(*arguments, status=0):
        environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *arguments],
            cwd=horizon.folder,
            env=environment | horizon.environment,
            capture_output=True,
            text=True,
            timeout=600,
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture
def machines(tmp_path):
    """Two xdist socket servers on loopback, each with its own home and working folder."""
    script = "from execnet.script import socketserver as s; import execnet.gateway_base as b\n"
    script += "s.execmodel = b.get_execmodel('thread')\n"
    script += "listener = s.bind_and_listen('127.0.0.1:0', s.execmodel)\n"
    script += "print('port', listener.getsockname()[1], flush=True); s.startserver(listener)"
    servers, ports = [], []
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        servers.append(
            subprocess.Popen(
                [sys.executable, "-c", script],
                cwd=tmp_path / name,
                env=os.environ | {"HORIZON_HOME": str(tmp_path / name / "home")},
                stdout=subprocess.PIPE,
                text=True,
            )
        )
        ports.append(
            next(line for line in servers[-1].stdout if line.startswith("port")).split()[1]
        )
    yield [f"--tx=socket=127.0.0.1:{port}" for port in ports]
    for server in servers:
        server.kill()
        server.communicate()


def test_a_run_over_sockets_ends_in_the_same_report(horizon, run_pytest, machines, tmp_path):
    horizon("parity", "java", "survival", "--quick")
    expected = [report.path(name).read_bytes() for name in ("java", "survival")]
    output = run_pytest(
        "--horizon-suite=java,survival", "--horizon-quick", "--dist=load", "-v", *machines
    )
    assert set(re.findall(r"\[(gw\d)\].*PASSED", output)) == {"gw0", "gw1"}
    assert [report.path(name).read_bytes() for name in ("java", "survival")] == expected
    assert all((tmp_path / name / "home/adapters").is_dir() for name in ("one", "two"))


def test_a_partial_or_failing_pytest_run_gives_no_report(run_pytest, horizon, checkout):
    (horizon.folder / "test_own.py").write_text("def test_own(): assert False")
    run_pytest("--horizon-suite", SMALL, "--horizon-quick")
    run_pytest("--horizon-suite", SMALL, "--horizon-quick", "--help")
    assert report.path(SMALL).exists()
    assert "no report" in run_pytest(
        "--horizon-suite", SMALL, "--horizon-quick", "-k", "not regressions"
    )
    only_regressions = ["--horizon-suite", SMALL, "-k", "regr", "--junitxml", "junit.xml"]
    assert "none of its batches" in run_pytest(*only_regressions, status=1)
    assert 'failures="1"' in (horizon.folder / "junit.xml").read_text()
    checkout.edit("horizon/world/entities.py", " and not each.spectator", "")
    output = run_pytest("--horizon-suite", SMALL, "--horizon-quick", "-n", "2", status=1)
    assert not report.path(SMALL).exists()
    horizon("repro", re.search(r"horizon repro (\S+)", output)[1], status=1)
    shutil.rmtree(report.folder(SMALL))
    assert "did you mean" in run_pytest("--horizon-suite", "survivl", status=4)


OWN_TESTS = """
import sys
from hypothesis import given, strategies as st

def test_an_unused_plugin_loads_nothing():
    ours = {name for name in sys.modules if name.startswith(("horizon", "jpype"))}
    assert ours - {"horizon", "horizon.errors", "horizon.form", "horizon.parity"} == {
        "horizon.parity.pytest_plugin"
    }

def test_asin(oracle):
    @given(oracle.fixtures("java/asin"))
    def agrees(fixture):
        assert oracle.check(fixture).theirs["jdk"].startswith("asin")

    agrees()
"""


def test_the_oracle_fixture(run_pytest, horizon, checkout):
    (horizon.folder / "test_own.py").write_text(OWN_TESTS)
    assert "2 passed" in run_pytest()
    checkout.edit("horizon/java/inverse_trig.py", "    size = abs(x)\n", "    return x\n")
    assert "MISMATCH java/asin" in run_pytest(status=1)


def test_merge_misses_a_suite_whose_every_shard_failed(horizon, checkout):
    checkout.edit("horizon/world/entities.py", " and not each.spectator", "")
    horizon("parity", "block-support", "--quick", "--shard", "1/2")
    horizon("parity", SMALL, "block-support", "--quick", "--shard", "1/1", status=1)
    assert f"MISMATCH {SMALL}" in horizon("merge", status=1)
    shutil.rmtree(report.folder(SMALL))
    assert f"no shard of {SMALL}" in horizon("merge", status=2)
    horizon("parity", "block-support", "--quick", "--shard", "1/1")
    horizon("merge")


def test_a_gate_with_no_oracle_withdraws_the_report_but_bad_usage_does_not(horizon):
    horizon("parity", SMALL, "--quick")
    assert "cannot be a file" in horizon("parity", SMALL, "--junit", "", status=2)
    assert report.path(SMALL).exists()
    horizon("parity", SMALL, "--oracle", "vanilla", status=3)
    assert not report.path(SMALL).exists()


def test_the_plugin_uses_no_name_that_pytest_8_0_lacks(run_pytest, horizon):
    (horizon.folder / "older.py").write_text("import pytest\ndel pytest.TerminalReporter\n")
    run_pytest("-p", "older", "--horizon-suite", SMALL, "--horizon-quick")
