"""The part of an entity that its moves read and write, beyond where it is."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from horizon.geometry.positions import BlockPos
from horizon.geometry.vec3 import ZERO, Vec3, VecLike, as_vec3
from horizon.java.floats import to_float
from horizon.world.errors import WorldError

AIR_DRAG: Final = to_float(0.98)


@final
@mypyc_attr(serializable=True)
class Traits:
    """What a move reads of an entity's kind, attributes and effects. Entities share these.

    The defaults are those of a bare `Entity`, which moves as a player does but has no tick.
    """

    def __init__(
        self,
        living: bool = True,
        ticked: bool = False,
        gravity: float = 0.08,
        floor_depth: float = 0.500001,
    ) -> None:
        self.living = living
        self.ticked = ticked  # only then do currents push it, and blocks act along its path
        self.gravity = gravity
        self.floor_depth = to_float(floor_depth)  # how far down the block lies that slows it
        self.air_drag = AIR_DRAG
        self.bounciness = 0.0
        self.movement_efficiency = 0.0
        self.slow_falling = False
        self.weaving = False


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Immersion:
    """How high water and lava stood above an entity's feet when it last looked."""

    def __init__(self, water: float, lava: float, eyes_in_water: bool) -> None:
        self.water: Final = water
        self.lava: Final = lava
        self.eyes_in_water: Final = eyes_in_water

    def __reduce__(self) -> tuple[object, ...]:
        return Immersion, (self.water, self.lava, self.eyes_in_water)


DRY: Final = Immersion(0.0, 0.0, False)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Leg:
    """`Entity.Movement`: a part of a tick's path, along which blocks will act on the entity.

    With the movement that was `wanted`, the leg is followed one axis at a time, as it collided.
    """

    def __init__(self, start: Vec3, end: Vec3, wanted: Vec3 | None) -> None:
        self.start: Final = start
        self.end: Final = end
        self.wanted: Final = wanted

    def __reduce__(self) -> tuple[object, ...]:
        return Leg, (self.start, self.end, self.wanted)


_UNTICKED: Final = Traits()


@mypyc_attr(serializable=True)
class Momentum:
    """Every `Entity` has a velocity, and knows what its latest move ran into."""

    def __init__(self) -> None:
        self._velocity = ZERO
        self.traits = _UNTICKED
        self.horizontal_collision = False
        self.minor_horizontal_collision = False  # so glancing that a sprint goes on
        self.vertical_collision = False
        self.vertical_collision_below = False
        self.supporting_block: BlockPos | None = None
        self.on_ground_without_block = False
        self.stuck_multiplier = ZERO  # which a web or the like leaves for the next move
        self.immersion = DRY
        self.eye_height = 0.0
        self.heading = ZERO  # where its keys point
        self.flying = False
        self.gliding = False
        self.path: list[Leg] = []  # along which blocks have yet to act on it

    @property
    def velocity(self) -> Vec3:
        """This is the game's `deltaMovement`, in blocks a tick."""
        return self._velocity

    @velocity.setter
    def velocity(self, velocity: VecLike) -> None:
        given = as_vec3(velocity)
        if not given.is_finite():
            raise WorldError(f"an entity cannot have the velocity {given}; give a finite one")
        self._velocity = given

    def set_velocity(self, velocity: Vec3) -> None:
        """`setDeltaMovement` passes over a velocity that is not finite."""
        if velocity.is_finite():
            self._velocity = velocity

    @property
    def in_water(self) -> bool:
        """This says whether it touched water when it last looked."""
        return self.immersion.water > 0.0

    @property
    def in_lava(self) -> bool:
        """This says whether it touched lava when it last looked."""
        return self.immersion.lava > 0.0

    def take_momentum(self, other: Momentum) -> None:
        """Takes over all of this state from another entity."""
        self._velocity, self.traits = other._velocity, other.traits
        self.horizontal_collision = other.horizontal_collision
        self.minor_horizontal_collision = other.minor_horizontal_collision
        self.vertical_collision = other.vertical_collision
        self.vertical_collision_below = other.vertical_collision_below
        self.supporting_block = other.supporting_block
        self.on_ground_without_block = other.on_ground_without_block
        self.stuck_multiplier, self.immersion = other.stuck_multiplier, other.immersion
        self.eye_height, self.heading = other.eye_height, other.heading
        self.flying, self.gliding, self.path = other.flying, other.gliding, other.path.copy()
