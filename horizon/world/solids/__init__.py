"""Moving objects of rotated boxes that behave like blocks. The game has no such thing.

The design follows the public documentation of the Zarith mod.
"""

from horizon.world.solids.boxes import BoxSolid
from horizon.world.solids.cover import Cover
from horizon.world.solids.frame import EPS, SHALLOW, WALKABLE, Frame, Part, Rotation, turn
from horizon.world.solids.index import SolidIndex
from horizon.world.solids.solid import Solid

__all__ = [
    "EPS",
    "SHALLOW",
    "WALKABLE",
    "BoxSolid",
    "Cover",
    "Frame",
    "Part",
    "Rotation",
    "Solid",
    "SolidIndex",
    "turn",
]
