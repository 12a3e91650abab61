"""All that the game's client remembers of its player from one tick to the next."""

from __future__ import annotations

from enum import IntEnum
from typing import Final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.vec3 import VecLike
from horizon.java.floats import to_float
from horizon.physics.keys import NO_KEYS
from horizon.physics.mover import Mover
from horizon.physics.stats import PLAIN

WIDTH: Final = to_float(0.6)
_HEIGHT: Final = to_float(1.8)
_EYE_HEIGHT: Final = to_float(1.62)


class Pose(IntEnum):
    """A pose has the game's name and number. `SWIMMING` is also that of crawling."""

    STANDING = 0
    FALL_FLYING = 1
    SWIMMING = 3
    CROUCHING = 5


def heights_in(pose: Pose, scale: float) -> tuple[float, float]:
    """Returns the height of a player's box in that pose, and that of its eyes."""
    if pose is Pose.STANDING:
        height, eyes = _HEIGHT, _EYE_HEIGHT
    elif pose is Pose.CROUCHING:
        height, eyes = 1.5, to_float(1.27)
    else:
        height, eyes = to_float(0.6), to_float(0.4)
    return to_float(height * scale), to_float(eyes * scale)


@mypyc_attr(serializable=True)
class PlayerState(Mover):
    """The rules of a tick read and write this. `Player` adds the calls that users make."""

    def __init__(self, position: VecLike) -> None:
        super().__init__(position, WIDTH, _HEIGHT)
        self.eye_height = _EYE_HEIGHT
        self.traits = PLAIN.traits
        self.stats = PLAIN
        self.keys = NO_KEYS  # of the latest tick
        self.current_pose = Pose.STANDING
        self.box_scale = 1.0  # which follows the attribute at the end of a tick
        self.may_fly = False
        self.using_item = False
        self.sprinting = False
        self.swimming = False
        self.under_water = False  # whether its eyes were, before the latest tick
        self.jump_cooldown: i64 = 0
        self.sprint_window: i64 = 0  # the ticks left for a second tap forward
        self.flight_window: i64 = 0  # and for a second tap of jump

    @property
    def speed(self) -> float:
        """This is the value of the attribute `movement_speed`, with all of its modifiers."""
        return self.stats.sprinting_speed if self.sprinting else self.stats.walking_speed

    def resize(self, pose: Pose) -> None:
        """`refreshDimensions` gives it the box and the eyes of that pose, at its present scale."""
        scale = self.box_scale = self.stats.scale
        height, eyes = heights_in(pose, scale)
        self.current_pose, self.eye_height = pose, eyes
        self.width, self.height = WIDTH * scale, height
