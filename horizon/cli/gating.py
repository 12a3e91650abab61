"""The commands that work on finished reports. None of them starts a JVM."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from horizon.cli.documents import Documents
from horizon.cli.options import Html, Json, JUnit, Markdown, Suites
from horizon.cli.terminal import finish, show
from horizon.parity.errors import MATCH, MISMATCH
from horizon.parity.views.text import near

Places = Annotated[list[Path] | None, Argument(metavar="[FILE_OR_FOLDER]...", show_default=False)]


def archive(
    names: Suites = None,
    into: Annotated[Path | None, Option("--into", help="[default: reports]")] = None,
    as_json: Json = False,
) -> None:
    """Copy fresh reports into reports/: those named, or all that there are."""
    from horizon.parity import suites
    from horizon.parity.gates import archive as archiving
    from horizon.parity.store import report

    chosen = [name for name in suites.names(names or []) if names or report.path(name).is_file()]
    written = archiving.archive(chosen, into or archiving.default_folder())
    for path in written:
        show(f"Archived {near(path)}")
    finish(MATCH, as_json=as_json, archived=list(map(str, written)))


def verify(
    places: Places = None,
    require: Annotated[
        Literal["recorded", "unauthenticated", "authenticated"] | None,
        Option("--require", help="The weakest evidence that counts."),
    ] = None,
    names: Annotated[
        list[str] | None, Option("--suite", help="A suite that must be there. [default: all]")
    ] = None,
    minecraft: Annotated[
        str | None, Option("--minecraft", metavar="VERSION", help="[default: the newest there]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Check reports, by default those in reports/, against the present sources and pins."""
    from horizon.parity.gates import archive as archiving
    from horizon.parity.gates import verify as verifying
    from horizon.parity.model.evidence import Evidence

    found = verifying.verify(
        places or [archiving.default_folder()],
        require=Evidence(require) if require else None,
        names=names or [],
        minecraft=minecraft,
    )
    for each in found.reports:
        word = "FAILED" if each.problems else "skipped" if each.passed_over else "current"
        note = each.passed_over or each.evidence
        show(f"{word:<8} {near(each.path)}: {note}", "bold red" if each.problems else "")
        for problem in each.problems:
            show(f"           {problem}")
    for name in found.missing:
        show(f"MISSING  {name}: no report counts; run `horizon parity {name}`", "bold red")
    finish(MATCH if found.passed else MISMATCH, as_json=as_json, verification=found)


def merge(
    places: Places = None,
    junit: JUnit = None,
    markdown: Markdown = None,
    html: Html = None,
    as_json: Json = False,
) -> None:
    """Make whole reports from the files that `parity --shard` wrote."""
    documents = Documents.cleared(junit=junit, markdown=markdown, html=html)
    from horizon import paths
    from horizon.cli import results
    from horizon.parity.gates import merge as merging

    outcomes = merging.merge(places or [paths.home() / "parity"])
    results.conclude(outcomes, documents, as_json=as_json)
