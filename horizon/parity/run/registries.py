"""Finds the registry that a suite draws from, and exports it from a live game if need be."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from horizon.blocks.errors import RegistryError
from horizon.blocks.registry import importer
from horizon.blocks.registry.schema import Export
from horizon.parity.errors import UnavailableError
from horizon.parity.game.jvm.sides import Jvm, SideSpec
from horizon.parity.game.oracles import Oracle
from horizon.parity.game.toolchain import Toolchain
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.suite import Suite
from horizon.parity.store import recording, sources
from horizon.parity.store.files import combined_digest, locked, write_bytes
from horizon.parity.workers.pool import Limit, Pool
from horizon.parity.workers.state import WorkerState


@dataclass
class Registries:
    """The registries of one oracle."""

    oracle: Oracle
    toolchain: Toolchain
    pool: Pool
    limit: Limit
    say: Callable[[str], None]

    def for_suite(self, suite: Suite) -> Path | None:
        """A live run draws from the game's own export, and a recorded one from a shipped file."""
        if suite.needs_registry and self.oracle.evidence is Evidence.LIBRARY:
            return importer.bundled_path(self.oracle.minecraft)
        return self.exported if suite.needs_registry and self.oracle.builds else self.shipped(suite)

    def shipped(self, suite: Suite) -> Path | None:
        """The registry that the suite's recording was drawn from."""
        if not suite.needs_registry:
            return None
        path = recording.registry_path(self.oracle.minecraft, suite)
        if not path.is_file():
            raise UnavailableError(f"{path} is missing; run `horizon record` against a live game")
        return path

    @cached_property
    def exported(self) -> Path:
        """The live game's full export."""
        return self.export()

    def export(self, *, again: bool = False) -> Path:
        """Export now, unless the JARs and the exporter are as they were the last time."""
        minecraft = self.oracle.minecraft
        if not self.oracle.builds:
            raise UnavailableError(
                "exporting needs a live game; run `horizon prepare`, or give --jar"
            )
        latest = importer.export_path(minecraft)
        path = latest.with_name(f"{minecraft}-{self._key()}.json")
        with locked(latest.parent, wait=True):
            if again or not path.is_file():
                self.say(f"Exporting the registry of Minecraft {minecraft}")
                write_bytes(path, self._checked_export())
            if not latest.is_file() or latest.read_bytes() != path.read_bytes():
                write_bytes(latest, path.read_bytes())
        return path

    def unchecked(self) -> Export:
        """The export of a candidate build, whose definitions Horizon need not support."""
        path = importer.export_path(f"candidate-{self._key()}")
        if not path.is_file():
            self.say("Exporting the registry of the candidate")
            write_bytes(path, self._texts()[0])
        return importer.decode(path.read_bytes())

    def _key(self) -> str:
        exporter = [*sources.java_files(sources.EXPORTER, sources.BOOT), *sources.symbol_files()]
        jars = {each.side: each.jar_sha256 for each in self.oracle.builds}
        key = sources.oracle_digests(exporter) | jars | {"evidence": self.oracle.evidence}
        return combined_digest(key)[:16]

    def _texts(self) -> list[bytes]:
        tools = self.toolchain
        exporters = [
            (tools.side(each), tools.compiled(sources.EXPORTER, each).folder)
            for each in self.oracle.builds
        ]
        return self.pool.call(_ask, (tools.jvm, exporters, self.oracle.minecraft), self.limit)

    def _checked_export(self) -> bytes:
        builds = self.oracle.builds
        try:
            first, *others = map(importer.decode, self._texts())
            importer.build(first)
        except RegistryError as error:
            raise UnavailableError(
                f"the game's export is wrong: {error}; please report it"
            ) from error
        for build, other in zip(builds[1:], others, strict=True):
            if other != first:
                raise UnavailableError(
                    f"the exports of {builds[0].side} and {build.side} differ in "
                    f"{_difference(first, other)}; they are not the same game"
                )
        return msgspec.json.encode(replace(first, evidence=str(self.oracle.evidence)))


def _ask(state: WorkerState, request: tuple[Jvm, list[tuple[SideSpec, Path]], str]) -> list[bytes]:
    jvm, exporters, minecraft = request
    sides = state.sides(jvm, [spec for spec, _ in exporters])
    for side, (_, classes) in zip(sides, exporters, strict=True):
        side.begin(classes, f"{sources.EXPORTER}.Exporter", minecraft)
    return [str(side.finish()).encode() for side in sides]


def _difference(a: Export, b: Export) -> str:
    parts = [name for name in a.__struct_fields__ if getattr(a, name) != getattr(b, name)]
    blocks = [x.name for x, y in zip(a.blocks, b.blocks, strict=False) if x != y]
    return ", ".join(parts) + (f" (first at {blocks[0]})" if blocks else "")
