"""Opens schematics, structures, region files and saves as worlds. It never writes to them."""

from horizon.formats.anvil import Save
from horizon.formats.errors import (
    FormatError,
    FormatWarning,
    UnknownBlocksError,
    UnsupportedFormatError,
)
from horizon.formats.files import BlockFile
from horizon.formats.opening import load, open_file
from horizon.formats.schematic import Schematic

__all__ = [
    "BlockFile",
    "FormatError",
    "FormatWarning",
    "Save",
    "Schematic",
    "UnknownBlocksError",
    "UnsupportedFormatError",
    "load",
    "open_file",
]
