"""Splits a run over machines, and puts the parts together into the report of a whole run."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from horizon.parity import suites
from horizon.parity.errors import UnavailableError, UsageError
from horizon.parity.model.suite import Batch
from horizon.parity.run.verdict import Outcome, Terms
from horizon.parity.store import report
from horizon.parity.store.files import find_files, read_document, write_bytes
from horizon.parity.workers.compare import BatchResult

KIND = "horizon-shard"
MAX_SHARDS = 1000


class Shard(msgspec.Struct, frozen=True):
    """Part `index` of `count`, counting from 1."""

    index: int
    count: int

    def __post_init__(self) -> None:
        if not 1 <= self.index <= self.count <= MAX_SHARDS:
            raise UsageError(f"there is no shard {self}; count from 1, to {MAX_SHARDS} at most")

    @staticmethod
    def parse(text: str) -> "Shard":
        if not (parts := re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)):
            raise UsageError(f"--shard is {text!r}; give I/N, such as 2/4")
        return Shard(int(parts[1]), int(parts[2]))

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"

    @property
    def name(self) -> str:
        return f"{self.index}-of-{self.count}"

    def of(self, plan: list[Batch]) -> list[Batch]:
        return plan[self.index - 1 :: self.count]

    def path(self, suite: str) -> Path:
        return report.folder(suite) / f"shard-{self.name}.json"

    def forget(self, suite: str) -> None:
        """Removes its own file, and those of runs that were split another way."""
        for path in report.folder(suite).glob("shard-*.json"):
            if path == self.path(suite) or not path.stem.endswith(f"-of-{self.count}"):
                path.unlink()


class Part(msgspec.Struct, frozen=True, kw_only=True):
    """A shard's file. It is written only if the shard matched."""

    kind: str = KIND
    schema: int = 1
    shard: Shard
    suites: list[str]
    """All that the run was asked for, so that one whose every shard failed is missed."""
    terms: Terms
    results: list[BatchResult]


def save(shard: Shard, asked: Sequence[str], terms: Terms, results: list[BatchResult]) -> Path:
    path = shard.path(terms.claim.suite)
    part = Part(shard=shard, suites=list(asked), terms=terms, results=results)
    write_bytes(path, msgspec.json.encode(part))
    return path


def merge(places: Sequence[Path]) -> list[Outcome]:
    """From shard files, or folders that hold them. Nothing is written unless all of them fit."""
    by_suite: dict[str, list[tuple[Path, Part]]] = {}
    for path in find_files(places, "shard-*.json"):
        part = read_document(path, Part, KIND)
        by_suite.setdefault(suites.load(part.terms.claim.suite).name, []).append((path, part))
    if not by_suite:
        raise UsageError("there is no shard-I-of-N.json there; `horizon parity --shard` writes one")
    asked = {name for parts in by_suite.values() for _, part in parts for name in part.suites}
    if missing := sorted(asked - by_suite.keys()):
        raise UsageError(
            f"there is no shard of {', '.join(missing)}; one that fails writes no file"
        )
    outcomes = [_merged(parts) for parts in by_suite.values()]
    for outcome in outcomes:
        report.path(outcome.suite).unlink(missing_ok=True)
        outcome.publish()
    return outcomes


def _merged(parts: list[tuple[Path, Part]]) -> Outcome:
    first_path, first = parts[0]
    seen: dict[int, Path] = {}
    for path, part in parts:
        differences = first.terms.differences(part.terms)
        if part.shard.count != first.shard.count:
            differences.append("the number of shards")
        if differences or part.terms != first.terms:
            raise UsageError(
                f"{path} is from another run than {first_path}: they differ in "
                f"{', '.join(differences[:8]) or 'their claims'}; run every shard alike"
            )
        if part.shard.index in seen:
            raise UsageError(f"{path} repeats {seen[part.shard.index]}; give each shard once")
        seen[part.shard.index] = path
        if not _is_whole(part.results, part.shard.of(part.terms.plan)):
            raise UsageError(f"{path} lacks matching results for its batches; run it again")
    if missing := [str(i) for i in range(1, first.shard.count + 1) if i not in seen]:
        raise UsageError(
            f"{first.terms.claim.suite} lacks shard {', '.join(missing[:20])} of "
            f"{first.shard.count}; a shard that fails writes no file"
        )
    try:
        return first.terms.conclude([each for _, part in parts for each in part.results], [])
    except UnavailableError as error:
        raise UsageError(f"{first_path} is not from this tree: {error}") from error


def _is_whole(results: list[BatchResult], batches: Iterable[Batch]) -> bool:
    matched = [
        each.batch for each in results if set(each.references_sha256) == {each.output_sha256}
    ]
    return len(matched) == len(results) == len(set(matched)) and set(matched) == set(batches)
