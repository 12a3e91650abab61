"""Shows how a run ended: each mismatch group, then the closing table."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NoReturn

from msgspec.structs import replace
from rich import box
from rich.table import Table
from rich.text import Text

from horizon.cli.documents import Documents
from horizon.cli.terminal import console, finish, say, show, width
from horizon.parity.errors import MATCH
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.store.outcome import Outcome, worst_status
from horizon.parity.store.scores import Baseline
from horizon.parity.views import scorecard
from horizon.parity.views.mismatches import details, headline, new_first
from horizon.parity.views.text import harmless, near, wrapped

_SHOWN_GROUPS = 10


def show_mismatch(mismatch: Mismatch) -> None:
    """Print one group, after a blank line."""
    show()
    show("\n".join(wrapped("", headline(mismatch), width())), "bold red")
    show("\n".join(details(mismatch, width())))


def _plain_table(headings: list[str], numeric: range) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for place, heading in enumerate(headings):
        justify: Literal["left", "right"] = "right" if place in numeric else "left"
        table.add_column(heading, justify=justify, no_wrap=place < 2, overflow="fold")
    return table


def _table(outcomes: Sequence[Outcome]) -> Table:
    table = _plain_table(["Suite", "Result", "Fixtures", "Lines", "Time", "Evidence"], range(2, 5))
    for each in outcomes:
        style = "green" if each.status == MATCH else "" if each.is_as_baseline else "bold red"
        figures = f"{each.fixtures:,}", f"{each.lines:,}", f"{each.seconds:.1f} s"
        table.add_row(each.suite, Text(each.result, style), *figures, harmless(each.evidence))
    return table


def keep_as_baseline(outcomes: Sequence[Outcome], path: Path) -> None:
    """Write these scores, beside any of other operations that the file has. Then they are known."""
    if broken := [each.suite for each in outcomes if each.problems]:
        say(f"error: {near(path)} was not written, as {broken[0]} did not run whole", "red")
        return
    scores = Baseline.read(path).scores if path.exists() else {}
    for outcome in outcomes:
        scores |= {f"{outcome.suite}/{name}": each for name, each in outcome.scores.items()}
        outcome.mismatches = [replace(each, is_known=True) for each in outcome.mismatches]
    Baseline(scores=scores).write(path)
    show(f"Wrote {near(path)}")


def conclude(outcomes: Sequence[Outcome], documents: Documents, *, as_json: bool) -> NoReturn:
    """Print everything, write the documents, and end the command with its exit status."""
    for outcome in outcomes:
        fresh = [each for each in new_first(outcome.mismatches) if not each.is_known]
        for mismatch in fresh[:_SHOWN_GROUPS]:
            show_mismatch(mismatch)
        if (more := len(fresh) - _SHOWN_GROUPS) > 0:
            show(f"\n{outcome.suite} has {more} more groups; --html or --json lists them all")
        for note in outcome.notes:
            show("\n".join(wrapped(f"{outcome.suite}: ", note, width())))
        for problem in outcome.problems:
            say(f"error: {outcome.suite}: {problem}", "red")
    show()
    if card := scorecard.table(outcomes):
        scores = _plain_table(card[0], numeric=range(1, len(card[0])))
        for row in card[1:]:
            scores.add_row(*row)
        console().print(scores, soft_wrap=False)
        show()
    console().print(_table(outcomes), soft_wrap=False)
    show()
    if resumed := sum(each.resumed_fixtures for each in outcomes):
        show(f"{resumed:,} fixtures were resumed from checkpoints.")
    for written in filter(None, (each.written for each in outcomes)):
        show(f"Wrote {near(written)}")
    documents.write(outcomes)
    weaker = (Evidence.RECORDED, Evidence.UNAUTHENTICATED, Evidence.LIBRARY)
    if any(each.report and each.report.evidence in weaker for each in outcomes):
        show("Only authenticated evidence is vanilla parity; `horizon prepare` gets the JARs.")
    finish(worst_status(outcomes), as_json=as_json, suites=outcomes)
