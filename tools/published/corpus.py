"""One published corpus: its questions, the digest that the game's reply had, and our own."""

import hashlib
import lzma
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from horizon import HorizonError, paths
from tools.published import entity_obstruction, face_support, geometry, notation

ANSWERS = {
    "geometry": geometry.answer,
    "face-support": face_support.answer,
    "entity-obstruction": entity_obstruction.answer,
}

WHERE_FROM = """\
A corpus is a folder with `inputs.txt.xz` and `expected.json`. Horizon ships none. The repository
elloexe/minecraft-rust, at 9c7a4e94c2a884addba31d707fc5663a86bbe301, has the inputs' generators
(tools/test_NAME_parity.py) and the digests (benchmarks/*/scoped-parity.json). Set HORIZON_PUBLISHED
to the folder that holds the corpora; docs/oracles.md has the details."""


class Expected(msgspec.Struct, frozen=True):
    """A corpus's `expected.json`."""

    lines: int
    inputs_sha256: str
    output_sha256: str
    jar_sha256: dict[str, str]
    origin: dict[str, str]


class Reply(NamedTuple):
    """All that was published about a reply, and so all that can be compared."""

    lines: int
    sha256: str


def folder() -> Path:
    """Where the corpora are looked for."""
    beside_checkout = paths.project().parent / "shared" / "published"
    return paths.from_environment("HORIZON_PUBLISHED") or beside_checkout


def read(name: str) -> tuple[list[str], Expected]:
    """A corpus's questions, after checking that they are those that the game was asked."""
    place = folder() / name
    try:
        described = (place / "expected.json").read_text(encoding="utf-8-sig")
        expected = msgspec.json.decode(described, type=Expected)
        inputs = lzma.decompress((place / "inputs.txt.xz").read_bytes()).replace(b"\r\n", b"\n")
    except (OSError, UnicodeDecodeError, lzma.LZMAError, msgspec.MsgspecError) as error:
        raise HorizonError(f"Cannot read the corpus {place}: {error}\n{WHERE_FROM}") from error
    if hashlib.sha256(inputs).hexdigest() != expected.inputs_sha256:
        raise HorizonError(
            f"The inputs in {place} do not have their published digest.\n{WHERE_FROM}"
        )
    return inputs.decode().splitlines(), expected


def reply(name: str, questions: Iterable[str]) -> Reply:
    """Answers the questions with the library."""
    digest, lines = hashlib.sha256(), 0
    for line in ANSWERS[name](questions):
        digest.update(f"{notation.text(line)}\n".encode())
        lines += 1
    return Reply(lines, digest.hexdigest())
