"""`CollectingNeighborUpdater`: the order in which updates run, when one leads to others."""

from typing import Final, final

MAX_CHAINED_UPDATES: Final = 1_000_000
"""This is a server's default for `max-chained-neighbor-updates`. It skips those beyond."""


class Task:
    """This is an update that has been asked for, in one step or several."""

    def step(self) -> bool:
        """Takes the next step, and says whether another remains."""
        raise NotImplementedError


@final
class UpdateQueue:
    """A task runs at once, unless another is running.

    Then it waits for that one's step to end, and goes before all that was waiting earlier.
    """

    def __init__(self) -> None:
        self._new: Final[list[Task]] = []
        self._count = 0

    def add(self, task: Task) -> None:
        """`addAndRun` runs the task, now or in its turn."""
        self._count += 1
        if self._count == 1:
            self._run([task])
        elif self._count <= MAX_CHAINED_UPDATES:
            self._new.append(task)

    def _run(self, stack: list[Task]) -> None:
        while stack:
            if not stack[-1].step():
                stack.pop()
            while self._new:
                stack.append(self._new.pop())
        self._count = 0
