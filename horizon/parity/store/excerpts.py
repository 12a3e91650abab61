"""Cuts smaller registries out of a full export."""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from horizon.blocks import Registry
from horizon.blocks.registry.schema import UNCACHED, BlockData, Export
from horizon.parity.model.fixture import Fixture

_SHAPE_COLUMNS = ("collision", "support", "occlusion", "outline", "interaction")
_ALWAYS_NEEDED = ("minecraft:air", "minecraft:piston_head")
_FAMILIAR = (
    "stone dirt cobblestone oak_planks oak_log oak_slab stone_slab stone_stairs cobblestone_wall "
    "glass sand lava piston sticky_piston poppy obsidian bedrock"
)


def subset(export: Export, names: Collection[str], extent: Literal["sample", "excerpt"]) -> Export:
    """Those whole blocks, under the game's ids, with only the shapes and tag members they need."""
    kept = {*names, *_ALWAYS_NEEDED}
    blocks = [block for block in export.blocks if block.name in kept]
    used = {
        index for block in blocks for column in _SHAPE_COLUMNS for index in getattr(block, column)
    }
    shapes = {old: new for new, old in enumerate(sorted(used - {UNCACHED}))}
    geometries = {old: new for new, old in enumerate(sorted({export.shapes[i] for i in shapes}))}

    def renumbered(block: BlockData) -> BlockData:
        columns = {c: [shapes.get(i, UNCACHED) for i in getattr(block, c)] for c in _SHAPE_COLUMNS}
        return replace(block, **columns)

    return replace(
        export,
        extent=extent,
        blocks=[renumbered(block) for block in blocks],
        items=[item for item in export.items if {item.block, item.wall_block} - {""} <= kept],
        shapes=[geometries[export.shapes[old]] for old in shapes],
        geometries=[export.geometries[old] for old in geometries],
        block_tags={
            tag: [n for n in members if n in kept] for tag, members in export.block_tags.items()
        },
    )


def excerpt(fixture: Fixture) -> Export:
    """All that it takes to answer one fixture."""
    assert isinstance(fixture.registry, Registry)
    names = {state.block.name for state in fixture.states}
    names |= fixture.suite.also_named(fixture.registry, names)
    return subset(fixture.registry.export, names, "excerpt")


def sample_names(export: Export) -> set[str]:
    """The first block of each game class and rule binding, and of each tag that these miss."""
    kinds: dict[object, str] = {}
    for block in export.blocks:
        kinds.setdefault((block.classes[0], *sorted(block.fields.items())), block.name)
    names = {*kinds.values(), *(f"minecraft:{name}" for name in _FAMILIAR.split())}
    for members in export.block_tags.values():
        if names.isdisjoint(members):
            names.update(members[:1])
    return names
