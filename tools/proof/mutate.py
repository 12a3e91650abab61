"""`make mutate`: plants bugs in the interpreted library, and counts those the corpora catch."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from math import sqrt

from tools.markdown import table
from tools.proof import labels, mutants, scope
from tools.proof.corpus import in_turn
from tools.proof.mutants import Mutant, planted
from tools.proof.reach import Reach
from tools.proof.replay import Piece, first_failure

GOAL, GOAL_AFTER_LABELS = 0.95, 0.99
_FIRST_OPERATIONS, _FIRST_SECONDS = 4, 1.5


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


def _verdicts(drawn: list[Mutant], percent: int) -> dict[Mutant, str]:
    """Name the corpus that kills each mutant, `quick` or `full`, or else say `survived`."""
    reach, verdicts = Reach(), dict.fromkeys(drawn, "survived")

    def note(verdict: str, killed: Iterator[Mutant]) -> None:
        for mutant in killed:
            verdicts[mutant] = verdict
            print(f"{verdict:<6}{mutant}", file=sys.stderr, flush=True)

    def alive() -> list[Mutant]:
        return [each for each in drawn if verdicts[each] == "survived"]

    note("quick", (each for each in drawn if _dies_soon(each, reach)))
    note("quick", _killed_by(in_turn(each.quick for each in reach.corpora), alive()))
    note("full", _killed_by(in_turn(each.further(percent) for each in reach.corpora), alive()))
    return verdicts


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
        default=2,
        metavar="0..100",
        help="how much of the full recordings the survivors of the quick ones meet",
    )
    given = parser.parse_args()
    if given.count < 1:
        parser.error("--count must be at least 1")
    drawn = mutants.draw(given.count, given.seed)
    print(f"Drew {len(drawn)} of {len(mutants.possible()):,} mutants with seed {given.seed}.")
    sys.exit(not _report(_verdicts(drawn, given.percent)))


if __name__ == "__main__":
    main()
