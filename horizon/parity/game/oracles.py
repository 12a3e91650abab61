"""Chooses the other side of the comparison, and fixes what its evidence may be called."""

import os
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path

import msgspec

from horizon import paths
from horizon.blocks import bundled_registry
from horizon.parity import suites as all_suites
from horizon.parity.errors import UnavailableError, UsageError
from horizon.parity.game.artifacts import bundle
from horizon.parity.game.artifacts.pins import HashError, Pins, active, expect
from horizon.parity.model.evidence import Evidence
from horizon.parity.store import recording
from horizon.parity.store.files import combined_digest, file_digest
from horizon.versions import DATA_VERSIONS, data_version

PREPARED = "prepared"
"""The file that marks a cache folder as complete."""


class Mode(StrEnum):
    """The values of `--oracle`."""

    AUTO = "auto"
    VANILLA = "vanilla"
    RECORDED = "recorded"
    LIBRARY = "library"


@dataclass(frozen=True)
class Build:
    """One side: a game JAR and its libraries."""

    side: str
    minecraft: str
    jar: Path
    jar_sha256: str
    libraries: tuple[Path, ...]
    libraries_sha256: str
    download_sha1: str | None = None
    """For a prepared side, the pinned download that it is or was unpacked from."""

    @property
    def class_path(self) -> tuple[Path, ...]:
        """The JAR, then its libraries."""
        return (self.jar, *self.libraries)

    @cached_property
    def has_client(self) -> bool:
        """Whether it holds the client's classes, which the server's JAR lacks."""
        with zipfile.ZipFile(self.jar) as archive:
            return "net/minecraft/client/player/LocalPlayer.class" in archive.NameToInfo


@dataclass(frozen=True)
class Oracle:
    """The other side of a comparison: live builds of the game, or with none its recordings."""

    evidence: Evidence
    minecraft: str
    builds: tuple[Build, ...] = ()

    def __str__(self) -> str:
        if self.evidence is Evidence.RECORDED:
            return f"recordings of Minecraft {self.minecraft}; no game is running"
        if self.evidence is Evidence.LIBRARY:
            return f"Horizon's own library, as Minecraft {self.minecraft}; no game is running"
        sides = ", ".join(f"{build.side}: {build.jar.name}" for build in self.builds)
        return f"Minecraft {self.minecraft}, live, {self.evidence} ({sides})"


def choose(
    mode: Mode = Mode.AUTO,
    jars: Sequence[Path] = (),
    libs: Path | None = None,
    minecraft: str | None = None,
    suites: Sequence[str] = (),
) -> Oracle:
    """Given JARs or HORIZON_JAR, else prepared ones, else the recordings. It never downloads."""
    if minecraft is not None:
        data_version(minecraft)
    if jars and mode is not Mode.AUTO:
        raise UsageError(f"--oracle {mode} cannot use --jar; leave out one of them")
    if mode is Mode.AUTO and not jars:
        jars = [Path(jar) for jar in os.environ.get("HORIZON_JAR", "").split(os.pathsep) if jar]
    if jars:
        return given(jars, libs or paths.from_environment("HORIZON_LIBS"), minecraft)
    if libs:
        raise UsageError("--libs belongs to a game build; give that with --jar")
    if mode is Mode.LIBRARY:
        return Oracle(Evidence.LIBRARY, bundled_registry(minecraft).minecraft)
    wanted = [minecraft] if minecraft else list(reversed(DATA_VERSIONS))
    for pins in map(active, wanted) if mode is not Mode.RECORDED else ():
        if (pins.folder / PREPARED).exists() and (mode is Mode.AUTO or pins.are_shipped):
            return prepared(pins)
    if mode is Mode.VANILLA:
        unset = "" if active(wanted[0]).are_shipped else "unset HORIZON_PINS and "
        raise UnavailableError(
            f"Mojang's JARs for {wanted[0]} are not prepared; "
            f"{unset}run `horizon prepare --minecraft {wanted[0]}`"
        )
    return recorded(minecraft, suites)


def prepared(pins: Pins) -> Oracle:
    """The client and the server, after checking every byte that either will load."""
    client, _, *extras = artifacts = pins.artifacts()
    try:
        for artifact in artifacts:
            artifact.check(artifact.path)
        game, libraries = bundle.contents(pins)
        for entry in (game, *libraries):
            expect(entry.path, "sha256", file_digest(entry.path), entry.sha256)
    except (HashError, OSError) as error:
        raise HashError(
            f"{error}; run `horizon prepare --minecraft {pins.minecraft}` to replace it"
        ) from error
    shared = {entry.path: entry.sha256 for entry in libraries}
    for_client = shared | {extra.path: file_digest(extra.path) for extra in extras}
    builds = (
        _build("client", pins.minecraft, client.path, for_client, pins.client.sha1),
        _build("server", pins.minecraft, game.path, shared, pins.server.sha1),
    )
    evidence = Evidence.AUTHENTICATED if pins.are_shipped else Evidence.UNAUTHENTICATED
    return Oracle(evidence, pins.minecraft, builds)


def _build(
    side: str, minecraft: str, jar: Path, libraries: dict[Path, str], sha1: str | None = None
) -> Build:
    digest = combined_digest({path.name: each for path, each in libraries.items()})
    return Build(side, minecraft, jar.resolve(), file_digest(jar), tuple(libraries), digest, sha1)


def given(jars: Sequence[Path], libs: Path | None, minecraft: str | None = None) -> Oracle:
    """Builds that the user named, each as one side. Their evidence is unauthenticated."""
    versions = [version_of(jar) for jar in jars]
    for jar, version in zip(jars, versions, strict=True):
        if version != (minecraft or versions[0]):
            wanted = "--minecraft says" if minecraft else f"{jars[0]} is"
            raise UsageError(
                f"{jar} is Minecraft {version}, but {wanted} {minecraft or versions[0]}"
            )
    libraries = _libraries(libs)
    builds = tuple(
        _build(f"jar-{number}", versions[0], jar, libraries) for number, jar in enumerate(jars, 1)
    )
    return Oracle(Evidence.UNAUTHENTICATED, versions[0], builds)


def _libraries(folder: Path | None) -> dict[Path, str]:
    if folder is not None and not folder.is_dir():
        raise UsageError(f"{folder} is not a folder; give the one with the game's libraries")
    found = sorted(folder.resolve().rglob("*.jar")) if folder else []
    return {path: file_digest(path) for path in found}


def candidate(jar: Path, libs: Path | None, beside: Build) -> Oracle:
    """A build of any version, taken for the latest supported one that is no later than it."""
    number = version_file(jar).world_version
    no_later = [each for each, known in DATA_VERSIONS.items() if known <= number]
    version = no_later[-1] if no_later else next(iter(DATA_VERSIONS))
    libraries = _libraries(libs) if libs else {path: file_digest(path) for path in beside.libraries}
    build = _build("candidate", version, jar, libraries)
    return Oracle(Evidence.UNAUTHENTICATED, version, (build,))


def recorded(minecraft: str | None, suites: Sequence[str] = ()) -> Oracle:
    """By default, the newest version that has all of these suites, or of every suite."""
    kept = recording.versions_with(suites or all_suites.names([]))
    if minecraft is not None and kept and minecraft not in kept:
        raise UsageError(
            f"the recordings are of Minecraft {' and '.join(kept)}, not {minecraft}; "
            f"for that version, run `horizon prepare --minecraft {minecraft}` first"
        )
    return Oracle(Evidence.RECORDED, minecraft or (kept or list(DATA_VERSIONS))[-1])


class VersionFile(msgspec.Struct):
    id: str
    world_version: int


def version_file(jar: Path) -> VersionFile:
    """What a JAR says that it is."""
    try:
        with zipfile.ZipFile(jar) as archive:
            if "META-INF/versions.list" in archive.namelist():
                raise UsageError(
                    f"{jar} is a server bundle, with the game inside it; "
                    "run `horizon prepare --from` on its folder"
                )
            with archive.open("version.json") as entry:
                return msgspec.json.decode(entry.read(1 << 16), type=VersionFile)
    except OSError as error:
        raise UsageError(f"cannot read the JAR {jar}: {error.strerror}") from error
    except (zipfile.BadZipFile, KeyError, msgspec.MsgspecError) as error:
        raise UsageError(f"{jar} is not a game JAR with a valid version.json: {error}") from error


def version_of(jar: Path) -> str:
    """The supported release that a JAR says it is."""
    found = version_file(jar)
    for version, number in DATA_VERSIONS.items():
        if number == found.world_version:
            return version
    raise UsageError(
        f"{jar} is Minecraft {found.id} (DataVersion {found.world_version}); "
        f"use {' or '.join(DATA_VERSIONS)}"
    )
