"""The options that several commands share, and the session that they describe."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from horizon.cli.terminal import say
from horizon.parity.errors import UsageError

if TYPE_CHECKING:
    from horizon.parity.game.oracles import Oracle
    from horizon.parity.model.suite import Suite
    from horizon.parity.run.session import Candidate, Session

Suites = Annotated[
    list[str] | None,
    Argument(metavar="[SUITE]...", help="All, if none is named.", show_default=False),
]
SuitesOrOperations = Annotated[
    list[str] | None,
    Argument(metavar="[SUITE[/OPERATION]]...", help="All, if none is named.", show_default=False),
]
OracleMode = Annotated[
    Literal["auto", "vanilla", "recorded", "library"],
    Option(
        "--oracle",
        help="auto: --jar, else prepared JARs, else the recordings. library: for a candidate.",
    ),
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
CandidateCommand = Annotated[
    str | None, Option("--candidate", metavar="COMMAND", help="Test this program, not the library.")
]
CandidateJar = Annotated[
    Path | None, Option("--candidate-jar", help="Test this game build, not the library.")
]
CandidateLibs = Annotated[
    Path | None, Option("--candidate-libs", help="Its libraries. [default: the oracle's]")
]
JUnit = Annotated[Path | None, Option("--junit", metavar="FILE", help="Write JUnit XML.")]
Markdown = Annotated[
    Path | None, Option("--markdown", metavar="FILE", help="Write a summary for a CI job's page.")
]
Html = Annotated[Path | None, Option("--html", metavar="FILE", help="Write a page with drawings.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document on stdout.")]


def choose_oracle(
    mode: str,
    jars: list[Path] | None,
    libs: Path | None,
    minecraft: str | None,
    suites: Sequence[str] = (),
) -> "Oracle":
    """The oracle that these options describe, for those suites."""
    from horizon.parity.game import oracles

    return oracles.choose(oracles.Mode(mode), jars or (), libs, minecraft, suites)


def choose_candidate(
    command: str | None, jar: Path | None, libs: Path | None
) -> "Candidate | None":
    """The candidate that these options name, if any."""
    if (command is not None and jar) or (libs and not jar):
        raise UsageError("give --candidate, or else --candidate-jar with any --candidate-libs")
    if jar:
        from horizon.parity.run.build_candidate import BuildCandidate

        return BuildCandidate(jar, libs)
    if command is not None:
        from horizon.parity.run.program_candidate import ProgramCandidate

        return ProgramCandidate(command)
    return None


def split_operations(typed: list[str] | None) -> tuple[list[str], list[str]]:
    """The suites that SUITE and SUITE/OPERATION arguments name, and those operations."""
    from horizon.parity.suites import load, names

    words = [word.strip().lower() for each in typed or [] for word in each.split(",")]
    parts = [word.partition("/") for word in words if word]
    for suite, slash, operation in parts:
        if slash:
            load(suite).operation(operation)
    chosen = names([suite for suite, _, _ in parts]) if parts else []
    return chosen, [word for word in words if "/" in word and word.partition("/")[0] not in words]


def choose_suites(names: list[str] | None, session: "Session") -> "list[Suite]":
    """With none named, all that can be put to the library or the candidate."""
    from horizon.parity.suites import select

    possible = session.candidate.suites(session) if session.candidate and not names else []
    return select(names or possible)


def open_session(
    mode: str,
    jars: list[Path] | None,
    libs: Path | None,
    minecraft: str | None,
    candidate: "Candidate | None" = None,
    suites: Sequence[str] = (),
) -> "Session":
    """It always says which oracle it chose."""
    from horizon import form
    from horizon.parity.run.session import Session

    oracle = choose_oracle(mode, jars, libs, minecraft, suites)
    session = Session(oracle, say, candidate)
    say(f"Oracle: {oracle}")
    say(f"Python: {form.describe()}")
    return session
