"""`make coverage`: the library's branches under the corpora. One unreached and unlisted fails."""

import argparse
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import coverage

from horizon.form import PACKAGE
from tools.markdown import table
from tools.proof import corpus, scope


def _measured(*, quick: bool) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        stored = corpus.store(folder, quick=quick)
        reaches = corpus.in_parallel(partial(corpus.measure, folder), stored.values())
        combined = coverage.Coverage(data_file=folder / "all", branch=True, config_file=False)
        combined.combine([str(each.data_file) for each in reaches])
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
    counts: Counter[tuple[str, str, str]] = Counter()
    used, unlisted = set(), set()
    for file, measured in _measured(quick=not parser.parse_args().full).items():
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
    problems = [f"not reached: {each}" for each in sorted(unlisted)]
    problems += [f"listed for nothing: {each.place}" for each in stale]
    if problems:
        sys.exit("\n".join([*problems, f"Strengthen a generator, or correct {scope.LIST.name}."]))


if __name__ == "__main__":
    main()
