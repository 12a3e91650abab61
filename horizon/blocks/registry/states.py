"""Blocks, their states, fluids and tags. `importer` builds a registry from an export."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any, Final, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64

from horizon.blocks.errors import UnknownBehaviourError, UnknownNameError
from horizon.blocks.registry import names, renames
from horizon.blocks.registry.properties import Property
from horizon.blocks.registry.schema import BlockData, Export, FluidData, MotionData
from horizon.blocks.support import Faces
from horizon.geometry.directions import Direction
from horizon.geometry.shape import VoxelShape

T = TypeVar("T")

Recipe = tuple[Callable[[Any], "Registry"], tuple[object]]
"""A function and its argument, which give a registry again in this or another process."""


class Rule:
    """What one state does about one question, with all that follows from its properties settled.

    Each column of the behaviour table has a subclass, whose methods are its question.
    """


_NO_RULES: Final = vec[Rule | None]()


@final
class FluidState:
    """One state of a fluid: a source, or a flow of some `amount` from 1 to 8."""

    def __init__(self, registry: Registry, state_id: int, data: FluidData) -> None:
        tags = registry.export.fluid_tags
        self.registry: Final = registry
        self.id: Final = state_id
        self.name: Final = data.name
        self.type: Final = data.type
        self.family: Final = data.family
        self.amount: Final = data.amount
        self.is_source: Final = data.source
        self.is_empty: Final = data.type == "minecraft:empty"
        self.tags: Final = frozenset([name for name in tags if data.type in tags[name]])

    def __str__(self) -> str:
        return names.short(self.name)

    def __repr__(self) -> str:
        return f"<FluidState {self}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Registry.fluid, (self.registry, self.name)


@final
class Block:
    """A kind of block, such as `oak_stairs`, with all of its states."""

    def __init__(self, registry: Registry, index: int, data: BlockData) -> None:
        self.registry: Final = registry
        self.index: Final[i64] = index
        self.data: Final = data
        self.name: Final = data.name
        self.states: Final[list[BlockState]] = []
        self._by_words: dict[str, BlockState] = {}
        # Both give a list with an entry for each state, and are filled when first asked.
        self._values: Final[dict[Property[Any], list[Any]]] = {}
        self._changes: Final[dict[tuple[Property[Any], Any], list[BlockState]]] = {}

    def __str__(self) -> str:
        return names.short(self.name)

    def __repr__(self) -> str:
        return f"<Block {self}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Registry.block, (self.registry, self.name)

    @property
    def default(self) -> BlockState:
        """The state that the block's bare name stands for."""
        return self.states[self.data.default]

    def is_a(self, game_class: str) -> bool:
        """`instanceof`: whether it is of that game class, given by its simple name."""
        return game_class in self.data.classes

    def declaring_class(self, methods: list[str]) -> str:
        """The most derived game class that declares any of the methods."""
        owners = [self.data.declared.get(method) for method in methods]
        for name in self.data.classes:
            if name in owners:
                return name
        raise self._not_exported(f"class that declares {' or '.join(methods)}")

    def field(self, name: str) -> str:
        """The name of a tag, block or direction that the game constructed the block with."""
        if name not in self.data.fields:
            raise self._not_exported(name)
        return self.data.fields[name]

    @property
    def motion(self) -> MotionData:
        """Its friction and the other factors by which it changes an entity's movement."""
        if self.data.motion is None:
            raise self._not_exported("friction or other factors of movement")
        return self.data.motion

    def _not_exported(self, what: str) -> UnknownBehaviourError:
        return UnknownBehaviourError(
            f"the export has no {what} for {self}; make it again with `horizon export`"
        )

    def values_of(self, key: Property[T]) -> list[T]:
        """Each state's value. There are none if the block's property is of another type."""
        values = self._values.get(key)
        if values is None:
            words = self.data.properties.get(key.name, [])
            fits = len(words) > 0 and all(word in key.values for word in words)
            values = [key.values[state[key.name]] for state in self.states] if fits else []
            self._values[key] = values
        return values

    def states_with(self, key: Property[T], value: T) -> list[BlockState]:
        """What each state becomes when it is given that value."""
        states = self._changes.get((key, value))
        if states is None:
            change = {key.name: _word(value)}
            states = self._changes[key, value] = [state.changed(change) for state in self.states]
        return states

    def with_words(self, words: dict[str, str]) -> BlockState:
        """The state with a word for every property, the names in sorted order."""
        if not self._by_words:
            self._by_words = {state.values: state for state in self.states}
        return self._by_words[",".join([f"{key}={word}" for key, word in words.items()])]


def _word(value: object) -> str:
    """How a state's name spells a property's value."""
    return (value.name if isinstance(value, Enum) else str(value)).lower()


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
        self.block_index: Final = block.index  # spares a tag one step through memory
        self.place: Final = place
        self.id: Final = data.first_id + place
        self.registry: Final = block.registry
        self.values: Final = data.states[place]
        self.fluid: Final = fluid
        # None means that the shape depends on the world, which is not the same as empty.
        self.cached_collision: Final = collision
        self.cached_support: Final = support
        self.collision_faces: Final = collision_faces
        self.support_faces: Final = support_faces
        self.is_solid: Final = is_solid
        self.is_solid_render: Final = is_solid_render
        self.is_air: Final = data.air
        self.is_liquid: Final = data.liquid
        self.is_replaceable: Final = data.replaceable
        self.has_fixed_collision: Final = (
            collision is not None and "collision" not in data.contextual
        )
        self.has_large_collision: Final[bool] = collision_faces is None or collision_faces.is_large
        self.rules = _NO_RULES  # one for each column of the behaviour table, once asked
        self._properties: dict[str, str] | None = None

    def keep(self, column: i64, rule: Rule) -> None:
        """Stores the state's rule for one column of the behaviour table."""
        rules = vec[Rule | None]([None] * max(len(self.rules), column + 1))
        for each in range(len(self.rules)):
            rules[each] = self.rules[each]
        rules[column] = rule
        self.rules = rules

    @property
    def name(self) -> str:
        """The full name, with its namespace and every property."""
        return f"{self.block.name}[{self.values}]" if self.values else self.block.name

    def __str__(self) -> str:
        return names.short(self.name)

    def __repr__(self) -> str:
        return f"<BlockState {self}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Registry.by_id, (self.registry, self.id)

    def get(self, key: Property[T]) -> T:
        """`getValue`: the typed value of a property."""
        values = self.block.values_of(key)
        if not values:
            raise UnknownNameError(f"{self} has no property {key.name} of the type asked for")
        return values[self.place]

    def get_or(self, key: Property[T], default: T) -> T:
        """`getValueOrElse`: the typed value, or the default if the block has no such property."""
        values = self.block.values_of(key)
        return values[self.place] if values else default

    def has_property(self, key: Property[T]) -> bool:
        """`hasProperty`: whether the block has a property of that name and type."""
        return len(self.block.values_of(key)) > 0

    def with_value(self, key: Property[T], value: T) -> BlockState:
        """`setValue`: the state that differs from this one by that value alone."""
        return self.block.states_with(key, value)[self.place]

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
        """Every property's value, as the word that a command has for it."""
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
        """The value of a property that holds a direction."""
        return Direction[self[key].upper()]

    def replace(self, **changes: object) -> BlockState:
        """Changes some properties: `stairs.replace(half="top", waterlogged=True)`."""
        return self.changed({key: _word(value) for key, value in changes.items()})

    def changed(self, changes: dict[str, str]) -> BlockState:
        """The state with these words for some of its properties."""
        values, allowed = self.properties, self.block.data.properties
        for key, value in changes.items():
            if key not in allowed:
                raise names.unknown(f"{self.block} has no property", key, list(values))
            if value not in allowed[key]:
                raise names.unknown(f"{key} of {self.block} has no value", value, allowed[key])
            values[key] = value
        return self.block.with_words(values)


@final
class Tag:
    """A set of blocks. `state in tag` asks whether the state's block is one of them."""

    def __init__(self, registry: Registry, name: str) -> None:
        members = set(registry.export.block_tags[name])
        self.registry: Final = registry
        self.name: Final = name
        self._members: Final = bytes([block in members for block in registry.blocks])

    def __contains__(self, state: BlockState) -> bool:
        return self._members[state.block_index] != 0

    def __repr__(self) -> str:
        return f"<Tag #{names.short(self.name)}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Registry.tag, (self.registry, self.name)


@final
class Registry:
    """The definitions of one game version. `registry["oak_stairs[facing=east]"]` is a state.

    `contents` says which blocks it has: `full`, `sample`, or `excerpt` for those of one fixture.
    `evidence` is that of the build of the game that it was exported from.
    """

    def __init__(self, export: Export, recipe: Recipe) -> None:
        self.recipe = recipe
        self.export: Final = export
        self.minecraft: Final = export.minecraft
        self.data_version: Final = export.data_version
        self.contents: Final[str] = export.extent
        self.evidence: Final = export.evidence
        self.shapes: Final[list[VoxelShape]] = []
        self.fluids: Final[list[FluidState]] = []
        self.blocks: Final[dict[str, Block]] = {}
        self.states: Final[list[BlockState]] = []
        self._by_id: Final[list[BlockState | None]] = [None] * export.total_states
        self._tags: Final[dict[str, Tag]] = {}

    @property
    def extent(self) -> str:
        """Another name for `contents`."""
        return self.contents

    def add(self, state: BlockState) -> None:
        """Takes in the next state, while the importer builds the registry."""
        state.block.states.append(state)
        self.states.append(state)
        self._by_id[state.id] = state

    def __repr__(self) -> str:
        counts = f"{len(self.blocks):,} blocks, {len(self.states):,} states"
        return f"<Registry of {self.minecraft}, {self.contents}, {self.evidence}: {counts}>"

    def __reduce__(self) -> tuple[object, ...]:
        return self.recipe

    def __copy__(self) -> Registry:
        return self

    def __deepcopy__(self, _memo: object) -> Registry:
        return self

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
        """The block of that name, with or without its namespace."""
        block = self.blocks.get(names.qualified(name))
        if block is None:
            now = renames.current_name(names.qualified(name))
            if now != names.qualified(name):
                raise UnknownNameError(f"the block {name!r} is now called {names.short(now)}")
            raise self._lacks(f"block {name!r}", names.suggestion(name, self.blocks))
        return block

    def by_id(self, state_id: i64) -> BlockState:
        """The state with the game's id, as chunk sections and packets give it."""
        state = self._by_id[state_id] if 0 <= state_id < len(self._by_id) else None
        if state is None:
            raise self._lacks(f"state with the id {state_id}", "")
        return state

    def _lacks(self, what: str, hint: str) -> UnknownNameError:
        if self.contents == "full":
            return UnknownNameError(f"Minecraft {self.minecraft} has no {what}{hint}")
        return UnknownNameError(
            f"the {self.contents} registry has no {what}{hint or '.'} It holds {len(self.blocks)} "
            f"of {self.export.total_blocks:,} blocks; for all, use bundled_registry(), or run "
            '`horizon prepare` and use load_registry("26.3")'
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
            self._tags[full] = Tag(self, full)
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
