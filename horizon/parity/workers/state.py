"""What a worker keeps between calls: booted games, a registry, and corpora."""

import contextlib
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from horizon.blocks import Registry, load_registry
from horizon.parity import suites
from horizon.parity.game.jvm.sides import Adapter, Jvm, SideSpec
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.suite import Batch, Corpus
from horizon.parity.stream.batch import generate, split
from horizon.parity.workers.setups import Setup

if TYPE_CHECKING:
    from horizon.parity.game.jvm.bridge import Side


class WorkerState:
    """Every function that a worker is asked to call gets this as its first argument."""

    def __init__(self) -> None:
        self._sides: dict[SideSpec, Side] = {}
        self._corpora: dict[tuple[str, str, Registry | None], Corpus] = {}
        self._made_early: tuple[Setup, Batch, bytes] | None = None
        self.waiting: deque[object] = deque()
        """The arguments of the calls that have arrived and not yet begun."""

    def sides(self, jvm: Jvm, specs: Sequence[SideSpec]) -> list["Side"]:
        """These sides, booted together the first time that they are asked for."""
        from horizon.parity.game.jvm import bridge  # noqa: PLC0415 - a recorded run loads no JPype

        if missing := [spec for spec in specs if spec not in self._sides]:
            bridge.start(jvm)
            fresh = [bridge.Side(spec) for spec in missing]
            bridge.boot(fresh)
            self._sides.update(zip(missing, fresh, strict=True))
        return [self._sides[spec] for spec in specs]

    def adapted(self, setup: Setup, adapters: Sequence[Adapter]) -> list["Side"]:
        """The sides of these adapters, each with its adapter installed."""
        sides = self.sides(setup.jvm, [each.side for each in adapters]) if setup.jvm else []
        for side, adapter in zip(sides, adapters, strict=True):
            side.install(setup.suite, adapter.classes, f"{adapter.package}.SuiteAdapter")
        return sides

    def oracle_sides(self, setup: Setup, operation: str | None = None) -> list["Side"]:
        """The oracle's sides, or those of them that can answer an operation."""
        able = [each for each in setup.adapters if operation not in each.left_out]
        return self.adapted(setup, able)

    def inputs(self, setup: Setup, batch: Batch) -> bytes:
        """The packed fixtures of a batch."""
        early, self._made_early = self._made_early, None
        if early is not None and early[:2] == (setup, batch):
            return early[2]
        suite, registry = suites.load(setup.suite), registry_at(setup.registry)
        key = (setup.suite, batch.operation, registry)
        if key not in self._corpora:
            self._corpora[key] = suite.operation(batch.operation).corpus(registry)
        seed = suite.seed(batch.operation)
        return generate(self._corpora[key].draw, seed, batch.start, batch.count)

    def make_early(self, setup: Setup, batch: Batch) -> None:
        """Make the fixtures of the next call now. If that fails, it does so again in that call."""
        with contextlib.suppress(Exception):
            self._made_early = setup, batch, self.inputs(setup, batch)


def fixtures_in(setup: Setup, operation: str, inputs: bytes, start: int = 0) -> list[Fixture]:
    """The fixtures of a packed batch that begins at that place in its corpus."""
    suite, registry = suites.load(setup.suite), registry_at(setup.registry)
    declared, numbered = suite.operation(operation), enumerate(split(inputs), start)
    return [Fixture(suite, declared, packed, registry, index) for index, packed in numbered]


def registry_at(path: Path | None) -> Registry | None:
    """Loaded once for each version of the file."""
    return _load(path, path.stat().st_mtime_ns) if path else None


@lru_cache(maxsize=3)
def _load(path: Path, _modified: int) -> Registry:
    return load_registry(path)
