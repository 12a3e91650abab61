"""A candidate's score on each operation, as rows that any view can lay out."""

from collections.abc import Sequence

from horizon.parity.model.differences import Size
from horizon.parity.model.mismatch import REGRESSION
from horizon.parity.store.outcome import Outcome

HEADINGS = ["Operation", "Fixtures", "Match", *(each.capitalize() for each in Size), "Unsupported"]


def table(outcomes: Sequence[Outcome]) -> list[list[str]]:
    """The headings and a row for each operation, or nothing if no candidate was scored."""
    rows = []
    for outcome in outcomes:
        in_corpus = [each for each in outcome.mismatches if each.cause != REGRESSION]
        for name, score in outcome.scores.items():
            groups = [each for each in in_corpus if each.operation == name]
            sizes = [sum(each.count for each in groups if each.size is size) for size in Size]
            counts = [f"{count:,}" for count in (*sizes, score.unsupported)]
            rows.append([f"{outcome.suite}/{name}", f"{score.fixtures:,}", score.share, *counts])
    if not rows:
        return []
    reads = HEADINGS.index(Size.READS.capitalize())
    unused = reads if all(row[reads] == "0" for row in rows) else None
    return [[cell for at, cell in enumerate(row) if at != unused] for row in (HEADINGS, *rows)]
