"""The error of a fixture or a function that does not fit its declaration."""

from horizon.errors import HorizonError


class LayoutError(HorizonError):
    """A fixture, a generator or an answer function disagrees with the declaration."""
