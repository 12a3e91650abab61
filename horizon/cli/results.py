"""Shows how a run ended: each mismatch group, then the closing table."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from horizon.cli.terminal import console, emit, harmless, near, say, show
from horizon.parity.errors import MATCH, MISMATCH
from horizon.parity.job import Outcome
from horizon.parity.mismatch import Finding, Mismatch, decimal, first_difference
from horizon.parity.oracles import Evidence
from horizon.parity.runner import worst_status

_SHOWN_GROUPS = 10


def show_difference(mismatch: Mismatch) -> None:
    """The first differing line of both answers, as bits and as decimals, with the field marked."""
    (left_name, left), (right_name, right) = mismatch.rival
    if (difference := first_difference(left, right)) is None:
        return
    width = max(len(left_name), len(right_name))
    ulps = f", {difference.ulps:,} ULP apart" if difference.ulps is not None else ""
    show(f"  line {difference.line + 1}, field {difference.field} differs{ulps}:")
    for render in (str, decimal):
        for name, fields in ((left_name, difference.left), (right_name, difference.right)):
            line = Text(f"    {harmless(name):<{width}} ")
            for i, each in enumerate(harmless(render(field)) for field in fields):
                line.append(" ")
                line.append(*((f"[{each}]", "bold red") if i == difference.field else (each, "")))
            console().print(line)


def _show_mismatch(suite: str, mismatch: Mismatch) -> None:
    where = f"{suite}/{mismatch.operation}" + (f" ({mismatch.cause})" if mismatch.cause else "")
    if mismatch.finding is Finding.DIGEST:
        show(f"MISMATCH {where}: {mismatch.count:,} recorded batches differ", "bold red")
        show(f"  The first is {mismatch.id}. Only its digest was kept; to find the fixture:")
        show(f"  horizon prepare && horizon parity {suite}   (or give --jar)")
        return
    title = "SIDES DISAGREE" if mismatch.finding is Finding.SIDES else "MISMATCH"
    show(f"{title} {where}: {mismatch.count:,} fixtures; the simplest is", "bold red")
    show(f"  {mismatch.id}")
    show(f"  {mismatch.text}")
    show_difference(mismatch)


def _table(outcomes: Sequence[Outcome]) -> Table:
    table = Table("Suite", "Result", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in ("Fixtures", "Lines", "Time"):
        table.add_column(heading, justify="right")
    table.add_column("Evidence")
    for each in outcomes:
        result = {MATCH: "match", MISMATCH: "MISMATCH" if each.mismatches else "FAILED"}
        table.add_row(
            each.suite,
            Text(result.get(each.status, "ERROR"), "green" if each.status == MATCH else "bold red"),
            f"{each.fixtures:,}",
            f"{each.lines:,}",
            f"{each.seconds:.1f} s",
            each.evidence,
        )
    return table


def conclude(outcomes: Sequence[Outcome], *, as_json: bool) -> int:
    """Print everything, and return the exit status."""
    for outcome in outcomes:
        for mismatch in outcome.mismatches[:_SHOWN_GROUPS]:
            show()
            _show_mismatch(outcome.suite, mismatch)
        if (more := len(outcome.mismatches) - _SHOWN_GROUPS) > 0:
            show(f"\n{outcome.suite} has {more} more groups; --json lists them all")
        for problem in outcome.problems:
            say(f"error: {outcome.suite}: {problem}", "red")
    show()
    console().print(_table(outcomes), soft_wrap=False)
    show()
    if resumed := sum(each.resumed_fixtures for each in outcomes):
        show(f"{resumed:,} fixtures were resumed from checkpoints.")
    for written in filter(None, (each.written for each in outcomes)):
        show(f"Wrote {near(written)}")
    weaker = (Evidence.RECORDED, Evidence.UNAUTHENTICATED)
    if any(each.report and each.report.evidence in weaker for each in outcomes):
        show("Only authenticated evidence is vanilla parity; `horizon prepare` gets the JARs.")
    status = worst_status(outcomes)
    if as_json:
        emit({"schema": 1, "status": status, "suites": outcomes})
    return status
