"""The JDK, and the Java of ours that it compiles for each build of the game."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from horizon.parity.errors import UsageError
from horizon.parity.game.jvm import jdk, symbols
from horizon.parity.game.jvm.javac import Classes, compile_package
from horizon.parity.game.jvm.sides import Adapter, Game, Jvm, SideSpec
from horizon.parity.game.oracles import Build
from horizon.parity.model.suite import Suite
from horizon.parity.store import sources


def heap_size() -> str:
    """Each worker's Java heap, from HORIZON_HEAP."""
    heap = os.environ.get("HORIZON_HEAP") or "1500m"
    if not re.fullmatch(r"\d+[mgMG]", heap):
        raise UsageError(f"HORIZON_HEAP is {heap!r}; give a size such as 1500m or 4g")
    return heap


@dataclass
class Toolchain:
    """Nothing is looked for, installed or compiled until it is needed."""

    say: Callable[[str], None] = lambda _message: None
    heap: str = field(default_factory=heap_size)

    @cached_property
    def jdk(self) -> jdk.Jdk:
        """The machine's JDK, or else one that is installed into the cache."""
        if found := jdk.find():
            return found
        self.say(f"No JDK {jdk.MINIMUM} in JAVA_HOME or PATH; installing one into the cache")
        return jdk.install()

    @property
    def jvm(self) -> Jvm:
        """The JVM that workers start."""
        return Jvm(self.jdk.library, self.heap)

    def compiled(self, package: str, build: Build | None = None) -> Classes:
        """One of our Java packages, compiled against a build."""
        return compile_package(self.jdk, package, build)

    def side(self, build: Build | None, *, boot: bool = True) -> SideSpec:
        """A game build, or with None the bare JDK."""
        bridge = self.compiled(sources.BRIDGE).folder
        if build is None:
            return SideSpec("jdk", (bridge,))
        game = None
        if boot:
            table = symbols.by_name(build.minecraft)
            game = Game(build.jar, self.compiled(sources.BOOT, build).folder, table)
        return SideSpec(build.side, (bridge, *build.class_path), game)

    def adapter(self, suite: Suite, build: Build | None) -> Adapter:
        """A suite's adapter for one side."""
        client = build is not None and build.has_client
        package = sources.adapter_package(suite.name, client=client)
        left_out = [each.name for each in suite.operations if each.needs_client and not client]
        classes = self.compiled(package, build).folder
        return Adapter(self.side(build), classes, package, tuple(left_out))
