"""Turns the things that each move hit into starts and ends.

Any report may run a callback that changes anything, so state is looked up afresh after each.
"""

import math
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from horizon.world.contacts.bodies import IN_FLIGHT, SCENERY, Body, Flags
from horizon.world.contacts.reports import ContactError, Delivery, Kind, Observer, Report


class Diagnostics(NamedTuple):
    """These count what a tracker holds, and how often an observer has raised."""

    owners: int
    entries: int
    observers: int
    queued: int
    leaving: int
    observer_failures: int


class _Touch(NamedTuple):
    time: float
    ethereal: bool
    id: Hashable


class Tracker:
    """A contact ends once it is older than `lifetime`, in whatever unit passes give their time."""

    def __init__(self, lifetime: float = 1.0) -> None:
        self.lifetime = lifetime
        self._bodies: dict[int, Body] = {}
        self._by_id: dict[Hashable, Body] = {}
        self._tables: dict[int, dict[int, _Touch]] = {}
        """Each owner has its peers in the order first touched. No table is empty."""
        self._latched: set[int] = set()
        self._ending: set[int] = set()
        self._waiting: set[int] = set()
        """These owners are blocked by a clearing of the world."""
        self._delivery = Delivery()
        self._spawned = self._issued = 0
        self.disposed = False

    def diagnostics(self) -> Diagnostics:
        """Counts what it holds now."""
        delivery = self._delivery
        return Diagnostics(
            len(self._tables.keys() | self._latched),
            sum(map(len, self._tables.values())),
            len(delivery.observers),
            len(delivery.queue),
            len(self._ending | self._waiting),
            delivery.failures,
        )

    def _require_open(self) -> None:
        if self.disposed:
            raise ContactError("this tracker was disposed of; make a new one")

    def subscribe(self, observer: Observer) -> None:
        """Sends it every report. Its exceptions are counted and logged, and stop nothing."""
        self._require_open()
        if observer in self._delivery.observers:
            raise ContactError(f"{observer} is subscribed already; unsubscribe it first")
        self._delivery.observers.append(observer)

    def unsubscribe(self, observer: Observer) -> None:
        """Sends it no more reports. Doing so twice is harmless."""
        if observer in self._delivery.observers:
            self._delivery.observers.remove(observer)

    def exists(self, body: Body) -> bool:
        """Says whether this incarnation has not been deleted."""
        return self._bodies.get(body.key) is body

    def is_active(self, body: Body) -> bool:
        """Says whether it exists, is in the world, and is neither hidden nor leaving."""
        leaving = body.key in self._ending or body.key in self._waiting
        return (
            self.exists(body) and body.in_world and Flags.HIDDEN not in body.flags and not leaving
        )

    # The edges of a lifetime.

    def spawn(self, public_id: Hashable, flags: Flags = Flags.REPORT) -> Body:
        """Makes a new incarnation. One that has this id now is deleted first."""
        self._require_open()
        if old := self._by_id.get(public_id):
            self.delete(old)
        if respawned := self._by_id.get(public_id):  # by a callback of that deletion
            self._drop(respawned)
        self._spawned += 1
        body = Body(self._spawned, public_id, flags)
        if not self.disposed:
            self._bodies[body.key] = self._by_id[public_id] = body
        return body

    def set_flags(self, body: Body, flags: Flags) -> None:
        """Hiding ends its contacts first, under the old flags."""
        self._require_open()
        if Flags.HIDDEN in flags and Flags.HIDDEN not in body.flags:
            self._force_end(body)
        body.flags = flags

    def teleport(self, body: Body) -> None:
        """Ends its own contacts. Those of others with it are left to expire."""
        self._require_open()
        self._force_end(body)

    def leave_world(self, body: Body) -> None:
        """Ends its own contacts, and gives it no new ones until it enters again."""
        self.teleport(body)
        body.in_world = False

    def enter_world(self, body: Body) -> None:
        """Lets a body that left have contacts again."""
        self._require_open()
        body.in_world = True

    def delete(self, body: Body) -> None:
        """Ends its own contacts, and forgets it."""
        self.teleport(body)
        self._drop(body)

    def _drop(self, body: Body) -> None:
        if self.exists(body):
            del self._bodies[body.key], self._by_id[body.id]
            self._tables.pop(body.key, None)
            self._latched.discard(body.key)

    def clear_world(self) -> None:
        """Blocks every owner, ends the contacts of each in turn, and resets."""
        self._require_open()
        everyone = dict.fromkeys([*self._tables, *self._latched])
        owners = [key for key in everyone if key not in self._waiting]
        with _marked(self._waiting, owners):
            for key in owners:
                if body := self._bodies.get(key):
                    self._force_end(body)
        self._reset()

    def reset(self) -> None:
        """Drops every contact and queued report, silently. Bodies and observers stay."""
        self._require_open()
        self._reset()

    def _reset(self) -> None:
        self._tables.clear()
        self._latched.clear()
        self._delivery.reset()

    def dispose(self) -> None:
        """Drops everything silently, after which the tracker refuses to be used."""
        self.disposed = True
        self._reset()
        for each in (self._bodies, self._by_id, self._delivery.observers):
            each.clear()

    # A pass.

    def report_pass(
        self,
        owner: Body,
        time: float,
        hits: Iterable[Body] = (),
        *,
        hit_environment: bool = False,
        previous_contact: bool = False,
        previous_walkable: bool = False,
    ) -> bool:
        """Reports one move, and says whether that issued any start or environment report."""
        self._require_open()
        reported = False
        if not math.isfinite(time):
            return False
        for peer in hits:
            if not self.is_active(owner):
                return reported
            reported |= self._hit(owner, peer, time, previous_contact)
        if self.is_active(owner):
            self._end(owner, self._expired(owner, time))
        if not self.is_active(owner):
            return reported
        if owner.key in self._latched:
            if not hit_environment:
                self._latched.remove(owner.key)
        elif hit_environment or (owner.walkable and not previous_walkable):
            reported |= self._environment(owner, previous_contact)
        return reported

    def _hit(self, owner: Body, peer: Body, time: float, previous_contact: bool) -> bool:
        if peer is owner or not (peer is SCENERY or self.is_active(peer)):
            return False
        if Flags.STATIC in peer.flags:
            return self._environment(owner, previous_contact)
        table = self._tables.setdefault(owner.key, {})
        known = peer.key in table
        table[peer.key] = _Touch(time, Flags.ETHEREAL in peer.flags, peer.id)
        if known:
            return False
        if Flags.AS_ENVIRONMENT in peer.flags:
            return self._environment(owner, previous_contact)
        return self._start(owner, peer, previous_contact)

    def _environment(self, owner: Body, previous_contact: bool) -> bool:
        if owner.key in self._latched:
            return False
        self._latched.add(owner.key)
        told = self._tell(Kind.ENVIRONMENT, owner, previous_contact)
        if self.is_active(owner) and Flags.MISSILE in owner.flags:
            owner.flags &= ~IN_FLIGHT
        return told

    def _start(self, owner: Body, peer: Body, previous_contact: bool) -> bool:
        noticed, was_missile = Flags.IGNORE not in peer.flags, Flags.MISSILE in owner.flags
        told = noticed and self._tell(
            Kind.START, owner, previous_contact, peer.key, peer.id, peer.contact
        )
        if was_missile and noticed and self.is_active(owner):
            owner.flags &= ~IN_FLIGHT
        if self.is_active(owner) and self.is_active(peer) and Flags.IGNORE not in owner.flags:
            told |= self._tell(
                Kind.START, peer, peer.contact, owner.key, owner.id, previous_contact
            )
        return told

    def _expired(self, owner: Body, time: float) -> list[int]:
        table = self._tables.get(owner.key, {}).items()
        return [
            key for key, each in table if time - each.time > (0 if each.ethereal else self.lifetime)
        ]

    def _force_end(self, body: Body) -> None:
        if self.exists(body) and body.key not in self._ending:
            with _marked(self._ending, [body.key]):
                self._end(body, list(self._tables.get(body.key, ())))

    def _end(self, owner: Body, keys: list[int]) -> None:
        """All are removed before any is reported."""
        table, resets = self._tables.get(owner.key, {}), self._delivery.resets
        ended = [(key, table.pop(key).id) for key in keys]
        if not table:
            self._tables.pop(owner.key, None)

        def goes_on() -> bool:
            return self._delivery.resets == resets and self.exists(owner)

        for key, public_id in ended:
            if not goes_on():
                return
            peer = self._bodies.get(key)
            if peer is None or key in self._ending:
                self._tell(Kind.END, owner, owner.contact, key, public_id)
            elif Flags.AS_ENVIRONMENT not in peer.flags:
                self._tell(Kind.END, owner, owner.contact, key, peer.id, peer.contact)
                if goes_on() and self.exists(peer):
                    self._tell(Kind.END, peer, peer.contact, owner.key, owner.id, owner.contact)

    def _tell(
        self,
        kind: Kind,
        body: Body,
        contact: bool,
        other_key: int | None = None,
        other_id: Hashable = None,
        other_contact: bool = False,
    ) -> bool:
        if Flags.REPORT not in body.flags:
            return False
        other = (other_key, other_id, other_contact)
        self._issued += 1
        self._delivery.send(Report(self._issued, kind, body.key, body.id, contact, *other))
        return True


@contextmanager
def _marked(marks: set[int], keys: list[int]) -> Iterator[None]:
    marks.update(keys)
    try:
        yield
    finally:
        marks.difference_update(keys)
