"""An oracle with the JDK, compiled adapters and workers that it takes to ask it something."""

import math
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import Protocol, Self

from horizon.parity.errors import UsageError
from horizon.parity.game.jvm import jdk, symbols
from horizon.parity.game.jvm.javac import Classes, compile_package
from horizon.parity.game.jvm.stage import Game, Jvm, SideSpec, Stage
from horizon.parity.game.oracles import Build, Oracle
from horizon.parity.model.suite import Suite
from horizon.parity.store import sources
from horizon.parity.store.report import CandidateId
from horizon.parity.workers.pool import Limit, Pool


def limit(variable: str, default: float) -> Limit:
    given = os.environ.get(variable) or str(default)
    try:
        seconds = float(given)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 1e6:
        raise UsageError(f"{variable} is {given!r}; give a number of seconds, such as {default:g}")
    return Limit(variable, seconds)


def _heap() -> str:
    heap = os.environ.get("HORIZON_HEAP") or "1500m"
    if not re.fullmatch(r"\d+[mgMG]", heap):
        raise UsageError(f"HORIZON_HEAP is {heap!r}; give a size such as 1500m or 4g")
    return heap


class Candidate(Protocol):
    """What is tested in the library's place. `horizon.parity.candidates` has both kinds."""

    @property
    def options(self) -> list[str]:
        """Those that name it on the command line."""

    def suites(self, session: "Session") -> list[str]: ...
    def staged(self, session: "Session", suite: Suite, stage: Stage) -> Stage: ...
    def identify(self, session: "Session", suite: Suite, stage: Stage) -> CandidateId: ...


@dataclass
class Session:
    """Use it in a `with` block. Nothing starts until it is needed; everything ends with it."""

    oracle: Oracle
    say: Callable[[str], None] = lambda _message: None
    """Told of each slow step."""
    candidate: Candidate | None = None
    pool: Pool = field(default_factory=Pool)
    boot_limit: Limit = field(default_factory=lambda: limit("HORIZON_BOOT_TIMEOUT", 300))
    batch_limit: Limit = field(default_factory=lambda: limit("HORIZON_BATCH_TIMEOUT", 120))
    heap: str = field(default_factory=_heap)
    _registries: dict[bool, Path] = field(default_factory=dict, init=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self.pool.close()

    @cached_property
    def jdk(self) -> jdk.Jdk:
        if found := jdk.find():
            return found
        self.say(f"No JDK {jdk.MINIMUM} in JAVA_HOME or PATH; installing one into the cache")
        return jdk.install()

    @property
    def options(self) -> list[str]:
        """Those that a command needs to test the same thing."""
        return self.candidate.options if self.candidate else []

    @property
    def jvm(self) -> Jvm:
        return Jvm(self.jdk.library, self.heap)

    def compiled(self, package: str, build: Build | None = None) -> Classes:
        return compile_package(self.jdk, package, build)

    def side(self, build: Build | None, *, boot: bool = True) -> SideSpec:
        """A game build, or with None the bare JDK."""
        bridge = self.compiled(sources.BRIDGE).folder
        if build is None:
            return SideSpec("jdk", (bridge,))
        game = None
        if boot:
            table = symbols.by_name(self.oracle.minecraft)
            game = Game(build.jar, self.compiled(sources.BOOT, build).folder, table)
        return SideSpec(build.side, (bridge, *build.class_path), game)

    def builds(self, suite: Suite) -> tuple[Build | None, ...]:
        """The live sides that answer a suite: none at all for a recorded one."""
        return self.oracle.builds if suite.needs_game else (None,)

    def artifacts(self, suite: Suite) -> dict[str, str]:
        """The digest of every compiled Java package that a suite runs."""
        digests = {}
        for build in self.builds(suite):
            digests["the compiled bridge"] = self.compiled(sources.BRIDGE).sha256
            for package in [
                sources.adapter_package(suite.name),
                *([sources.BOOT] if build else []),
            ]:
                name = f"the compiled {package} for {build.side if build else 'the JDK'}"
                digests[name] = self.compiled(package, build).sha256
        return digests

    def registry(self, *, sample: bool = False) -> Path:
        from horizon.parity.game import exports  # noqa: PLC0415 - geometry must not depend on blocks

        if sample not in self._registries:
            self._registries[sample] = exports.registry_for(self, sample=sample)
        return self._registries[sample]

    def stage(self, suite: Suite, *, sample: bool = False) -> Stage:
        builds, package = self.builds(suite), sources.adapter_package(suite.name)
        stage = Stage(
            suite.name,
            self.oracle.minecraft,
            self.registry(sample=sample) if suite.needs_registry else None,
            self.jvm if builds else None,
            tuple(self.side(build) for build in builds),
            tuple(self.compiled(package, build).folder for build in builds),
        )
        return self.candidate.staged(self, suite, stage) if self.candidate else stage

    def default_jobs(self, suite: Suite) -> int:
        """A worker keeps a core busy for Python and one for each side."""
        usable = getattr(os, "sched_getaffinity", None)
        cores = len(usable(0)) if usable else os.cpu_count() or 1
        return max(1, min(8, cores // (1 + len(self.builds(suite)))))
