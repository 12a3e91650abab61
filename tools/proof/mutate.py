"""`make mutate`: plants bugs in the interpreted library, and counts those the corpora catch."""

import argparse
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path

from horizon.form import PACKAGE
from tools.markdown import table
from tools.proof import corpus, mutants
from tools.proof.corpus import Reach
from tools.proof.mutants import Mutant
from tools.proof.replay import Request, Stored

TARGET = 0.95
EQUIVALENT = Path(__file__).with_name("equivalent.toml")
_HANG_MARGIN = 10.0


@dataclass(frozen=True)
class Trial:
    stored: dict[str, list[Stored]]
    reaches: list[Reach]
    limit: float | None

    def _reaching(self, mutant: Mutant) -> list[Reach]:
        """Those that do most in its file for their time come first."""
        file, statement = mutant.source.file, mutant.source.statements[mutant.line]
        near = [each for each in self.reaches if each.lines[file]]
        near.sort(key=lambda each: (-len(each.lines[file]), each.seconds))
        return [each for each in near if {mutant.line, statement} & each.lines[file]] or near

    def verdict(self, mutant: Mutant) -> str:
        """`quick` or `full` for the corpus that killed it, else `survived`."""
        reaching, replaced = (
            self._reaching(mutant),
            {str(PACKAGE / mutant.source.file): mutant.text},
        )
        lists = [self.stored[each.operation] for each in reaching]
        quick = [each for each in chain(*lists) if each.quick]
        in_turn = [each for each in chain(*zip_longest(*lists)) if each and not each.quick]
        # Measuring coverage slowed these down, so a run that takes longer than that has hung.
        patience = _HANG_MARGIN + sum(each.seconds for each in reaching)
        if _fails(Request(quick, replaced), patience, if_slow=True):
            verdict = "quick"
        else:
            full = _fails(Request(in_turn, replaced), self.limit, if_slow=False)
            verdict = "full" if full else "survived"
        print(f"{verdict:<9}{mutant}", file=sys.stderr, flush=True)
        return verdict


def _fails(request: Request, seconds: float | None, *, if_slow: bool) -> bool:
    try:
        run = corpus.replay(request, seconds=seconds)
    except subprocess.TimeoutExpired:
        return if_slow
    return bool(run.returncode or run.stdout.strip())


def _report(verdicts: dict[Mutant, str]) -> float:
    by_file: dict[str, Counter[str]] = {}
    for mutant, verdict in verdicts.items():
        by_file.setdefault(f"`{mutant.source.file}`", Counter())[verdict] += 1
    total = Counter(verdicts.values())
    rows = [
        (name, counts.total(), counts["quick"], counts["full"], counts["survived"])
        for name, counts in [*sorted(by_file.items()), ("All", total)]
    ]
    table("Mutants", ("Module", "Planted", "Killed by quick", "By full", "Survived"), rows)
    survivors = sorted(str(each) for each in verdicts if verdicts[each] == "survived")
    listed = tomllib.loads(EQUIVALENT.read_text(encoding="utf-8"))["equivalent"]
    equivalent = {mutant for group in listed for mutant in group["mutants"]}
    others = [each for each in survivors if each not in equivalent]
    print(f"\n### Survivors that {EQUIVALENT.name} does not list, as changed\n", *others, sep="\n")
    killed = len(verdicts) - len(survivors)
    score = killed / (killed + len(others))
    print(
        f"\nKilled: {killed} of {len(verdicts)} ({killed / len(verdicts):.1%}). Without the "
        f"{len(survivors) - len(others)} equivalent survivors: {score:.1%}, against {TARGET:.0%}."
    )
    return score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--limit", type=float, default=20, help="seconds of full corpus a survivor; 0 for all of it"
    )
    given = parser.parse_args()
    drawn = mutants.draw(given.count, given.seed)
    with tempfile.TemporaryDirectory() as scratch:
        stored = corpus.store(Path(scratch), quick=False)
        quick = ([each for each in batches if each.quick] for batches in stored.values())
        reaches = corpus.in_parallel(partial(corpus.measure, Path(scratch)), quick)
        verdicts = corpus.in_parallel(Trial(stored, reaches, given.limit or None).verdict, drawn)
    sys.exit(_report(dict(zip(drawn, verdicts, strict=True))) < TARGET)


if __name__ == "__main__":
    main()
