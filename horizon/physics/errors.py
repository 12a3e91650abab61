"""What the movement tick refuses, and why."""

from horizon.errors import HorizonError


class PhysicsError(HorizonError, ValueError):
    """An input, an attribute or an effect has a value that the game cannot have."""


class NotModelledError(PhysicsError):
    """What comes next depends on a part of the game that Horizon leaves out, such as riding."""
