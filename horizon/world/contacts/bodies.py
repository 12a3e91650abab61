"""The things that can touch each other."""

from collections.abc import Hashable
from enum import Flag, auto

from horizon.geometry.vec3 import ZERO, Vec3


class Flags(Flag):
    """These say how a body takes part in contacts."""

    NONE = 0
    REPORT = auto()
    """It is told of its contacts."""
    IGNORE = auto()
    """Others are not told when they start to touch it."""
    STATIC = auto()
    """Hitting it is hitting the environment."""
    AS_ENVIRONMENT = auto()
    """It is like a static one, but the contact is kept, and so is not repeated."""
    ETHEREAL = auto()
    """A contact with it ends at the first later pass without it."""
    HIDDEN = auto()
    MISSILE = auto()
    """This and the next two are cleared by the first thing that it hits."""
    ALIGN_PATH = auto()
    PATH_CLIPPED = auto()


IN_FLIGHT = Flags.MISSILE | Flags.ALIGN_PATH | Flags.PATH_CLIPPED


class Body:
    """A body is one incarnation, made by `Tracker.spawn`. An id may be reused; a key never is.

    Change `flags` and `in_world` through the tracker, which ends contacts when it must.
    """

    def __init__(self, key: int, public_id: Hashable, flags: Flags) -> None:
        self.key, self.id, self.flags = key, public_id, flags
        self.in_world = True
        self.contact = False
        """This says whether it is on a surface."""
        self.walkable = False
        self.velocity: Vec3 = ZERO

    def __repr__(self) -> str:
        return f"<Body {self.id!r}, key {self.key}>"


SCENERY = Body(0, "scenery", Flags.STATIC)
"""This stands, among the things hit, for anything fixed that has no body of its own."""
