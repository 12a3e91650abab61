"""What the rules of building need of a registry: a row for each block, and the blocks they name."""

from typing import Any

from horizon.blocks import Registry, UnknownBehaviourError, UnknownNameError
from horizon.blocks.behaviour.column import Column

_NAMED_BY_RULES = """
    bamboo_sapling basalt big_dripleaf_stem cobblestone dirt fire lava obsidian soul_fire water
"""


def also_named(registry: Registry, blocks: set[str]) -> set[str]:
    """Returns the blocks that these can turn into or be placed as, or that any rule makes."""
    fields = {value for name in blocks for value in registry.block(name).data.fields.values()}
    on_walls = {item.wall_block for item in registry.export.items if item.block in blocks}
    made = {f"minecraft:{name}" for name in _NAMED_BY_RULES.split()}
    return (fields | on_walls | made) & registry.blocks.keys()


def gaps_in(registry: Registry, columns: list[Column[Any]]) -> list[str]:
    """Lists the error of each block that one of the columns cannot bind."""
    gaps = []
    for block in registry.blocks.values():
        for column in columns:
            try:
                column.of(block.default)
            except (UnknownBehaviourError, UnknownNameError) as error:
                gaps.append(str(error))
    return gaps
