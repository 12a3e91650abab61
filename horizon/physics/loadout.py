"""The attributes, effects and equipment that change how a player moves.

Each is immutable. To change one value, use `dataclasses.replace`.
"""

from dataclasses import dataclass, fields

from horizon.physics.errors import PhysicsError

_RANGES = {
    "movement_speed": (0, 1024),
    "flying_speed": (0, 1024),
    "jump_strength": (0, 32),
    "gravity": (-1, 1),
    "scale": (0.0625, 16),
    "step_height": (0, 10),
    "friction_modifier": (0, 2048),
    "air_drag_modifier": (0, 2048),
}


@dataclass(frozen=True, kw_only=True)
class Attributes:
    """These are base values, under the game's names. Sprinting, effects and enchantments add on.

    `flying_speed` is that of the player's abilities. The last three exist from 26.3 on.
    """

    movement_speed: float = 0.10000000149011612
    flying_speed: float = 0.05
    sneaking_speed: float = 0.3
    jump_strength: float = 0.41999998688697815
    gravity: float = 0.08
    scale: float = 1.0
    step_height: float = 0.6
    movement_efficiency: float = 0.0
    water_movement_efficiency: float = 0.0
    knockback_resistance: float = 0.0
    bounciness: float = 0.0
    friction_modifier: float = 1.0
    air_drag_modifier: float = 1.0

    def __post_init__(self) -> None:
        for field in fields(self):
            value, (low, high) = getattr(self, field.name), _RANGES.get(field.name, (0, 1))
            if not low <= value <= high:
                raise PhysicsError(f"{field.name} is {value}; give a value from {low} to {high}")
            object.__setattr__(self, field.name, float(value))


@dataclass(frozen=True, kw_only=True)
class Effects:
    """Each effect has a level, which is one more than the game's amplifier, or 0 if it is off."""

    speed: int = 0
    slowness: int = 0
    jump_boost: int = 0
    levitation: int = 0
    slow_falling: int = 0
    dolphins_grace: int = 0
    weaving: int = 0
    blindness: int = 0

    def __post_init__(self) -> None:
        for field in fields(self):
            _settle_level(self, field.name, 256)


@dataclass(frozen=True, kw_only=True)
class Equipment:
    """This is what a player wears, with the levels of the enchantments on it."""

    elytra: bool = False
    leather_boots: bool = False
    depth_strider: int = 0
    swift_sneak: int = 0

    def __post_init__(self) -> None:
        for name in ("elytra", "leather_boots"):
            object.__setattr__(self, name, bool(getattr(self, name)))
        for name in ("depth_strider", "swift_sneak"):
            _settle_level(self, name, 255)


def _settle_level(owner: Effects | Equipment, name: str, highest: int) -> None:
    """Checks a level, and stores it as a plain integer."""
    level = getattr(owner, name)
    if level not in range(highest + 1):
        raise PhysicsError(f"{name} is {level!r}; give a whole level from 0 to {highest}")
    object.__setattr__(owner, name, int(level))
