"""The commands that get a live oracle ready."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Exit, Option, confirm

from horizon.cli.options import Jars, Json, Libs, Minecraft, OracleMode, choose_oracle, open_session
from horizon.cli.terminal import emit, say, show
from horizon.parity.errors import MATCH, UNAVAILABLE
from horizon.parity.views.text import near
from horizon.versions import TARGET


def prepare(
    minecraft: Annotated[str, Option("--minecraft", metavar="VERSION")] = TARGET,
    accept_eula: Annotated[
        bool, Option("--accept-eula", help="Accept Mojang's EULA, and so allow downloading.")
    ] = False,
    folders: Annotated[
        list[Path] | None, Option("--from", help="A folder, or a launcher's, to look in first.")
    ] = None,
    mirror: Annotated[
        str | None, Option("--mirror", metavar="URL", help="Replaces Mojang's hosts.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Get Mojang's client and server JARs, check them against the pins, and export."""
    from horizon.cli import progress
    from horizon.parity.game import prepare as preparing
    from horizon.parity.game.artifacts.download import Downloader
    from horizon.parity.run.session import Session
    from horizon.parity.workers.pool import Limit

    def accepted() -> bool:
        question = f"The download is subject to Mojang's EULA, {preparing.EULA}. Do you accept it?"
        return accept_eula or (sys.stdin.isatty() and confirm(question, err=True))

    with progress.showing("bytes") as bar:
        timeout = Limit.read("HORIZON_DOWNLOAD_TIMEOUT", Downloader.timeout).seconds
        oracle = preparing.prepare(
            minecraft,
            accept_eula=accepted,
            folders=folders or (),
            downloader=Downloader(mirror, timeout, progress=bar),
            say=say,
        )
    with Session(oracle, say) as session:
        session.registries.export()
    show(f"Prepared {oracle}. Next: horizon parity")
    if as_json:
        jars = {build.side: str(build.jar) for build in oracle.builds}
        emit({"schema": 1, "minecraft": minecraft, "evidence": oracle.evidence, "jars": jars})


def export(
    oracle: OracleMode = "auto",
    minecraft: Minecraft = None,
    jar: Jars = None,
    libs: Libs = None,
    as_json: Json = False,
) -> None:
    """Write the game's full registry, for load_registry() and the block suites."""
    from horizon.blocks import load_registry

    with open_session(oracle, jar, libs, minecraft) as session:
        path = session.registries.export(again=True)
    registry = load_registry(path)
    counts = {
        "blocks": len(registry.blocks),
        "states": len(registry),
        "uncached": sum(state.cached_collision is None for state in registry),
    }
    show(f"Wrote {near(path)}: {', '.join(f'{n:,} {what}' for what, n in counts.items())}")
    show(f'Load it with horizon.blocks.load_registry("{registry.minecraft}")')
    if as_json:
        emit({"schema": 1, "path": str(path), "minecraft": registry.minecraft, **counts})


def doctor(
    oracle: OracleMode = "auto",
    minecraft: Minecraft = None,
    jar: Jars = None,
    libs: Libs = None,
    as_json: Json = False,
) -> None:
    """Check the JDK, the compiled form, the JARs, every game symbol and every adapter."""
    from horizon.parity.run.doctor import diagnose

    found = diagnose(lambda: choose_oracle(oracle, jar, libs, minecraft), say)
    show(f"Horizon  {found.horizon}, {found.form}")
    show(f"Python   {found.python} on {found.platform}")
    show(f"JDK      {f'{found.jdk} in {found.jdk_home}' if found.jdk else 'none'}")
    show(f"Oracle   {found.oracle or 'none'}")
    for side in found.sides:
        linked = side.symbols_checked - len(side.broken_links)
        show(f"{side.side:<8} {side.jar}\n         SHA-256 {side.jar_sha256}")
        show(
            f"         {len(side.libraries)} libraries; {linked} of {side.symbols_checked} symbols "
            f"link; the game {'starts' if side.boots else 'does not start'}"
        )
    for problem in found.problems:
        show(f"problem: {problem}", "red")
    show("To report these, attach `horizon doctor --json`." if found.problems else "No problems.")
    if as_json:
        emit(found)
    raise Exit(UNAVAILABLE if found.problems else MATCH)
