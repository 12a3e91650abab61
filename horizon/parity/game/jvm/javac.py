"""Compiles one Java package at a time against a game build, and keeps the result."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from horizon import paths
from horizon.parity.errors import UnavailableError
from horizon.parity.game.jvm.jdk import Jdk
from horizon.parity.game.oracles import Build
from horizon.parity.store import sources
from horizon.parity.store.files import combined_digest, explaining_failure, file_digest, locked

_SHOWN_LINES = 30
_SECONDS = 600


class CompileError(UnavailableError):
    """One of our Java packages does not compile against a build."""

    def __init__(self, package: str, build: Build | None, diagnostics: str) -> None:
        against = f" against {build.jar}" if build else ""
        shown = "\n".join(diagnostics.splitlines()[:_SHOWN_LINES])
        hint = "" if build is None or build.libraries else "give its libraries with --libs, or "
        super().__init__(
            f"{package} does not compile{against}; {hint}run `horizon doctor`\n{shown}"
        )
        self.diagnostics = diagnostics


@dataclass(frozen=True)
class Classes:
    """A folder of compiled classes, and their digest."""

    folder: Path
    sha256: str


def compile_package(jdk: Jdk, package: str, build: Build | None = None) -> Classes:
    """The package with those it imports. The bridge is compiled apart, once, without the game."""
    files, class_path = sources.java_files(package), list(build.class_path if build else ())
    hashed, digests = files, sources.oracle_digests(files)
    inputs = digests | {"jdk": jdk.version}
    if build:
        inputs |= {"jar": build.jar_sha256, "libraries": build.libraries_sha256}
    if package != sources.BRIDGE:
        files = sorted(set(files) - set(sources.java_files(sources.BRIDGE)))
        class_path.insert(0, compile_package(jdk, sources.BRIDGE).folder)

    root = paths.home() / "adapters"
    folder = root / f"{package.rpartition('.')[2]}-{combined_digest(inputs)[:16]}"
    stamp = folder / "sha256"
    with locked(root, wait=True), explaining_failure(folder):
        if not stamp.is_file() or stamp.read_bytes() != _digest(folder).encode():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            try:
                if diagnostics := _javac(jdk, files, class_path, folder):
                    raise CompileError(package, build, diagnostics)
                sources.require_unchanged(sources.changed(digests, sources.oracle_digests(hashed)))
                stamp.write_text(_digest(folder))
            finally:
                if not stamp.is_file():
                    shutil.rmtree(folder, ignore_errors=True)
        return Classes(folder, stamp.read_text())


def _digest(folder: Path) -> str:
    classes = folder.rglob("*.class")
    return combined_digest({c.relative_to(folder).as_posix(): file_digest(c) for c in classes})


def _javac(jdk: Jdk, files: list[Path], class_path: list[Path], into: Path) -> str:
    """Returns the diagnostics if it failed. Sources inside a JAR are never compiled."""
    command = [
        jdk.tool("javac"),
        *("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"),
        *("-encoding", "UTF-8", "-proc:none", "-parameters", "-nowarn", "-Xmaxerrs", "1000"),
        *("-d", str(into), "--source-path", str(into)),
        *("--class-path", os.pathsep.join(map(str, [into, *class_path]))),
        *map(str, files),
    ]
    try:
        done = subprocess.run(
            command, capture_output=True, env=java_environment(), timeout=_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        return f"javac took over {_SECONDS} s"
    if done.returncode == 0:
        return ""
    said = (done.stderr + done.stdout).decode(errors="replace")
    hint = "; it needs Microsoft's Visual C++ Redistributable" if os.name == "nt" else ""
    return said.replace(f"{paths.DATA}{os.sep}", "") or f"javac exited with {done.returncode}{hint}"


def java_environment() -> dict[str, str]:
    """The JVM takes its file name encoding from the locale, and in `C` loses all but ASCII."""
    return {**os.environ, "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}
