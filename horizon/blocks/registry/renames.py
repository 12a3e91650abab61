"""Blocks that older versions of the game knew by another name."""

from typing import Final, NamedTuple


class Rename(NamedTuple):
    """A block that is called `new` from the DataVersion `since` on, and `old` before it."""

    old: str
    new: str
    since: int


RENAMED_BLOCKS: Final = [
    Rename("minecraft:sign", "minecraft:oak_sign", 1802),
    Rename("minecraft:wall_sign", "minecraft:oak_wall_sign", 1802),
    Rename("minecraft:stone_slab", "minecraft:smooth_stone_slab", 1802),  # the old name is reused
    Rename("minecraft:grass_path", "minecraft:dirt_path", 2680),
    Rename("minecraft:grass", "minecraft:short_grass", 3692),
    Rename("minecraft:chain", "minecraft:iron_chain", 4541),
]
"""The renames since the release 1.13, oldest first."""


def current_name(name: str, data_version: int = 0) -> str:
    """Today's name of a block that had this qualified name at that DataVersion, or once had it."""
    for rename in RENAMED_BLOCKS:
        if name == rename.old and data_version < rename.since:
            name = rename.new
    return name
