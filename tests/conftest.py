"""What tests share: an isolated home, the command line, a private copy of Horizon, a live game."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from mirror import Mirror

from horizon import paths
from horizon.blocks import sample_registry
from horizon.parity.game import oracles
from horizon.parity.run.session import Session

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
REAL_HOME = paths.home()
GAME = {name: os.environ.get(name) for name in ("HORIZON_JAR", "HORIZON_LIBS")}


@pytest.fixture(scope="session")
def jdk():
    return Session(oracles.recorded(None)).toolchain.jdk


@pytest.fixture(scope="session")
def compiled_adapters(tmp_path_factory):
    return tmp_path_factory.mktemp("adapters")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, jdk, compiled_adapters):
    """No test sees the user's JARs, launchers, proxies or reports."""
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name in (*GAME, "HORIZON_PINS", "XDG_DATA_HOME"):
            monkeypatch.delenv(name)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # commands would start slowly
    monkeypatch.delenv("COLUMNS", raising=False)  # messages would be wrapped
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "adapters").symlink_to(compiled_adapters)
    monkeypatch.setenv("HORIZON_HOME", str(folder))
    monkeypatch.setenv("HORIZON_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("JAVA_HOME", str(jdk.home))
    return folder


class Command:
    """Runs `horizon` in an empty working directory."""

    def __init__(self, folder):
        self.folder, self.environment = folder, {}
        folder.mkdir()

    def start(self, *arguments, stdin=subprocess.DEVNULL, preexec_fn=None, **environment):
        return subprocess.Popen(
            [sys.executable, "-m", "horizon", *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | self.environment | {k: str(v) for k, v in environment.items()},
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            preexec_fn=preexec_fn,  # noqa: PLW1509 - only to set a resource limit
        )

    def __call__(self, *arguments, status=0, typed="", **options):
        """Asserts the exit status, and returns stdout and stderr together."""
        self.stdout, stderr = (
            process := self.start(*arguments, stdin=subprocess.PIPE, **options)
        ).communicate(typed, timeout=900)
        assert process.returncode == status, self.stdout + stderr
        return self.stdout + stderr

    def json(self, *arguments, **options):
        self(*arguments, "--json", **options)
        return json.loads(self.stdout)


@pytest.fixture
def horizon(tmp_path):
    return Command(tmp_path / "cwd")


class Checkout:
    """A copy of the sources, with no compiled modules, in which a test may plant a bug."""

    def __init__(self, root):
        self.root = root
        skipped = shutil.ignore_patterns("*.so", "*.pyd", "compiled.json")
        for name in ("horizon", "oracle", "corpora"):
            shutil.copytree(ROOT / name, root / name, ignore=skipped)

    def edit(self, name, old, new):
        path = self.root / name
        text = path.read_text(encoding="utf-8")
        assert old in text, f"{name} no longer has {old!r}"
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)


@pytest.fixture
def checkout(tmp_path, horizon):
    """Makes the `horizon` fixture run the copy."""
    copy = Checkout(tmp_path / "checkout")
    horizon.environment["PYTHONPATH"] = str(copy.root)
    return copy


@pytest.fixture(scope="session")
def game():
    """The arguments that give a live build."""
    if not all(GAME.values()):
        pytest.skip("needs a live game build: set HORIZON_JAR and HORIZON_LIBS")
    return ["--jar", GAME["HORIZON_JAR"].split(os.pathsep)[0], "--libs", GAME["HORIZON_LIBS"]]


@pytest.fixture(scope="session")
def registry():
    return sample_registry()


def report_in(home, suite):
    return json.loads((home / "parity" / suite / "scoped-parity.json").read_text())


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setenv("HORIZON_PINS", str(tmp_path / "pins"))
    with Mirror(tmp_path / "pins") as server:
        yield server
