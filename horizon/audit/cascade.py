"""Follows what one block's going does to the next, until all is at rest."""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

from horizon.audit import reasons
from horizon.audit.cells import Cells
from horizon.audit.probe import Probe, left_behind
from horizon.audit.questions import Answer, Effect, Question, ask, only_falls
from horizon.audit.report import Change, Finding, Outcome, Uncertain
from horizon.blocks.registry.states import BlockState
from horizon.formats.chunks import ChunkPosition, Position

_STEPS = [(0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (-1, 0, 0), (1, 0, 0)]
_MAX_CHANGES = 64  # It is far more than any block needs, and ends a cycle if there is one.


class _Loss(NamedTuple):
    effect: Effect
    reason: str


class Cascade:
    """It settles the blocks of one region, and those of other regions on which they depend.

    So each region can be audited alone, and still sees what reaches it across its border.
    """

    def __init__(
        self, cells: Cells, questions: Callable[[BlockState | None], list[Question]]
    ) -> None:
        self._cells = cells
        self._questions = questions
        self._probe = Probe(cells)
        self._chunk: ChunkPosition = (0, 0)
        self._suspects: set[Position] = set()
        self._waiting: deque[Position] = deque()
        self._queued: set[Position] = set()
        self._borrowed: set[Position] = set()  # the cells of other regions that are followed
        self._saved: dict[Position, BlockState] = {}  # so that no chunk is read again for a report
        self._changes: Counter[Position] = Counter()
        self._origins: dict[Position, Position] = {}  # where each cell's cascade started
        self._losses: dict[Position, _Loss] = {}

    def settle(self, chunk: ChunkPosition, suspects: list[Position]) -> None:
        """Judges all of a chunk's suspects, and again the neighbours of each that is affected."""
        self._chunk, self._suspects = chunk, set(suspects)
        for place in suspects:
            self._queue(place)
        while self._waiting:
            place = self._waiting.popleft()
            self._queued.remove(place)
            if self._judge(place):
                x, y, z = place
                for east, up, south in _STEPS:
                    neighbour = x + east, y + up, z + south
                    if self._may_mind(neighbour, is_above=up == 1):
                        self._queue(neighbour)

    def _may_mind(self, place: Position, *, is_above: bool) -> bool:
        """Most neighbours of a finding are rock, or gravel that minds only what is below it."""
        if not (self._cells.owns(place) or place in self._borrowed):
            return False
        state = self._cells.changed.get(place) or self._cells.saved(place)
        if state is None or not self._questions(state):
            return False
        return is_above or not only_falls(state)

    def _queue(self, place: Position) -> None:
        if place not in self._queued and place not in self._losses:
            self._queued.add(place)
            self._waiting.append(place)

    def _judge(self, place: Position) -> bool:
        """Applies the weightiest answer to the block's questions. It is true if that is news."""
        cells, probe = self._cells, self._probe
        state = cells.changed.get(place) or cells.saved(place)
        questions = self._questions(state)
        if state is None or not questions:
            return False
        self._saved.setdefault(place, state)
        change, lack = None, None
        for question in questions:
            answer = ask(probe, state, place, question)
            if answer.goes:
                self._lose(place, answer, question)
                return True
            if answer.effect is Effect.UNCERTAIN:
                lack = lack or probe.lack
            elif answer.effect is Effect.CHANGES and change is None:
                change = answer.state, self._trigger()
            self._borrow(place, state, question, answer)
        if change is not None and self._changes[place] < _MAX_CHANGES:
            self._changes[place] += 1
            cells.changed[place], trigger = change
            self._origins[place] = self._origins.get(trigger or place, place)
            self._queue(place)
            return True
        if lack is not None and place not in cells.doubtful:
            cells.doubtful[place] = lack
            return True
        return False

    def _trigger(self) -> Position | None:
        """Returns the last cell that the latest answer read, of those that have changed."""
        probe = self._probe
        changed = [each for each in probe.reads if each in self._origins and each != probe.subject]
        return changed[-1] if changed else None

    def _lose(self, place: Position, answer: Answer, question: Question) -> None:
        trigger = self._trigger()
        if trigger is None or self._origins[trigger] == place:
            reason = reasons.of_its_own(answer.state, question, self._probe)
        elif reason := self._reason_as_saved(place):
            trigger = None
        else:
            fate = self._losses[trigger].effect if trigger in self._losses else Effect.CHANGES
            reason = reasons.of_a_neighbour(place, trigger, self._saved[trigger], fate)
        self._origins[place] = place if trigger is None else self._origins[trigger]
        self._losses[place] = _Loss(answer.effect, reason)
        self._cells.changed[place] = left_behind(answer.state)
        self._cells.doubtful.pop(place, None)

    def _reason_as_saved(self, place: Position) -> str:
        """Returns why the block would go even if no other did, or nothing if it would not."""
        probe, saved = self._probe, self._saved[place]
        if (place[0] >> 4, place[2] >> 4) == self._chunk and place not in self._suspects:
            return ""
        probe.as_saved = True
        try:
            for question in self._questions(saved):
                if ask(probe, saved, place, question).goes:
                    return reasons.of_its_own(saved, question, probe)
            return ""
        finally:
            probe.as_saved = False

    def _borrow(
        self, place: Position, state: BlockState, question: Question, answer: Answer
    ) -> None:
        """Follows the blocks of other regions whose going would alter the latest answer."""
        cells, probe = self._cells, self._probe
        foreign = {
            each
            for each in probe.reads
            if not cells.owns(each) and each != place and self._questions(cells.saved(each))
        }
        if foreign <= self._borrowed:
            return
        probe.without = foreign
        if ask(probe, state, place, question) != answer:
            for each in sorted(foreign - self._borrowed):
                self._borrowed.add(each)
                self._queue(each)
        probe.without = set()

    def findings(self) -> list[Finding]:
        """Returns the region's blocks that go, in the order of their going."""
        found = []
        heads: dict[Position, Position] = {}
        for place, loss in self._losses.items():
            # A cascade can start with a mere change. Its first loss then stands for its cause.
            cause = self._origins[place]
            if cause not in self._losses or self._origins[cause] != cause:
                cause = heads.setdefault(cause, place)
            if self._cells.owns(place):
                outcome: Outcome = "falls" if loss.effect is Effect.FALLS else "pops"
                found.append(Finding(place, self._saved[place].name, outcome, loss.reason, cause))
        return found

    def uncertain(self) -> list[Uncertain]:
        """Returns the region's blocks that may go."""
        return [
            Uncertain(place, self._saved[place].name, lack)
            for place, lack in self._cells.doubtful.items()
            if self._cells.owns(place)
        ]

    def changes(self) -> list[Change]:
        """Returns the region's blocks that stay in another state."""
        return [
            Change(place, self._saved[place].name, state.name)
            for place, state in self._cells.changed.items()
            if self._cells.owns(place)
            and place not in self._losses
            and state is not self._saved[place]
        ]
