"""Hashing, locking, and reading and writing whole files safely."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from horizon.parity.errors import UnavailableError, UsageError

T = TypeVar("T")

MAX_DOCUMENT_BYTES = 32 << 20


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_digest(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


def combined_digest(digests: Mapping[str, str]) -> str:
    """One SHA-256 for a set of named digests: of their `digest  name` lines, sorted by name."""
    return sha256("".join(f"{digests[name]}  {name}\n" for name in sorted(digests)).encode())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch file that becomes `path` only if the block finishes."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with explaining_failure(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            scratch.replace(path)
    finally:
        if scratch.exists():
            scratch.unlink()


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnavailableError(
            f"cannot write {path}: {error.strerror or error}; "
            "free some space or fix the folder's permissions, then run again"
        ) from error


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Replace these files only once every one of them has been written out."""
    with ExitStack() as scratches:
        for path, data in contents.items():
            scratches.enter_context(replacing(path)).write_bytes(data)


def document_bytes(document: object) -> bytes:
    """A document as indented JSON."""
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def write_document(path: Path, document: object) -> None:
    write_bytes(path, document_bytes(document))


class _Versioned(msgspec.Struct):
    kind: str = ""
    schema: int = 0


def read_document(path: Path, shape: type[T], kind: str, schema: int = 1) -> T:
    """A JSON file of ours, after checking its size, kind and format version."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_DOCUMENT_BYTES + 1)
        if len(data) > MAX_DOCUMENT_BYTES:
            raise UsageError(f"{path} is over {MAX_DOCUMENT_BYTES >> 20} MiB, so it is no {kind}")
        text = data.decode(json.detect_encoding(data))
        found = msgspec.json.decode(text, type=_Versioned)
        if found.kind != kind:
            raise UsageError(f"{path} is not a {kind}: its kind is {found.kind or 'missing'!r}")
        if found.schema != schema:
            raise UsageError(
                f"{path} is a {kind} of format {found.schema}, but this version of Horizon "
                f"reads format {schema}; upgrade Horizon"
            )
        return msgspec.json.decode(text, type=shape)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise UsageError(f"{path} is not a valid {kind}: {error}; get a fresh copy") from error


@contextmanager
def locked(folder: Path, *, wait: bool) -> Iterator[None]:
    """Holds a folder against other processes. The system frees the lock if this one is killed."""
    lock = FileLock(folder / ".lock", timeout=-1 if wait else 0)
    with explaining_failure(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise UnavailableError(
                f"another run is using {folder}; wait for it, or set HORIZON_HOME to another folder"
            ) from None
    try:
        yield
    finally:
        lock.release()


def find_files(places: Iterable[Path], pattern: str) -> list[Path]:
    """The files that are named, and those with such a name in the folders that are."""
    found: list[Path] = []
    for place in places:
        if not place.exists():
            raise UsageError(f"there is no {place}; give a file or a folder")
        found += sorted(place.rglob(pattern)) if place.is_dir() else [place]
    return found
