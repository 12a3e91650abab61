"""The numbers that a tick reads, worked out once from attributes, effects and equipment."""

from typing import Final, final

from horizon.geometry.scalars import clamp
from horizon.java.floats import minimum, to_float
from horizon.physics.loadout import Attributes, Effects, Equipment
from horizon.world.momentum import AIR_DRAG, Traits

_SPRINT_BONUS: Final = to_float(0.3)
_SPEED_BONUS: Final = to_float(0.2)
_SLOWNESS_BONUS: Final = to_float(-0.15)
_JUMP_BONUS: Final = to_float(0.1)
_AIR_FRICTION: Final = to_float(0.91)
_WATER_DRAG: Final = to_float(0.8)


@final
class Stats:
    """Players and their copies share one of these, so it is replaced and never changed."""

    def __init__(self, attributes: Attributes, effects: Effects, equipment: Equipment) -> None:
        self.attributes: Final = attributes
        self.effects: Final = effects
        self.equipment: Final = equipment

        self.walking_speed = _speed(attributes.movement_speed, effects)
        self.sprinting_speed = _speed(attributes.movement_speed * (1.0 + _SPRINT_BONUS), effects)
        self.flying_speed = to_float(attributes.flying_speed)
        self.sneak_factor = _enchanted(attributes.sneaking_speed, 0.15, equipment.swift_sneak)
        self.water_efficiency = _enchanted(
            attributes.water_movement_efficiency, 0.33333334, equipment.depth_strider
        )
        self.jump_strength = to_float(attributes.jump_strength)
        self.jump_bonus = to_float(_JUMP_BONUS * effects.jump_boost)
        self.scale = to_float(attributes.scale)
        self.levitation = float(effects.levitation)
        self.dolphins_grace = effects.dolphins_grace > 0
        self.blind = effects.blindness > 0
        self.elytra = equipment.elytra
        self.water_drag = _WATER_DRAG

        drag_modifier = to_float(attributes.air_drag_modifier)
        self.friction_modifier = to_float(attributes.friction_modifier)
        self.air_friction = modified_friction(_AIR_FRICTION, drag_modifier)
        self.uses_friction_attributes = (
            attributes.bounciness != 0.0 or drag_modifier != 1.0 or self.friction_modifier != 1.0
        )

        traits = self.traits = Traits(ticked=True, gravity=attributes.gravity)
        traits.air_drag = modified_friction(AIR_DRAG, drag_modifier)
        traits.bounciness = attributes.bounciness
        traits.movement_efficiency = to_float(attributes.movement_efficiency)
        traits.slow_falling = effects.slow_falling > 0
        traits.weaving = effects.weaving > 0

    def __reduce__(self) -> tuple[object, ...]:
        return Stats, (self.attributes, self.effects, self.equipment)


def modified_friction(friction: float, modifier: float) -> float:
    """`computeModifiedFriction` scales the share of the velocity that is lost, in floats."""
    return clamp(to_float(1.0 - to_float(to_float(1.0 - friction) * modifier)), 0.0, 1.0)


def _speed(base: float, effects: Effects) -> float:
    """The modifiers multiply in the order of the game's hash table: sprint, speed, slowness."""
    quickened = base * (1.0 + _SPEED_BONUS * effects.speed)
    return to_float(clamp(quickened * (1.0 + _SLOWNESS_BONUS * effects.slowness), 0.0, 1024.0))


def _enchanted(base: float, per_level: float, level: int) -> float:
    """Returns an attribute of at most 1, to which an enchantment adds a float for each level."""
    step = to_float(per_level)
    return to_float(minimum(base + to_float(step + to_float(step * (level - 1))), 1.0))


PLAIN: Final = Stats(Attributes(), Effects(), Equipment())
