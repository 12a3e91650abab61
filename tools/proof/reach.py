"""Which operations run which lines. It only decides what a mutant meets first."""

import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import coverage

from horizon.form import PACKAGE
from tools.proof import corpus, scope
from tools.proof.corpus import Corpus
from tools.proof.mutants import Mutant
from tools.proof.replay import Piece, in_a_fork

_PIECES_TRACED = 2


def tracer(
    data_file: Path, *, branch: bool, layers: Sequence[str] = scope.LAYERS
) -> coverage.Coverage:
    """Set coverage.py up for the files of those layers that stand for the game."""
    included = [str(PACKAGE / name) for name in scope.files() if scope.layer_of(name) in layers]
    return coverage.Coverage(data_file, branch=branch, include=included, config_file=False)


def _trace(pieces: list[Piece], data_file: Path) -> None:
    for piece in pieces:
        piece.subject.answer(b"")  # imports and registries belong to no operation
    measure = tracer(data_file, branch=False)
    with measure.collect():
        for piece in pieces:
            measure.switch_context(str(piece.subject))
            piece.require_match()
    measure.save()


class Reach:
    """This holds every corpus, with the lines that its first few fixtures run."""

    def __init__(self) -> None:
        self.corpora = [each for name in corpus.SUITES for each in corpus.of_suite(name)]
        pieces = [piece for each in self.corpora for piece in each.quick[:_PIECES_TRACED]]
        with tempfile.TemporaryDirectory() as scratch:
            data_file = Path(scratch) / "reach"
            if in_a_fork(partial(_trace, pieces, data_file), {}):
                sys.exit(1)
            data = coverage.CoverageData(data_file)
            data.read()
            self._by_line = {
                file: data.contexts_by_lineno(str(PACKAGE / file)) for file in scope.files()
            }
        self._breadth = Counter(
            name for lines in self._by_line.values() for names in lines.values() for name in names
        )

    def likeliest(self, mutant: Mutant, count: int) -> list[Corpus]:
        """Rank the operations by what they run of its statement, its function and its file."""
        source = mutant.source
        in_statement: Counter[str] = Counter()
        in_function: Counter[str] = Counter()
        in_file: Counter[str] = Counter()
        for line, names in self._by_line[source.file].items():
            in_file.update(names)
            if source.functions[line] == source.functions[mutant.line]:
                in_function.update(names)
            if source.statements[line] == source.statements[mutant.line]:
                in_statement.update(names)

        def nearness(each: Corpus) -> tuple[bool, int, float]:
            name = str(each.subject)
            focus = in_file[name] / max(self._breadth[name], 1)
            return name in in_statement, in_function[name], focus

        ranked = sorted(self.corpora, key=nearness, reverse=True)[:count]
        return [each for each in ranked if any(nearness(each))] or ranked
