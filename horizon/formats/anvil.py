"""Saves and region files from 1.18 on, whose chunks are read one by one, when asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from horizon.blocks.registry import names
from horizon.blocks.registry.states import BlockState
from horizon.formats import nbt, packing, regions
from horizon.formats.chunks import SECTION_SHAPE, Chunk, ChunkPosition, Light, is_uniform, uniform
from horizon.formats.errors import FormatError, UnsupportedFormatError
from horizon.formats.files import BlockFile, Filler, Region
from horizon.formats.palette import AIR, Codes, Palette, look_up
from horizon.world.storage.sections import CELLS
from horizon.world.storage.terrain import HEIGHT
from horizon.world.world import World

_OLD_FOLDERS = {"overworld": "region", "the_nether": "DIM-1/region", "the_end": "DIM1/region"}
_NICKNAMES = {"nether": "the_nether", "end": "the_end"}


class Save(BlockFile):
    """This is one dimension of a save, or one region file. Its positions are the world's.

    `dimension` is its name, and `other_dimensions` the save's others. Bare regions have neither.
    """

    def __init__(self, path: Path, files: dict[Region, Path], palette: Palette) -> None:
        super().__init__(path, "anvil", palette)
        self.dimension: str | None = None
        self.other_dimensions: list[str] = []
        self._files = files

    def regions(self) -> list[Region]:
        return sorted(self._files)

    def chunks_in(self, region: Region) -> list[ChunkPosition]:
        path = self._files[region]
        with _blaming(path.name):
            return [(32 * region[0] + x, 32 * region[1] + z) for x, z in regions.stored_slots(path)]

    def chunk(self, chunk_x: int, chunk_z: int) -> Chunk | None:
        path = self._files.get((chunk_x >> 5, chunk_z >> 5))
        if path is None:
            return None
        with _blaming(f"chunk {chunk_x} {chunk_z} of {path.name}"):
            data = regions.chunk_bytes(path, chunk_x, chunk_z)
            return None if data is None else _chunk(nbt.parse(data), chunk_x, chunk_z, self.palette)

    def world(self, stand_in: BlockState | str | None = None) -> World:
        return World(self.palette.registry, loader=Filler(self, stand_in).load_chunk)


@contextmanager
def _blaming(part: str) -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        raise type(error)(f"{part}: {error}") from error


def open_region(path: Path, palette: Palette) -> Save:
    """Opens one region file. Its first good chunk says where it lies, since its name may not."""
    region_x, region_z = regions.region_named(path) or (0, 0)
    errors = []
    for x, z in regions.stored_slots(path):
        try:
            root = nbt.parse(regions.chunk_bytes(path, 32 * region_x + x, 32 * region_z + z) or b"")
            _require_blocks(root)
            region = nbt.get(root, "xPos", int) >> 5, nbt.get(root, "zPos", int) >> 5
        except FormatError as error:
            errors.append(error)
        else:
            return Save(path, {region: path}, palette)
    if errors:
        raise type(errors[0])(f"no chunk of this region can be read. Of the first, {errors[0]}")
    return Save(path, {(region_x, region_z): path}, palette)


def open_folder(path: Path, palette: Palette, dimension: str | None) -> Save:
    """Opens a dimension of a save in either layout, or a bare folder of regions."""
    folders = {name: path / folder for name, folder in _OLD_FOLDERS.items()}
    folders = {name: folder for name, folder in folders.items() if folder.is_dir()}
    for folder in sorted(path.glob("dimensions/*/**/region")):
        namespace, *parts = folder.parent.relative_to(path / "dimensions").parts
        folders[names.short(f"{namespace}:{'/'.join(parts)}")] = folder
    if not folders:
        files = _region_files(path)
        if not files:
            raise FormatError("it has no region files; give the folder that holds level.dat")
        if dimension is not None:
            raise FormatError("it holds one dimension's regions; give the save's folder to choose")
        return Save(path, files, palette)
    if dimension is None:
        dimension = next(iter(folders)) if len(folders) == 1 else "overworld"
    chosen = names.short(dimension.strip().lower())
    chosen = _NICKNAMES.get(chosen, chosen)
    if chosen not in folders:
        raise FormatError(f"it has no dimension {dimension!r}; choose from {', '.join(folders)}")
    save = Save(path, _region_files(folders[chosen]), palette)
    save.dimension, save.other_dimensions = chosen, [name for name in folders if name != chosen]
    return save


def _region_files(folder: Path) -> dict[Region, Path]:
    return {region: path for path in folder.iterdir() if (region := regions.region_named(path))}


def _require_blocks(root: nbt.Compound) -> None:
    if "Level" in root:
        raise UnsupportedFormatError(
            "it was saved before 1.18; open a copy of the world in a newer game, "
            "and choose Edit, Optimize World"
        )
    if "Status" not in root and ("Entities" in root or "Sections" in root):
        raise UnsupportedFormatError(
            "it holds entities or points of interest; blocks are in the folder named region"
        )


def _chunk(root: nbt.Compound, chunk_x: int, chunk_z: int, palette: Palette) -> Chunk | None:
    _require_blocks(root)
    if names.short(nbt.get(root, "Status", str)) != "full":
        return None
    if "sections" not in root:
        raise FormatError("it has no sections")
    data_version = nbt.get(root, "DataVersion", int, palette.registry.data_version)
    chunk, light = Chunk(AIR), Light({}, {}, 15)
    for section in nbt.compounds(root, "sections"):
        y = nbt.get(section, "Y", int)
        if "block_states" in section:
            if not -HEIGHT <= 16 * y < HEIGHT:
                raise FormatError(f"it has a section at the height of {16 * y:,}")
            chunk.sections[y] = _codes(
                nbt.get(section, "block_states", dict), palette, data_version
            )
        for name, layers in (("SkyLight", light.sky), ("BlockLight", light.block)):
            if name in section:
                layers[y] = nbt.get(section, name, bytearray)
                if len(layers[y]) != CELLS // 2:
                    raise FormatError(f"its {name} has {len(layers[y]):,} bytes, not 2,048")
    if nbt.get(root, "isLightOn", int, 0):
        # Under a sky, the game stores some of its light in every chunk that has a block.
        is_empty = all(is_uniform(each) and each.item(0) == AIR for each in chunk.sections.values())
        light.open_sky = 15 if light.sky or is_empty else 0
        chunk.light = light
    for entity in nbt.compounds(root, "block_entities"):
        x, y, z = nbt.position(entity)
        place = 16 * chunk_x + (x & 15), y, 16 * chunk_z + (z & 15)
        chunk.keep_block_entity(place, entity, palette, data_version)
    return chunk


def _codes(states: nbt.Compound, palette: Palette, data_version: int) -> Codes:
    entries = nbt.get(states, "palette", list)
    if len(entries) == 1:
        return uniform(palette.of_tag(entries[0], data_version))
    bits = max(4, (len(entries) - 1).bit_length())
    places = packing.padded(nbt.longs(states, "data"), bits, CELLS)
    return look_up(palette.of_list(entries, data_version), places).reshape(SECTION_SHAPE)
