"""Writes a fixture's arguments as the Python that builds them through the public API."""

import inspect
import math
from collections import defaultdict
from enum import Enum
from importlib import import_module
from itertools import cycle, islice
from typing import Any

from horizon.blocks import (
    BlockState,
    BlockView,
    FluidState,
    Registry,
    ShulkerBox,
    bundled_registry,
    load_registry,
)
from horizon.blocks.registry import importer
from horizon.geometry import (
    BLOCK,
    EMPTY,
    Aabb,
    BlockPos,
    Vec3,
    VoxelShape,
    blocks_between,
    create,
    from_layout,
    layout_of,
)
from horizon.parity.errors import UsageError
from horizon.parity.model import arguments
from horizon.parity.model.arguments import ListOf, Meaning, Record, Type, Value, Variant
from horizon.world import Border, Entity, World

_PUBLIC = ("horizon.java", "horizon.geometry", "horizon.blocks", "horizon.world", "horizon.physics")

_RECIPES = {
    "move": "{0}.move({1})",
    "join": "{1}.join({2}, {0})",
    "join_unoptimized": "{1}.join_unoptimized({2}, {0})",
    "face": "{0}.face({1})",
}
"""The shapes that are made from others. The program makes them again, as the bug may be there."""

_READS = {
    "block": ("block_state", "blocks"),
    "fluid": ("fluid_state", "fluids"),
    "block_entity": ("block_entity", "block_entities"),
    "light": ("brightness", "light"),
}


class Source:
    """A program's imports and statements, as they are gathered."""

    def __init__(self, registry: Registry | None, minecraft: str) -> None:
        self.registry, self.minecraft = registry, minecraft
        self.statements: list[str] = []
        self._imports: defaultdict[str, set[str]] = defaultdict(set)
        self._variables: dict[int, tuple[str, object]] = {}
        self.names: set[str] = set()
        """The names that the program has already taken."""

    def header(self) -> list[str]:
        """The import statements."""
        return [
            f"{f'from {module} ' if module else ''}import {', '.join(sorted(names))}"
            for module, names in sorted(self._imports.items())
        ]

    def imported(self, thing: Any, name: str | None = None) -> str:
        """Import something from the package that offers it, and give its name in the program."""
        own = getattr(thing, "__name__", name or "")
        if inspect.ismodule(thing):
            module, _, own = own.rpartition(".")
        else:
            offering = (each for each in _PUBLIC if vars(import_module(each)).get(own) is thing)
            module = next(offering, getattr(thing, "__module__", ""))
        self._imports[module].add(own if name in (None, own) else f"{own} as {name}")
        return name or own

    def assign(self, name: str, expression: str, thing: object = None) -> str:
        """Add an assignment, after which `thing` is written by that name."""
        if name != expression:
            self.statements.append(f"{name} = {expression}")
        if thing is not None:
            self._variables[id(thing)] = (name, thing)
        return name

    def declared(self, kind: Type, value: Value, built: Any) -> str:
        """An argument. Shapes and scripts are written from their recipes, the rest from objects."""
        if isinstance(kind, Variant) and kind.meaning is Meaning.SHAPE:
            return self._shape(kind, value)
        if isinstance(kind, Record) and kind.name == "script":
            return self._script(kind, value)
        if isinstance(kind, ListOf) and kind.item.meaning is Meaning.SHAPE:
            return f"[{', '.join(self.declared(kind.item, each, None) for each in value)}]"
        return self.of(built)

    def of(self, thing: Any) -> str:
        """An expression that gives an equal object."""
        if id(thing) in self._variables:
            return self._variables[id(thing)][0]
        match thing:
            case Enum():
                return f"{self.imported(type(thing))}.{thing.name}"
            case float() if not math.isfinite(thing):
                return f'float("{thing}")'
            case None | int() | float() | str() | bytes():
                return repr(thing)
            case list():
                return f"[{', '.join(map(self.of, thing))}]"
            case tuple() if type(thing) is tuple:
                return f"({', '.join(map(self.of, thing))}{',' * (len(thing) == 1)})"
            case dict():
                return f"{{{', '.join(f'{self.of(k)}: {self.of(v)}' for k, v in thing.items())}}}"
            case BlockState():
                return f"{self._registry()}[{str(thing)!r}]"
            case FluidState():
                return f"{self._registry()}.fluid({str(thing)!r})"
            case Registry():
                return self._registry()
            case Vec3() | Aabb() | BlockPos() | tuple():
                return self._call(type(thing), *thing)
            case VoxelShape():
                return self._layout(thing)
            case Border():
                return self._call(Border, *thing.__reduce__()[1])  # type: ignore[misc]
            case World():
                return self._world(thing)
            case Entity():
                made = self.constructed(thing)
                return self.assign(f"entity_{len(self._variables)}", made, thing)
        return self.constructed(thing)

    def constructed(self, thing: object) -> str:
        """A call of its class, with those of its attributes that differ from the defaults."""
        if not type(thing).__module__.startswith(_PUBLIC):
            raise UsageError(f"a {type(thing).__name__} cannot be written as a program; use --pdb")
        given = []
        usual_box = thing.box_at(thing.position) if isinstance(thing, Entity) else None
        for name, parameter in inspect.signature(type(thing)).parameters.items():
            value = getattr(thing, name, parameter.default)
            if name == "box" and value == usual_box:
                continue
            if isinstance(value, float) and isinstance(parameter.default, float):
                value = parameter.default if value == arguments.narrow(parameter.default) else value
            if parameter.default is parameter.empty and parameter.kind != parameter.KEYWORD_ONLY:
                given.append(self.of(value))
            elif value != parameter.default:
                given.append(f"{name}={self.of(value)}")
        return f"{self.imported(type(thing))}({', '.join(given)})"

    def _call(self, function: Any, *values: object) -> str:
        return f"{self.imported(function)}({', '.join(map(self.of, values))})"

    def _registry(self) -> str:
        if id(self.registry) not in self._variables:
            shipped = importer.bundled_path(self.minecraft).is_file()
            load = self._call(bundled_registry if shipped else load_registry, self.minecraft)
            self.statements.insert(0, f"registry = {load}")
            self._variables[id(self.registry)] = ("registry", self.registry)
        return "registry"

    def _layout(self, shape: VoxelShape) -> str:
        if shape is BLOCK or shape is EMPTY:
            return self.imported(shape, "BLOCK" if shape is BLOCK else "EMPTY")
        return self._call(from_layout, layout_of(shape))

    def _shape(self, kind: Variant, value: Value) -> str:
        word, fields = value
        if word == "create":
            return self._call(create, *fields)
        if word not in _RECIPES:
            return self.of(self._built(kind, value))
        parts = zip(kind.cases[word].fields.values(), fields, strict=True)
        return _RECIPES[word].format(
            *(self._shape(k, v) if k is kind else self.of(self._built(k, v)) for k, v in parts)
        )

    def _built(self, kind: Type, value: Value) -> Any:
        return arguments.build(kind, value, self.registry, self.minecraft)

    def _script(self, kind: Record, value: Value) -> str:
        plain = dict(zip(kind.fields, value, strict=True))
        built = {name: self._built(kind.fields[name], plain[name]) for name in plain}
        built["light"] = [built["light"]]
        defaults = {"blocks": f"{self._registry()}['air']", "fluids": "registry.fluid('empty')"}
        lines = [
            f"class Script({self.imported(BlockView)}):",
            '    """It answers each kind of read from a list, in turn."""',
        ]
        methods = []
        for read, (method, field) in _READS.items():
            listed = self.of(built[field]) if built[field] else f"[{defaults.get(field)}]"
            turns = f"{self.imported(cycle)}({listed})"
            if plain["failure"][0] == read:
                (count,) = plain["failure"][1]
                turns = f"{self.imported(islice)}({turns}, {count})  # then it fails"
            if built[field] or field in defaults or plain["failure"][0] == read:
                lines.append(f"    {field} = {turns}")
                methods.append(f"    def {method}(self, x, y, z): return next(self.{field})")
        if (side := built["piston_exclusion"]) is not None:
            methods.append(f"    def piston_exclusion(self): return {self.of(side)}")
        self.statements += ["", *lines, "", *methods, ""]
        return "Script()"

    def _world(self, world: World) -> str:
        light = world.brightness(0, -2048, 0)
        made = self._call(World, world.registry, *[light] * (light != 15))
        name = self.assign("world", made, world)
        blocks = dict(world.non_air_blocks())
        for low, high, state in _cuboids(blocks):
            one = f"{name}[{low.x}, {low.y}, {low.z}] = {str(state)!r}"
            many = f"{name}.fill({tuple(low)}, {tuple(high)}, {str(state)!r})"
            self.statements.append(one if low == high else many)
        for pos, state in blocks.items():
            if (inside := world.block_entity(*pos)) and _can_hold(state, inside):
                self.statements.append(f"{name}.set_block_entity({tuple(pos)}, {self.of(inside)})")
        for x, z in sorted({(pos.x >> 4, pos.z >> 4) for pos in blocks}):
            if not world.is_chunk_loaded(x, z):
                self.statements.append(f"{name}.set_chunk_loaded({x}, {z}, False)")
        if repr(world.border) != repr(Border()):
            self.statements.append(f"{name}.border = {self.of(world.border)}")
        if world.entities:
            self.statements.append(f"{name}.entities += {self.of(list(world.entities))}")
        return name


def _can_hold(state: BlockState, block_entity: object) -> bool:
    """A fixture may put one in any block, where it does nothing; the public API refuses that."""
    holder = "ShulkerBoxBlock" if isinstance(block_entity, ShulkerBox) else "MovingPistonBlock"
    return state.block.is_a(holder)


def _cuboids(blocks: dict[BlockPos, BlockState]) -> list[tuple[BlockPos, BlockPos, BlockState]]:
    """The blocks as few filled boxes, each grown along x, then z, then y."""
    left, found = dict(blocks), []
    while left:
        low = high = min(left, key=lambda pos: (pos.y, pos.z, pos.x))
        state = left[low]
        for step in (BlockPos(1, 0, 0), BlockPos(0, 0, 1), BlockPos(0, 1, 0)):
            while all(left.get(pos) is state for pos in blocks_between(low, high + step)):
                high += step
        for pos in blocks_between(low, high):
            del left[pos]
        found.append((low, high, state))
    return found
