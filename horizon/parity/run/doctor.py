"""Checks everything that a live run needs, and reports every problem at once."""

import difflib
import platform
import subprocess
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec

from horizon import __version__, form
from horizon.errors import HorizonError
from horizon.parity import suites
from horizon.parity.errors import SideError
from horizon.parity.game.jvm import symbols
from horizon.parity.game.jvm.javac import CompileError, java_environment
from horizon.parity.game.jvm.sides import Jvm, SideSpec
from horizon.parity.game.oracles import Build, Oracle, recorded
from horizon.parity.model.suite import Batch
from horizon.parity.run.session import Session
from horizon.parity.store import sources
from horizon.parity.workers.setups import Setup
from horizon.parity.workers.state import WorkerState


class BrokenLink(msgspec.Struct):
    """A game symbol that a build lacks."""

    symbol: str
    mark: str
    reason: str


class SideReport(msgspec.Struct):
    """What was found about one build."""

    side: str
    jar: str
    jar_sha256: str
    libraries: list[str]
    symbols_checked: int = 0
    broken_links: list[BrokenLink] = []
    declarations: dict[str, str] = {}
    """For the class of each broken link: what it declares, or the classes with names like it."""
    compile_errors: dict[str, str] = {}
    boots: bool = False


class Diagnosis(msgspec.Struct, kw_only=True):
    """All that `horizon doctor` found."""

    schema: int = 1
    horizon: str = __version__
    python: str = msgspec.field(default_factory=platform.python_version)
    platform: str = msgspec.field(default_factory=platform.platform)
    form: str = msgspec.field(default_factory=form.describe)
    jdk: str | None = None
    jdk_home: str | None = None
    oracle: str | None = None
    sides: list[SideReport] = []
    problems: list[str] = []


def diagnose(
    choose_oracle: Callable[[], Oracle], say: Callable[[str], None] = lambda _message: None
) -> Diagnosis:
    """The oracle is chosen in here, so that a failure to choose one is a finding like any other."""
    found = Diagnosis()
    oracle = recorded(None)
    with _noting(found):
        oracle = choose_oracle()
        found.oracle = str(oracle)
    with Session(oracle, say) as session, _noting(found):
        found.jdk, found.jdk_home = session.toolchain.jdk.version, str(session.toolchain.jdk.home)
        _require_boot(session, None)
        for build in oracle.builds:
            _examine(session, build, found)
        if found.sides and all(side.boots for side in found.sides):
            _rehearse(session, found)
    return found


@contextmanager
def _noting(found: Diagnosis) -> Iterator[None]:
    try:
        yield
    except (HorizonError, OSError) as error:
        found.problems.append(str(error))


def game_packages(build: Build) -> list[str]:
    """Every Java package that is compiled against that build."""
    adapters = [
        sources.adapter_package(each.name, client=build.has_client)
        for each in suites.select([])
        if each.needs_game
    ]
    return [sources.BOOT, sources.EXPORTER, *adapters]


def _examine(session: Session, build: Build, found: Diagnosis) -> None:
    libraries = [path.name for path in build.libraries]
    side = SideReport(build.side, str(build.jar), build.jar_sha256, libraries)
    found.sides.append(side)
    with _noting(found):
        marks = {
            row.symbol: row.mark
            for row in symbols.table(build.minecraft)
            if build.has_client or "net/minecraft/client/" not in row.symbol
        }
        tools = session.toolchain
        request = (tools.jvm, tools.side(build, boot=False), "\n".join(marks))
        for line in session.pool.call(_link, request, session.boot_limit).splitlines():
            symbol, _, reason = line.partition(" ")
            side.broken_links.append(BrokenLink(symbol, marks[symbol], reason))
            found.problems.append(f"{build.side}: {symbol} does not link: {reason}")
        side.symbols_checked = len(marks)
        for owner in {link.symbol.partition(".")[0] for link in side.broken_links}:
            side.declarations[owner] = _declarations(session, build, owner)
    for package in game_packages(build):
        try:
            session.toolchain.compiled(package, build)
        except CompileError as error:
            side.compile_errors[package] = error.diagnostics
            first = error.diagnostics.partition("\n")[0]
            found.problems.append(f"{build.side}: {package} does not compile: {first}")
    if sources.BOOT not in side.compile_errors:
        with _noting(found):
            _require_boot(session, build)
            side.boots = True


def _require_boot(session: Session, build: Build | None) -> None:
    request = (session.toolchain.jvm, session.toolchain.side(build))
    session.pool.call(_boot, request, session.boot_limit)


def _rehearse(session: Session, found: Diagnosis) -> None:
    """Have each adapter answer, since the methods that it replaces by name are in no table."""
    stopped: dict[str, list[str]] = {}
    for suite in (each for each in suites.select([]) if each.needs_game):
        try:
            session.pool.call(_answer_once, session.setup(suite), session.boot_limit)
        except CompileError:
            continue  # it has been reported
        except SideError as error:  # its first line would only send the reader here
            stopped.setdefault(str(error).splitlines()[:2][-1], []).append(suite.name)
        except HorizonError as error:
            stopped.setdefault(str(error), []).append(suite.name)
    found.problems += [f"{', '.join(names)} cannot run: {why}" for why, names in stopped.items()]


def _declarations(session: Session, build: Build, owner: str) -> str:
    with zipfile.ZipFile(build.jar) as jar:
        classes = [
            name.removesuffix(".class") for name in jar.namelist() if name.endswith(".class")
        ]
    if owner not in classes:
        return "no such class; similar: " + ", ".join(difflib.get_close_matches(owner, classes, 8))
    command = [session.toolchain.jdk.tool("javap"), "-p", "-s", "-cp", str(build.jar), owner]
    listing = subprocess.run(command, capture_output=True, env=java_environment(), check=False)
    return (listing.stdout + listing.stderr).decode(errors="replace")


def _boot(state: WorkerState, request: tuple[Jvm, SideSpec]) -> None:
    state.sides(request[0], [request[1]])


def _answer_once(state: WorkerState, setup: Setup) -> None:
    for operation in suites.load(setup.suite).available(setup.minecraft):
        inputs = state.inputs(setup, Batch(operation.name, 0, 1, quick=True))
        for side in state.oracle_sides(setup, operation.name):
            side.submit(f"{setup.suite}/{operation.name}", inputs)
            side.collect()


def _link(state: WorkerState, request: tuple[Jvm, SideSpec, str]) -> str:
    jvm, spec, table = request
    (side,) = state.sides(jvm, [spec])
    side.begin(spec.class_path[0], "horizon.bridge.LinkCheck", table)
    return str(side.finish())
