"""Ordered start, end and environment reports of what moves hit. The game has no such thing.

The design follows the collision reporting of acdream.
"""

from horizon.world.contacts.bodies import SCENERY, Body, Flags
from horizon.world.contacts.placement import Placement, Result
from horizon.world.contacts.reports import ContactError, Kind, Report
from horizon.world.contacts.tracker import Diagnostics, Tracker
from horizon.world.contacts.wiring import Hits, WorldContacts

__all__ = [
    "SCENERY",
    "Body",
    "ContactError",
    "Diagnostics",
    "Flags",
    "Hits",
    "Kind",
    "Placement",
    "Report",
    "Result",
    "Tracker",
    "WorldContacts",
]
