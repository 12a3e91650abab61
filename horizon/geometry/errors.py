"""What geometry refuses, and why."""

from horizon.errors import HorizonError


class GeometryError(HorizonError, ValueError):
    """The root of the errors below."""


class GridTooLargeError(GeometryError):
    """A shape or a join would need more than 1,048,576 cells, or too much work to optimise."""


class CoordinateError(GeometryError):
    """Coordinates are out of order, NaN or out of range, or do not fit their cells."""


class IllegalJoinError(GeometryError):
    """The operator would fill all the space outside both shapes."""


class EmptyShapeError(GeometryError):
    """The question has no answer for a shape without a filled cell."""


class VolumeTooLargeError(GeometryError):
    """A box holds more block positions than a Java int can count."""


class NonFiniteError(GeometryError):
    """A ray or a sweep has NaN or an infinity in it. The game can loop forever on these."""


class BudgetError(GeometryError):
    """A ray or a sweep needs more work than its budget allows."""


class ArrayError(GeometryError):
    """An array given to a batch form has the wrong shape or the wrong kind of number."""
