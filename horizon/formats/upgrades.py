"""Gives a state from an older game the name and the properties that it has today."""

from horizon.blocks.registry.renames import current_name
from horizon.blocks.registry.states import Registry

_WIRE_SIDES_CHANGED = 2531
_SIDES = ("north", "south", "east", "west")
_WALL_HEIGHTS = {"true": "low", "false": "none"}
_JIGSAW_ORIENTATIONS = {"down": "down_south", "up": "up_north"}


def upgraded(
    name: str, properties: dict[str, str], data_version: int, registry: Registry
) -> tuple[str, dict[str, str]]:
    """A DataVersion can be false, so it decides only where the state could be old or new."""
    name, properties = current_name(name, data_version), dict(properties)
    if name not in registry.blocks:
        name = current_name(name)
    block = registry.blocks.get(name)
    if block is not None and block.is_a("WallBlock"):
        for side in properties.keys() & _SIDES:
            properties[side] = _WALL_HEIGHTS.get(properties[side], properties[side])
    elif name == "minecraft:redstone_wire" and data_version < _WIRE_SIDES_CHANGED:
        _extend_wire(properties)
    elif name == "minecraft:cauldron" and "level" in properties:
        if properties["level"] == "0":
            del properties["level"]
        else:
            name = "minecraft:water_cauldron"
    elif name == "minecraft:jigsaw" and "facing" in properties:
        facing = properties.pop("facing")
        properties["orientation"] = _JIGSAW_ORIENTATIONS.get(facing, f"{facing}_up")
    elif name == "minecraft:creaking_heart" and "active" in properties:
        awake = properties.pop("active") == "true"
        properties["creaking_heart_state"] = "awake" if awake else "uprooted"
    elif name == "minecraft:test_block" and "test_block_mode" in properties:
        properties["mode"] = properties.pop("test_block_mode")
    return name, properties


def _extend_wire(properties: dict[str, str]) -> None:
    """Wire that joined nothing on one axis was drawn right across the other."""
    joined = {side for side in _SIDES if properties.get(side, "none") != "none"}
    for along, across in ((_SIDES[:2], _SIDES[2:]), (_SIDES[2:], _SIDES[:2])):
        if joined.isdisjoint(across):
            properties.update({side: "side" for side in along if side not in joined})
