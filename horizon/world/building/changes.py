"""What an act of building did: the blocks that changed, in order, and the ticks it asked for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, final

from horizon.blocks.behaviour.items import Refusal
from horizon.blocks.behaviour.level_access import Reason
from horizon.blocks.registry import names
from horizon.blocks.registry.states import BlockState
from horizon.geometry.positions import BlockPos


@final
class Change:
    """One block changed. `cause` is the change that led to it, or None if it was asked for."""

    def __init__(
        self,
        pos: BlockPos,
        before: BlockState,
        after: BlockState,
        reason: Reason,
        cause: Change | None,
    ) -> None:
        self.pos: Final = pos
        self.before: Final = before
        self.after: Final = after
        self.reason: Final = reason
        self.cause: Final = cause

    def __reduce__(self) -> tuple[object, ...]:
        return Change, (self.pos, self.before, self.after, self.reason, self.cause)

    def __repr__(self) -> str:
        return f"<Change at {self}>"

    def __str__(self) -> str:
        before, after, pos = self.before, self.after, self.pos
        if self.reason is Reason.SET or self.reason is Reason.PLACED:
            what = f"{self.reason.value} {after}"
        elif self.reason is not Reason.ADAPTED:
            what = f"{before.block} {self.reason.value}"
        elif before.block is after.block:
            news = [
                f"{key}={word}" for key, word in after.properties.items() if before[key] != word
            ]
            what = f"{before.block} now has {','.join(news)}"
        else:
            what = f"{before.block} became {after}"
        return f"{pos.x} {pos.y} {pos.z}: {what}"


@final
class ScheduledTick:
    """The block or fluid called `name` asked for a tick at `pos`, `delay` game ticks later."""

    def __init__(
        self, pos: BlockPos, name: str, is_fluid: bool, delay: int, cause: Change | None
    ) -> None:
        self.pos: Final = pos
        self.name: Final = name
        self.is_fluid: Final = is_fluid
        self.delay: Final = delay
        self.cause: Final = cause

    def __reduce__(self) -> tuple[object, ...]:
        # A chain of causes can be longer than pickle can follow, and a world must always copy.
        return ScheduledTick, (self.pos, self.name, self.is_fluid, self.delay, None)

    def __repr__(self) -> str:
        kind, pos = "fluid" if self.is_fluid else "block", self.pos
        where = f"{pos.x} {pos.y} {pos.z}"
        return f"<ScheduledTick of the {kind} {names.short(self.name)} at {where} in {self.delay}>"


@final
class Changes:
    """This is a sequence of `Change` in the game's order, which prints as one line for each.

    `ticks` are those that were scheduled meanwhile, and `refusal` says why a click placed nothing.
    """

    def __init__(
        self, changes: list[Change], ticks: list[ScheduledTick], refusal: Refusal | None = None
    ) -> None:
        self._changes: Final = changes
        self.ticks: Final = ticks
        self.refusal: Final = refusal

    def __reduce__(self) -> tuple[object, ...]:
        return Changes, (self._changes, self.ticks, self.refusal)

    def __iter__(self) -> Iterator[Change]:
        return iter(self._changes)

    def __len__(self) -> int:
        return len(self._changes)

    def __getitem__(self, index: int) -> Change:
        return self._changes[index]

    def __repr__(self) -> str:
        if self.refusal is not None:
            return f"nothing was placed: {self.refusal.value}"
        return "\n".join([str(change) for change in self._changes]) or "nothing changed"
