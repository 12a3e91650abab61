"""What the registry and the block rules refuse, and why."""

from horizon.errors import HorizonError


class BlocksError(HorizonError):
    """The root of the errors below."""


class RegistryError(BlocksError):
    """An export is missing, damaged, too large, or of another kind or version."""


class UnknownNameError(BlocksError, LookupError):
    """The registry has no such block, state, property, value, fluid or tag."""


class UnknownBehaviourError(BlocksError):
    """A block's shape or survival comes from a game class that Horizon does not implement."""


class ViewError(BlocksError):
    """A world cannot answer a read, or answers with something that makes no sense."""
