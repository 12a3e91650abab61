"""Every way in which movement differs between the supported versions of the game."""

from typing import final

from mypy_extensions import mypyc_attr

from horizon.versions import at_least


@final
@mypyc_attr(serializable=True)
class Edition:
    """The rules of one version. Each flag is true from 26.3 on."""

    def __init__(self, minecraft: str) -> None:
        newer = at_least(minecraft, "26.3")
        self.minecraft = minecraft
        # One rule of restitution covers walls, floors and ceilings, where blocks had their own.
        self.restitutes = newer
        # The attributes bounciness, friction_modifier and air_drag_modifier exist.
        self.has_friction_attributes = newer
        # Ground that grips harder than stone no longer speeds a player up.
        self.caps_grip = newer
        # Items and falling blocks are slowed by the float 0.98, and not by the double.
        self.drags_in_float = newer
        # A box that ends on a block's face counts the liquid beyond that face.
        self.touches_liquid = newer
        # For the eyes, a source under a sturdy ceiling fills its whole block.
        self.floods_to_ceiling = newer
