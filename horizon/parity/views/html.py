"""One self-contained page: suites, evidence, counts, and each mismatch group with a drawing."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from horizon.parity import suites
from horizon.parity.model.mismatch import Finding, Mismatch
from horizon.parity.store import cases
from horizon.parity.store.outcome import Outcome
from horizon.parity.views import drawing, mismatches, scenery, scorecard, text
from horizon.parity.views.lines import readable, reads_of

_DRAWN_GROUPS = 50


def render(outcomes: Sequence[Outcome]) -> bytes:
    """The whole page."""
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
        card=scorecard.table(outcomes),
        rules=_rules,
        picture_of=_picture,
        drawn_groups=_DRAWN_GROUPS,
        text=mismatches,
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


class _Picture(NamedTuple):
    """The projections of one mismatch, and the words under them."""

    projections: list[drawing.Projection]
    answers: list[tuple[str, str]]
    """Each side's name, with the first line of its answer that the other's lacks."""
    subjects: list[str]
    surroundings: list[str]
    """What a scripted world answered, or else the blocks that matter."""


def _picture(mismatch: Mismatch) -> _Picture | None:
    if not mismatch.file or mismatch.finding is Finding.UNSUPPORTED:
        return None
    case, fixture = cases.read(Path(mismatch.file))
    left, right = mismatches.rival_lines(mismatch)
    figures = scenery.figures(fixture, case.version, left, right)
    answers = mismatches.parting_lines(mismatch)
    if not (figures and answers):
        return None
    reads = [
        readable(lines[place], read)
        for lines in (right, left)
        for place, read in reads_of(fixture, lines).items()
    ]

    def titles(role: scenery.Role) -> list[str]:
        return [each.title for each in figures if each.role is role]

    return _Picture(
        drawing.project(figures),
        answers,
        list(dict.fromkeys(titles(scenery.Role.SUBJECT))),
        list(dict.fromkeys(reads or titles(scenery.Role.FLUID) + titles(scenery.Role.BLOCK))),
    )
