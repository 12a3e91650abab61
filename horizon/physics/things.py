"""Dropped items and falling blocks, as a server moves them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from horizon.geometry.scalars import EPSILON, FLOAT_EPSILON
from horizon.geometry.vec3 import ZERO, Vec3, VecLike
from horizon.java.floats import to_float
from horizon.physics.errors import NotModelledError
from horizon.physics.mover import Mover, refuse_riding, sense_surroundings
from horizon.physics.passage import apply_block_effects, repeat_block_effects
from horizon.world.momentum import AIR_DRAG, Traits
from horizon.world.moving.fluids import update_fluids
from horizon.world.moving.footing import floor_block
from horizon.world.moving.move import Simulation
from horizon.world.world import World

_GRAVITY: Final = 0.04
_ITEM: Final = Traits(living=False, ticked=True, gravity=_GRAVITY, floor_depth=0.999999)
_FALLING_BLOCK: Final = Traits(living=False, ticked=True, gravity=_GRAVITY)
_FLOATING_DEPTH: Final = to_float(0.1)
_WATER_DRAG: Final = to_float(0.99)
_LAVA_DRAG: Final = to_float(0.95)
_BUOYANCY: Final = to_float(5.0e-4)
_FASTEST_RISE: Final = to_float(0.06)


def apply_gravity(mover: Mover) -> None:
    """`applyGravity` pulls it down for one tick."""
    mover.set_velocity(mover.velocity + Vec3(0.0, -mover.traits.gravity, 0.0))


def _air_drag(around: Simulation) -> float:
    return AIR_DRAG if around.edition.drags_in_float else 0.98


@final
@mypyc_attr(serializable=True)
class Item(Mover):
    """This is an `ItemEntity`. At rest it moves only every fourth tick, which its `id` picks."""

    def __init__(self, position: VecLike, *, velocity: VecLike = ZERO, id: int = 1) -> None:
        super().__init__(position, 0.25, 0.25)
        self.traits, self.max_up_step, self.eye_height = _ITEM, 0.0, to_float(0.2125)
        self.velocity = velocity
        self.id = int(id)

    def copy(self) -> Item:
        """Returns an item that will do exactly what this one would."""
        twin = Item(self.position, id=self.id)
        twin.take_progress(self)
        return twin

    def __copy__(self) -> Item:
        return self.copy()

    def tick(self, world: World) -> None:
        """Advances it by one tick. Inside a block it is refused, and left as it was."""
        refuse_riding(self)
        around, before = world.simulation, self.copy()
        self.no_physics = False
        sense_surroundings(around, self)
        self._float_or_fall()
        if not around.no_collision(self, self.box.deflate(EPSILON)):
            self.take_progress(before)
            raise NotModelledError(
                f"{self} is inside a block, which the game throws it out of at a random speed; "
                "move it out first"
            )
        resting = self.on_ground and self.velocity.horizontal_distance_sqr() <= FLOAT_EPSILON
        if resting and (self.ticks + self.id) % 4 != 0:
            repeat_block_effects(around, self)
        else:
            around.move(self, self.velocity)
            apply_block_effects(around, self)
            self._slow_down(around)
        update_fluids(around, self)

    def _float_or_fall(self) -> None:
        velocity, in_water = self.velocity, self.immersion.water > _FLOATING_DEPTH
        if in_water or self.immersion.lava > _FLOATING_DEPTH:
            drag = _WATER_DRAG if in_water else _LAVA_DRAG
            y = velocity.y + (_BUOYANCY if velocity.y < _FASTEST_RISE else 0.0)
            self.set_velocity(Vec3(velocity.x * drag, y, velocity.z * drag))
        else:
            apply_gravity(self)

    def _slow_down(self, around: Simulation) -> None:
        """On the ground, what is left of a fall is turned back at half its speed."""
        velocity, kept = self.velocity, AIR_DRAG
        y = velocity.y * _air_drag(around)
        if self.on_ground:
            kept = to_float(floor_block(around, self).material.friction * AIR_DRAG)
            y = y * -0.5 if y < 0.0 else y
        self.set_velocity(Vec3(velocity.x * kept, y, velocity.z * kept))


@final
@mypyc_attr(serializable=True)
class FallingBlock(Mover):
    """This is a `FallingBlockEntity`. A server turns it into a block once it is `on_ground`."""

    def __init__(self, position: VecLike, *, velocity: VecLike = ZERO) -> None:
        super().__init__(position, 0.98, 0.98)
        self.traits, self.max_up_step, self.falling_block = _FALLING_BLOCK, 0.0, True
        self.velocity = velocity

    def copy(self) -> FallingBlock:
        """Returns a falling block that will do exactly what this one would."""
        twin = FallingBlock(self.position)
        twin.take_progress(self)
        return twin

    def __copy__(self) -> FallingBlock:
        return self.copy()

    def tick(self, world: World) -> None:
        """Advances it by one tick. It takes no notice of water or lava."""
        refuse_riding(self)
        around = world.simulation
        self.ticks += 1
        apply_gravity(self)
        around.move(self, self.velocity)
        apply_block_effects(around, self)
        self.set_velocity(self.velocity * _air_drag(around))
