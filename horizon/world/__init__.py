"""A world of blocks, and how entities and rays meet it.

`horizon.world.solids` and `horizon.world.contacts` add two things that the game does not have.
"""

from horizon.world.collision.border import Border
from horizon.world.collision.clipping import ClipFluids, ClipShapes
from horizon.world.entities import Entity, is_unobstructed
from horizon.world.errors import WorldError
from horizon.world.world import World, ways_to_place

__all__ = [
    "Border",
    "ClipFluids",
    "ClipShapes",
    "Entity",
    "World",
    "WorldError",
    "is_unobstructed",
    "ways_to_place",
]
