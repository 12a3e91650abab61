"""What every survival rule is."""

from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.states import Rule


class Survival(Rule):
    """One version of `canSurvive`, or of `mayPlaceOn`."""

    def survives(self, site: Site) -> bool:
        """Whether the state would stay at the site. It reads the world in the game's order."""
        raise NotImplementedError
