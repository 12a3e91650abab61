"""Leaves, which count the steps to a log, and the heart of a pale oak."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Tick, Update
from horizon.blocks.behaviour.building_rules.shared import Waking, Waterlogging, leaking_if_wet
from horizon.blocks.behaviour.building_rules.terms import AXIS
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import DISTANCE, flag
from horizon.blocks.registry.states import BlockState, Tag
from horizon.geometry.directions import DIRECTIONS, Direction, opposite

PERSISTENT: Final = flag("persistent")

_DETACHED: Final = 7


def _steps_from_log(state: BlockState, logs: Tag) -> int:
    if state in logs:
        return 0
    return state.get(DISTANCE) if state.block.is_a("LeavesBlock") else _DETACHED


def _measured(leaves: BlockState, site: Site, logs: Tag) -> BlockState:
    nearest = min([_steps_from_log(site.block(side), logs) for side in DIRECTIONS])
    return leaves.with_value(DISTANCE, min(nearest + 1, _DETACHED))


def _logs(state: BlockState) -> Tag:
    return state.registry.tag("prevents_nearby_leaf_decay")


@final
class NewLeaves(Placement):
    """A player's leaves never decay, but know their distance all the same."""

    def choose(self, click: Click) -> BlockState | None:
        return _measured(self.state.with_value(PERSISTENT, True), click.site, _logs(self.state))


@final
class Leaves(Update):
    """They measure again at the next tick, unless the neighbour is a log that they counted on."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.logs: Final = _logs(state)

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if neighbour not in self.logs or self.state.get(DISTANCE) != 1:
            level.schedule(site, self.block, 1)
        return self.state


@final
class Measuring(Tick):
    """Leaves take their new distance. Decay is a random tick."""

    def run(self, level: LevelAccess, site: Site) -> None:
        level.set_block(site, _measured(self.state, site, _logs(self.state)), Reason.ADAPTED)


@final
class CreakingHeart(Placement):
    """It takes root between two pale oak logs in line with it, and by day is dormant."""

    def choose(self, click: Click) -> BlockState | None:
        axis, logs = click.face.axis, self.state.registry.tag("pale_oak_logs")
        heart = self.state.with_value(AXIS, axis)
        for side in (click.face, opposite(click.face)):
            log = click.site.block(side)
            if log not in logs or log.get(AXIS) is not axis:
                return heart
        return heart.changed({"creaking_heart_state": "dormant"})


FAMILY: Final[Family] = Family(
    placements={
        "CreakingHeartBlock": CreakingHeart,
        "LeavesBlock": lambda s: Waterlogging(NewLeaves(s)),
    },
    updates={
        "CreakingHeartBlock": lambda s: Waking(1, Update(s)),
        "LeavesBlock": lambda s: leaking_if_wet(Leaves(s)),
    },
    ticks={"LeavesBlock": Measuring},
)
