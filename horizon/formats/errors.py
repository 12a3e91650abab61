"""What the loaders refuse or warn of, and why."""

from horizon.errors import HorizonError


class FormatError(HorizonError):
    """A file is missing, damaged, or past one of the stated limits."""


class UnsupportedFormatError(FormatError):
    """A file is of a format that Horizon does not read. The message says how to convert it."""


class UnknownBlocksError(FormatError):
    """A file holds blocks that the registry lacks, and no stand-in was chosen. `names` has all."""

    def __init__(self, message: str, names: list[str]) -> None:
        super().__init__(message)
        self.names = names

    def __reduce__(self) -> tuple[object, ...]:
        return UnknownBlocksError, (str(self), self.names)


class FormatWarning(UserWarning):
    """A world differs from its file: a chunk could not be read, or something in it is unknown."""
