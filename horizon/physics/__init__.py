"""The movement tick of a player, an item or a falling block, with the game's bits.

Riding, damage, hunger and mobs are left out.
"""

from horizon.physics.arrays import Ticks, tick_many
from horizon.physics.errors import NotModelledError, PhysicsError
from horizon.physics.keys import Input
from horizon.physics.loadout import Attributes, Effects, Equipment
from horizon.physics.player import GameMode, Player
from horizon.physics.state import Pose
from horizon.physics.things import FallingBlock, Item

__all__ = [
    "Attributes",
    "Effects",
    "Equipment",
    "FallingBlock",
    "GameMode",
    "Input",
    "Item",
    "NotModelledError",
    "PhysicsError",
    "Player",
    "Pose",
    "Ticks",
    "tick_many",
]
