"""Shows one fixture and what each side made of it."""

from itertools import zip_longest

from horizon.cli.terminal import show, width
from horizon.parity.model import partial
from horizon.parity.model.differences import first_difference, words
from horizon.parity.model.mismatch import Finding, python_of
from horizon.parity.repro.checker import Answers
from horizon.parity.views.lines import inputs, readable, reads_of, script_argument
from horizon.parity.views.mismatches import difference, rival_lines
from horizon.parity.views.text import wrapped

_SHORT_ANSWER = 40
_LINES_AROUND = 4
_LINES_OF_INPUT = 6


def _show_wrapped(lead: str, text: str, *, most_lines: int | None = None, style: str = "") -> None:
    show("\n".join(wrapped(lead, text, width(), most_lines)), style)


def _evidence(answers: Answers) -> str:
    behind = f", from an {answers.recorded_evidence} run" if answers.recorded_evidence else ""
    return f"{answers.evidence} {answers.minecraft or ''}".strip() + behind


def _show_input(answers: Answers, *, whole: bool) -> None:
    """A scripted world is shown as what it answered at each place that either side asked about."""
    fixture = answers.fixture
    script = script_argument(fixture)
    show("input:", "bold")
    for name, value in inputs(fixture):
        is_exclusion = name.endswith("exclusion") and value != "none"
        if whole or is_exclusion or name.partition(".")[0] != script:
            _show_wrapped(f"  {name} = ", value, most_lines=None if whole else _LINES_OF_INPUT)
    texts = [*answers.theirs.values(), answers.ours]
    reads = [read for text in texts for read in reads_of(fixture, fixture.lines(text)).values()]
    places: dict[str, list[str]] = {}
    for read in reads:
        places.setdefault(f"{read.kind} at {read.where}", []).append(read.shown)
    for place, given in places.items():
        _show_wrapped(f"  {script}: {place} = ", ", then ".join(dict.fromkeys(given)))


def _show_sides(answers: Answers, *, whole: bool) -> None:
    """Sides that agree share one listing; a `>` marks each line on which any differ."""
    names: dict[str, list[str]] = {}
    ours = "candidate" if answers.options else "horizon"
    for name, text in {ours: answers.ours, **answers.theirs}.items():
        names.setdefault(text, []).append(name)
    declared, left_out = answers.fixture.operation.lines, partial.left_out_of(answers.ours)
    listings = [partial.compared(declared, text, left_out) for text in names]
    rows = list(zip_longest(*listings))
    differing = [place for place, row in enumerate(rows) if len(set(map(words, row))) > 1]
    shown = range(len(rows) if whole else _SHORT_ANSWER)
    if differing and len(rows) > len(shown):
        shown = range(max(0, differing[0] - _LINES_AROUND), differing[0] + _LINES_AROUND + 1)
    for sides, lines in zip(names.values(), listings, strict=True):
        show(f"{', '.join(sides)}:", "bold")
        reads, part = reads_of(answers.fixture, lines), range(len(lines))[shown.start : shown.stop]
        for place in part:
            lead, style = ("> ", "red") if place in differing else ("  ", "")
            _show_wrapped(lead, readable(lines[place], reads.get(place)), style=style)
        if len(part) < len(lines):
            show(
                f"  (lines {part.start + 1} to {part.stop} of {len(lines):,}; --all shows the rest)"
            )


def _show_result(answers: Answers) -> None:
    if mismatch := answers.mismatch:
        show("UNSUPPORTED" if mismatch.finding is Finding.UNSUPPORTED else "MISMATCH", "bold red")
        show("\n".join(difference(mismatch, width(), answers.fixture, context=False)))
    elif answers.theirs:
        show(f"Match ({_evidence(answers)})", "green")
    elif answers.in_scope:
        show(
            "Not compared: only a live game knows this answer; run `horizon prepare`, or give --jar"
        )
    else:
        show("Not compared: the library refuses this on purpose, so the game is not asked")


def briefly(answers: Answers, *, whole: bool) -> None:
    """Show the fixture's text and the answers, as `horizon eval` does."""
    show()
    _show_wrapped("", answers.fixture.text, most_lines=None if whole else _LINES_OF_INPUT)
    _show_sides(answers, whole=whole)
    _show_result(answers)


def in_full(answers: Answers, suspects: list[str], *, whole: bool) -> None:
    """Show where the fixture is from, its arguments by name and the answers, as `repro` does."""
    fixture = answers.fixture
    facts = {
        "Fixture": fixture.id,
        "Evidence": _evidence(answers),
        "Vanilla": fixture.operation.vanilla,
        "Python": python_of(fixture),
        "Suspects": ", ".join(suspects),
    }
    for name, text in facts.items():
        if text:
            _show_wrapped(f"{name:<10}", text)
    _show_input(answers, whole=whole)
    _show_sides(answers, whole=whole)
    _show_result(answers)


def document(answers: Answers) -> dict[str, object]:
    """The same for `--json`, with the exact lines."""
    fixture = answers.fixture
    return {
        "id": fixture.id,
        "text": fixture.text,
        "vanilla": fixture.operation.vanilla,
        "python": python_of(fixture),
        "evidence": answers.evidence if answers.theirs else None,
        "minecraft": answers.minecraft,
        "ours": answers.ours,
        "theirs": answers.theirs,
        "match": answers.mismatch is None if answers.theirs else None,
    }


def debug(answers: Answers, suspects: list[str]) -> None:
    """Stop in the fixture's own rule if it has one, else in a suspect or the named function."""
    from horizon.parity.repro import debugger
    from horizon.versions import TARGET

    fixture, named = answers.fixture, python_of(answers.fixture).split(", ")
    names = named + suspects if fixture.suite.concerned(fixture.values) else suspects + named
    found = answers.mismatch and first_difference(*rival_lines(answers.mismatch), reads=False)
    debugger.debug(fixture, answers.minecraft or TARGET, names, found.place if found else 0)
