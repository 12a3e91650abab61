"""A report in plain lines, for a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from horizon.audit.report import Change, Finding, Report
from horizon.blocks.registry.names import short
from horizon.formats.chunks import Position

_SHOWN = 20
_FOLLOWERS_SHOWN = 4
_OUTCOMES = {"pops": "pops off", "falls": "falls"}


def _counted(count: int, word: str) -> str:
    return f"{count:,} {word}{'s' * (count != 1)}"


def _at(position: Position, state: str) -> str:
    return "{} {} {}  {}".format(*position, short(state))


def _finding(finding: Finding) -> str:
    return f"{_at(finding.position, finding.state)} {_OUTCOMES[finding.outcome]}: {finding.reason}"


def _change(change: Change) -> str:
    (block, _, before), (becomes, _, after) = (
        short(state).rstrip("]").partition("[") for state in (change.state, change.becomes)
    )
    if block != becomes:
        return f"{_at(change.position, block)} becomes {short(change.becomes)}"
    new = [pair for pair in after.split(",") if pair not in before.split(",")]
    return f"{_at(change.position, block)} takes {', '.join(new)}"


def _listed(texts: Sequence[str], total: int, most: int | None, indent: str) -> Iterator[str]:
    shown = texts[:most]
    yield from (indent + text for text in shown)
    if total > len(shown):
        yield f"{indent}and {total - len(shown):,} more"


def _tally(counts: Counter[str]) -> str:
    ranked = sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
    return ", ".join(f"{count:,} {name}" for name, count in ranked)


def heading(report: Report) -> str:
    """Returns what was read."""
    totals = report.totals
    text = f"{report.format}, {report.dimension}" if report.dimension else report.format
    text += f", {_counted(report.blocks, 'block')}"
    if report.format == "anvil":
        text += f" in {_counted(totals.chunks, 'finished chunk')}"
        text += f" ({totals.unfinished_chunks:,} unfinished)" * bool(totals.unfinished_chunks)
    return text


def lines(report: Report, *, whole: bool) -> Iterator[str]:
    """Yields the details. Unless they are wanted `whole`, each list is cut to a screenful."""
    totals, groups = report.totals, report.groups()
    most, most_followers = (None, None) if whole else (_SHOWN, _FOLLOWERS_SHOWN)
    for cause, *followers in groups[:most]:
        yield _finding(cause)
        yield from _listed(list(map(_finding, followers)), len(followers), most_followers, "  ")
    if left := totals.findings - sum(map(len, groups[:most])):
        advice = "raise --limit for them" if whole else "--all lists them"
        yield f"and {_counted(left, 'more finding')}; {advice}"
        yield f"In all: {_tally(totals.findings_by_block)}"
    if totals.changes:
        yield f"{_counted(totals.changes, 'block')} would only change:"
        yield from _listed(list(map(_change, report.changes)), totals.changes, most, "  ")
    for lack, count in sorted(totals.uncertain_by_lack.items()):
        yield f"Uncertain: {_counted(count, 'block')}, depending on {lack}"
        if whole:
            blocks = [each for each in report.uncertain if each.depends_on == lack]
            yield from _listed([_at(b.position, b.state) for b in blocks], count, None, "  ")
    if report.unknown:
        yield f"Unknown to {report.minecraft}, perhaps from a mod or a newer game:"
        unknown = [
            f"{each.name!r}: {_counted(each.count, 'block')}, "
            + ("not judged" if each.kind == "block" else "judged without these properties")
            for each in report.unknown
        ]
        yield from _listed(unknown, len(unknown), most, "  ")
    if totals.unreadable:
        yield "Unreadable, and left out:"
        yield from _listed(report.unreadable, totals.unreadable, most, "  ")


def verdict(report: Report) -> str:
    """Returns the last line."""
    totals = report.totals
    text = "No findings"
    if totals.findings:
        text = f"{_counted(totals.findings, 'block')} will pop off or fall"
        text += f", from {_counted(totals.causes, 'cause')}"
    if totals.uncertain:
        text += f"; {totals.uncertain:,} uncertain"
    if totals.unreadable:
        text += f"; {_counted(totals.unreadable, 'part')} could not be read"
    return text
