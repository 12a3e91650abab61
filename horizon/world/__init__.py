"""Questions about more than one block or entity at a time."""

from horizon.world.entities import Entity, is_unobstructed

__all__ = [
    "Entity",
    "is_unobstructed",
]
