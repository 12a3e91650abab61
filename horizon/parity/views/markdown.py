"""A summary for a CI job's page. All that comes from a fixture or an error is in a code block."""

import re
from collections.abc import Sequence

from horizon.parity.store.outcome import Outcome
from horizon.parity.views import scorecard
from horizon.parity.views.mismatches import describe, new_first
from horizon.parity.views.text import harmless

_SHOWN_GROUPS = 10
_LONGEST_BLOCK = 4000


def render(outcomes: Sequence[Outcome]) -> bytes:
    """The whole summary."""
    lines = ["## Horizon parity", "", "| Suite | Result | Fixtures | Lines | Evidence |"]
    lines.append("|---|---|--:|--:|---|")
    for each in outcomes:
        result = each.result if each.result == "match" else f"**{each.result}**"
        evidence = re.sub(r"[^\w .,/-]", lambda mark: f"&#{ord(mark[0])};", each.evidence)
        lines.append(
            f"| {each.suite} | {result} | {each.fixtures:,} | {each.lines:,} | {evidence} |"
        )
    if card := scorecard.table(outcomes):
        card.insert(1, ["---", *["--:"] * (len(card[0]) - 1)])
        lines += ["", *(f"| {' | '.join(row)} |" for row in card)]
    for each in outcomes:
        groups = new_first(each.mismatches)[:_SHOWN_GROUPS]
        if blocks := [*map(describe, groups), *map(harmless, each.problems)]:
            lines += ["", f"### {each.suite}", *map(_fenced, blocks)]
        if (more := len(each.mismatches) - _SHOWN_GROUPS) > 0:
            lines += ["", f"There are {more:,} more groups, each with its mismatch file."]
    return "\n".join([*lines, ""]).encode()


def _fenced(text: str) -> str:
    """The fence is longer than any run of backticks inside it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    lines = (line[:_LONGEST_BLOCK] for line in text.split("\n"))
    return "\n".join(["", f"{fence}text", *lines, fence])
