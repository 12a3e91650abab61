"""`make coverage`: the library's branches under the corpora. One unreached and unlisted fails."""

import argparse
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from horizon.form import PACKAGE
from tools.markdown import table
from tools.proof import corpus, scope
from tools.proof.reach import tracer
from tools.proof.replay import FORK, in_a_fork

_UPPER_LAYERS = ("blocks", "world", "physics")
"""The long suites over the bundled registry are traced only in these, to save time."""


def _measure(folder: Path, percent: int, suite: str) -> str:
    """Replay one suite under coverage.py, from the library's import on. Return the data's file."""
    corpora, data_file = corpus.of_suite(suite), folder / suite
    pieces = [piece for each in corpora for piece in (*each.quick, *each.further(percent))]
    layers = _UPPER_LAYERS if corpora[0].suite.recorded_registry == "bundled" else scope.LAYERS

    def work() -> None:
        measure = tracer(data_file, branch=True, layers=layers)
        with measure.collect():
            for piece in pieces:
                piece.require_match()
        measure.save()

    if in_a_fork(work, {}):
        sys.exit(1)
    return str(data_file)


def _measured(percent: int, jobs: int | None) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(jobs, FORK) as pool:
        folder = Path(scratch)
        combined = tracer(folder / "all", branch=True)
        # The newest suites come last and take longest, so they start first.
        combined.combine(list(pool.map(partial(_measure, folder, percent), corpus.SUITES[::-1])))
        combined.json_report([str(PACKAGE / name) for name in scope.files()], f"{folder}/all.json")
        by_path = json.loads((folder / "all.json").read_bytes())["files"]
    return {Path(path).resolve().relative_to(PACKAGE).as_posix(): by_path[path] for path in by_path}


def _items(measured: dict[str, Any]) -> Iterator[tuple[str, bool, list[int]]]:
    """Each statement and each way out of a branch: whether it was reached, and its lines."""
    for reached, word in ((True, "executed"), (False, "missing")):
        yield from (("statements", reached, [line]) for line in measured[f"{word}_lines"])
        for start, end in measured[f"{word}_branches"]:
            yield "branches", reached, [end, start] if end > 0 else [start]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="all batches, not only the quick ones")
    parser.add_argument("--jobs", type=int, help="processes at a time; by default, one a core")
    given = parser.parse_args()
    counts: Counter[tuple[str, str, str]] = Counter()
    used, unlisted = set(), set()
    for file, measured in _measured(100 if given.full else 0, given.jobs).items():
        source = scope.Source(file)
        for kind, reached, lines in _items(measured):
            listed = next(filter(None, map(source.exemption, lines)), None)
            if listed and not (reached and (listed.vanilla or listed.is_one_statement)):
                used.add(listed)
                status = "listed" if listed.vanilla else "not vanilla"
            elif reached:
                status = "reached"
            else:
                status = "unlisted"
                unlisted.add(f"{source.place(lines[-1])}  (lines {lines[::-1]})")
            counts[scope.layer_of(file), kind, status] += 1

    def row(layers: list[str]) -> Iterator[str]:
        for kind in ("statements", "branches"):
            reached, listed, missed = (
                sum(counts[layer, kind, status] for layer in layers)
                for status in ("reached", "listed", "unlisted")
            )
            yield from (f"{reached:,} of {reached + listed + missed:,}", str(listed))

    rows = [[f"`{layer}`", *row([layer])] for layer in scope.LAYERS]
    headings = ("Layer", "Statements reached", "Listed", "Branches reached", "Listed")
    table("Coverage", headings, [*rows, ["All", *row(list(scope.LAYERS))]])
    stale = [each for each in scope.exemptions() if each not in used and " " in each.place]
    if given.full:
        stale = [each for each in stale if each.kind is not scope.Kind.UNREACHED]
    problems = [f"not reached: {each}" for each in sorted(unlisted)]
    problems += [f"listed for nothing: {each.place}" for each in stale]
    if problems:
        sys.exit("\n".join([*problems, f"Strengthen a generator, or correct {scope.LIST.name}."]))


if __name__ == "__main__":
    main()
