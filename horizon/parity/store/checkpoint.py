"""The journal of finished batches, from which an interrupted run goes on.

Each line is a checksum and a JSON document: first the conditions of the run, then one matching
batch after another. It is only ever appended to, so a kill can damage only its last line.
"""

import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from horizon.parity.errors import UsageError
from horizon.parity.model.results import BatchResult
from horizon.parity.store import sources
from horizon.parity.store.files import explaining_failure, write_bytes

T = TypeVar("T")

_SHOWN_CHANGES = 8


class Header(msgspec.Struct, frozen=True):
    conditions: dict[str, str]
    schema: int = 1


def _line(document: object) -> bytes:
    body = msgspec.json.encode(document)
    return b"%08x %b\n" % (zlib.crc32(body), body)


def _parse(line: bytes, shape: type[T]) -> T | None:
    checksum, _, body = line.partition(b" ")
    if checksum != b"%08x" % zlib.crc32(body):
        return None
    try:
        return msgspec.json.decode(body, type=shape)
    except msgspec.MsgspecError:
        return None


def refusal(changes: list[str]) -> UsageError:
    more = f" and {len(changes) - _SHOWN_CHANGES} more" if len(changes) > _SHOWN_CHANGES else ""
    return UsageError(
        f"cannot resume, since these changed: {', '.join(changes[:_SHOWN_CHANGES])}{more}; "
        "undo that, or run without --resume"
    )


def read(path: Path, conditions: dict[str, str]) -> list[BatchResult]:
    """The intact batches. A missing or unreadable header means starting afresh."""
    first, *rest = path.read_bytes().split(b"\n") if path.is_file() else [b""]
    header = _parse(first, Header)
    if header is None or header.schema != 1:
        return []
    if changes := sources.changed(header.conditions, conditions):
        raise refusal(changes)
    return [result for line in rest if (result := _parse(line, BatchResult))]


def begin(path: Path, conditions: dict[str, str], done: list[BatchResult]) -> None:
    """Start the file again, with the batches that are done."""
    write_bytes(path, b"".join(map(_line, [Header(conditions), *done])))


def append(path: Path, result: BatchResult) -> None:
    """Add one matching batch."""
    with explaining_failure(path), path.open("ab") as file:
        file.write(_line(result))
