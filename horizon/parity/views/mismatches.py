"""Mismatches in plain words, for the terminal and for every document that quotes it."""

from pathlib import Path

from horizon.parity import suites
from horizon.parity.model import arguments
from horizon.parity.model.answers import Line
from horizon.parity.model.differences import FEW_ULPS, Difference, Leaf, first_difference, ulps
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import Finding, Mismatch
from horizon.parity.store import cases
from horizon.parity.views.lines import Read, numbered, readable, reads_of
from horizon.parity.views.text import Width, command, continued, near, wrapped

_TITLES = {Finding.SIDES: "SIDES DISAGREE", Finding.UNSUPPORTED: "UNSUPPORTED"}
_LINES_BEFORE = 3
_READS_BEFORE = 8
_LINES_OF_TEXT = 4
_ONLY_READS = "The answers are the same; only the reads of the world differ."
_ONLY_A_CHECKSUM = "The recording keeps one checksum for these fixtures; a live game tells which."


def new_first(mismatches: list[Mismatch]) -> list[Mismatch]:
    """The order to show groups in: any that are new, and a candidate's worst before its others."""
    return sorted(mismatches, key=lambda each: (each.is_known, each.rank if each.options else ()))


def headline(mismatch: Mismatch) -> str:
    """What differed, and how much of it."""
    title = "KNOWN " * mismatch.is_known + _TITLES.get(mismatch.finding, "MISMATCH")
    where = f"{mismatch.suite}/{mismatch.operation}"
    if not mismatch.theirs:
        return f"{title} {where}: {_counted(mismatch.count, 'span')} of the recording"
    where += f" ({mismatch.cause})" if mismatch.cause else ""
    size = f", {mismatch.size}" if mismatch.size and mismatch.options else ""
    spans = f" and {_counted(mismatch.more_spans, 'recorded span')}" if mismatch.more_spans else ""
    return f"{title} {where}: {_counted(mismatch.count, 'fixture')}{spans}{size}"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def describe(mismatch: Mismatch, width: Width = None, fixture: Fixture | None = None) -> str:
    """The headline and the details."""
    return "\n".join([*wrapped("", headline(mismatch), width), *details(mismatch, width, fixture)])


def details(mismatch: Mismatch, width: Width = None, fixture: Fixture | None = None) -> list[str]:
    """Where to look, the easiest example with its difference, and the command to run next."""
    facts = {
        "Seen in": ", ".join(mismatch.operations),
        "Python": "" if "--candidate" in " ".join(mismatch.options) else mismatch.python,
        "Suspects": ", ".join(mismatch.suspects),
        "Example": mismatch.id,
        "Input": mismatch.text,
        "Rules": "" if mismatch.theirs else mismatch.cause,
        "Blocks": ", ".join(mismatch.blocks),
    }
    lines = []
    for name, text in facts.items():
        lines += wrapped(f"  {name:<9}", text, width, _LINES_OF_TEXT) if text else []
    if mismatch.theirs:
        lines += difference(mismatch, width, fixture or fixture_of(mismatch))
    else:
        lines += wrapped("  ", _ONLY_A_CHECKSUM, width)
    return lines + continued("  Next: ", next_step(mismatch), width)


def fixture_of(mismatch: Mismatch) -> Fixture | None:
    """The example, if its file was saved."""
    return cases.read(Path(mismatch.file))[1] if mismatch.file else None


def next_step(mismatch: Mismatch) -> str:
    """The one command that leads on from here."""
    if mismatch.file:
        return command("horizon", "repro", near(mismatch.file), *mismatch.options)
    if mismatch.theirs:
        return command("horizon", "eval", mismatch.text, *mismatch.options)
    prepare = command("horizon", "prepare", *mismatch.options[:2])
    return f"{prepare} && {command('horizon', 'repro', mismatch.id, *mismatch.options)}"


def rival_lines(mismatch: Mismatch) -> tuple[list[Line], list[Line]]:
    """The two answers that are laid side by side, as lines of named fields."""
    return mismatch.lines(suites.load(mismatch.suite).operation(mismatch.operation).lines)


def parting_lines(mismatch: Mismatch) -> list[tuple[str, str]]:
    """Each side's name, with its first result that differs, or else its first such read."""
    left, right = rival_lines(mismatch)
    found = first_difference(left, right, reads=False) or first_difference(left, right)
    (ours, _), (theirs, _) = mismatch.rival
    return [(ours, readable(found.left)), (theirs, readable(found.right))] if found else []


def difference(
    mismatch: Mismatch, width: Width, fixture: Fixture | None, *, context: bool = True
) -> list[str]:
    """The first lines that differ, after a few that agree. If they are reads, the results too."""
    names = [name for name, _ in mismatch.rival]
    left, right = rival_lines(mismatch)
    if (first := first_difference(left, right)) is None or mismatch.finding is Finding.UNSUPPORTED:
        return []
    reads = [reads_of(fixture, each) if fixture else {} for each in (left, right)]

    def row(name: str, text: str) -> list[str]:
        return wrapped(f"    {name:<{max(map(len, names))}}  ", text, width, _LINES_OF_TEXT)

    def both(found: Difference, known: list[dict[int, Read]]) -> list[str]:
        marked = [leaf.name for leaf, _ in found.leaves]
        rows = []
        for name, line, read in zip(names, (found.left, found.right), known, strict=True):
            rows += row(name, readable(line, read.get(found.place), marked))
        if found.leaves and isinstance((pair := found.leaves[0])[0].kind, arguments.Real):
            rows += row("bits", f"{pair[0].token} against {pair[1].token}")
        return rows

    lines = wrapped("  ", summary(first, left) + ":", width)
    before = _READS_BEFORE if reads[0] else _LINES_BEFORE
    for place in range(max(0, first.place - before), first.place) if context else ():
        lines += row("both", readable(left[place], reads[0].get(place)))
    lines += both(first, reads)
    if first.is_of_reads:
        result = first_difference(left, right, reads=False)
        after = f"Then {summary(result, left).partition(', ')[2]}:" if result else _ONLY_READS
        lines += wrapped("  ", after, width) + (both(result, [{}, {}]) if result else [])
    return lines


def summary(found: Difference, left: list[Line]) -> str:
    """One sentence that says which line differs, in which field, and by how much."""
    if found.is_of_reads:
        return f"At line {found.place + 1}, the reads of the world differ"
    what = numbered(left, found.place) if found.left else "the end of the answer"
    if not found.leaves:
        return f"At line {found.place + 1}, {what} differs"
    a, b = found.leaves[0]
    field = "" if found.left and a.name == found.left.label else f" in {a.name}"
    return f"At line {found.place + 1}, {what} differs{field}{_size(a, b)}"


def _size(a: Leaf, b: Leaf) -> str:
    if not isinstance(a.kind, arguments.Real | arguments.Integer) or a.kind != b.kind:
        return ""
    gap, steps = abs(a.value - b.value), ulps(a, b)
    if steps is not None and gap == 0:
        return ", by the sign of a zero"
    if not gap < float("inf"):
        return ""
    unit = "" if not a.in_blocks else " block" if gap == 1 else " blocks"
    few = f", {steps:,} ULP apart" if steps is not None and steps <= FEW_ULPS else ""
    return f" by {gap:.3g}{unit}{few}"
