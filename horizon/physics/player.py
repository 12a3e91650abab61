"""`Player`: the entity that a client moves by its keys."""

from __future__ import annotations

from enum import Enum
from typing import final

from mypy_extensions import mypyc_attr

from horizon.geometry.scalars import FLOAT_EPSILON
from horizon.geometry.vec3 import ZERO, Vec3, VecLike
from horizon.java.flags import Flag
from horizon.java.floats import is_finite, minimum
from horizon.physics.controls import can_glide
from horizon.physics.errors import NotModelledError, PhysicsError
from horizon.physics.keys import NO_KEYS, Input
from horizon.physics.loadout import Attributes, Effects, Equipment
from horizon.physics.state import PlayerState, Pose
from horizon.physics.stats import PLAIN, Stats
from horizon.physics.tick import tick_player
from horizon.world.world import World


class GameMode(Enum):
    """A game mode decides whether a player may fly, and whether it passes through blocks."""

    SURVIVAL = "survival"
    CREATIVE = "creative"
    ADVENTURE = "adventure"
    SPECTATOR = "spectator"


@final
@mypyc_attr(serializable=True)
class Player(PlayerState):
    """This is the game's `LocalPlayer`, as far as it moves. It is fed, and auto-jump is off.

    A new one is at rest and not yet on the ground. What a server would tell it can be set between
    ticks: `position`, `velocity`, `attributes`, `effects`, `equipment`, `flying` and `gliding`.
    """

    def __init__(
        self,
        position: VecLike,
        *,
        velocity: VecLike = ZERO,
        on_ground: Flag = False,
        mode: GameMode | str = GameMode.SURVIVAL,
        attributes: Attributes | None = None,
        effects: Effects | None = None,
        equipment: Equipment | None = None,
    ) -> None:
        super().__init__(position)
        self.velocity = velocity
        self.on_ground = bool(on_ground)
        if mode is not GameMode.SURVIVAL:
            chosen = _game_mode(mode)
            self.spectator = self.flying = chosen is GameMode.SPECTATOR
            self.may_fly = self.spectator or chosen is GameMode.CREATIVE
        if attributes or effects or equipment:
            self._equip(
                attributes or PLAIN.attributes,
                effects or PLAIN.effects,
                equipment or PLAIN.equipment,
            )
            self.resize(Pose.STANDING)

    def tick(self, world: World, keys: Input = NO_KEYS) -> None:
        """Advances it by one tick, with those keys held. The world does not change."""
        tick_player(world.simulation, self, keys)

    def copy(self) -> Player:
        """Returns a separate player that will do exactly what this one would."""
        twin = Player(self.position)
        twin.take_progress(self)
        twin.stats, twin.keys = self.stats, self.keys
        twin.current_pose, twin.box_scale = self.current_pose, self.box_scale
        twin.may_fly, twin.using_item = self.may_fly, self.using_item
        twin.sprinting, twin.swimming = self.sprinting, self.swimming
        twin.under_water, twin.jump_cooldown = self.under_water, self.jump_cooldown
        twin.sprint_window, twin.flight_window = self.sprint_window, self.flight_window
        return twin

    def __copy__(self) -> Player:
        return self.copy()

    def knockback(self, power: float, towards_x: float, towards_z: float) -> None:
        """`knockback` throws it away from an attacker who lies in that direction; a hit has 0.4."""
        towards = Vec3(towards_x, 0.0, towards_z)
        if not (is_finite(float(power)) and towards.is_finite()):
            raise PhysicsError(f"a knockback of {power} from {towards} is not finite; check both")
        if towards.length_sqr() < FLOAT_EPSILON:
            raise NotModelledError(
                "the game picks a direction at random for this; give a longer one"
            )
        felt = float(power) * (1.0 - self.attributes.knockback_resistance)
        if felt > 0.0:
            velocity, blow = self.velocity, towards.normalize() * felt
            y = minimum(0.4, velocity.y / 2.0 + felt) if self.on_ground else velocity.y
            self.set_velocity(Vec3(velocity.x / 2.0 - blow.x, y, velocity.z / 2.0 - blow.z))

    @property
    def pose(self) -> Pose:
        """This is its pose, which gives its box. One that is set lasts until the tick's end."""
        return self.current_pose

    @pose.setter
    def pose(self, pose: Pose) -> None:
        self.resize(Pose(pose))

    @property
    def can_glide(self) -> bool:
        """This says whether an elytra could open. When it is false, a server ends the glide."""
        return can_glide(self)

    @property
    def attributes(self) -> Attributes:
        """These are its attributes. A new scale reaches its box at the end of the next tick."""
        return self.stats.attributes

    @attributes.setter
    def attributes(self, attributes: Attributes) -> None:
        self._equip(attributes, self.effects, self.equipment)

    @property
    def effects(self) -> Effects:
        """These are its effects, which last until they are replaced."""
        return self.stats.effects

    @effects.setter
    def effects(self, effects: Effects) -> None:
        self._equip(self.attributes, effects, self.equipment)

    @property
    def equipment(self) -> Equipment:
        """This is what it wears, which never wears out."""
        return self.stats.equipment

    @equipment.setter
    def equipment(self, equipment: Equipment) -> None:
        self._equip(self.attributes, self.effects, equipment)

    def _equip(self, attributes: Attributes, effects: Effects, equipment: Equipment) -> None:
        self.stats = Stats(attributes, effects, equipment)
        self.traits = self.stats.traits
        self.max_up_step = attributes.step_height
        self.walks_on_powder_snow = equipment.leather_boots


def _game_mode(mode: GameMode | str) -> GameMode:
    try:
        return GameMode(mode.lower() if isinstance(mode, str) else mode)
    except ValueError as error:
        names = ", ".join([each.value for each in GameMode])
        raise PhysicsError(f"{mode!r} is no game mode; choose from {names}") from error
