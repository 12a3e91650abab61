"""The commands that work on single fixtures."""

import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from horizon.cli.options import (
    CandidateCommand,
    CandidateJar,
    CandidateLibs,
    Jars,
    Json,
    Libs,
    Minecraft,
    OracleMode,
    Suites,
    choose_candidate,
    choose_suites,
    open_session,
)
from horizon.cli.terminal import finish, say, show
from horizon.parity.errors import MATCH, MISMATCH, UsageError
from horizon.parity.views.text import near

Whole = Annotated[bool, Option("--all", help="Show every line, and the whole input.")]


def repro(
    target: Annotated[str, Argument(metavar="ID_OR_FILE", show_default=False)],
    shrink: Annotated[bool, Option("--shrink", help="Reduce it against a live oracle.")] = False,
    save: Annotated[bool, Option("--save", help="Add it to the regression fixtures.")] = False,
    pdb: Annotated[bool, Option("--pdb", help="Stop in the interpreted Python.")] = False,
    python: Annotated[
        bool, Option("--python", help="Print only a program that makes the same call.")
    ] = False,
    whole: Whole = False,
    oracle: OracleMode = "auto",
    minecraft: Minecraft = None,
    jar: Jars = None,
    libs: Libs = None,
    candidate: CandidateCommand = None,
    candidate_jar: CandidateJar = None,
    candidate_libs: CandidateLibs = None,
    as_json: Json = False,
) -> None:
    """Rerun one fixture. A file needs no JVM unless you shrink it or name an oracle."""
    if pdb or python:
        os.environ["HORIZON_INTERPRETED"] = "1"  # before the library is first imported
    from horizon.cli import answers as showing
    from horizon.parity.game import oracles
    from horizon.parity.repro import checker, programs
    from horizon.parity.repro import shrink as shrinking
    from horizon.parity.run.session import Session
    from horizon.parity.store import cases, regressions

    saved = None if checker.is_id(target) else cases.read(_mismatch_file(target))
    tested = choose_candidate(candidate, candidate_jar, candidate_libs)
    if pdb and tested:
        raise UsageError("--pdb stops in the library; leave out the candidate")
    if saved and minecraft and saved[0].minecraft not in (None, minecraft):
        raise UsageError(f"the file is of Minecraft {saved[0].minecraft}; leave out --minecraft")
    live = shrink or jar or candidate_jar or oracle in ("vanilla", "library")
    if saved and not live:
        with Session(oracles.recorded(None), say, tested) as session:
            answers = checker.replay(*saved, session)
    else:
        with open_session(oracle, jar, libs, minecraft, tested) as session:
            asking = checker.FixtureChecker(session)
            answers = asking.again(saved[0]) if saved else asking.find(target)
            if shrink:
                answers = shrinking.shrink(asking, answers.fixture)
    suspects = saved[0].suspects if saved else []
    program = programs.program(answers) if python else None
    if program and not as_json:
        sys.stdout.write(program)
    else:
        showing.in_full(answers, suspects, whole=whole)
    written = [answers.case().save(cases.findings(answers.fixture.suite.name))] if shrink else []
    written += [regressions.add(answers.case())] if save else []
    for path in written:
        (say if python else show)(f"Wrote {near(path)}")
    if pdb:
        showing.debug(answers, suspects)
    status = MISMATCH if answers.mismatch or not answers.theirs else MATCH
    document = showing.document(answers)
    finish(status, as_json=as_json, **document, written=[*map(str, written)], program=program)


def _mismatch_file(target: str) -> Path:
    if not os.path.exists(target):  # noqa: PTH110 - unlike Path's, it takes any text
        raise UsageError(
            f"{target[:200]} is neither a file nor an id such as geometry/vec3/17@0a1b2c3d; "
            "for a fixture's text, use `horizon eval`"
        )
    return Path(target)


def evaluate(
    fixtures: Annotated[list[str] | None, Argument(metavar="[FIXTURE]", show_default=False)] = None,
    file: Annotated[Path | None, Option("--file", help="One fixture a line.")] = None,
    whole: Whole = False,
    oracle: OracleMode = "auto",
    minecraft: Minecraft = None,
    jar: Jars = None,
    libs: Libs = None,
    candidate: CandidateCommand = None,
    candidate_jar: CandidateJar = None,
    candidate_libs: CandidateLibs = None,
    as_json: Json = False,
) -> None:
    """Show each side's answer to fixtures from an argument, a file or stdin.

    For example: horizon eval 'geometry/vec3 v=(1 2 3)'. `horizon suites NAME` lists arguments.
    """
    from horizon.cli import answers as showing
    from horizon.parity.repro.checker import FixtureChecker

    tested = choose_candidate(candidate, candidate_jar, candidate_libs)
    text = _typed(" ".join(fixtures or []), file)
    with open_session(oracle, jar, libs, minecraft, tested) as session:
        checker = FixtureChecker(session)
        if not (parsed := checker.parse(text)):
            raise UsageError("there is no fixture in the input; write one as geometry/vec3 (1 2 3)")
        everything = checker.ask(parsed)
    for answers in everything:
        showing.briefly(answers, whole=whole)
    status = MISMATCH if any(each.mismatch for each in everything) else MATCH
    finish(status, as_json=as_json, fixtures=[*map(showing.document, everything)])


def _typed(argument: str, file: Path | None) -> str:
    from horizon.parity.store import parser

    if argument and file:
        raise UsageError("give a fixture or --file, not both")
    if os.path.isfile(argument):  # noqa: PTH113 - unlike Path's, it takes any text
        file = Path(argument)
    elif argument not in ("", "-"):
        return argument
    if file is None or str(file) == "-":
        if sys.stdin.isatty():
            say("Type fixtures, one a line, then end the input.")
        return parser.decode(sys.stdin.buffer.read(parser.MAX_BYTES + 1))
    try:
        with file.open("rb") as opened:
            return parser.decode(opened.read(parser.MAX_BYTES + 1))
    except OSError as error:
        raise UsageError(f"cannot read {file}: {error.strerror}") from error


def fuzz(
    names: Suites = None,
    seconds: Annotated[float, Option("--time", help="Seconds for each suite.")] = 60,
    seed: Annotated[int | None, Option("--seed", help="[default: a new one]")] = None,
    oracle: OracleMode = "auto",
    minecraft: Minecraft = None,
    jar: Jars = None,
    libs: Libs = None,
    candidate: CandidateCommand = None,
    candidate_jar: CandidateJar = None,
    candidate_libs: CandidateLibs = None,
    as_json: Json = False,
) -> None:
    """Search beyond the corpus against a live oracle, and shrink and save what differs."""
    import secrets

    from horizon.cli import progress, results
    from horizon.parity.repro import fuzz as fuzzing
    from horizon.parity.repro.checker import FixtureChecker

    tested = choose_candidate(candidate, candidate_jar, candidate_libs)
    seed = secrets.randbits(32) if seed is None else seed
    say(f"Seed: {seed}")
    everything = []
    with open_session(oracle, jar, libs, minecraft, tested) as session:
        checker, chosen = FixtureChecker(session), choose_suites(names, session)
        for suite in chosen:
            checker.require_live(suite)
        for suite in chosen:
            with progress.showing("seconds") as bar:
                found = fuzzing.fuzz(checker, suite, seconds, seed, bar)
            for mismatch in found.mismatches:
                results.show_mismatch(mismatch)
            show(
                f"{suite.name}: {found.compared:,} fixtures compared, {found.out_of_scope:,} "
                f"out of scope, {len(found.mismatches)} kinds of mismatch"
            )
            everything.append(found)
    status = MISMATCH if any(each.mismatches for each in everything) else MATCH
    finish(status, as_json=as_json, seed=seed, suites=everything)
