"""Finds a JDK that is new enough, and installs one into the cache if there is none."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from horizon import paths
from horizon.parity.errors import UnavailableError
from horizon.parity.store.files import locked

MINIMUM = 25
_JVM_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll")
_MACOS_JDKS = Path("/Library/Java/JavaVirtualMachines")
_INSTALL_SECONDS = 1800


@dataclass(frozen=True)
class Jdk:
    """A JDK that is new enough, with the library that holds its JVM."""

    home: Path
    version: str
    library: Path

    def tool(self, name: str) -> str:
        return shutil.which(name, path=self.home / "bin") or name


def inspect(home: Path) -> Jdk | None:
    """The JDK there, if it has a compiler and is new enough. It starts no JVM."""
    for root in (home, home / "lib/jvm", home / "Library/lib/jvm"):  # the last two are conda's
        try:
            release = (root / "release").read_text(encoding="utf-8", errors="replace")
        except OSError:
            continue
        version = re.search(r'^JAVA_VERSION="((\d+)[^"]*)"', release, re.MULTILINE)
        libraries = [root / name for name in _JVM_LIBRARIES if (root / name).is_file()]
        compiler = shutil.which("javac", path=root / "bin")
        if version and int(version[2]) >= MINIMUM and libraries and compiler:
            return Jdk(root, version[1], libraries[0])
    return None


def _prefix() -> Path:
    return paths.cache() / "jdk" / f"openjdk-{MINIMUM}"


def find() -> Jdk | None:
    """From JAVA_HOME, else PATH, else where macOS keeps them, else the cache."""
    homes = [Path(home) for home in [os.environ.get("JAVA_HOME")] if home]
    homes += [Path(javac).resolve().parent.parent for javac in [shutil.which("javac")] if javac]
    homes += sorted(_MACOS_JDKS.glob("*/Contents/Home"), reverse=True)
    homes += [_prefix()] if (_prefix() / "complete").exists() else []
    return next(filter(None, map(inspect, homes)), None)


def install() -> Jdk:
    """Install one from conda-forge into the cache."""
    prefix = _prefix()
    with locked(prefix.parent, wait=True):
        if jdk := find():  # another process was first
            return jdk
        shutil.rmtree(prefix, ignore_errors=True)
        installer = [sys.executable, "-m", "horizon.parity.game.jvm.conda"]
        command = [*installer, f"openjdk={MINIMUM}", str(prefix)]
        try:
            done = subprocess.run(
                command, capture_output=True, timeout=_INSTALL_SECONDS, check=False
            )
            reason = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        except subprocess.TimeoutExpired:
            reason = "it timed out"
        if jdk := find():
            return jdk
        shutil.rmtree(prefix, ignore_errors=True)
    raise UnavailableError(
        f"could not install JDK {MINIMUM} from conda-forge: {reason}; "
        f"install JDK {MINIMUM} or newer yourself, and point JAVA_HOME at it"
    )
