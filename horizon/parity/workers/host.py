"""What a worker keeps between calls: booted games, a registry, and corpora."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from horizon.parity import suites
from horizon.parity.game.jvm.stage import Jvm, SideSpec, Stage
from horizon.parity.model.suite import Corpus
from horizon.parity.store import sources

if TYPE_CHECKING:
    from horizon.parity.game.jvm.bridge import Side


class Host:
    def __init__(self) -> None:
        self._sides: dict[SideSpec, Side] = {}
        self._corpora: dict[tuple[str, str, Path | None], Corpus] = {}

    def sides(self, jvm: Jvm, specs: Sequence[SideSpec]) -> list["Side"]:
        from horizon.parity.game.jvm import bridge  # noqa: PLC0415 - a recorded run loads no JPype

        if missing := [spec for spec in specs if spec not in self._sides]:
            bridge.start(jvm)
            fresh = [bridge.Side(spec) for spec in missing]
            bridge.boot(fresh)
            self._sides.update(zip(missing, fresh, strict=True))
        return [self._sides[spec] for spec in specs]

    def adapted_sides(self, stage: Stage) -> list["Side"]:
        """The stage's sides, each with the suite's adapter installed."""
        sides = self.sides(stage.jvm, stage.sides) if stage.jvm else []
        adapter = f"{sources.adapter_package(stage.suite)}.SuiteAdapter"
        for side, classes in zip(sides, stage.adapters, strict=True):
            side.install(stage.suite, classes, adapter)
        return sides

    def corpus(self, stage: Stage, operation: str) -> Corpus:
        key = (stage.suite, operation, stage.registry)
        if key not in self._corpora:
            declared = suites.load(stage.suite).operation(operation)
            self._corpora[key] = declared.corpus(registry_at(stage.registry))
        return self._corpora[key]


def registry_at(path: Path | None) -> object:
    """Loaded once for each version of the file."""
    return _load(path, path.stat().st_mtime_ns) if path else None


@lru_cache(maxsize=2)
def _load(path: Path, _modified: int) -> object:
    from horizon.blocks import load_registry  # noqa: PLC0415 - geometry must not depend on it

    return load_registry(path)
