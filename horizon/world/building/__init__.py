"""Placing and removing blocks, and the updates that spread from there, as on a server."""

from horizon.blocks.behaviour.items import Refusal
from horizon.blocks.behaviour.level_access import Reason
from horizon.world.building.changes import Change, Changes, ScheduledTick
from horizon.world.building.ways import Way

__all__ = ["Change", "Changes", "Reason", "Refusal", "ScheduledTick", "Way"]
