"""The generated parts of `docs/peers.md`: each peer's scorecard, and both answers to each case."""

import re
from dataclasses import dataclass

from horizon import paths
from horizon.parity.repro.checker import Answers
from horizon.parity.store.outcome import Outcome
from horizon.parity.views import scorecard
from horizon.parity.views.lines import readable
from tools.peers.installing import Peer

PAGE = paths.DATA / "docs" / "peers.md"
_CASE = re.compile(
    r"```sh\nhorizon eval '(?P<fixture>[^']+)' \\\n"
    r"  --oracle library --candidate \.local/peers/(?P<peer>\S+)\n```\n\n"
    r"```text\n(?P<answers>[^`]*)```"
)


@dataclass(frozen=True)
class Case:
    """A fixture that the page gives as a command, with the answers that it shows below that."""

    fixture: str
    peer: str
    answers: str


def cases(page: str) -> list[Case]:
    """List every case on the page."""
    return [Case(**found.groupdict()) for found in _CASE.finditer(page)]


def last_line(answers: Answers, text: str) -> str:
    """Show how one side's answer ends."""
    return readable(answers.fixture.lines(text)[-1])


def with_answers(page: str, case: Case, answers: Answers) -> str:
    """Put the last line of each side below the case's command."""
    (game,) = answers.theirs.values()
    shown = f"game  {last_line(answers, game)}\npeer  {last_line(answers, answers.ours)}\n"
    found = next(each for each in _CASE.finditer(page) if Case(**each.groupdict()) == case)
    return page[: found.start("answers")] + shown + page[found.end("answers") :]


def with_scorecard(page: str, peer: Peer, outcome: Outcome) -> str:
    """Replace what stands between the peer's two marks."""
    headings, *rows = scorecard.table([outcome])
    rule = ["---", *["--:"] * (len(headings) - 1)]
    rows = [[f"`{name.partition('/')[2]}`", *cells] for name, *cells in rows]
    table = "".join(f"| {' | '.join(row)} |\n" for row in (headings, rule, *rows))
    start, end = f"<!-- scorecard of {peer.name} -->\n", "<!-- end -->"
    before, rest = page.split(start)
    caption = f"Version {peer.version}. Evidence: {outcome.evidence}."
    return f"{before}{start}{caption}\n\n{table}{rest[rest.index(end) :]}"
