"""The commands that run suites."""

import importlib
import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from horizon import paths
from horizon.cli.documents import Documents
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
    SuitesOrOperations,
    choose_candidate,
    choose_suites,
    open_session,
    split_operations,
)
from horizon.cli.terminal import emit, has_no_reader, show


def parity(
    names: SuitesOrOperations = None,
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
    baseline: Annotated[
        Path | None,
        Option("--baseline", metavar="FILE", help="Fail only on a candidate's new mismatches."),
    ] = None,
    write_baseline: Annotated[
        Path | None, Option("--write-baseline", metavar="FILE", help="Keep a candidate's scores.")
    ] = None,
    shrink: Annotated[
        bool, Option("--shrink", help="Reduce a candidate's examples, as --html does.")
    ] = False,
    junit: JUnit = None,
    markdown: Markdown = None,
    html: Html = None,
    as_json: Json = False,
) -> None:
    """Compare the library with the game, and write a report for each suite that matches."""
    documents = Documents.cleared(junit=junit, markdown=markdown, html=html)
    _require_a_library_that_loads()
    from horizon.cli import progress, results
    from horizon.parity.errors import UNAVAILABLE, UsageError, exit_status
    from horizon.parity.repro.shrink import with_shrunk_examples
    from horizon.parity.run import runner
    from horizon.parity.store.scores import Baseline
    from horizon.parity.store.shards import Shard
    from horizon.parity.store.standing import RunKind
    from horizon.parity.suites import names as known
    from horizon.parity.suites import select

    part = None if shard is None else Shard.parse(shard)
    tested = choose_candidate(candidate, candidate_jar, candidate_libs)
    if (write_baseline or shrink) and not tested:
        raise UsageError("--write-baseline and --shrink are for a candidate; give --candidate")
    if write_baseline and part:
        raise UsageError("a shard has only a part of each score; leave out --shard")
    names, operations = split_operations(names)
    asked, accepted = known(names), Baseline.read(baseline) if baseline else None
    with ExitStack() as stack:
        try:
            session = stack.enter_context(open_session(oracle, jar, libs, minecraft, tested, asked))
            chosen = choose_suites(names, session)
        except Exception as error:
            if exit_status(error) == UNAVAILABLE:
                kind = RunKind(tested is not None, quick)
                documents.write(runner.abandon(asked, kind, part, error))
            raise
        bar = stack.enter_context(progress.showing("fixtures"))
        if accepted and not names:  # a suite that the candidate has dropped must not go unnoticed
            chosen = select([*(each.name for each in chosen), *accepted.suites])
        options = runner.Options(quick, resume, jobs, bar, part, operations, accepted)
        outcomes = runner.run(session, chosen, options)
        for outcome in outcomes if shrink or (html and candidate) else ():
            outcome.mismatches = with_shrunk_examples(session, outcome.mismatches)
    if write_baseline:
        results.keep_as_baseline(outcomes, write_baseline)
    results.conclude(outcomes, documents, as_json=as_json)


def _require_a_library_that_loads() -> None:
    """The harness needs the library. If a slip stops even that, no fresh report stands."""
    try:
        importlib.import_module("horizon.parity.run.runner")
    except Exception:
        for path in (paths.home() / "parity").rglob("scoped-parity.json"):
            path.unlink()
        raise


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
    results.conclude(outcomes, Documents({}), as_json=as_json)


def vectors(
    typed: Annotated[str, Argument(metavar="SUITE[/OPERATION]", show_default=False)],
    minecraft: Minecraft = None,
    whole: Annotated[bool, Option("--all", help="Every fixture, not only the quick ones.")] = False,
) -> None:
    """Print the game's recorded answers as JSON lines, for a test runner of your own."""
    from horizon.parity.repro import vectors as recorded
    from horizon.parity.run.runner import Options
    from horizon.parity.suites import select

    names, operations = split_operations([typed])
    with open_session("recorded", None, None, minecraft, None, names) as session:
        for suite in select(names):
            only = Options(operations=operations).only(suite.name)
            for vector in recorded.vectors(session, suite, only, quick=not whole):
                sys.stdout.write(json.dumps(vector) + "\n")
                if has_no_reader():
                    return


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
