"""Reports, and the one queue through which observers get them."""

import logging
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import StrEnum

from horizon.world.errors import WorldError

_log = logging.getLogger("horizon.world.contacts")


class ContactError(WorldError):
    """A tracker was used after its disposal, or an observer was subscribed twice."""


class Kind(StrEnum):
    """This says what a report is of."""

    START = "start"
    END = "end"
    ENVIRONMENT = "environment"


@dataclass(frozen=True, slots=True)
class Report:
    """Each `contact` says whether that side is on a surface. The environment has no key or id."""

    sequence: int
    kind: Kind
    key: int
    id: Hashable
    contact: bool
    other_key: int | None = None
    other_id: Hashable = None
    other_contact: bool = False

    def __str__(self) -> str:
        other = "" if self.other_key is None else f" with {self.other_id}"
        return f"#{self.sequence} {self.id}: {self.kind}{other}"


Observer = Callable[[Report], object]


class Delivery:
    """Reports leave in order. One that is issued during a callback waits, so none nest."""

    def __init__(self) -> None:
        self.observers: list[Observer] = []
        self.queue: deque[Report] = deque()
        self.failures = 0
        self.resets = 0
        self._draining = False

    def reset(self) -> None:
        self.queue.clear()
        self.resets += 1

    def send(self, report: Report) -> None:
        self.queue.append(report)
        if self._draining:
            return
        self._draining = True
        try:
            while self.queue:
                self._deliver(self.queue.popleft())
        finally:
            self._draining = False

    def _deliver(self, report: Report) -> None:
        resets = self.resets
        for observer in self.observers.copy():
            if self.resets != resets:
                return
            try:
                observer(report)
            except Exception:
                self.failures += 1
                _log.exception("an observer of contacts failed on %s", report)
