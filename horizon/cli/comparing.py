"""The commands that run suites."""

from contextlib import ExitStack
from typing import Annotated

from typer import Exit, Option

from horizon.cli.options import (
    CandidateCommand,
    CandidateJar,
    CandidateLibs,
    Html,
    Jars,
    Jobs,
    Json,
    JUnit,
    Libs,
    Markdown,
    Minecraft,
    OracleMode,
    Suites,
    choose_candidate,
    choose_suites,
    open_session,
)
from horizon.cli.terminal import emit, show


def parity(
    names: Suites = None,
    oracle: OracleMode = "auto",
    minecraft: Minecraft = None,
    jar: Jars = None,
    libs: Libs = None,
    quick: Annotated[bool, Option("--quick", help="Only a small spread of batches.")] = False,
    resume: Annotated[bool, Option("--resume", help="Reuse the batches that finished.")] = False,
    jobs: Jobs = None,
    shard: Annotated[
        str | None, Option("--shard", metavar="I/N", help="Run one part, for `horizon merge`.")
    ] = None,
    candidate: CandidateCommand = None,
    candidate_jar: CandidateJar = None,
    candidate_libs: CandidateLibs = None,
    junit: JUnit = None,
    markdown: Markdown = None,
    html: Html = None,
    as_json: Json = False,
) -> None:
    """Compare the library with the game, and write a report for each suite that matches."""
    from horizon.cli import progress, results
    from horizon.parity.errors import UnavailableError
    from horizon.parity.run import runner
    from horizon.parity.store.shards import Shard
    from horizon.parity.store.standing import RunKind
    from horizon.parity.suites import names as known

    documents = results.Documents.cleared(junit=junit, markdown=markdown, html=html)
    part = None if shard is None else Shard.parse(shard)
    tested, asked = choose_candidate(candidate, candidate_jar, candidate_libs), known(names or [])
    with ExitStack() as stack:
        try:
            session = stack.enter_context(open_session(oracle, jar, libs, minecraft, tested, asked))
            chosen = choose_suites(names, session)
        except UnavailableError as error:
            documents.write(runner.abandon(asked, RunKind(tested is not None, quick), part, error))
            raise
        bar = stack.enter_context(progress.showing("fixtures"))
        outcomes = runner.run(session, chosen, runner.Options(quick, resume, jobs, bar, part))
    raise Exit(results.conclude(outcomes, documents, as_json=as_json))


def record(
    names: Suites = None,
    oracle: OracleMode = "auto",
    minecraft: Minecraft = None,
    jar: Jars = None,
    libs: Libs = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Keep a live game's answers, for runs that have no JAR."""
    from horizon.cli import progress, results
    from horizon.parity import runner
    from horizon.parity.suites import select

    chosen = select(names or [])
    with open_session(oracle, jar, libs, minecraft) as session, progress.showing("fixtures") as bar:
        outcomes = runner.record(session, chosen, runner.Options(jobs=jobs, progress=bar))
    raise Exit(results.conclude(outcomes, results.Documents({}), as_json=as_json))


def suites(names: Suites = None, as_json: Json = False) -> None:
    """List the suites; with names, their operations too."""
    from horizon.parity.model.arguments import signature
    from horizon.parity.suites import select

    listing = []
    for suite in select(names or []):
        show(f"{suite.name}: {suite.scope.shows}")
        operations = [
            {"name": each.name, "arguments": signature(each.arguments), "vanilla": each.vanilla}
            for each in suite.operations
        ]
        for each in operations if names else []:
            show(f"  {each['name']}({each['arguments']})\n      {each['vanilla']}")
        listing.append({"name": suite.name, "scope": suite.scope, "operations": operations})
    if as_json:
        emit({"schema": 1, "suites": listing})
