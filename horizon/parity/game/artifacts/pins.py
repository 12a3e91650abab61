"""The hashes of each supported version's files, and where those files are kept."""

import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import msgspec

from horizon import paths
from horizon.parity.errors import UnavailableError
from horizon.parity.store.files import file_digest, read_document, sha256
from horizon.versions import data_version

_GAME_HOST = "https://piston-data.mojang.com"
_LIBRARY_HOST = "https://libraries.minecraft.net"


class HashError(UnavailableError):
    """A file is not the one that is pinned."""


class Pin(msgspec.Struct, frozen=True):
    sha1: str
    sha256: str | None = None
    size: int | None = None


class Pins(msgspec.Struct, frozen=True):
    minecraft: str
    client: Pin
    server: Pin
    inner_server_sha256: str | None = None
    client_libraries: dict[str, Pin] = {}
    """By Maven path: what the client needs beyond the server bundle's libraries."""

    @property
    def are_shipped(self) -> bool:
        return self == shipped(self.minecraft)

    @property
    def folder(self) -> Path:
        """Other pins get another folder, so that they can never disturb Mojang's files."""
        suffix = "" if self.are_shipped else "-" + sha256(msgspec.json.encode(self))[:8]
        return paths.cache() / "minecraft" / (self.minecraft + suffix)

    def artifacts(self) -> list["Artifact"]:
        """The client, the server bundle, then the client's libraries."""
        games = (("client.jar", self.client), ("server.jar", self.server))
        sources = [(pin, _GAME_HOST, f"v1/objects/{pin.sha1}/{name}") for name, pin in games]
        sources += [(pin, _LIBRARY_HOST, route) for route, pin in self.client_libraries.items()]
        return [
            Artifact(self.folder / PurePosixPath(route).name, pin, host, route)
            for pin, host, route in sources
        ]


@dataclass(frozen=True)
class Artifact:
    path: Path
    pin: Pin
    host: str
    route: str

    def url(self, mirror: str | None = None) -> str:
        return f"{(mirror or self.host).rstrip('/')}/{self.route}"

    def check(self, file: Path, name: object = None) -> None:
        for algorithm, expected in (("sha1", self.pin.sha1), ("sha256", self.pin.sha256)):
            if expected is not None:
                expect(name or file, algorithm, file_digest(file, algorithm), expected)


def expect(name: object, algorithm: str, found: str, expected: str) -> None:
    if found != expected:
        raise HashError(f"{name} has the {algorithm} {found}, but should have {expected}")


def _read(folder: Path, minecraft: str) -> Pins:
    data_version(minecraft)
    return read_document(folder / f"{minecraft}.json", Pins, "horizon-pins")


def shipped(minecraft: str) -> Pins:
    return _read(paths.ORACLE / "pins", minecraft)


def active(minecraft: str) -> Pins:
    """The shipped pins, unless the folder in HORIZON_PINS has a file for that version."""
    folder = os.environ.get("HORIZON_PINS")
    if folder and (Path(folder) / f"{minecraft}.json").is_file():
        return _read(Path(folder), minecraft)
    return shipped(minecraft)
