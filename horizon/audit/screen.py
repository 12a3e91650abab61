"""Finds, with NumPy, the few cells of a chunk on which a neighbour update may have an effect.

An answer follows from the block's state and the cells that its rule reads, and each read follows
from those before it. So the answers are kept as a tree: a node says which cell to read, and its
branches are the codes found there. All of a chunk's cells go down the tree together, and a rule is
run only where a branch is new.
"""

import numpy as np
from numpy.typing import NDArray

from horizon.audit.cells import Cells
from horizon.audit.probe import Probe
from horizon.audit.questions import QUESTIONS, Effect, Question, ask, questions_for
from horizon.blocks.registry.states import BlockState
from horizon.formats.chunks import Chunk, ChunkPosition, Position, is_uniform
from horizon.formats.palette import AIR, MAX_STATES, MISSING, Codes, Palette

_QUIET, _SUSPECT, _FIRST_ROOT = 0, 1, 2
_MAX_BRANCHES = 200_000
_SIDE = 18  # A chunk is screened with one cell of its neighbours on each side.
_LAYER = _SIDE * _SIDE
_INNER = slice(1, 17)
_IS_OWN = np.pad(np.ones((16, 16), bool), 1).ravel()
_Edge = tuple[slice | int, slice | int]
# For each neighbouring chunk: where its cells go, and which of them, as indices of z and x.
_EDGES: dict[tuple[int, int], tuple[_Edge, _Edge]] = {
    (-1, 0): ((_INNER, 0), (slice(None), 15)),
    (1, 0): ((_INNER, 17), (slice(None), 0)),
    (0, -1): ((0, _INNER), (15, slice(None))),
    (0, 1): ((17, _INNER), (0, slice(None))),
}


class Screen:
    """It learns as it goes, so one serves for all the regions of a file."""

    def __init__(self, palette: Palette, *, with_changes: bool) -> None:
        self._palette = palette
        self._with_changes = with_changes
        self._questions: dict[BlockState | None, list[Question]] = {}
        self._asked = np.zeros((MAX_STATES, len(QUESTIONS)), bool)
        self._reacts = np.zeros(MAX_STATES, bool)
        self._codes_known = 0
        self._forget()

    def _forget(self) -> None:
        # Each question has a root, which reads the block's own cell.
        self._offsets = [0] * (_FIRST_ROOT + len(QUESTIONS))
        self._branches: dict[int, int] = {}

    def questions(self, state: BlockState | None) -> list[Question]:
        """Returns the questions that can have an effect on a state."""
        if state not in self._questions:
            self._questions[state] = questions_for(state, with_changes=self._with_changes)
        return self._questions[state]

    def suspects(self, cells: Cells, place: ChunkPosition, chunk: Chunk) -> list[Position]:
        """Returns, from the lowest up, the cells that the file as it is does not leave in peace.

        Among them are those that rest on a block in another region, if that block could go.
        """
        around = {step: cells.chunk((place[0] + step[0], place[1] + step[1])) for step in _EDGES}
        self._learn_codes()
        if len(self._branches) > _MAX_BRANCHES:
            self._forget()
        heights = [y for y, section in chunk.sections.items() if self._may_react(section)]
        if not heights:
            return []
        grid = _grid(chunk, around, range(min(heights) - 1, max(heights) + 2))
        corner = 16 * place[0] - 1, 16 * min(heights) - 1, 16 * place[1] - 1
        reacts = np.flatnonzero(self._reacts.take(grid[1:-1])) + _LAYER
        is_own = _IS_OWN[reacts % _LAYER]
        own = reacts[is_own]
        found = self._descend(cells, grid, corner, own, set())
        if not {place[0] & 31, place[1] & 31}.isdisjoint((0, 31)):
            edge = reacts[~is_own]
            placed = zip(edge.tolist(), _positions(edge, corner), strict=True)
            gone = {at: position for at, position in placed if not cells.owns(position)}
            foreign = np.array(list(gone), np.intp)
            grid.ravel()[foreign] = AIR
            beside = np.concatenate([foreign + step for step in (-1, 1, -_SIDE, _SIDE)])
            beside = np.intersect1d(beside, own)
            found += self._descend(cells, grid, corner, beside, set(gone.values()))
        return _positions(np.unique(np.concatenate(found)), corner) if found else []

    def _learn_codes(self) -> None:
        states = self._palette.states
        for code in range(self._codes_known, len(states)):
            questions = self.questions(states[code])
            self._asked[code] = [question in questions for question in QUESTIONS]
            self._reacts[code] = bool(questions)
        self._codes_known = len(states)

    def _may_react(self, section: Codes) -> bool:
        return not is_uniform(section) or bool(self._reacts.item(section.item(0)))

    def _descend(
        self,
        cells: Cells,
        grid: Codes,
        corner: Position,
        candidates: NDArray[np.intp],
        gone: set[Position],
    ) -> list[NDArray[np.intp]]:
        """Takes each candidate, with each of its questions, down the tree. Returns the suspects."""
        flat, probe, suspects = grid.ravel(), Probe(cells), []
        probe.as_saved, probe.without = True, gone
        which, question = np.nonzero(self._asked[flat[candidates]])
        at = candidates[which]
        keys = (question + _FIRST_ROOT) * MAX_STATES + flat[at]
        while len(at):
            distinct, inverse = np.unique(keys, return_inverse=True)
            example = np.empty(len(distinct), np.intp)
            example[inverse] = np.arange(len(keys))
            for key, index in zip(distinct.tolist(), example.tolist(), strict=True):
                if key not in self._branches:
                    self._learn(probe, flat, corner, at.item(index), question.item(index))
            children = [self._branches[key] for key in distinct.tolist()]
            nodes = np.array(children)[inverse]
            offsets = np.array([self._offsets[child] for child in children])[inverse]
            suspects.append(at[nodes == _SUSPECT])
            going = nodes >= _FIRST_ROOT
            at, question = at[going], question[going]
            keys = nodes[going] * MAX_STATES + flat[at + offsets[going]]
        return suspects

    def _learn(self, probe: Probe, flat: Codes, corner: Position, at: int, question: int) -> None:
        """Runs the rule on one cell, and adds the path of its reads to the tree."""
        [place] = _positions(np.array([at]), corner)
        state = self._palette.states[flat.item(at)]
        assert state is not None
        answer = ask(probe, state, place, QUESTIONS[question])
        is_quiet = answer.effect is Effect.NONE and not probe.read_more_than_states
        key = (question + _FIRST_ROOT) * MAX_STATES + flat.item(at)
        for (x, y, z), read in probe.reads.items():
            east, up, south = x - place[0], y - place[1], z - place[2]
            if abs(east) + abs(south) > 1 or abs(up) > 1:  # it may be outside the grid
                is_quiet = False
                break
            offset = up * _LAYER + south * _SIDE + east
            if key not in self._branches:
                self._branches[key] = len(self._offsets)
                self._offsets.append(offset)
            if self._branches[key] < _FIRST_ROOT:
                return
            key = self._branches[key] * MAX_STATES + flat.item(at + offset)
            if _varies_by_position(read, state):
                is_quiet = False
                break
        self._branches[key] = _QUIET if is_quiet else _SUSPECT


def _varies_by_position(read: BlockState, subject: BlockState) -> bool:
    """Bamboo and dripstone stand off-centre, which never matters to their own kind."""
    is_shifted = read.cached_collision is None and read.block.data.offset is not None
    return is_shifted and read.block is not subject.block


def _grid(chunk: Chunk, around: dict[tuple[int, int], Chunk | None], heights: range) -> Codes:
    """Returns those sections with their neighbours' edges, but of the outer two only a layer."""
    grid = np.full((len(heights), 16, _SIDE, _SIDE), MISSING, np.uint16)
    for block, y in zip(grid, heights, strict=True):
        block[:, _INNER, _INNER] = chunk.section(y)
        for step, (edge, facing) in _EDGES.items():
            if other := around[step]:
                block[:, *edge] = other.section(y)[:, *facing]
    return grid.reshape(-1, _SIDE, _SIDE)[15:-15]


def _positions(indices: NDArray[np.intp], corner: Position) -> list[Position]:
    x, y, z = corner
    return [(x + at % _SIDE, y + at // _LAYER, z + at // _SIDE % _SIDE) for at in indices.tolist()]
