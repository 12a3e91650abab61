"""What every entity that is ticked has, whether it is a player, an item or a falling block."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.vec3 import VecLike, as_vec3
from horizon.physics.errors import NotModelledError, PhysicsError
from horizon.world.entities import Entity
from horizon.world.momentum import Leg
from horizon.world.moving.fluids import update_fluids
from horizon.world.moving.surroundings import Surroundings


@mypyc_attr(serializable=True)
class Mover(Entity):
    """This is an entity that has a tick of its own."""

    def __init__(self, position: VecLike, width: float, height: float) -> None:
        super().__init__(position, width, height)
        self.ticks: i64 = 0
        self.last_path: list[Leg] = []  # along which blocks last acted on it
        self.in_powder_snow = False
        self.was_in_powder_snow = False

    def push(self, impulse: VecLike) -> None:
        """`Entity.push` adds to the velocity, as an explosion or another entity does."""
        by = as_vec3(impulse)
        if not by.is_finite():
            raise PhysicsError(f"{by} cannot push anything; give a finite impulse")
        self.set_velocity(self.velocity + by)

    def take_progress(self, other: Mover) -> None:
        """Takes over all the state that a tick or a move leaves in the other entity."""
        self.take_state(other)
        self.ticks, self.last_path = other.ticks, other.last_path
        self.in_powder_snow = other.in_powder_snow
        self.was_in_powder_snow = other.was_in_powder_snow


def refuse_riding(mover: Mover) -> None:
    """Raises for a passenger, whose tick is its vehicle's business."""
    if mover.vehicle is not None:
        raise NotModelledError(f"{mover} rides a vehicle, which is not modelled; dismount it first")


def sense_surroundings(around: Surroundings, mover: Mover) -> None:
    """`baseTick` notes the fluids that it is in. Lava halves a fall, from the second tick on."""
    mover.was_in_powder_snow, mover.in_powder_snow = mover.in_powder_snow, False
    update_fluids(around, mover)
    if mover.in_lava and mover.ticks > 0:
        mover.fall_distance *= 0.5
    mover.ticks += 1
