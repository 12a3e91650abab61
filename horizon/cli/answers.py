"""Shows one fixture and what each side made of it."""

from itertools import zip_longest

from horizon.cli.terminal import say, show
from horizon.parity.model.mismatch import decimal
from horizon.parity.repro.checker import Answers
from horizon.parity.views.text import difference
from horizon.versions import TARGET

_SHOWN_LINES = 40


def _evidence(answers: Answers) -> str:
    behind = f", from an {answers.recorded_evidence} run" if answers.recorded_evidence else ""
    return f"{answers.evidence} {answers.minecraft or ''}".strip() + behind


def _python(answers: Answers) -> str:
    fixture = answers.fixture
    names = fixture.suite.concerned(fixture.values) or fixture.operation.python
    return ", ".join(f"horizon.{name}" for name in names.split(", "))


def _sides(answers: Answers) -> None:
    """Sides that agree share one listing; a `>` marks each line on which any differ."""
    listings: dict[str, list[str]] = {}
    for name, text in {
        "candidate" if answers.options else "horizon": answers.ours,
        **answers.theirs,
    }.items():
        listings.setdefault(text, []).append(name)
    rows = zip_longest(*(lines.split("\n") for lines in listings))
    differing = [i for i, row in enumerate(rows) if len(set(row)) > 1]
    start = max(0, differing[0] - _SHOWN_LINES // 2) if differing else 0
    for text, names in listings.items():
        lines = text.split("\n")
        show(f"{', '.join(names)}:", "bold")
        for i, line in list(enumerate(lines))[start : start + _SHOWN_LINES]:
            readable = " ".join(map(decimal, line.split(" ")))
            show(*((f"> {readable}", "red") if i in differing else (f"  {readable}", "")))
        if len(lines) > _SHOWN_LINES:
            show(f"  (from line {start + 1} of {len(lines):,}; --json has them all, as bits)")


def _verdict(answers: Answers) -> None:
    if mismatch := answers.mismatch:
        first, *rows = difference(mismatch)
        show(f"MISMATCH: {first}", "bold red")
        for row in rows:
            show(row)
    elif answers.theirs:
        show(f"Match ({_evidence(answers)})", "green")
    elif answers.in_scope:
        show(
            "Not compared: only a live game knows this answer; run `horizon prepare`, or give --jar"
        )
    else:
        show("Not compared: the library refuses this on purpose, so the game is not asked")


def briefly(answers: Answers) -> None:
    show(f"\n{answers.fixture.text}")
    _sides(answers)
    _verdict(answers)


def in_full(answers: Answers) -> None:
    fixture = answers.fixture
    show(f"Fixture   {fixture.id}")
    show(f"Evidence  {_evidence(answers)}")
    show(f"Vanilla   {fixture.operation.vanilla}")
    show(f"Python    {_python(answers)}")
    show("input:", "bold")
    for name, value in fixture.fields.items():
        show(f"  {name} = {value}")
    _sides(answers)
    _verdict(answers)


def document(answers: Answers) -> dict[str, object]:
    fixture = answers.fixture
    return {
        "id": fixture.id,
        "text": fixture.text,
        "vanilla": fixture.operation.vanilla,
        "python": _python(answers),
        "evidence": answers.evidence if answers.theirs else None,
        "minecraft": answers.minecraft,
        "ours": answers.ours,
        "theirs": answers.theirs,
        "match": answers.mismatch is None if answers.theirs else None,
    }


def debug(answers: Answers) -> None:
    """Stops at the first line of the function that unpacks the fixture and calls the library."""
    import pdb

    from horizon.parity.stream.lines import Lines
    from horizon.parity.stream.reader import Reader

    fixture = answers.fixture
    reader = Reader(fixture.packed, answers.minecraft or TARGET, fixture.registry)
    try:
        pdb.runcall(fixture.operation.answer, reader, Lines())
    except Exception as error:
        say(f"It raised {error!r}")
