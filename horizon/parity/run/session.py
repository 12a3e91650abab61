"""Holds together what it takes to ask an oracle something, and ends it all afterwards."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol, Self

from horizon.parity.errors import UsageError
from horizon.parity.game.oracles import Build, Oracle
from horizon.parity.game.toolchain import Toolchain, heap_size
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.suite import Suite
from horizon.parity.run.registries import Registries
from horizon.parity.store.report import CandidateId
from horizon.parity.workers.pool import InlinePool, Limit, Pool
from horizon.parity.workers.setups import Setup


class Candidate(Protocol):
    """What is tested in the library's place: a program, or another build of the game."""

    in_process: bool
    """Whether it must be called in this very process, and not in a worker."""

    @property
    def options(self) -> list[str]:
        """Those that name it on the command line."""

    def suites(self, session: "Session") -> list[str]:
        """The names of the suites that can be put to it."""

    def added_to(self, session: "Session", suite: Suite, setup: Setup) -> Setup:
        """The same setup, with this candidate answering."""

    def identify(self, session: "Session", suite: Suite, setup: Setup) -> CandidateId:
        """What a report says about it."""


@dataclass
class Session:
    """Use it in a `with` block. Nothing starts until it is needed; everything ends with it."""

    oracle: Oracle
    say: Callable[[str], None] = lambda _message: None
    """Told of each slow step."""
    candidate: Candidate | None = None
    pool: Pool = field(default_factory=Pool)
    boot_limit: Limit = field(default_factory=lambda: Limit.read("HORIZON_BOOT_TIMEOUT", 300))
    batch_limit: Limit = field(default_factory=lambda: Limit.read("HORIZON_BATCH_TIMEOUT", 120))
    heap: str = field(default_factory=heap_size)

    def __post_init__(self) -> None:
        if self.oracle.evidence is Evidence.LIBRARY and not self.candidate:
            raise UsageError(
                "--oracle library would compare the library with itself; give --candidate"
            )
        if self.candidate and self.candidate.in_process:
            if self.oracle.builds:
                raise UsageError("a live game needs a worker; run the engine as a --candidate")
            self.pool = InlinePool()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.pool.close()

    @cached_property
    def toolchain(self) -> Toolchain:
        """The JDK and our compiled Java."""
        return Toolchain(self.say, self.heap)

    @cached_property
    def registries(self) -> Registries:
        """The registries that suites draw from."""
        return Registries(self.oracle, self.toolchain, self.pool, self.boot_limit, self.say)

    @property
    def options(self) -> list[str]:
        """Those that a command needs to test the same thing."""
        return self.candidate.options if self.candidate else []

    def builds(self, suite: Suite) -> tuple[Build | None, ...]:
        """The live sides that answer a suite. None is the JDK; a recorded suite has no side."""
        return (None,) if self.evidence(suite) is Evidence.JDK else self.oracle.builds

    def evidence(self, suite: Suite) -> Evidence:
        """Who answers a suite on the other side."""
        is_oracles = suite.needs_game or self.oracle.evidence is Evidence.LIBRARY
        return self.oracle.evidence if is_oracles else Evidence.JDK

    def setup(self, suite: Suite, registry: Path | None = None) -> Setup:
        """What a worker needs to answer a suite, over that registry or else the usual one."""
        builds = self.builds(suite)
        setup = Setup(
            suite.name,
            self.oracle.minecraft,
            registry or self.registries.for_suite(suite),
            self.toolchain.jvm if builds else None,
            tuple(self.toolchain.adapter(suite, build) for build in builds),
            library_is_oracle=self.oracle.evidence is Evidence.LIBRARY,
        )
        return self.candidate.added_to(self, suite, setup) if self.candidate else setup
