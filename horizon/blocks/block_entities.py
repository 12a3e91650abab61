"""Snapshots of the two block entities that decide a block's shape. Nothing here ticks."""

from typing import Final, final

from horizon.blocks.errors import ViewError
from horizon.blocks.registry.states import BlockState
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Direction
from horizon.geometry.vec3 import Vec3, unit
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
        self, status: str = "closed", progress: float = 0.0, previous: float | None = None
    ) -> None:
        if status not in SHULKER_STATUSES:
            raise ViewError(f"a shulker box is {', '.join(SHULKER_STATUSES)}; not {status!r}")
        self.status: Final = status
        self.progress: Final = to_float(float(progress))
        self.previous: Final = self.progress if previous is None else to_float(float(previous))

    def __repr__(self) -> str:
        return f"ShulkerBox({self.status!r}, {self.progress!r}, {self.previous!r})"

    def bounding_box(self, facing: Direction) -> Aabb:
        """`getBoundingBox`. Interpolating all the way need not give `progress` back."""
        lid = to_float(0.5 * _float_lerp(1.0, self.previous, self.progress))
        outwards = unit(facing)
        box = _AROUND_BOTTOM_CENTER.expand_towards(outwards * maximum(-1.0, lid))
        return box.contract(-outwards * (1.0 + minimum(-1.0, lid))).move(Vec3(0.5, 0.0, 0.5))


@final
class MovingPiston:
    """`PistonMovingBlockEntity`. `source` is true of the piston's own head or base."""

    def __init__(
        self,
        moved: BlockState,
        direction: Direction,
        *,
        extending: bool,
        source: bool = False,
        progress: float = 0.0,
        previous: float | None = None,
    ) -> None:
        self.moved: Final = moved
        self.direction: Final = direction
        self.extending: Final = extending
        self.source: Final = source
        self.progress: Final = to_float(float(progress))
        self.previous: Final = self.progress if previous is None else to_float(float(previous))

    def __repr__(self) -> str:
        motion = "extending" if self.extending else "retracting"
        return f"<MovingPiston {self.moved}, {motion} {self.direction.name} at {self.progress!r}>"

    @property
    def movement_direction(self) -> Direction:
        return self.direction if self.extending else self.direction.opposite

    def progress_at(self, partial_tick: float) -> float:
        """`getProgress`: capped at the whole tick, but not at its start."""
        fraction = to_float(float(partial_tick))
        return _float_lerp(1.0 if fraction > 1.0 else fraction, self.previous, self.progress)

    def offset_at(self, partial_tick: float) -> Vec3:
        """`getXOff`, `getYOff` and `getZOff`."""
        return self.offset_for(self.progress_at(partial_tick))

    def offset_for(self, progress: float) -> Vec3:
        """The distance is rounded to a float; times -1, 0 or 1 it stays one."""
        return unit(self.direction) * to_float(progress - 1.0 if self.extending else 1.0 - progress)

    def _is_retracting_base(self) -> bool:
        return self.source and not self.extending and self.moved.block.is_a("PistonBaseBlock")

    def _head(self, facing: Direction, short: bool, kind: str) -> BlockState:
        head = self.moved.registry.block("piston_head").default
        return head.replace(facing=facing.name, short=short, type=kind)

    def stationary_state(self) -> BlockState | None:
        """The base that stays in place while its head comes back."""
        return self.moved.replace(extended=True) if self._is_retracting_base() else None

    def moving_state(self) -> BlockState:
        """The state whose shape is on the move."""
        if not self.source:
            return self.moved
        nearly_there = to_float(1.0 - self.progress) < 0.25
        return self._head(self.direction, self.extending != nearly_there, "normal")

    def collision_related_state(self) -> BlockState:
        """`getCollisionRelatedBlockState`: what pushes entities. It has rules of its own."""
        if not self._is_retracting_base():
            return self.moved
        sticky = self.moved.block.name == "minecraft:sticky_piston"
        return self._head(
            self.moved.direction(), self.progress > 0.25, "sticky" if sticky else "normal"
        )
