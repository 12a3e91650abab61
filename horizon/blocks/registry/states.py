"""Blocks, their states, fluids and tags. `importer` builds a registry from an export."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from horizon.blocks.errors import UnknownNameError
from horizon.blocks.registry import names
from horizon.blocks.registry.schema import BlockData, Export, FluidData
from horizon.blocks.support import Faces
from horizon.geometry.directions import Direction
from horizon.geometry.shape import VoxelShape

if TYPE_CHECKING:
    from horizon.blocks.behaviour.rule import Rule


@final
class FluidState:
    def __init__(self, state_id: int, data: FluidData, tags: frozenset[str]) -> None:
        self.id: Final = state_id
        self.name: Final = data.name
        self.type: Final = data.type
        self.family: Final = data.family
        self.amount: Final = data.amount
        self.is_source: Final = data.source
        self.is_empty: Final = data.type == "minecraft:empty"
        self.tags: Final = tags

    def __str__(self) -> str:
        return names.short(self.name)

    def __repr__(self) -> str:
        return f"<FluidState {self}>"


@final
class Block:
    def __init__(self, registry: Registry, index: int, data: BlockData) -> None:
        self.registry: Final = registry
        self.index: Final[i64] = index
        self.data: Final = data
        self.name: Final = data.name
        self.states: Final[list[BlockState]] = []
        self.dynamic_shapes: object = None  # bound by `behaviour.shapes` when first needed
        self._by_values: dict[str, BlockState] = {}

    def __str__(self) -> str:
        return names.short(self.name)

    def __repr__(self) -> str:
        return f"<Block {self}>"

    @property
    def default(self) -> BlockState:
        return self.states[self.data.default]

    def is_a(self, game_class: str) -> bool:
        """`instanceof`, by the class's simple name."""
        return game_class in self.data.classes

    def with_values(self, values: dict[str, str]) -> BlockState:
        """The state with a value for every property, the names in sorted order."""
        if not self._by_values:
            self._by_values = {state.values: state for state in self.states}
        return self._by_values[",".join([f"{key}={value}" for key, value in values.items()])]


@final
class BlockState:
    """One of a block's states. A registry has one object for each, so compare them with `is`."""

    def __init__(
        self,
        block: Block,
        place: int,
        fluid: FluidState,
        collision: VoxelShape | None,
        collision_faces: Faces | None,
        support: VoxelShape | None,
        support_faces: Faces | None,
        is_solid: bool,
        is_solid_render: bool,
    ) -> None:
        data = block.data
        self.block: Final = block
        self.place: Final = place
        self.id: Final = data.first_id + place
        self.values: Final = data.states[place]
        self.fluid: Final = fluid
        # None means that the shape depends on the world, which is not the same as empty.
        self.cached_collision: Final = collision
        self.cached_support: Final = support
        self.collision_faces: Final = collision_faces
        self.support_faces: Final = support_faces
        self.is_solid: Final = is_solid
        self.is_solid_render: Final = is_solid_render
        self.registry: Final = block.registry
        self.is_air: Final = data.air
        self.is_liquid: Final = data.liquid
        self.is_replaceable: Final = data.replaceable
        self.has_fixed_collision: Final = (
            collision is not None and "collision" not in data.contextual
        )
        self.has_large_collision: Final[bool] = collision_faces is None or collision_faces.is_large
        self.rule: Rule | None = None  # bound by `behaviour.table` when first needed
        self._properties: dict[str, str] | None = None

    @property
    def name(self) -> str:
        """With its namespace and every property."""
        return f"{self.block.name}[{self.values}]" if self.values else self.block.name

    def __str__(self) -> str:
        return names.short(self.name)

    def __repr__(self) -> str:
        return f"<BlockState {self}>"

    def __copy__(self) -> BlockState:
        return self

    def __deepcopy__(self, _memo: object) -> BlockState:
        return self

    def _parsed(self) -> dict[str, str]:
        parsed = self._properties
        if parsed is None:
            parsed = self._properties = {}
            for pair in self.values.split(",") if self.values else []:
                key, _, value = pair.partition("=")
                parsed[key] = value
        return parsed

    @property
    def properties(self) -> dict[str, str]:
        return self._parsed().copy()

    def __getitem__(self, key: str) -> str:
        parsed = self._parsed()
        if key not in parsed:
            raise names.unknown(f"{self.block} has no property", key, list(parsed))
        return parsed[key]

    def has(self, key: str) -> bool:
        """Whether it has that property, and its value is `true`."""
        return self._parsed().get(key) == "true"

    def direction(self, key: str = "facing") -> Direction:
        return Direction[self[key].upper()]

    def replace(self, **changes: object) -> BlockState:
        """With some properties changed: `stairs.replace(half="top", waterlogged=True)`."""
        words = {k: v.name if isinstance(v, Enum) else str(v) for k, v in changes.items()}
        return self.changed({key: word.lower() for key, word in words.items()})

    def changed(self, changes: dict[str, str]) -> BlockState:
        values, allowed = self.properties, self.block.data.properties
        for key, value in changes.items():
            if key not in allowed:
                raise names.unknown(f"{self.block} has no property", key, list(values))
            if value not in allowed[key]:
                raise names.unknown(f"{key} of {self.block} has no value", value, allowed[key])
            values[key] = value
        return self.block.with_values(values)


@final
class Tag:
    """A set of blocks. `state in tag` asks whether the state's block is one of them."""

    def __init__(self, name: str, members: bytes) -> None:
        self.name: Final = name
        self._members: Final = members

    def __contains__(self, state: BlockState) -> bool:
        return self._members[state.block.index] != 0

    def __repr__(self) -> str:
        return f"<Tag #{names.short(self.name)}>"


@final
class Registry:
    """The definitions of one game version. `registry["oak_stairs[facing=east]"]` is a state."""

    def __init__(self, export: Export) -> None:
        self.export: Final = export
        self.minecraft: Final = export.minecraft
        self.data_version: Final = export.data_version
        self.extent: Final[str] = export.extent
        self.shapes: Final[list[VoxelShape]] = []
        self.fluids: Final[list[FluidState]] = []
        self.blocks: Final[dict[str, Block]] = {}
        self.states: Final[list[BlockState]] = []
        self._by_id: Final[list[BlockState | None]] = [None] * export.total_states
        self._tags: Final[dict[str, Tag]] = {}

    def add(self, state: BlockState) -> None:
        state.block.states.append(state)
        self.states.append(state)
        self._by_id[state.id] = state

    def __repr__(self) -> str:
        counts = f"{len(self.blocks):,} blocks, {len(self.states):,} states"
        return f"<Registry of {self.minecraft}, {self.extent}: {counts}>"

    def __len__(self) -> int:
        return len(self.states)

    def __iter__(self) -> Iterator[BlockState]:
        return iter(self.states)

    def __getitem__(self, name: str) -> BlockState:
        """By name, as in commands. The namespace and any of the properties may be left out."""
        block, properties = names.parse(name)
        return self.block(block).default.changed(properties)

    def __contains__(self, name: str) -> bool:
        try:
            self[name]
        except UnknownNameError:
            return False
        return True

    def block(self, name: str) -> Block:
        block = self.blocks.get(names.qualified(name))
        if block is None:
            raise self._lacks(f"block {name!r}", names.suggestion(name, self.blocks))
        return block

    def by_id(self, state_id: i64) -> BlockState:
        """By the game's id, as chunk sections and packets give it."""
        state = self._by_id[state_id] if 0 <= state_id < len(self._by_id) else None
        if state is None:
            raise self._lacks(f"state with the id {state_id}", "")
        return state

    def _lacks(self, what: str, hint: str) -> UnknownNameError:
        if self.extent == "full":
            return UnknownNameError(f"Minecraft {self.minecraft} has no {what}{hint}")
        return UnknownNameError(
            f"the {self.extent} registry has no {what}{hint or '.'} It holds {len(self.blocks)} of "
            f"{self.export.total_blocks:,} blocks; for all, run `horizon prepare` and use "
            'load_registry("26.3")'
        )

    def fluid(self, name: str) -> FluidState:
        """The first state of that fluid with the given properties."""
        kind, properties = names.parse(name)
        for fluid in self.fluids:
            if fluid.type == kind and properties.items() <= names.parse(fluid.name)[1].items():
                return fluid
        hint = names.suggestion(name, [fluid.name for fluid in self.fluids])
        raise UnknownNameError(f"there is no fluid state {name!r}{hint}")

    def tag(self, name: str) -> Tag:
        """A block tag. One that is missing is an error, never an empty set."""
        full = self._tag_name(name, self.export.block_tags)
        if full not in self._tags:
            members = set(self.export.block_tags[full])
            self._tags[full] = Tag(full, bytes([block in members for block in self.blocks]))
        return self._tags[full]

    def fluid_tag(self, name: str) -> str:
        """The qualified name, to look for in `FluidState.tags`, after checking that it exists."""
        return self._tag_name(name, self.export.fluid_tags)

    def _tag_name(self, name: str, tags: dict[str, list[str]]) -> str:
        full = names.qualified(name.removeprefix("#"))
        if full not in tags:
            hint = names.suggestion(name, tags)
            raise UnknownNameError(f"this export of {self.minecraft} has no tag {name!r}{hint}")
        return full
