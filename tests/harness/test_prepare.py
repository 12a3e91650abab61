"""Getting and checking the JARs, from a loopback server under test pins."""

import hashlib
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from mirror import ICU, bundle, zipped

from horizon.parity.errors import UnavailableError
from horizon.parity.game import oracles
from horizon.parity.game.artifacts import pins
from horizon.parity.game.artifacts.download import ATTEMPTS, Downloader, DownloadError
from horizon.parity.game.prepare import prepare

CLIENT, GAME, ICU_JAR = (zipped({name: name}) for name in ("client", "server", "icu"))
LIBRARIES = {"org/joml/joml/1.10.9/joml-1.10.9.jar": zipped({"joml": "joml"})}
SERVER = bundle("26.3", GAME, LIBRARIES)


@pytest.fixture(autouse=True)
def published(mirror):
    mirror.publish(
        "26.3", CLIENT, SERVER, ICU_JAR, inner_server_sha256=hashlib.sha256(GAME).hexdigest()
    )


def run(mirror, url=None, **options):
    downloader = Downloader(
        url or mirror.url, timeout=0.3 if "stalled" in mirror.faults else 30, pause=0
    )
    return prepare(**{"accept_eula": lambda: True, "downloader": downloader} | options)


def cached():
    return sorted(
        p.name for p in pins.active("26.3").folder.rglob("*") if p.is_file() and p.name != ".lock"
    )


def test_both_sides_get_the_bundles_libraries_and_the_client_icu4j(mirror):
    client, server = run(mirror).builds
    assert (client.jar.read_bytes(), server.jar.read_bytes()) == (CLIENT, GAME)
    assert [path.name for path in server.libraries] == ["joml-1.10.9.jar"]
    assert [path.name for path in client.libraries] == ["joml-1.10.9.jar", "icu4j-78.3.jar"]
    assert run(mirror, accept_eula=pytest.fail) == oracles.choose()
    assert len(mirror.requests) == 3


def test_only_the_shipped_pins_authenticate(mirror, monkeypatch):
    assert run(mirror).evidence == "unauthenticated"
    with pytest.raises(UnavailableError, match="unset HORIZON_PINS"):
        oracles.choose(oracles.Mode.VANILLA)
    test_pins = pins.active("26.3")
    monkeypatch.setattr(pins, "shipped", lambda _version: test_pins)
    assert run(mirror).evidence == oracles.choose(oracles.Mode.VANILLA).evidence == "authenticated"


@pytest.mark.parametrize("fault", ["truncated", "corrupt", "oversized", "stalled", 500, 429])
def test_a_passing_fault_is_retried(mirror, fault):
    mirror.faults = [fault]
    assert run(mirror).builds[0].jar.read_bytes() == CLIENT
    assert len(mirror.requests) == 4


@pytest.mark.parametrize(
    ("fault", "cause", "requests"),
    [
        ("truncated", "complete message body", ATTEMPTS),
        ("corrupt", f"should have {hashlib.sha1(CLIENT).hexdigest()}", ATTEMPTS),
        ("stalled", "timed out", ATTEMPTS),
        (500, "HTTP 500", ATTEMPTS),
        (404, "HTTP 404", 1),
    ],
)
def test_a_lasting_fault_leaves_nothing_and_says_what_to_fetch_by_hand(
    mirror, fault, cause, requests
):
    mirror.faults = [fault] * ATTEMPTS
    with pytest.raises(DownloadError, match=cause) as caught:
        run(mirror)
    assert (len(mirror.requests), cached()) == (requests, [])
    for artifact in pins.active("26.3").artifacts():
        assert f"{artifact.url()}\n    as {artifact.path}" in str(caught.value)
    assert oracles.choose().evidence == "recorded"


def test_a_proxy_is_used(mirror, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", mirror.url)
    run(mirror, url=f"http://localhost:{mirror.server_port}")
    assert all(request.startswith("http://localhost") for request in mirror.requests)


@pytest.mark.parametrize(
    "settings",
    [
        {"all_proxy": "socks://127.0.0.1:1", "http_proxy": "{mirror}"},
        {"all_proxy": "socks5://127.0.0.1:1", "no_proxy": "fd00::/8,[::1],127.0.0.1"},
        {"https_proxy": "not an address"},
    ],
)
def test_proxy_settings_that_do_not_apply_do_no_harm(mirror, monkeypatch, settings):
    for name, value in settings.items():
        monkeypatch.setenv(name, value.format(mirror=mirror.url))
    assert len(run(mirror).builds) == 2


@pytest.mark.parametrize(
    ("name", "value"), [("all_proxy", "socks://127.0.0.1:1"), ("SSL_CERT_FILE", "absent.pem")]
)
def test_a_setting_that_cannot_be_used_is_named(mirror, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(DownloadError, match=name):
        run(mirror)


def test_the_two_jars_are_all_that_26_3_needs():
    assert [each.path.name for each in pins.shipped("26.3").artifacts()] == [
        "client.jar",
        "server.jar",
    ]


@pytest.mark.parametrize(
    "path", ["../../escaped.jar", "a/../../../escaped.jar", "/escaped.jar", "C:\\escaped.jar"]
)
def test_a_bundle_cannot_write_outside_its_folder(mirror, tmp_path, path):
    mirror.publish("26.3", CLIENT, bundle("26.3", GAME, {path: b"x"}), ICU_JAR)
    with pytest.raises(UnavailableError, match="stays inside its folder"):
        run(mirror)
    assert not list(tmp_path.rglob("*escaped.jar"))


def test_entries_are_checked_against_the_lists_and_the_inner_pin(mirror):
    mirror.publish(
        "26.3", CLIENT, bundle("26.3", GAME, {"a.jar": b"x"}, listed={"a.jar": b"y"}), ICU_JAR
    )
    with pytest.raises(pins.HashError, match=r"a\.jar"):
        run(mirror)
    mirror.publish("26.3", CLIENT, SERVER, ICU_JAR, inner_server_sha256="0" * 64)
    with pytest.raises(pins.HashError, match=r"server-26\.3\.jar"):
        run(mirror)


@pytest.mark.parametrize(
    "name", ["client.jar", "server.jar", "server-26.3.jar", "joml-1.10.9.jar", "icu4j-78.3.jar"]
)
def test_every_run_refuses_a_wrong_byte_and_prepare_mends_it(mirror, horizon, name):
    run(mirror)
    (path,) = pins.active("26.3").folder.rglob(name)
    path.write_bytes(b"X" + path.read_bytes()[1:])
    output = horizon("parity", "geometry", status=3)
    assert re.search(rf"{name} has the sha\d+ \w{{40,}}, but should have \w{{40,}}", output)
    assert run(mirror) == oracles.choose()


@pytest.mark.parametrize(
    "place",
    [
        ".minecraft/versions/26.3/26.3.jar",
        ".local/share/PrismLauncher/libraries/com/mojang/minecraft/26.3/minecraft-26.3-client.jar",
        ".local/share/ModrinthApp/meta/versions/26.3-0.19/26.3-0.19.jar",
    ],
)
def test_local_files_need_no_download_and_no_eula(mirror, tmp_path, place):
    files = {
        Path.home() / place: CLIENT,
        Path.home() / ".minecraft/libraries" / ICU: ICU_JAR,
        tmp_path / "given/renamed.jar": SERVER,
        tmp_path / "given/client.jar": b"another version",
    }
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    oracle = run(mirror, folders=[tmp_path / "given"], accept_eula=pytest.fail)
    assert (oracle.builds[0].jar.read_bytes(), mirror.requests) == (CLIENT, [])


def test_nothing_is_downloaded_without_the_eula(mirror, horizon):
    assert "--accept-eula" in horizon("prepare", "--mirror", mirror.url, typed="y\n", status=2)
    assert mirror.requests == []


def test_two_commands_at_once_download_each_file_once(mirror, horizon):
    """These JARs hold no game, so each command then stops at the export."""
    with ThreadPoolExecutor() as threads:
        command = ("prepare", "--accept-eula", "--mirror", mirror.url)
        runs = [threads.submit(horizon, *command, status=3) for _ in range(2)]
    assert all("does not compile" in each.result() for each in runs)
    assert len(mirror.requests) == 3
    assert len(oracles.choose().builds) == 2


def test_doctor_lists_every_broken_link_at_once(mirror, horizon):
    run(mirror)
    found = horizon.json("doctor", status=3)
    for side in found["sides"]:
        assert len(side["broken_links"]) == side["symbols_checked"] > 100
        assert "horizon.suites.geometry" in side["compile_errors"]
        assert side["declarations"]["net/minecraft/world/phys/Vec3"].startswith("no such class")
    assert [side["side"] for side in found["sides"]] == ["client", "server"]
