"""Blocks that older versions of the game knew by another name."""

from typing import Final, NamedTuple

from horizon.blocks.registry.names import qualified


class Rename(NamedTuple):
    """A block that is called `new` from the DataVersion `since` on, and `old` before it."""

    old: str
    new: str
    since: int
    first: int = 0
    """The block did not exist before this DataVersion. It matters only if `old` is reused."""


def _renamed(since: int, old: str, new: str, *parts: str, first: int = 0) -> list[Rename]:
    """Returns one rename, or one for each of the parts that may stand for the `*` in its names."""
    return [
        Rename(qualified(old.replace("*", part)), qualified(new.replace("*", part)), since, first)
        for part in parts or ("",)
    ]


_CUTS: Final = ["cut_copper", "cut_copper_stairs", "cut_copper_slab"]
_SHAPES: Final = ["_slab", "_stairs", "_wall"]

RENAMED_BLOCKS: Final = [
    *_renamed(1802, "*", "oak_*", "sign", "wall_sign"),
    *_renamed(1802, "stone_slab", "smooth_stone_slab"),  # the old name is reused
    *_renamed(2209, "bee_hive", "beehive"),
    *_renamed(2508, "*_fungi", "*_fungus", "warped", "crimson"),
    *_renamed(2528, "soul_fire_*", "soul_*", "torch", "wall_torch", "lantern"),
    *_renamed(2680, "grass_path", "dirt_path"),
    # Each stage of copper took the name of the next, so these must stay in this order.
    *_renamed(2690, "weathered_*", "oxidized_*", "copper_block", *_CUTS, first=2681),
    *_renamed(2690, "semi_weathered_*", "weathered_*", "copper_block", *_CUTS),
    *_renamed(2690, "lightly_weathered_*", "exposed_*", "copper_block", *_CUTS),
    *_renamed(2690, "waxed_semi_weathered_*", "waxed_weathered_*", "copper", *_CUTS),
    *_renamed(2690, "waxed_lightly_weathered_*", "waxed_exposed_*", "copper", *_CUTS),
    *_renamed(2691, "waxed_copper", "waxed_copper_block"),
    *_renamed(2691, "*_copper_block", "*_copper", "oxidized", "weathered", "exposed"),
    *_renamed(2696, "*grimstone", "*deepslate", "", "polished_", "chiseled_"),
    *_renamed(2696, "grimstone*", "cobbled_deepslate*", *_SHAPES),
    *_renamed(2696, "polished_grimstone*", "polished_deepslate*", *_SHAPES),
    *_renamed(2696, "grimstone_tile*", "deepslate_tile*", "s", *_SHAPES),
    *_renamed(2696, "grimstone_brick*", "deepslate_brick*", "s", *_SHAPES),
    *_renamed(2700, "cave_vines_head", "cave_vines"),
    *_renamed(2700, "cave_vines_body", "cave_vines_plant"),
    *_renamed(2717, "azalea_leaves_flowers", "flowering_azalea_leaves"),
    *_renamed(3692, "grass", "short_grass"),
    *_renamed(4541, "chain", "iron_chain"),
]
"""The renames since the release 1.13, those of snapshots included, oldest first."""


def current_name(name: str, data_version: int = 0) -> str:
    """Today's name of a block that had this qualified name at that DataVersion, or once had it."""
    for rename in RENAMED_BLOCKS:
        if name == rename.old and data_version < rename.since:
            name = name if 0 < data_version < rename.first else rename.new
    return name
