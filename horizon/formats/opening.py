"""Tells a file's format by its content, and opens it."""

import os
from pathlib import Path

from horizon.blocks.registry.importer import bundled_registry
from horizon.blocks.registry.states import BlockState, Registry
from horizon.formats import anvil, compression, nbt, readers, regions
from horizon.formats.errors import FormatError, UnsupportedFormatError
from horizon.formats.files import BlockFile
from horizon.formats.palette import Palette
from horizon.formats.schematic import Schematic
from horizon.world.world import World

MAX_SCHEMATIC_BYTES = 256 << 20

_FLATTENING = 1451  # From this DataVersion on, blocks have the names of 1.13.
_COMPRESSED = (b"\x1f\x8b", b"\x78\x01", b"\x78\x5e", b"\x78\x9c", b"\x78\xda")
_WHAT_IS_READ = "Horizon reads .schem, .litematic, structure .nbt, .mca and the folder of a save"
_FROM_BEDROCK = "convert it to Java Edition first, with a tool such as Chunker or Amulet"


def load(
    path: str | os.PathLike[str],
    registry: Registry | None = None,
    *,
    dimension: str | None = None,
    stand_in: BlockState | str | None = None,
) -> World:
    """Returns the world in a schematic, a region file or a save, by default its overworld.

    Blocks that the registry lacks are an `UnknownBlocksError`, unless a `stand_in` is given.
    Unknown properties are a `FormatWarning`. A save's chunks are read when they are first needed.
    """
    return open_file(path, registry, dimension=dimension).world(stand_in)


def open_file(
    path: str | os.PathLike[str], registry: Registry | None = None, *, dimension: str | None = None
) -> BlockFile:
    """Opens a file as `load` does, for its format, its unknown blocks, an audit or its world."""
    place = Path(path)
    palette = Palette(bundled_registry() if registry is None else registry)
    try:
        if place.is_dir():
            if (place / "db").is_dir() and not any(place.glob("**/*.mca")):
                raise UnsupportedFormatError(f"it is a Bedrock Edition world; {_FROM_BEDROCK}")
            return anvil.open_folder(place.absolute(), palette, dimension)
        if dimension is not None and place.exists():
            raise FormatError("only the folder of a save has dimensions to choose from")
        return _open(place.absolute(), palette)
    except OSError as error:
        raise FormatError(f"cannot read {place}: {error.strerror}") from error
    except FormatError as error:
        advice = "" if ";" in str(error) else "; get a fresh copy, or save it again"
        raise type(error)(f"cannot read {place}: {error}{advice}") from error


def _open(path: Path, palette: Palette) -> BlockFile:
    with path.open("rb") as file:
        data = file.read(regions.SECTOR)
        _refuse_foreign(data)
        if not data.startswith((b"\x0a", *_COMPRESSED)):
            # Nothing but its name can tell that a blank file is a region without chunks.
            if regions.is_region(data) if any(data) else path.suffix.lower() == ".mca":
                return anvil.open_region(path, palette)
            if not any(data):
                raise FormatError("it is empty, or starts with nothing but zeros")
            raise UnsupportedFormatError(f"it is not NBT or a region; {_WHAT_IS_READ}")
        data += file.read(MAX_SCHEMATIC_BYTES)
    if len(data) > MAX_SCHEMATIC_BYTES:
        raise compression.too_large(MAX_SCHEMATIC_BYTES)
    if data.startswith(_COMPRESSED):
        data = compression.inflate(data, MAX_SCHEMATIC_BYTES)
    schematic = _read(path, nbt.parse(data), palette)
    if schematic.data_version < _FLATTENING and schematic.unknown:
        raise UnsupportedFormatError(
            "it names its blocks as the game did before 1.13; load it in a newer game and save it"
        )
    return schematic


def _refuse_foreign(start: bytes) -> None:
    """Names the formats that are told by their first bytes."""
    if start.startswith(b"PK\x03\x04"):
        raise UnsupportedFormatError(
            f"it is a zip archive; unpack it, and if it is a Bedrock .mcworld, {_FROM_BEDROCK}"
        )
    # Bedrock's NBT is little-endian, so the length of a name has its low byte first.
    if start.startswith(b"\x0a\0\0") and start[4:5] != b"\0" and start[5:6] == b"\0" and start[3]:
        raise UnsupportedFormatError(f"it is a Bedrock Edition structure; {_FROM_BEDROCK}")
    if start[1:4] == b"\0\0\0" and start[8:11] == b"\x0a\0\0" and start[:1] != b"\0":
        raise UnsupportedFormatError(f"it is of a Bedrock Edition world; {_FROM_BEDROCK}")


def _read(path: Path, root: nbt.Compound, palette: Palette) -> Schematic:
    root = nbt.get(root, "Schematic", dict, root)
    if "Regions" in root:
        return readers.litematic(path, root, palette)
    if "blocks" in root and "size" in root:
        return readers.structure(path, root, palette)
    if "Materials" in root or isinstance(getattr(root.get("Blocks"), "value", None), bytearray):
        raise UnsupportedFormatError(
            "it is a legacy MCEdit .schematic, with the numeric block ids of 1.12 and before; "
            "load it in WorldEdit with //schem load, and write a .schem with //schem save"
        )
    if "Width" in root:
        return readers.sponge(path, root, palette)
    if "Data" in root:
        raise UnsupportedFormatError("it is a level.dat, with no blocks; give the save's folder")
    raise UnsupportedFormatError(f"it is NBT, but holds no blocks; {_WHAT_IS_READ}")
