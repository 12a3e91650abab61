"""Says in plain words why a block goes."""

from horizon.audit.probe import Probe
from horizon.audit.questions import Effect, Question
from horizon.blocks.registry.states import BlockState
from horizon.formats.chunks import Position
from horizon.geometry.directions import Direction

_WHERE = {
    (0, -1, 0): "below it",
    (0, 1, 0): "above it",
    (0, 0, -1): "to its north",
    (0, 0, 1): "to its south",
    (-1, 0, 0): "to its west",
    (1, 0, 0): "to its east",
}
_FATES = {Effect.POPS: "pops off", Effect.FALLS: "falls", Effect.CHANGES: "changes"}
_PAIRS = {"DoorBlock", "DoublePlantBlock", "BedBlock", "AbstractBedBlock"}
# Of these, no one neighbour is to blame.
_BY_CLASS = {
    "ChorusFlowerBlock": "it is not on end stone or a stalk, nor in the open beside one stalk",
    "ChorusPlantBlock": "it is cut off from its root, or hemmed in where it branches",
    "FireBlock": "it has no floor, and nothing beside it burns",
    "MultifaceBlock": "none of its faces lies against a full face",
    "NetherPortalBlock": "its portal is not whole",
    "ScaffoldingBlock": "no scaffolding that stands is near enough to hold it",
    "VineBlock": "none of its faces lies against a full face or hangs from a vine",
}


def _where(place: Position, other: Position) -> str:
    step = other[0] - place[0], other[1] - place[1], other[2] - place[2]
    return _WHERE.get(step) or "at {} {} {}".format(*other)


def of_a_neighbour(place: Position, other: Position, state: BlockState, fate: Effect) -> str:
    """Returns the reason of a block that would have stayed but for what befalls another."""
    return f"the {state.block} {_where(place, other)} {_FATES[fate]}"


def of_its_own(state: BlockState, question: Question, probe: Probe) -> str:
    """Returns the reason of a block that goes, given the probe that has just found so."""
    block, (x, y, z) = state.block, probe.subject
    classes = set(block.data.classes)
    if whole := classes & _BY_CLASS.keys():
        return _BY_CLASS[min(whole)]
    blamed = probe.last_read
    if classes & _PAIRS and not ("half=lower" in state.values and question is Direction.DOWN):
        blamed = next(iter(probe.reads))  # the side that the update came from
        found = probe.reads[blamed].block
        return f"its other half is missing, with {found} {_where(probe.subject, blamed)}"
    if block.is_a("BigDripleafStemBlock") and "big_dripleaf" in probe.reads[blamed].block.name:
        blamed = x, y - 1, z  # all is well above, which it reads last
    neighbour, where = probe.reads[blamed], _where(probe.subject, blamed)
    if probe.light is not None and block.is_a("MushroomBlock"):
        if neighbour.is_solid_render:
            return f"the light of {probe.light} is too bright for it on {neighbour.block}"
    elif probe.light is not None and probe.light < 8:
        return f"the light of {probe.light} is too dim for it"
    if block.is_a("SugarCaneBlock") and blamed != (x, y - 1, z):
        return "there is no water beside its ground"
    if block.is_a("CactusBlock") and blamed[1] >= y:
        return f"it cannot bear the {neighbour.block} {where}"
    if neighbour.is_air or neighbour.is_liquid:
        return f"there is only {'air' if neighbour.is_air else neighbour.block} {where}"
    if block.is_a("BigDripleafStemBlock") and blamed[1] > y:
        return f"it has {neighbour.block} above it, and no leaf"
    return f"the {neighbour.block} {where} cannot hold it"
