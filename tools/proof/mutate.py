"""`make mutate`: plants bugs in the interpreted library, and counts those the corpora catch."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt
from multiprocessing.queues import SimpleQueue

from tools.markdown import table
from tools.proof import labels, mutants, scope
from tools.proof.corpus import in_turn
from tools.proof.mutants import Mutant, planted
from tools.proof.reach import Reach
from tools.proof.replay import FORK, Piece, first_failure

GOAL, GOAL_AFTER_LABELS = 0.95, 0.99
_FIRST_OPERATIONS, _FIRST_SECONDS = 4, 0.5
_LATER_OPERATIONS = 6
_PERCENT = {"movement": 3, "placement": 10, "shape-updates": 4, "survival": 10, "world": 20}
"""Survivors meet only this share of the long suites' other batches, and all of the short ones."""


def _dies_soon(mutant: Mutant, reach: Reach) -> bool:
    pieces = in_turn(each.quick for each in reach.likeliest(mutant, _FIRST_OPERATIONS))
    return first_failure(pieces, planted([mutant]), seconds=_FIRST_SECONDS) is not None


def _groups(alive: list[Mutant]) -> list[list[Mutant]]:
    """Sort mutants into a few groups that can each be planted at once."""
    groups: list[list[Mutant]] = []
    for mutant in alive:
        fitting = (group for group in groups if not any(map(mutant.collides_with, group)))
        if group := next(fitting, None):
            group.append(mutant)
        else:
            groups.append([mutant])
    return groups


def _culprit(group: list[Mutant], piece: Piece) -> Mutant | None:
    """Halve a group that fails a piece, down to one mutant that fails it alone."""

    def fails(some: list[Mutant]) -> bool:
        return first_failure([piece], planted(some)) is not None

    confirmed = False
    while len(group) > 1:
        half = len(group) // 2
        confirmed = fails(group[:half])
        group = group[:half] if confirmed else group[half:]
    return group[0] if confirmed or fails(group) else None


def _killed_by(pieces: list[Piece], alive: list[Mutant]) -> Iterator[Mutant]:
    """Survivors meet the pieces together, so that the corpus is not run once for each of them.

    A kill counts only if the mutant fails alone. Mutants that hide each other lower the score.
    """
    for group in _groups(alive):
        left = pieces
        while group and left and (at := first_failure(left, planted(group))) is not None:
            culprit = _culprit(group, left[at])
            left = left[at:] if culprit else left[at + 1 :]
            if culprit:
                group.remove(culprit)
                yield culprit


def _side_by_side(jobs: int, work: Callable[[slice], Iterator[int]]) -> Iterator[int]:
    """Give each of some processes its share of a list, and yield what they find as it comes."""
    found: SimpleQueue[int | None] = FORK.SimpleQueue()

    def run(job: int) -> None:
        try:
            for each in work(slice(job, None, jobs)):
                found.put(each)
        finally:
            found.put(None)

    processes = [FORK.Process(target=run, args=(job,)) for job in range(jobs)]
    for process in processes:
        process.start()
    for _ in processes:
        yield from iter(found.get, None)
    for process in processes:
        process.join()
        if process.exitcode:
            sys.exit("a process failed with no bug planted; its error is above")


class _Trial:
    """This names the corpus that kills each mutant, `quick` or `full`, or else says `survived`."""

    def __init__(self, drawn: list[Mutant], jobs: int) -> None:
        self.drawn, self.jobs = drawn, jobs
        self.verdicts = dict.fromkeys(drawn, "survived")

    @property
    def alive(self) -> list[Mutant]:
        return [each for each in self.drawn if self.verdicts[each] == "survived"]

    def run(self, percent: int | None) -> None:
        reach = Reach()
        self._round("quick", lambda part: (e for e in self.drawn[part] if _dies_soon(e, reach)))
        quick = in_turn(each.quick for each in reach.corpora)
        self._round("quick", lambda part: _killed_by(quick[part], self.alive))
        self._round("full", lambda part: self._killed_further(reach, percent, part))

    def _killed_further(self, reach: Reach, percent: int | None, part: slice) -> Iterator[Mutant]:
        """Each operation's other batches are drawn only if some survivor is near to it."""
        near = {each: reach.likeliest(each, _LATER_OPERATIONS) for each in self.alive}
        for corpus in reach.corpora[part]:
            if mine := [each for each in near if corpus in near[each]]:
                share = _PERCENT.get(corpus.suite.name, 100) if percent is None else percent
                for mutant in _killed_by(list(corpus.further(share)), mine):
                    del near[mutant]
                    yield mutant

    def _round(self, verdict: str, killed: Callable[[slice], Iterator[Mutant]]) -> None:
        for place in _side_by_side(self.jobs, lambda part: map(self.drawn.index, killed(part))):
            self.verdicts[self.drawn[place]] = verdict
            print(f"{verdict:<6}{self.drawn[place]}", file=sys.stderr, flush=True)
        for each in self.alive:
            print(f"alive {each}", file=sys.stderr, flush=True)


def _score(killed: int, total: int) -> str:
    """Give the share that was killed, with its 95% Wilson interval."""
    z, share = 1.96, killed / total
    middle = (killed + z * z / 2) / (total + z * z)
    margin = z * sqrt(total * share * (1 - share) + z * z / 4) / (total + z * z)
    return f"{killed} of {total}, {share:.1%} ({middle - margin:.1%} to {middle + margin:.1%})"


def _report(verdicts: dict[Mutant, str]) -> bool:
    """Print the figures, and say whether both goals are met."""
    listed = labels.listed()
    by_layer: dict[str, Counter[str]] = {f"`{layer}`": Counter() for layer in scope.LAYERS}
    for mutant, verdict in verdicts.items():
        by_layer[f"`{scope.layer_of(mutant.source.file)}`"][verdict] += 1
    rows = [
        (name, counts.total(), counts["quick"], counts["full"], counts["survived"])
        for name, counts in [*by_layer.items(), ("All", Counter(verdicts.values()))]
    ]
    table("Mutants", ("Layer", "Planted", "Killed by quick", "By full", "Survived"), rows)
    survivors = sorted(str(each) for each in verdicts if verdicts[each] == "survived")
    print("\n### Survivors, as changed\n")
    for each in survivors:
        print("labelled" if each in listed else "open    ", each)
    killed = len(verdicts) - len(survivors)
    unlabelled = killed + sum(each not in listed for each in survivors)
    print(f"\nKilled: {_score(killed, len(verdicts))}. The goal is {GOAL:.0%}.")
    print(f"After labels: {_score(killed, unlabelled)}. The goal is {GOAL_AFTER_LABELS:.0%}.")
    return killed >= GOAL * len(verdicts) and killed >= GOAL_AFTER_LABELS * unlabelled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=400, help="how many mutants to draw")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--percent",
        type=int,
        choices=range(101),
        metavar="0..100",
        help="how much of the full recordings the survivors of the quick ones meet",
    )
    parser.add_argument(
        "--held-out", action="store_true", help="use the operators that no fixture was aimed at"
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes at a time")
    given = parser.parse_args()
    if given.count < 1 or given.jobs < 1:
        parser.error("--count and --jobs must be at least 1")
    drawn = mutants.draw(given.count, given.seed, given.held_out)
    possible = len(mutants.possible(given.held_out))
    print(f"Drew {len(drawn)} of {possible:,} mutants with seed {given.seed}.")
    sys.stdout.flush()  # or each fork would print it again
    trial = _Trial(drawn, given.jobs)
    try:
        trial.run(given.percent)
    except KeyboardInterrupt:
        _report(trial.verdicts)
        sys.exit("Interrupted. Mutants that were not yet tried count as survivors.")
    sys.exit(not _report(trial.verdicts))


if __name__ == "__main__":
    main()
