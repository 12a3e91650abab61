"""Properties with typed values: `state.get(FACING)` is a `Direction`, `state.get(LAYERS)` an int.

A property that only one family of blocks reads is declared beside that family's rules.
"""

from enum import Enum, auto
from typing import Final, Generic, TypeVar, final

from horizon.geometry.directions import DIRECTIONS, Direction

T = TypeVar("T")
E = TypeVar("E", bound=Enum)

_NUMBERS: Final = {str(n): n for n in range(256)}


@final
class Property(Generic[T]):
    """`Property`: a name, and the value that each of its words stands for."""

    def __init__(self, name: str, values: dict[str, T]) -> None:
        self.name: Final = name
        self.values: Final = values


def flag(name: str) -> Property[bool]:
    """Declares a `BooleanProperty`."""
    return Property(name, {"true": True, "false": False})


def number(name: str) -> Property[int]:
    """Declares an `IntegerProperty`, of whatever range each block gives it."""
    return Property(name, _NUMBERS)


def choice(name: str, kind: type[E]) -> Property[E]:
    """Declares an `EnumProperty`, whose words are the members' names in lower case."""
    return Property(name, {word.lower(): member for word, member in kind.__members__.items()})


class DoubleBlockHalf(Enum):
    """Which part of a door or a tall plant a state is."""

    UPPER = auto()
    LOWER = auto()


class AttachFace(Enum):
    """What a button, a lever or a grindstone is fixed to."""

    FLOOR = auto()
    WALL = auto()
    CEILING = auto()


class BellAttachment(Enum):
    """What a bell is fixed to."""

    FLOOR = auto()
    CEILING = auto()
    SINGLE_WALL = auto()
    DOUBLE_WALL = auto()


class PistonType(Enum):
    """Which kind of piston a head belongs to."""

    NORMAL = auto()
    STICKY = auto()


class Thickness(Enum):
    """Which part of a speleothem a state is."""

    TIP_MERGE = auto()
    TIP = auto()
    FRUSTUM = auto()
    MIDDLE = auto()
    BASE = auto()


ATTACH_FACE: Final = choice("face", AttachFace)
BELL_ATTACHMENT: Final = choice("attachment", BellAttachment)
BOTTOM: Final = flag("bottom")
DISTANCE: Final = number("distance")
DOUBLE_BLOCK_HALF: Final = choice("half", DoubleBlockHalf)
EXTENDED: Final = flag("extended")
FACING: Final = choice("facing", Direction)
HANGING: Final = flag("hanging")
LAYERS: Final = number("layers")
LEVEL: Final = number("level")
PISTON_TYPE: Final = choice("type", PistonType)
SHORT: Final = flag("short")
THICKNESS: Final = choice("thickness", Thickness)
VERTICAL_DIRECTION: Final = choice("vertical_direction", Direction)
WATERLOGGED: Final = flag("waterlogged")

HAS_FACE: Final = {side: flag(side.name.lower()) for side in DIRECTIONS}
"""For each direction, whether a vine, a fence or the like reaches that way."""
