"""Scores other implementations on the suite `black-box`, and compares with their baselines."""

import argparse
import shlex
import sys
from collections.abc import Iterator
from functools import partial

from horizon import form
from horizon.errors import HorizonError
from horizon.parity import suites
from horizon.parity.errors import MATCH, MISMATCH, UnavailableError, exit_status
from horizon.parity.game import oracles
from horizon.parity.model.evidence import Evidence
from horizon.parity.repro.checker import FixtureChecker
from horizon.parity.run import runner
from horizon.parity.run.program_candidate import ProgramCandidate
from horizon.parity.run.session import Session
from horizon.parity.store.outcome import Outcome
from horizon.parity.store.scores import Baseline, Score
from tools.peers import page
from tools.peers.installing import PEERS, Peer

SUITE = "black-box"
MINECRAFT = "26.1.2"
"""This is the newest version that the peers have data for."""

_say = partial(print, file=sys.stderr)


def changes(then: dict[str, Score], now: dict[str, Score]) -> Iterator[str]:
    """Describe each operation whose score differs, for better or worse, or in which fixtures."""
    for name in sorted(then.keys() | now.keys()):
        if _essence(then.get(name)) != _essence(now.get(name)):
            yield f"{name}: the baseline has {_told(then.get(name))}; now {_told(now.get(name))}"


def _essence(score: Score | None) -> object:
    """The bits are unpacked, since two builds of zlib may pack them differently."""
    if score is None:
        return None
    failing = {
        start: (each.inputs_sha256, each.bits(score.fixtures))
        for start, each in score.failures.items()
    }
    return score.fixtures, score.matching, score.unsupported, score.leaves_out, failing


def _told(score: Score | None) -> str:
    if score is None:
        return "no score"
    return f"{score.matching:,} of {score.fixtures:,} matching, {score.unsupported:,} unsupported"


def _scored(candidate: ProgramCandidate, jobs: int | None) -> Outcome:
    with Session(oracles.recorded(MINECRAFT), _say, candidate) as session:
        (outcome,) = runner.run(session, suites.select([SUITE]), runner.Options(jobs=jobs))
    if outcome.problems:
        raise UnavailableError("; ".join(outcome.problems))
    return outcome


def _with_cases_answered(text: str, peer: Peer, candidate: ProgramCandidate) -> str:
    with Session(oracles.Oracle(Evidence.LIBRARY, MINECRAFT), _say, candidate) as session:
        checker = FixtureChecker(session)
        for case in page.cases(text):
            if case.peer == peer.name:
                (answers,) = checker.ask(checker.parse(case.fixture))
                text = page.with_answers(text, case, answers)
    return text


def check(peer: Peer, jobs: int | None, *, update: bool) -> bool:
    """Score one peer, and say whether its baseline and the page are now true."""
    known = {} if update else Baseline.read(peer.baseline).scores
    candidate = ProgramCandidate(shlex.quote(str(peer.install())))
    _say(f"Scoring {peer.package} {peer.version}...")
    outcome, before = _scored(candidate, jobs), page.PAGE.read_text(encoding="utf-8")
    scores = {f"{SUITE}/{name}": each for name, each in outcome.scores.items()}
    after = _with_cases_answered(page.with_scorecard(before, peer, outcome), peer, candidate)
    if update:
        Baseline(scores=scores).write(peer.baseline)
        page.PAGE.write_text(after, encoding="utf-8")
        print(f"{peer.name}: wrote {peer.baseline} and {page.PAGE}")
        return True
    problems = list(changes(known, scores))
    if after != before:
        problems.append(f"{page.PAGE} shows other figures or answers")
    for line in problems or [f"as its baseline, on {outcome.fixtures:,} fixtures"]:
        print(f"{peer.name}: {line}")
    return not problems


def main() -> int:
    """Return 0 if every score equals its baseline, 1 if one differs, and more for an error."""
    known = {each.name: each for each in PEERS}
    parser = argparse.ArgumentParser("python -m tools.peers", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(known)}; by default all")
    parser.add_argument("--update", action="store_true", help="rewrite the baselines and the page")
    parser.add_argument("--jobs", type=int, help="the number of workers")
    options = parser.parse_args()
    if unknown := set(options.names) - known.keys():
        parser.error(f"there is no peer {min(unknown)!r}; choose of {', '.join(known)}")
    _say(f"Python: {form.describe()}")
    chosen = [known[name] for name in options.names or known]
    try:
        held = [check(each, options.jobs, update=options.update) for each in chosen]
    except (HorizonError, OSError) as error:
        _say(f"error: {error}")
        return exit_status(error)
    if not all(held):
        _say("If the change is meant, run this again with --update, and read docs/peers.md.")
    return MATCH if all(held) else MISMATCH


if __name__ == "__main__":
    sys.exit(main())
