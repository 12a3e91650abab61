"""Java's `boolean`, as a public call takes it."""

from typing import Protocol


class Flag(Protocol):
    """A parameter that is read with `bool()`. Compiled, `bool` itself refuses `numpy.True_`."""

    def __bool__(self) -> bool: ...
