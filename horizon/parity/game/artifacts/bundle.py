"""The server download: a launcher with the game and its libraries inside, listed with hashes."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from horizon.parity.errors import UnavailableError
from horizon.parity.game.artifacts.pins import Pins, expect
from horizon.parity.store.files import file_digest, sha256, write_bytes

MAX_ENTRY_BYTES = 256 << 20
_PLAIN_NAME = r"[\w+-][\w.+-]*"
_ROW = re.compile(rf"([0-9a-f]{{64}})\t[^\t]+\t({_PLAIN_NAME}(?:/{_PLAIN_NAME})*)", re.ASCII)


class Entry(NamedTuple):
    member: str
    path: Path
    sha256: str


class Contents(NamedTuple):
    game: Entry
    libraries: list[Entry]


@contextmanager
def _opened(bundle: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(bundle) as archive:
            yield archive
    except (zipfile.BadZipFile, KeyError, zlib.error) as error:
        raise UnavailableError(f"{bundle} is not a server bundle: {error}") from error


def _read(archive: zipfile.ZipFile, member: str) -> bytes:
    if archive.getinfo(member).file_size > MAX_ENTRY_BYTES:
        raise UnavailableError(
            f"{member} in {archive.filename} is over {MAX_ENTRY_BYTES >> 20} MiB"
        )
    return archive.read(member)


def _listed(archive: zipfile.ZipFile, group: str, into: Path) -> list[Entry]:
    entries = []
    for line in _read(archive, f"META-INF/{group}.list").decode(errors="replace").splitlines():
        if not (row := _ROW.fullmatch(line)):
            raise UnavailableError(
                f"{archive.filename} lists {line!r} in {group}.list, which is not a SHA-256, "
                "an id and a path that stays inside its folder"
            )
        entries.append(Entry(f"META-INF/{group}/{row[2]}", into / group / row[2], row[1]))
    return entries


def contents(pins: Pins) -> Contents:
    """What the bundle says it holds, and where each entry is unpacked. Check the bundle first."""
    bundle = pins.folder / "server.jar"
    with _opened(bundle) as archive:
        games = _listed(archive, "versions", pins.folder)
        libraries = _listed(archive, "libraries", pins.folder)
    if len(games) != 1:
        raise UnavailableError(f"{bundle} lists {len(games)} versions of the game instead of one")
    if pins.inner_server_sha256 is not None:
        expect(
            f"{games[0].member} in {bundle}", "sha256", games[0].sha256, pins.inner_server_sha256
        )
    return Contents(games[0], libraries)


def unpack(pins: Pins) -> None:
    """Write every entry that is missing or damaged."""
    game, libraries = contents(pins)
    with _opened(pins.folder / "server.jar") as archive:
        for entry in (game, *libraries):
            if not entry.path.is_file() or file_digest(entry.path) != entry.sha256:
                data = _read(archive, entry.member)
                expect(
                    f"{entry.member} in {archive.filename}", "sha256", sha256(data), entry.sha256
                )
                write_bytes(entry.path, data)
