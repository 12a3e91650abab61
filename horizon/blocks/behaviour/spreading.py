"""Rules for things that any of several neighbours can hold, or whose faces each need one."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.rule import HORIZONTAL, Rule, Site
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, DOWN, UP

_FACES: Final = [each.name.lower() for each in DIRECTIONS]
_UNSUPPORTED_DISTANCE: Final = 7


@final
class ChorusFlower(Rule):
    """On its ground or its plant; or over air, beside exactly one plant and nothing else."""

    def __init__(self, state: BlockState, plant: str) -> None:
        self.plant: Final = plant
        self.ground: Final = state.registry.tag("supports_chorus_flower")

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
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
class ChorusPlant(Rule):
    """Rooted itself, or branching from a rooted neighbour; a branch may not be enclosed."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.ground: Final = state.registry.tag("supports_chorus_plant")

    def _roots(self, below: BlockState) -> bool:
        return below.block is self.block or below in self.ground

    def survives(self, site: Site) -> bool:
        below, above = site.block(DOWN), site.block(UP)
        for side in HORIZONTAL:
            if site.block(side).block is self.block:
                if not (below.is_air or above.is_air):
                    return False
                if self._roots(site.beside(side).block(DOWN)):
                    return True
        return self._roots(below)


@final
class Fire(Rule):
    def survives(self, site: Site) -> bool:
        if site.sturdy(site.block(DOWN), DOWN):
            return True
        for side in range(i64(6)):  # the block below is read again
            neighbour = site.block(side)
            if neighbour.block.data.ignite_odds > 0 and not neighbour.has("waterlogged"):
                return True
        return False


@final
class Scaffolding(Rule):
    """`getDistance(level, pos) < 7`. The state's own distance plays no part."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block

    def survives(self, site: Site) -> bool:
        below, distance = site.block(DOWN), _UNSUPPORTED_DISTANCE
        if below.block is self.block:
            distance = int(below["distance"])
        elif site.sturdy(below, DOWN):
            return True
        for side in HORIZONTAL:
            neighbour = site.block(side)
            if neighbour.block is self.block:
                distance = min(distance, int(neighbour["distance"]) + 1)
                if distance == 1:  # but at 0, from below, the reads go on
                    break
        return distance < _UNSUPPORTED_DISTANCE


@final
class Multiface(Rule):
    """Every face that it has must be held, and it must have one."""

    def __init__(self, state: BlockState) -> None:
        self.sides: Final = bytes([side for side in range(6) if state.has(_FACES[side])])

    def survives(self, site: Site) -> bool:
        for side in self.sides:
            if not site.covers(site.block(side), side, side ^ 1):
                return False
        return len(self.sides) > 0


@final
class HangingMoss(Rule):
    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block

    def survives(self, site: Site) -> bool:
        above = site.block(UP)
        return site.covers(above, UP, DOWN) or above.block is self.block


@final
class Vine(Rule):
    """Any one face will do, but all are tried: on its wall, then from the vine above."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.has_top: Final = state.has("up")
        self.sides: Final = bytes([side for side in HORIZONTAL if state.has(_FACES[side])])

    def _continues(self, above: BlockState, side: i64) -> bool:
        return above.block is self.block and above.has(_FACES[side])

    def survives(self, site: Site) -> bool:
        # For the top, the game tests the far face of the block above, not the near one.
        held = self.has_top and site.covers(site.block(UP), UP, UP)
        remembered: BlockState | None = None
        for side in self.sides:
            if site.covers(site.block(side), side, side ^ 1) or self._continues(
                site.block(UP), side
            ):
                held = True
                continue
            if remembered is None:  # one more read above, shared by all the faces that fail
                remembered = site.block(UP)
            held = held or self._continues(remembered, side)
        return held
