"""Reads an export, refuses it if anything in it is inconsistent, and builds the registry."""

import json
import lzma
import os
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from math import prod
from pathlib import Path
from typing import Final

import msgspec

from horizon import paths
from horizon.blocks.errors import RegistryError
from horizon.blocks.registry import schema
from horizon.blocks.registry.schema import UNCACHED, BlockData, Export
from horizon.blocks.registry.states import Block, BlockState, FluidState, Registry
from horizon.blocks.support import Faces, is_full_block, is_solid
from horizon.geometry.errors import GeometryError
from horizon.geometry.layout import Layout, from_layout
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape
from horizon.versions import DATA_VERSIONS

_MAX_VALUES: Final = 1_500_000
_MOST_REMEMBERED: Final = 8
_XZ_MAGIC: Final = b"\xfd7zXZ\x00"
_MAX_XZ_MEMORY: Final = 128 << 20


def export_path(minecraft: str) -> Path:
    """Where `horizon export` leaves the latest full export of a version.

    An installed Horizon keeps it in the user's cache, to find it from any working directory.
    """
    at_home = paths.IN_CHECKOUT or paths.from_environment("HORIZON_HOME") is not None
    return _export_in(paths.home() if at_home else paths.cache(), minecraft)


def _export_in(folder: Path, minecraft: str) -> Path:
    return folder / "exports" / f"{minecraft}.json"


def sample_path(minecraft: str) -> Path:
    """Where the sample registry of a version is kept."""
    return paths.corpora() / "registries" / f"{minecraft}.json"


def bundled_path(minecraft: str) -> Path:
    """Where the full registry that ships with Horizon is kept, compressed."""
    return paths.corpora() / "registries" / f"{minecraft}-full.json.xz"


def load_registry(source: str | os.PathLike[str]) -> Registry:
    """Loads an export by its path, or by its version the one that `horizon export` made."""
    is_version = isinstance(source, str) and source.replace(".", "").isdecimal()
    path = _find_export(str(source)) if is_version else Path(source)
    try:
        with path.open("rb") as file:
            return from_bytes(file.read(schema.MAX_BYTES + 1))
    except OSError as error:
        raise RegistryError(f"cannot read the export {path}: {error.strerror}") from error
    except RegistryError as error:
        raise RegistryError(f"{path}: {error}; make it again with `horizon export`") from error


def _find_export(minecraft: str) -> Path:
    if minecraft not in DATA_VERSIONS:
        raise RegistryError(f"there is no {minecraft}; choose {' or '.join(DATA_VERSIONS)}")
    # The second place is where an installed Horizon 0.1 left its exports.
    for path in (export_path(minecraft), _export_in(paths.home(), minecraft)):
        if path.is_file():
            return path
    raise RegistryError(
        f"there is no full export at {export_path(minecraft)}; make one with "
        f"`horizon prepare --minecraft {minecraft}`, or use bundled_registry()"
    )


def bundled_registry(minecraft: str | None = None) -> Registry:
    """Every block, with no JAR: the full registry that ships with Horizon. See its `evidence`."""
    registry = _shipped("bundled registries", bundled_path, minecraft)
    registry.recipe = bundled_registry, (registry.minecraft,)
    return registry


def sample_registry(minecraft: str | None = None) -> Registry:
    """The few hundred blocks that ship with Horizon, of the newest version that has a sample."""
    registry = _shipped("samples", sample_path, minecraft)
    registry.recipe = sample_registry, (registry.minecraft,)
    return registry


def _shipped(what: str, path_of: Callable[[str], Path], minecraft: str | None) -> Registry:
    versions = [version for version in DATA_VERSIONS if path_of(version).is_file()]
    if not versions or (minecraft is not None and minecraft not in versions):
        raise RegistryError(
            f"there are {what} of {' and '.join(versions) or 'no version'}; for another, run "
            "`horizon prepare` and use load_registry()"
        )
    return _load_once(path_of(minecraft or versions[-1]))


@cache
def _load_once(path: Path) -> Registry:
    return load_registry(path)


def from_bytes(data: bytes) -> Registry:
    """The registry of an export file's bytes. Equal bytes give one object, so states stay equal."""
    return _build_once(data)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _build_once(data: bytes) -> Registry:
    registry = build(decode(data))
    registry.recipe = from_bytes, (data,)
    return registry


def decode(data: bytes) -> Export:
    """Parses an export, plain or compressed by xz. `build` checks that it is consistent."""
    if data.startswith(_XZ_MAGIC):
        data = _decompressed(data)
    # A value takes far more room decoded than written, so their number has a limit of its own.
    if len(data) > schema.MAX_BYTES or data.count(b",") > _MAX_VALUES:
        raise RegistryError(
            f"it is over the limit of {schema.MAX_BYTES >> 20} MiB or {_MAX_VALUES:,} values"
        )
    try:
        text = data.decode(json.detect_encoding(data))
        header = msgspec.json.decode(text, type=schema.Header)
        _check_header(header.kind, header.schema)
        return msgspec.json.decode(text, type=Export)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise RegistryError(f"it is not a valid export: {error}") from error


def _decompressed(data: bytes) -> bytes:
    try:
        unpacker = lzma.LZMADecompressor(memlimit=_MAX_XZ_MEMORY)
        return unpacker.decompress(data, schema.MAX_BYTES + 1)
    except lzma.LZMAError as error:
        raise RegistryError(f"it cannot be decompressed: {error}") from error


def _check_header(kind: str, version: int) -> None:
    if kind != schema.KIND:
        raise RegistryError(f"its kind is {kind!r}, not {schema.KIND!r}")
    if not 1 <= version <= schema.SCHEMA:
        raise RegistryError(f"its format is {version}, but this Horizon reads 1 to {schema.SCHEMA}")


def build(export: Export) -> Registry:
    """Makes a new registry, after checking the export."""
    _check_header(export.kind, export.schema)
    if DATA_VERSIONS.get(export.minecraft) != export.data_version:
        raise RegistryError(
            f"it says Minecraft {export.minecraft} with DataVersion {export.data_version}, "
            f"which is not one of {DATA_VERSIONS}"
        )
    _check_blocks(export)
    registry = Registry(export, (build, (export,)))
    for state_id, fluid in enumerate(export.fluids):
        registry.fluids.append(FluidState(registry, state_id, fluid))
    geometries = [_Geometry(shape) for shape in _geometries(export)]
    by_shape = [geometries[index] for index in export.shapes]
    registry.shapes.extend([each.another() for each in by_shape])
    for data in export.blocks:
        _add_block(registry, data, by_shape)
    return registry


class _Geometry:
    """What all the shapes with equal grids share. Their identities stay apart."""

    def __init__(self, shape: VoxelShape) -> None:
        self.shape: Final = shape
        self.faces: Final = Faces(shape)
        self.solid: Final = is_solid(shape, force_on=False, force_off=False)
        self._full: bool | None = None

    def another(self) -> VoxelShape:
        shape = self.shape
        shared = shape is EMPTY or shape is BLOCK
        return shape if shared else VoxelShape(shape.kind, shape.grid, shape.axes)

    def is_full(self) -> bool:
        if self._full is None:
            self._full = is_full_block(self.shape)
        return self._full


def _geometries(export: Export) -> list[VoxelShape]:
    if sum(len(each.cells) + 1 for each in export.geometries) > schema.MAX_TOTAL_CELLS:
        raise RegistryError(f"its shapes have over {schema.MAX_TOTAL_CELLS:,} cells in all")
    shapes = []
    for index, each in enumerate(export.geometries):
        try:
            if any(isinstance(axis, int) and axis > len(each.cells) for axis in each.axes):
                raise RegistryError(f"geometry {index} has more divisions than cells")
            shapes.append(
                from_layout(Layout(each.kind, each.axes, each.cells, each.first, each.last))
            )
        except GeometryError as error:
            raise RegistryError(f"geometry {index} is wrong: {error}") from error
    if max(export.shapes, default=-1) >= len(shapes):
        raise RegistryError(f"a shape refers to geometry {max(export.shapes)} of {len(shapes)}")
    return shapes


def _add_block(registry: Registry, data: BlockData, geometries: list[_Geometry]) -> None:
    block = registry.blocks[data.name] = Block(registry, len(registry.blocks), data)
    forced = data.force_solid_on or data.force_solid_off
    unshaped = is_solid(None, force_on=data.force_solid_on, force_off=data.force_solid_off)
    for place, collision in enumerate(data.collision):
        support, cached = data.support[place], collision != UNCACHED
        try:
            solid_render = data.can_occlude and geometries[data.occlusion[place]].is_full()
        except GeometryError as error:
            raise RegistryError(f"the occlusion shape of {data.name} is wrong: {error}") from error
        state = BlockState(
            block,
            place,
            registry.fluids[data.fluid[place]],
            registry.shapes[collision] if cached else None,
            geometries[collision].faces if cached else None,
            registry.shapes[support] if cached else None,
            geometries[support].faces if cached else None,
            geometries[collision].solid if cached and not forced else unshaped,
            solid_render,
        )
        registry.add(state)


def _check_blocks(export: Export) -> None:
    known: set[str] = set()
    next_id = 0
    for block in export.blocks:
        if block.name in known:
            raise RegistryError(f"it has the block {block.name} twice")
        known.add(block.name)
        if block.first_id < next_id or (export.extent == "full" and block.first_id != next_id):
            raise RegistryError(f"{block.name} starts at the id {block.first_id}, not {next_id}")
        next_id = block.first_id + len(block.states)
        _check_states(block)
        _check_columns(block, export)

    counted, stated = (len(known), next_id), (export.total_blocks, export.total_states)
    if counted != stated if export.extent == "full" else next_id > export.total_states:
        raise RegistryError(f"its numbers of blocks and states are {counted}, but it says {stated}")
    if not export.fluids or export.fluids[0].type != "minecraft:empty":
        raise RegistryError("its first fluid is not the empty one")
    if "minecraft:air" not in known:
        raise RegistryError("it has no air")
    types = {fluid.type for fluid in export.fluids}
    for tags, members in ((export.block_tags, known), (export.fluid_tags, types)):
        for name, listed in tags.items():
            if not members.issuperset(listed):
                raise RegistryError(
                    f"the tag {name} holds the unknown {min(set(listed) - members)}"
                )


def _check_states(block: BlockData) -> None:
    """The states must be every combination of the properties, once each."""
    choices = [
        [f"{key}={value}" for value in block.properties[key]] for key in sorted(block.properties)
    ]
    if len(choices) > 32 or prod([len(each) for each in choices]) != len(block.states):
        raise RegistryError(
            f"the properties of {block.name} do not give {len(block.states)} states"
        )
    if block.default >= len(block.states):
        raise RegistryError(f"the default of {block.name} is not one of its states")
    unseen = set(block.states)
    for combination in product(*choices):
        name = ",".join(combination)
        if name not in unseen:
            raise RegistryError(f"the state {block.name}[{name}] is missing or repeated")
        unseen.remove(name)


def _check_columns(block: BlockData, export: Export) -> None:
    shapes = [block.collision, block.support, block.occlusion, block.outline, block.interaction]
    if any(len(column) != len(block.states) for column in [block.fluid, *shapes]):
        raise RegistryError(f"{block.name} does not have one fluid and one of each shape a state")
    if any(
        len(c) != len(block.states) for c in (block.suffocates, block.conducts) if c is not None
    ):
        raise RegistryError(f"{block.name} has a predicate without one value for each state")
    if max(block.fluid) >= len(export.fluids) or max(map(max, shapes)) >= len(export.shapes):
        raise RegistryError(f"{block.name} refers to a fluid or a shape that is not in the export")
    if [each == UNCACHED for each in block.collision] != [
        each == UNCACHED for each in block.support
    ]:
        raise RegistryError(f"{block.name} has a state with only one of its two shapes cached")
