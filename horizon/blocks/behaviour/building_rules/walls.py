"""Walls, whose sides and post also depend on what rests on them."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.fences import Pane, is_end_of_gate
from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import Waterlogging, leaking_if_wet
from horizon.blocks.behaviour.building_rules.terms import WALL_SIDE, WallSide
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.column import Column
from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import HAS_FACE
from horizon.blocks.registry.states import BlockState, Rule
from horizon.blocks.support import column
from horizon.geometry.directions import HORIZONTAL, Direction, opposite
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.shape import VoxelShape, box

POST: Final = HAS_FACE[Direction.UP]

_POST_TEST: Final = column(2.0, 0.0, 16.0)
_NEAR: Final = 7.0 / 16.0
_FAR: Final = 9.0 / 16.0
_SIDE_TESTS: Final = {
    Direction.NORTH: box(_NEAR, 0.0, 0.0, _FAR, 1.0, _FAR),
    Direction.EAST: box(_NEAR, 0.0, _NEAR, 1.0, 1.0, _FAR),
    Direction.SOUTH: box(_NEAR, 0.0, _NEAR, _FAR, 1.0, 1.0),
    Direction.WEST: box(0.0, 0.0, _NEAR, _FAR, 1.0, _FAR),
}


@final
class Load(Rule):
    """This says which parts of a wall the underside of a collision shape covers."""

    def __init__(self, shape: VoxelShape) -> None:
        underside = shape.face(Direction.DOWN)
        self.on_post: Final = _covers(underside, _POST_TEST)
        self.on_sides: Final = [
            side for side in HORIZONTAL if _covers(underside, _SIDE_TESTS[side])
        ]


def _covers(underside: VoxelShape, part: VoxelShape) -> bool:
    return not part.join_is_not_empty(underside, BooleanOp.ONLY_FIRST)


def _cached_load(state: BlockState) -> Load:
    assert state.cached_collision is not None
    return Load(state.cached_collision)


_LOADS: Final = Column[Load]([], {"BlockBehaviour": _cached_load})


@final
class Wall(Update):
    """It joins what a pane joins, and gates. A side is tall where the block above covers it."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.as_pane: Final = Pane(state)
        self.post_raisers: Final = state.registry.tag("wall_post_override")
        self.joined: Final = [s for s in HORIZONTAL if state.get(WALL_SIDE[s]) is not WallSide.NONE]

    def joins(self, site: Site, side: Direction, neighbour: BlockState) -> bool:
        """Says whether it reaches out to the neighbour on that side."""
        return self.as_pane.joins(site, side, neighbour) or is_end_of_gate(neighbour, side)

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side is Direction.DOWN:
            return self.state
        if side is Direction.UP:
            return self.shaped(site, self.joined, neighbour)
        joined = [other for other in self.joined if other is not side]
        if self.joins(site, side, neighbour):
            joined.append(side)
        return self.shaped(site, joined, site.block(Direction.UP))

    def shaped(self, site: Site, joined: list[Direction], above: BlockState) -> BlockState:
        """Returns the state that reaches out to those sides, under that block."""
        fixed = above.cached_collision is not None
        load = _LOADS.of(above) if fixed else Load(site.collision(above, Direction.UP))
        state = self.state
        for side in HORIZONTAL:
            height = WallSide.TALL if side in load.on_sides else WallSide.LOW
            state = state.with_value(WALL_SIDE[side], height if side in joined else WallSide.NONE)
        return state.with_value(POST, self._has_post(joined, above, load))

    def _has_post(self, joined: list[Direction], above: BlockState, load: Load) -> bool:
        if not joined or any(opposite(side) not in joined for side in joined):
            return True
        if above.block.is_a("WallBlock") and above.get(POST):
            return True
        if any(side in load.on_sides and opposite(side) in load.on_sides for side in joined):
            return False
        return load.on_post or above in self.post_raisers


@final
class NewWall(Placement):
    """It is placed already joined to its four neighbours."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.wall: Final = Wall(state)

    def choose(self, click: Click) -> BlockState | None:
        site = click.site
        joined = [side for side in HORIZONTAL if self.wall.joins(site, side, site.block(side))]
        return self.wall.shaped(site, joined, site.block(Direction.UP))


FAMILY: Final[Family] = Family(
    placements={"WallBlock": lambda s: Waterlogging(NewWall(s))},
    updates={"WallBlock": lambda s: leaking_if_wet(Wall(s))},
)
