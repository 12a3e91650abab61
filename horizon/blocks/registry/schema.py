"""The format of an export. It holds the game's definitions, and none of its derived answers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

KIND = "horizon-registry"
SCHEMA = 2
"""Format 1 lacks `motion`, `suffocates`, `conducts`, `instrument`, `items`, the `fields` that only
building reads, and all but six methods of `declared`."""
MAX_BYTES = 16 << 20
MAX_STATES = 1 << 18
MAX_TOTAL_CELLS = 1 << 22
UNCACHED = -1

Index = Annotated[int, Meta(ge=0, lt=MAX_STATES)]
IndexOrUncached = Annotated[int, Meta(ge=UNCACHED, lt=MAX_STATES)]


class Header(Struct):
    """Read first, so that a file of another kind or format is refused as that."""

    kind: str = ""
    schema: int = 0


class GeometryData(Struct, frozen=True):
    """A `horizon.geometry.Layout`."""

    kind: str
    axes: list[int | list[float]]
    cells: str
    first: list[int]
    last: list[int]


class FluidData(Struct, frozen=True):
    """A fluid state. Its place in the list is the game's id."""

    name: str
    type: str
    family: str
    """The first fluid type that the game calls the same as this one."""
    amount: Annotated[int, Meta(ge=0, le=9)]
    source: bool


class OffsetData(Struct, frozen=True):
    """How far a block's shapes may be shifted by its position. Both are floats."""

    horizontal: float
    vertical: float


class MotionData(Struct, frozen=True, omit_defaults=True):
    """The floats that decide how an entity moves on a block. The last two are 0 before 26.3."""

    friction: float
    speed_factor: float
    jump_factor: float
    bounce_restitution: float = 0.0
    fall_distance_reduction: float = 0.0


class BlockData(Struct, frozen=True, omit_defaults=True):
    """One block, with all of its states."""

    name: str
    first_id: Index
    default: Index
    """The default state's place in `states`."""
    properties: dict[str, list[str]]
    states: list[str]
    """In id order, each as `name=value,...` with the names sorted."""
    classes: list[str]
    """The game's class, then its ancestors."""
    declared: dict[str, str]
    """For each method that the behaviour table asks about, the class whose version runs."""

    # One entry a state. Shapes are places in `Export.shapes`.
    fluid: list[Index]
    collision: list[IndexOrUncached]
    support: list[IndexOrUncached]
    occlusion: list[Index]
    outline: list[Index]
    interaction: list[Index]

    fields: dict[str, str] = {}
    """The tags, blocks and directions that the block's rule was constructed with."""
    ignite_odds: int = 0
    offset: OffsetData | None = None
    outline_moves: bool = False
    """Whether `outline` is to be shifted by the offset."""
    contextual: list[str] = []
    """Of `collision` and `outline`, those for which the block asks the world or the entity."""
    air: bool = False
    liquid: bool = False
    replaceable: bool = False
    can_occlude: bool = False
    force_solid_on: bool = False
    force_solid_off: bool = False
    motion: MotionData | None = None
    suffocates: list[bool] | None = None
    """For each state, with no block entity; None if the block has the default `isSuffocating`."""
    conducts: list[bool] | None = None
    """The same, of `isRedstoneConductor`."""
    instrument: str = "harp"
    """The sound that it gives a note block."""


class ItemData(Struct, frozen=True, omit_defaults=True):
    """An item that places a block."""

    name: str
    block: str
    placing_class: str
    """The most derived of its game classes that declares a method of placing."""
    wall_block: str = ""
    """The block that it places on a wall instead, if it has one."""
    attachment: str = ""
    """The side on which `block` is held, if it has a `wall_block`."""


class Export(Struct, frozen=True):
    """A whole export file."""

    kind: str
    schema: int
    minecraft: str
    data_version: int
    total_blocks: Index
    total_states: Index
    geometries: list[GeometryData]
    shapes: list[Index]
    """One entry for each shape object in the game: the place of its geometry."""
    fluids: list[FluidData]
    fluid_tags: dict[str, list[str]]
    block_tags: dict[str, list[str]]
    blocks: list[BlockData]
    items: list[ItemData] = []
    extent: Literal["full", "sample", "excerpt"] = "full"
    """Which blocks it holds. A registry calls this `contents`."""
    evidence: str = "unauthenticated"
