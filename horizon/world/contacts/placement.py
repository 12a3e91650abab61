"""The order of things around one attempt to put a body somewhere."""

from collections.abc import Iterable
from enum import Enum

from horizon.world.contacts.bodies import Body
from horizon.world.contacts.tracker import Tracker


class Result(Enum):
    """This says how a placement went."""

    PLACED = "placed"
    COLLIDED = "collided"
    NO_VALID_POSITION = "no valid position"


class Placement:
    """Subclass it with your own physics. The hooks run in the order in which they stand here."""

    def __init__(self, tracker: Tracker, body: Body) -> None:
        self.tracker, self.body = tracker, body

    def commit(self) -> None:
        """Stores the position, contact, water, walkable and ground state, before the pass."""

    def store_stationary_falls(self) -> None:
        """Stores how many passes it has been falling without moving."""

    def respond(self) -> None:
        """Bounces or stops. It is skipped if a callback gave the body a newer velocity."""

    def set_stationary_flags(self) -> None:
        """Marks it as at rest, or not."""

    def update_broad_phase(self) -> None:
        """Tells your spatial index."""

    def succeed(self, time: float, hits: Iterable[Body], *, hit_environment: bool) -> Result:
        """Runs every hook, and reports what was hit, for a body that found its place."""
        body = self.body
        contact, walkable = body.contact, body.walkable
        self.commit()
        velocity = body.velocity
        self.tracker.report_pass(
            body,
            time,
            hits,
            hit_environment=hit_environment,
            previous_contact=contact,
            previous_walkable=walkable,
        )
        self.store_stationary_falls()
        if body.velocity is velocity:
            self.respond()
        self.set_stationary_flags()
        self.update_broad_phase()
        return Result.PLACED

    def fail(self, time: float, hits: Iterable[Body], *, hit_environment: bool) -> Result:
        """Returns `COLLIDED` if that was news, and `NO_VALID_POSITION` for the same again."""
        velocity = self.body.velocity
        reported = self.tracker.report_pass(self.body, time, hits, hit_environment=hit_environment)
        if self.body.velocity is velocity:
            self.respond()
        return Result.COLLIDED if reported else Result.NO_VALID_POSITION
