"""Snapshots of the two block entities that decide a block's shape. Nothing here ticks."""

from functools import partial
from typing import Final, SupportsFloat, final

from horizon.blocks.errors import ViewError
from horizon.blocks.registry.properties import EXTENDED, FACING, PISTON_TYPE, SHORT, PistonType
from horizon.blocks.registry.states import BlockState
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Direction, DirectionLike, as_direction, opposite
from horizon.geometry.vec3 import Vec3, unit
from horizon.java.flags import Flag
from horizon.java.floats import maximum, minimum, to_float

SHULKER_STATUSES: Final = ["closed", "opening", "opened", "closing"]

_AROUND_BOTTOM_CENTER: Final = Aabb(-0.5, 0.0, -0.5, 0.5, 1.0, 0.5)


def _float_lerp(fraction: float, start: float, end: float) -> float:
    """`Mth.lerp` of floats: each of the three operations rounds."""
    return to_float(start + to_float(fraction * to_float(end - start)))


@final
class ShulkerBox:
    """`ShulkerBoxBlockEntity`. Its support shape follows `status`, its collision `progress`."""

    def __init__(
        self, status: str = "closed", progress: float = 0.0, previous: SupportsFloat | None = None
    ) -> None:
        if status not in SHULKER_STATUSES:
            raise ViewError(f"a shulker box is {', '.join(SHULKER_STATUSES)}; not {status!r}")
        self.status: Final = status
        self.progress: Final = to_float(float(progress))
        self.previous: Final = self.progress if previous is None else to_float(float(previous))

    def __repr__(self) -> str:
        return f"ShulkerBox({self.status!r}, {self.progress!r}, {self.previous!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return ShulkerBox, (self.status, self.progress, self.previous)

    def bounding_box(self, facing: DirectionLike) -> Aabb:
        """`getBoundingBox`. Interpolating all the way need not give `progress` back."""
        lid = to_float(0.5 * _float_lerp(1.0, self.previous, self.progress))
        outwards = unit(as_direction(facing))
        box = _AROUND_BOTTOM_CENTER.expand_towards(outwards * maximum(-1.0, lid))
        return box.contract(-outwards * (1.0 + minimum(-1.0, lid))).move(Vec3(0.5, 0.0, 0.5))


@final
class MovingPiston:
    """`PistonMovingBlockEntity`. `source` is true of the piston's own head or base."""

    def __init__(
        self,
        moved: BlockState,
        direction: DirectionLike,
        *,
        extending: Flag,
        source: Flag = False,
        progress: float = 0.0,
        previous: SupportsFloat | None = None,
    ) -> None:
        self.moved: Final = moved
        self.direction: Final = as_direction(direction)
        self.extending: Final = bool(extending)
        self.source: Final = bool(source)
        self.progress: Final = to_float(float(progress))
        self.previous: Final = self.progress if previous is None else to_float(float(previous))

    def __repr__(self) -> str:
        motion = "extending" if self.extending else "retracting"
        return f"<MovingPiston {self.moved}, {motion} {self.direction.name} at {self.progress!r}>"

    def __reduce__(self) -> tuple[object, ...]:
        return partial(
            MovingPiston,
            extending=self.extending,
            source=self.source,
            progress=self.progress,
            previous=self.previous,
        ), (self.moved, self.direction)

    @property
    def movement_direction(self) -> Direction:
        """The way that the moved block travels."""
        return self.direction if self.extending else opposite(self.direction)

    def progress_at(self, partial_tick: float) -> float:
        """`getProgress`: capped at the whole tick, but not at its start."""
        fraction = to_float(float(partial_tick))
        return _float_lerp(1.0 if fraction > 1.0 else fraction, self.previous, self.progress)

    def offset_at(self, partial_tick: float) -> Vec3:
        """`getXOff`, `getYOff` and `getZOff`: how far the moved block is from its cell."""
        return self.offset_for(self.progress_at(partial_tick))

    def offset_for(self, progress: float) -> Vec3:
        """The distance is rounded to a float; times -1, 0 or 1 it stays one."""
        return unit(self.direction) * to_float(progress - 1.0 if self.extending else 1.0 - progress)

    def _is_retracting_base(self) -> bool:
        return self.source and not self.extending and self.moved.block.is_a("PistonBaseBlock")

    def _head(self, facing: Direction, short: bool, kind: PistonType) -> BlockState:
        head = self.moved.registry.block("piston_head").default
        return (
            head.with_value(FACING, facing).with_value(SHORT, short).with_value(PISTON_TYPE, kind)
        )

    def stationary_state(self) -> BlockState | None:
        """The base that stays in place while its head comes back."""
        return self.moved.with_value(EXTENDED, True) if self._is_retracting_base() else None

    def moving_state(self) -> BlockState:
        """The state whose shape is on the move."""
        if not self.source:
            return self.moved
        nearly_there = to_float(1.0 - self.progress) < 0.25
        return self._head(self.direction, self.extending != nearly_there, PistonType.NORMAL)

    def collision_related_state(self) -> BlockState:
        """`getCollisionRelatedBlockState`: what pushes entities. It has rules of its own."""
        if not self._is_retracting_base():
            return self.moved
        sticky = self.moved.block.name == "minecraft:sticky_piston"
        kind = PistonType.STICKY if sticky else PistonType.NORMAL
        return self._head(self.moved.get(FACING), self.progress > 0.25, kind)
