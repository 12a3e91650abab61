"""What a world refuses, and why."""

from horizon.errors import HorizonError


class WorldError(HorizonError, ValueError):
    """A position, a size or an array makes no sense for this world. Nothing was changed."""
