"""Answers stored batches in a process of its own, perhaps with one module replaced.

It reads a `Request` on stdin, and prints the first operation whose answers are not the oracle's.
"""

import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

import msgspec

MOST_MEMORY = 2 << 30


class Stored(msgspec.Struct, frozen=True):
    """A batch that the unchanged generators made, with the digest of the oracle's answers."""

    operation: str
    quick: bool
    file: str
    answers_sha256: str
    minecraft: str
    registry: str | None


class Request(msgspec.Struct, frozen=True):
    batches: list[Stored]
    replaced: dict[str, str] = {}
    """Source text by file."""


def _replace_sources(replaced: dict[str, str]) -> None:
    unchanged = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, fullname: str) -> CodeType | None:
        if loader.path in replaced:
            return compile(replaced[loader.path], loader.path, "exec", dont_inherit=True)
        return unchanged(loader, fullname)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


def _matches(stored: Stored) -> bool:
    """The library is imported only now, and with a bug in it that may fail."""
    from horizon.parity import suites  # noqa: PLC0415
    from horizon.parity.store.files import sha256  # noqa: PLC0415
    from horizon.parity.stream import batch, reader  # noqa: PLC0415
    from horizon.parity.workers.state import registry_at  # noqa: PLC0415

    name, _, operation = stored.operation.partition("/")
    suite = suites.load(name)
    registry = registry_at(Path(stored.registry) if stored.registry else None)
    fixtures = reader.Reader(Path(stored.file).read_bytes(), stored.minecraft, registry)
    lines = batch.answer(suite.operation(operation).answer, fixtures, suite.error_kinds)
    return sha256(lines.text.getvalue()) == stored.answers_sha256


def main() -> None:
    request = msgspec.json.decode(sys.stdin.buffer.read(), type=Request)
    if sys.platform == "linux":
        import resource  # noqa: PLC0415

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    _replace_sources(request.replaced)
    print(next((each.operation for each in request.batches if not _matches(each)), ""))


if __name__ == "__main__":
    main()
