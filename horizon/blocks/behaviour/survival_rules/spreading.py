"""Rules for things that any of several neighbours can hold, or whose faces each need one."""

from typing import Final, final

from horizon.blocks.behaviour.column import Rows, shared
from horizon.blocks.behaviour.site import Site
from horizon.blocks.behaviour.survival_rules.rule import Survival
from horizon.blocks.registry.properties import DISTANCE, HAS_FACE, WATERLOGGED
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction, opposite

_UNSUPPORTED_DISTANCE: Final = 7


def _faces(state: BlockState, sides: list[Direction]) -> tuple[Direction, ...]:
    return tuple([side for side in sides if state.get(HAS_FACE[side])])


@final
class ChorusFlower(Survival):
    """On its ground or its plant; or over air, beside exactly one plant and nothing else."""

    def __init__(self, state: BlockState) -> None:
        self.plant: Final = state.block.field("plant")
        self.ground: Final = state.registry.tag("supports_chorus_flower")

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        if below.block.name == self.plant or below in self.ground:
            return True
        if not below.is_air:
            return False
        held = False
        for side in HORIZONTAL:
            neighbour = site.block(side)
            if neighbour.block.name == self.plant and not held:
                held = True
            elif not neighbour.is_air:
                return False
        return held


@final
class ChorusPlant(Survival):
    """Rooted itself, or branching from a rooted neighbour; a branch may not be enclosed."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.ground: Final = state.registry.tag("supports_chorus_plant")

    def _roots(self, below: BlockState) -> bool:
        return below.block is self.block or below in self.ground

    def survives(self, site: Site) -> bool:
        below, above = site.block(Direction.DOWN), site.block(Direction.UP)
        for side in HORIZONTAL:
            if site.block(side).block is self.block:
                if not (below.is_air or above.is_air):
                    return False
                if self._roots(site.beside(side).block(Direction.DOWN)):
                    return True
        return self._roots(below)


@final
class Fire(Survival):
    """It burns on a sturdy face, or beside anything dry that can catch fire."""

    def survives(self, site: Site) -> bool:
        if site.sturdy(site.block(Direction.DOWN), Direction.DOWN):
            return True
        for side in DIRECTIONS:  # the block below is read again
            neighbour = site.block(side)
            if neighbour.block.data.ignite_odds > 0 and not neighbour.get_or(WATERLOGGED, False):
                return True
        return False


@final
class Scaffolding(Survival):
    """`getDistance(level, pos) < 7`. The state's own distance plays no part."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block

    def survives(self, site: Site) -> bool:
        below, distance = site.block(Direction.DOWN), _UNSUPPORTED_DISTANCE
        if below.block is self.block:
            distance = below.get(DISTANCE)
        elif site.sturdy(below, Direction.DOWN):
            return True
        for side in HORIZONTAL:
            neighbour = site.block(side)
            if neighbour.block is self.block:
                distance = min(distance, neighbour.get(DISTANCE) + 1)
                if distance == 1:  # but at 0, from below, the reads go on
                    break
        return distance < _UNSUPPORTED_DISTANCE


@final
class Multiface(Survival):
    """Every face that it has must be held, and it must have one."""

    def __init__(self, state: BlockState) -> None:
        self.sides: Final = _faces(state, DIRECTIONS)

    def survives(self, site: Site) -> bool:
        for side in self.sides:
            if not site.can_attach(site.block(side), side, opposite(side)):
                return False
        return len(self.sides) > 0


@final
class HangingMoss(Survival):
    """It hangs from a full face, or from itself."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block

    def survives(self, site: Site) -> bool:
        above = site.block(Direction.UP)
        return site.can_attach(above, Direction.UP, Direction.DOWN) or above.block is self.block


@final
class Vine(Survival):
    """Any one face will do, but all are tried: on its wall, then from the vine above."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.has_top: Final = state.get(HAS_FACE[Direction.UP])
        self.sides: Final = _faces(state, HORIZONTAL)

    def _continues(self, above: BlockState, side: Direction) -> bool:
        return above.block is self.block and above.get(HAS_FACE[side])

    def survives(self, site: Site) -> bool:
        # For the top, the game tests the far face of the block above, not the near one.
        held = self.has_top and site.can_attach(
            site.block(Direction.UP), Direction.UP, Direction.UP
        )
        remembered: BlockState | None = None
        for side in self.sides:
            if site.can_attach(site.block(side), side, opposite(side)) or self._continues(
                site.block(Direction.UP), side
            ):
                held = True
                continue
            if remembered is None:  # one more read above, shared by all the faces that fail
                remembered = site.block(Direction.UP)
            held = held or self._continues(remembered, side)
        return held


ROWS: Final[Rows[Survival]] = {
    "ChorusFlowerBlock": ChorusFlower,
    "ChorusPlantBlock": ChorusPlant,
    "FireBlock": shared(Fire()),
    "HangingMossBlock": HangingMoss,
    "MultifaceBlock": Multiface,
    "ScaffoldingBlock": Scaffolding,
    "VineBlock": Vine,
}
