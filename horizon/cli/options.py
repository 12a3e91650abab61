"""The options that several commands share, and the session that they describe."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from horizon.cli.terminal import say

if TYPE_CHECKING:
    from horizon.parity.oracles import Oracle
    from horizon.parity.session import Session

Suites = Annotated[
    list[str] | None,
    Argument(metavar="[SUITE]...", help="All, if none is named.", show_default=False),
]
OracleMode = Annotated[
    Literal["auto", "vanilla", "recorded"],
    Option("--oracle", help="auto: --jar, else prepared JARs, else the recordings."),
]
Minecraft = Annotated[
    str | None, Option("--minecraft", metavar="VERSION", help="The version the oracle must be.")
]
Jars = Annotated[
    list[Path] | None,
    Option("--jar", help="A game build, as one side; repeatable. Also HORIZON_JAR."),
]
Libs = Annotated[
    Path | None, Option("--libs", help="The folder of its libraries. Also HORIZON_LIBS.")
]
Jobs = Annotated[int | None, Option("--jobs", help="Worker processes. [default: by core count]")]
JUnit = Annotated[Path | None, Option("--junit", metavar="FILE", help="Write JUnit XML.")]
Markdown = Annotated[
    Path | None, Option("--markdown", metavar="FILE", help="Write a summary for a CI job's page.")
]
Html = Annotated[Path | None, Option("--html", metavar="FILE", help="Write a page with drawings.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document on stdout.")]


def choose_oracle(
    mode: str, jars: list[Path] | None, libs: Path | None, minecraft: str | None
) -> "Oracle":
    from horizon.parity import oracles

    return oracles.choose(oracles.Mode(mode), jars or (), libs, minecraft)


def open_session(
    mode: str, jars: list[Path] | None, libs: Path | None, minecraft: str | None
) -> "Session":
    """It always says which oracle it chose."""
    from horizon import form
    from horizon.parity.session import Session

    oracle = choose_oracle(mode, jars, libs, minecraft)
    say(f"Oracle: {oracle}")
    say(f"Python: {form.describe()}")
    return Session(oracle, say)
