"""Binds a state to its rule, by the game classes that declare its block's methods."""

from collections.abc import Callable
from typing import Final

from horizon.blocks.behaviour import attached, plants, spreading
from horizon.blocks.behaviour.attached import Always, Solid, Stacked, Sturdy, Suspended, Tagged
from horizon.blocks.behaviour.rule import Rule
from horizon.blocks.errors import UnknownBehaviourError
from horizon.blocks.registry.states import Block, BlockState
from horizon.blocks.support import CENTER, RIGID
from horizon.geometry.directions import DOWN, UP, Direction

Binder = Callable[[BlockState], Rule]


def _unknown(block: Block, method: str) -> UnknownBehaviourError:
    return UnknownBehaviourError(
        f"{block} takes {method} from {block.data.declared.get(method, 'no class')}, "
        "which Horizon does not implement; please report it"
    )


def _field(state: BlockState, name: str) -> str:
    if name not in state.block.data.fields:
        raise UnknownBehaviourError(f"the export has no {name} for {state.block}; export it again")
    return state.block.data.fields[name]


def _bind(table: dict[str, Binder], method: str, state: BlockState) -> Rule:
    binder = table.get(state.block.data.declared.get(method, ""))
    if binder is None:
        raise _unknown(state.block, method)
    return binder(state)


def _behind(state: BlockState) -> Direction:
    return state.direction().opposite


def _ground(state: BlockState) -> Rule:
    return _bind(GROUNDS, "mayPlaceOn", state)


def _double(state: BlockState, lower: Rule) -> Rule:
    return Stacked(state, "half", "lower") if state["half"] == "upper" else lower


def _bell(state: BlockState) -> Rule:
    if state["attachment"] == "ceiling":
        return Suspended(state)
    return Sturdy(Direction.DOWN if state["attachment"] == "floor" else state.direction())


def _face_attached(state: BlockState) -> Rule:
    if state["face"] == "wall":
        return Sturdy(_behind(state))
    return Sturdy(UP if state["face"] == "ceiling" else DOWN)


def _growing(state: BlockState) -> Rule:
    owner = state.block.data.declared.get("canAttachTo")
    if owner not in ("GrowingPlantBlock", "KelpBlock", "KelpPlantBlock"):
        raise _unknown(state.block, "canAttachTo")
    never = None if owner == "GrowingPlantBlock" else state.registry.tag("cannot_support_kelp")
    growth = Direction[_field(state, "growth").upper()]
    return plants.Growing(growth, _field(state, "head"), _field(state, "body"), never)


def _mushroom(state: BlockState) -> Rule:
    if state.block.data.declared.get("mayPlaceOn") != "MushroomBlock":
        raise _unknown(state.block, "mayPlaceOn")
    return plants.Mushroom(state)


def _propagule(state: BlockState) -> Rule:
    if state.has("hanging"):
        return Tagged(state, "supports_hanging_mangrove_propagule", UP)
    return _ground(state)


def _on_its_own_tag(state: BlockState) -> Rule:
    return Tagged(state, _field(state, "support_tag"))


GROUNDS: Final[dict[str, Binder]] = {
    "AttachedStemBlock": _on_its_own_tag,
    "AzaleaBlock": lambda s: Tagged(s, "supports_azalea"),
    "CactusFlowerBlock": plants.CactusFlower,
    "CropBlock": lambda s: Tagged(s, "supports_crops"),
    "DryVegetationBlock": lambda s: Tagged(s, "supports_dry_vegetation"),
    "LilyPadBlock": plants.LilyPad,
    "MangrovePropaguleBlock": lambda s: Tagged(s, "supports_mangrove_propagule"),
    "NetherFungusBlock": _on_its_own_tag,
    "NetherRootsBlock": _on_its_own_tag,
    "NetherSproutsBlock": lambda s: Tagged(s, "supports_nether_sprouts"),
    "NetherWartBlock": lambda s: Tagged(s, "supports_nether_wart"),
    "PitcherCropBlock": lambda s: Tagged(s, "supports_crops"),
    "SeaPickleBlock": lambda _: plants.SeaPickle(),
    "SeagrassBlock": plants.Seagrass,
    "SmallDripleafBlock": plants.SmallDripleaf,
    "StemBlock": _on_its_own_tag,
    "TallSeagrassBlock": plants.Seagrass,
    "VegetationBlock": lambda s: Tagged(s, "supports_vegetation"),
    "WitherRoseBlock": lambda s: Tagged(s, "supports_wither_rose"),
}
"""By the class that declares `mayPlaceOn`."""

RULES: Final[dict[str, Binder]] = {
    "AmethystClusterBlock": lambda s: Sturdy(_behind(s)),
    "BambooSaplingBlock": lambda s: Tagged(s, "supports_bamboo"),
    "BambooStalkBlock": lambda s: Tagged(s, "supports_bamboo"),
    "BannerBlock": lambda _: Solid(DOWN),
    "BaseCoralPlantTypeBlock": lambda _: Sturdy(DOWN),
    "BaseCoralWallFanBlock": lambda s: Sturdy(_behind(s)),
    "BasePressurePlateBlock": lambda _: attached.PressurePlate(),
    "BaseRailBlock": lambda _: Sturdy(DOWN, RIGID),
    "BaseTorchBlock": lambda _: Sturdy(DOWN, CENTER),
    "BellBlock": _bell,
    "BigDripleafBlock": plants.BigDripleaf,
    "BigDripleafStemBlock": plants.BigDripleafStem,
    "BlockBehaviour": lambda _: Always(),
    "BubbleColumnBlock": attached.BubbleColumn,
    "CactusBlock": plants.Cactus,
    "CakeBlock": lambda _: Solid(DOWN),
    "CandleBlock": lambda _: Sturdy(DOWN, CENTER),
    "CandleCakeBlock": lambda _: Solid(DOWN),
    "CarpetBlock": lambda _: attached.Carpet(),
    "CeilingHangingSignBlock": lambda _: Sturdy(UP, CENTER),
    "ChorusFlowerBlock": lambda s: spreading.ChorusFlower(s, _field(s, "plant")),
    "ChorusPlantBlock": spreading.ChorusPlant,
    "CocoaBlock": lambda s: Tagged(s, "supports_cocoa", s.direction()),
    "CropBlock": lambda s: plants.Crop(_ground(s)),
    "DiodeBlock": lambda _: Sturdy(DOWN, RIGID),
    "DirtPathBlock": lambda _: attached.Path(),
    "DoorBlock": lambda s: Sturdy(DOWN) if s["half"] == "lower" else Stacked(s),
    "DoublePlantBlock": lambda s: _double(s, _ground(s)),
    "FaceAttachedHorizontalDirectionalBlock": _face_attached,
    "FarmlandBlock": attached.Farmland,
    "FireBlock": lambda _: spreading.Fire(),
    "FrogspawnBlock": plants.Frogspawn,
    "GrindstoneBlock": lambda _: Always(),
    "GrowingPlantBlock": _growing,
    "HangingMossBlock": spreading.HangingMoss,
    "HangingRootsBlock": lambda _: Sturdy(UP),
    "LadderBlock": lambda s: Sturdy(_behind(s)),
    "LanternBlock": lambda s: Suspended(s) if s.has("hanging") else Sturdy(DOWN, CENTER),
    "LeafLitterBlock": lambda _: Sturdy(DOWN),
    "MangrovePropaguleBlock": _propagule,
    "MossyCarpetBlock": lambda s: (
        attached.Carpet() if s.has("bottom") else Stacked(s, "bottom", "true")
    ),
    "MultifaceBlock": spreading.Multiface,
    "MushroomBlock": _mushroom,
    "PathBlock": lambda _: attached.Path(),
    "PistonHeadBlock": attached.PistonHead,
    "PitcherCropBlock": lambda s: _double(s, plants.Crop(_ground(s))),
    "PointedDripstoneBlock": attached.Speleothem,
    "RedStoneWireBlock": lambda _: attached.Wire(),
    "RedstoneWallTorchBlock": lambda s: Sturdy(_behind(s)),
    "RedstoneWireBlock": lambda _: attached.Wire(),
    "ScaffoldingBlock": spreading.Scaffolding,
    "SeaPickleBlock": _ground,
    "ShelfMushroomBlock": lambda s: Sturdy(_behind(s)),
    "SmallDripleafBlock": lambda s: _double(s, _ground(s)),
    "SnowLayerBlock": attached.Snow,
    "SoulFireBlock": lambda s: Tagged(s, "soul_fire_base_blocks"),
    "SpeleothemBlock": attached.Speleothem,
    "SporeBlossomBlock": plants.SporeBlossom,
    "StandingSignBlock": lambda _: Solid(DOWN),
    "SugarCaneBlock": plants.SugarCane,
    "TallSeagrassBlock": lambda s: _double(s, plants.Submerged(s, _ground(s))),
    "TripWireHookBlock": lambda s: Sturdy(_behind(s)),
    "VegetationBlock": _ground,
    "VineBlock": spreading.Vine,
    "WallBannerBlock": lambda s: Solid(_behind(s)),
    "WallSignBlock": lambda s: Solid(_behind(s)),
    "WallTorchBlock": lambda s: Sturdy(_behind(s)),
}
"""By the class that declares `canSurvive`, in either supported version."""


def rule_of(state: BlockState) -> Rule:
    rule = state.rule
    if rule is None:
        rule = state.rule = _bind(RULES, "canSurvive", state)
    return rule


def rule_name(block: Block) -> str:
    """The game class that declares `canSurvive`, and after a slash any other that has a say."""
    declared = block.data.declared
    owners = [declared.get(method) for method in ("canSurvive", "mayPlaceOn", "canAttachTo")]
    return "/".join(dict.fromkeys([owner for owner in owners if owner]))
