"""The root of every failure that Horizon expects and can explain."""


class HorizonError(Exception):
    """Its message names the cause and, where there is one, the next step."""


class UnsupportedVersionError(HorizonError, ValueError):
    """A game version other than those in `horizon.versions` was asked for."""
