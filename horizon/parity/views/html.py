"""One self-contained page: suites, evidence, counts, and each mismatch group with a drawing."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from horizon.parity import suites
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.store import cases
from horizon.parity.store.outcome import Outcome
from horizon.parity.views import drawing, text

_DRAWN_GROUPS = 200


def render(outcomes: Sequence[Outcome]) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: text.harmless(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["grouped"] = "{:,}".format
    page = environment.get_template("page.html").render(
        outcomes=outcomes,
        scope=lambda outcome: suites.load(outcome.suite).scope,
        rules=_rules,
        strokes=_strokes,
        drawn_groups=_DRAWN_GROUPS,
        text=text,
        size=drawing.SIZE,
    )
    return page.encode()


def _rules(outcome: Outcome) -> dict[str, dict[str, int]]:
    """Tallies are named `RULE ANSWER`."""
    table: dict[str, dict[str, int]] = {}
    for name, count in outcome.tallies.items():
        rule, _, answer = name.rpartition(" ")
        table.setdefault(rule, {})[answer] = count
    return table


def _strokes(mismatch: Mismatch) -> list[drawing.Stroke]:
    return drawing.draw(cases.read(Path(mismatch.file))[1], mismatch) if mismatch.file else []
