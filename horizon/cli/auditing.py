"""The command that says what will break in a schematic or a save."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from horizon.cli.options import Json
from horizon.cli.terminal import emit, say, show
from horizon.parity.errors import UsageError
from horizon.parity.views.text import near

_CHUNKS_WORTH_PROGRESS = 64


def audit(
    path: Annotated[
        Path, Argument(metavar="PATH", help="A .schem, .litematic, .nbt, .mca or a save's folder.")
    ],
    dimension: Annotated[
        str | None, Option(metavar="NAME", help="Of a save. [default: overworld]")
    ] = None,
    changes: Annotated[
        bool, Option("--changes", help="Also list the states that would only change.")
    ] = False,
    whole: Annotated[bool, Option("--all", help="Print every entry, not a screenful.")] = False,
    html: Annotated[
        Path | None, Option(metavar="FILE", help="Write a page that draws it layer by layer.")
    ] = None,
    json: Json = False,
    registry: Annotated[
        str | None,
        Option(metavar="VERSION|FILE", help="An exported registry. [default: the bundled one]"),
    ] = None,
    limit: Annotated[
        int, Option(min=0, metavar="N", help="The most entries that a list keeps.")
    ] = 100_000,
    jobs: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes for a save. [default: every core]")
    ] = None,
) -> None:
    """Say what will pop off or fall in a schematic or a save.

    Exit status: 0 clean, 1 findings, 2 a bad file or an unreadable chunk.
    """
    from horizon.audit import render_page, running, text
    from horizon.blocks import load_registry
    from horizon.cli.progress import showing
    from horizon.formats import Save, open_file
    from horizon.parity.store.files import write_bytes

    file = open_file(path, load_registry(registry) if registry else None, dimension=dimension)
    if html is not None:
        _require_page(html, path)
    usable = getattr(os, "sched_getaffinity", None)
    with showing("chunks") as update:

        def progress(done: int, total: int) -> None:
            if total >= _CHUNKS_WORTH_PROGRESS:
                update("Auditing", done, total)

        jobs = jobs or (len(usable(0)) if usable else os.cpu_count() or 1)
        report = running.audit(file, changes=changes, jobs=jobs, limit=limit, progress=progress)
    show(f"{near(path)}: {text.heading(report)}", "bold")
    if not json:
        for line in text.lines(report, whole=whole):
            show(line)
    show(text.verdict(report), "red" if report.status else "green")
    if isinstance(file, Save) and file.other_dimensions and dimension is None:
        say(f"Not audited: {', '.join(file.other_dimensions)}; choose one with --dimension")
    if html is not None:
        write_bytes(html, render_page(file, report).encode())
        say(f"Wrote {near(html)}")
    if json:
        emit(report)
    raise Exit(report.status)


def _require_page(page: Path, audited: Path) -> None:
    """A slip such as `--html house.schem` must not cost the user a file."""
    is_named_so = page.suffix.lower() in (".html", ".htm")
    if page.exists() and (page.is_dir() or not is_named_so or page.samefile(audited)):
        raise UsageError(f"the page would replace {page}; give --html a new name ending in .html")
