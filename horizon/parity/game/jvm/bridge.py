"""Hosts the oracles in this process through JPype. Only a worker imports it."""

import faulthandler
import math
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jpype

from horizon import paths
from horizon.parity import suites
from horizon.parity.errors import SideError, UnavailableError
from horizon.parity.game.jvm.sides import Jvm, SideSpec
from horizon.parity.stream import batch

_OPTIONS = [
    "-Xrs",  # leaves SIGINT and SIGTERM to Python
    "-Xmn96m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:+ErrorFileToStderr",
    "-XX:-CreateCoredumpOnCrash",
    "-XX:StackShadowPages=32",
    "--enable-native-access=ALL-UNNAMED",
    "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
    "-Djava.awt.headless=true",
    "-Dlog4j2.disableJmx=true",
]
_HANDSHAKE = struct.pack("<iddd", 1, 1.0, -0.0, -math.nan)
_GREETING = b"handshake +1 3ff0000000000000 8000000000000000 7ff8000000000000;\n"


def start(jvm: Jvm) -> None:
    if jpype.isJVMStarted():
        return
    faulthandler.disable()  # HotSpot needs SIGSEGV; this must not be touched once it runs
    logging = f"-Dlog4j2.configurationFile={(paths.ORACLE / 'log4j2.xml').as_uri()}"
    jpype.startJVM(
        *_OPTIONS,
        logging,
        f"-Xmx{jvm.heap}",
        jvmpath=str(jvm.library),
        classpath=[],
        interrupt=False,
        convertStrings=True,
    )


def _url(path: Path) -> Any:
    encoding = jpype.JClass("java.lang.System").getProperty("sun.jnu.encoding")
    if not str(path).isascii() and encoding.upper().startswith(("ANSI_X3.4", "US-ASCII")):
        raise UnavailableError(
            f"the JVM reads file names as {encoding}, so it cannot open {path}; "
            "install a UTF-8 locale, or use folders with ASCII names"
        )
    return jpype.JClass("java.io.File")(str(path)).toURI().toURL()


class Side:
    """One oracle under a class loader of its own, whose parent knows only the JDK."""

    def __init__(self, spec: SideSpec) -> None:
        self.spec = spec
        urls = jpype.JClass("java.net.URL")[:]([_url(path) for path in spec.class_path])
        platform = jpype.JClass("java.lang.ClassLoader").getPlatformClassLoader()
        self.loader = jpype.JClass("java.net.URLClassLoader")(urls, platform)
        self._java = jpype.JClass("horizon.bridge.Side", loader=self.loader)()
        self._installed: set[str] = set()
        self.submit("bridge/handshake", batch.join([_HANDSHAKE]))
        if (greeting := bytes(self.collect()[0])) != _GREETING:
            raise UnavailableError(f"the bridge garbles numbers: {greeting!r}, not {_GREETING!r}")

    def begin(self, classes: Path, name: str, argument: str) -> None:
        """Start one of our Java `Callable`s; `finish` gives its result."""
        self._pending = self._java.call(_url(classes), name, argument)

    def finish(self) -> Any:
        try:
            return self._pending.get()
        except jpype.JException as error:
            causes = []
            while (error := error.getCause()) is not None:
                causes.append(error)
            trace = "".join(causes[-1].stacktrace().splitlines(keepends=True)[:8]) if causes else ""
            message = f"the side {self.spec.name} broke; run `horizon doctor`\n{trace}"
            raise SideError(message.rstrip()) from None

    def install(self, suite: str, classes: Path, name: str) -> None:
        if suite not in self._installed:
            layout = suites.load(suite).layout if suite in suites.NAMES else ""
            self._pending = self._java.install(_url(classes), name, suite, layout)
            self._installed.add(self.finish())

    def submit(self, operation: str, fixtures: bytes) -> None:
        """Hand a batch to the side's thread, and return at once."""
        memoryview(self._java.input(len(fixtures))).cast("B")[: len(fixtures)] = fixtures
        self._pending = self._java.submit(operation)

    def collect(self) -> tuple[memoryview, str]:
        """The lines, which the next batch overwrites, and the SHA-256 that the side took."""
        answer = self.finish()
        return memoryview(answer.text()).cast("B"), answer.sha256()


def boot(sides: Sequence[Side]) -> None:
    """Start the games side by side, and check that each runs the JAR that it was given."""
    games = [(side, side.spec.game) for side in sides if side.spec.game is not None]
    with _standard_streams_kept():
        for side, game in games:
            side.begin(game.boot, "horizon.game.Boot", game.symbols)
        for side, game in games:
            if not (loaded := Path(side.finish())).samefile(game.jar):
                raise UnavailableError(
                    f"the game's classes came from {loaded}, not from {game.jar}; "
                    "give the JAR that holds them"
                )


@contextmanager
def _standard_streams_kept() -> Iterator[None]:
    """Each copy of the game would otherwise wrap them in its logger once more."""
    system = jpype.JClass("java.lang.System")
    out, err = system.out, system.err
    try:
        yield
    finally:
        system.setOut(out)
        system.setErr(err)
