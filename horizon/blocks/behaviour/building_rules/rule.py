"""The questions that building puts to a block. Each base class gives the game's default answer."""

from typing import Final, final

from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.column import Rows
from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.states import Block, BlockState, Rule
from horizon.geometry.directions import Direction


class StateRule(Rule):
    """This is a rule that keeps the state for which it was made."""

    def __init__(self, state: BlockState) -> None:
        self.state: Final = state
        self.block: Final = state.block


class Placement(StateRule):
    """This is one version of `getStateForPlacement`, made for a block's default state."""

    def choose(self, click: Click) -> BlockState | None:
        """Returns the state that the click would place, or None if none fits."""
        return self.state


class Completion(StateRule):
    """This is one version of `setPlacedBy`."""

    def complete(self, level: LevelAccess, site: Site) -> None:
        """Adds what belongs to a block that a player has just placed, such as its other half."""


class Update(StateRule):
    """This is one version of `updateShape`."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        """Returns what the state becomes beside that neighbour, which is air if it breaks."""
        return self.state


class DiagonalUpdate(StateRule):
    """This is one version of `updateIndirectNeighbourShapes`."""

    def spread(self, level: LevelAccess, site: Site, depth: int) -> None:
        """Has blocks adapt that the state reaches although it shares no face with them."""


class Arrival(StateRule):
    """This is one version of `onPlace`."""

    def arrive(self, level: LevelAccess, site: Site, before: BlockState) -> None:
        """Acts when the state has been stored, before any neighbour hears of it."""


class Departure(StateRule):
    """This is one version of `affectNeighborsAfterRemoval`."""

    def depart(self, level: LevelAccess, site: Site) -> None:
        """Acts when the state has been replaced, before its successor arrives."""


class Reaction(StateRule):
    """This is one version of `neighborChanged`."""

    def react(self, level: LevelAccess, site: Site, source: Block) -> None:
        """Acts on the news that a block of the kind `source` has changed nearby."""


class Tick(StateRule):
    """This is one version of `tick`. The base class stands for every tick that is not run."""

    def run(self, level: LevelAccess, site: Site) -> None:
        """Acts when a scheduled tick comes due."""


@final
class Family:
    """A family of blocks adds its rows to any of the columns."""

    def __init__(
        self,
        *,
        placements: Rows[Placement] | None = None,
        completions: Rows[Completion] | None = None,
        updates: Rows[Update] | None = None,
        diagonal_updates: Rows[DiagonalUpdate] | None = None,
        arrivals: Rows[Arrival] | None = None,
        departures: Rows[Departure] | None = None,
        reactions: Rows[Reaction] | None = None,
        ticks: Rows[Tick] | None = None,
    ) -> None:
        self.placements: Final[Rows[Placement]] = placements or {}
        self.completions: Final[Rows[Completion]] = completions or {}
        self.updates: Final[Rows[Update]] = updates or {}
        self.diagonal_updates: Final[Rows[DiagonalUpdate]] = diagonal_updates or {}
        self.arrivals: Final[Rows[Arrival]] = arrivals or {}
        self.departures: Final[Rows[Departure]] = departures or {}
        self.reactions: Final[Rows[Reaction]] = reactions or {}
        self.ticks: Final[Rows[Tick]] = ticks or {}
