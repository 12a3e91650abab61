"""Rewrites the bundled registry of a version from its latest full export.

python -m tools.bundle 26.1.2
"""

import lzma
import sys

import msgspec

from horizon import HorizonError
from horizon.blocks import load_registry
from horizon.blocks.registry.importer import bundled_path

_SMALLEST = [
    {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 8 << 20, "pb": 0}
]


def main(source: str) -> None:
    """Compresses the export of a version, or the one at a path."""
    registry = load_registry(source)
    if registry.contents != "full":
        raise HorizonError(f"{source} is not a full export; make one with `horizon export`")
    path = bundled_path(registry.minecraft)
    path.write_bytes(lzma.compress(msgspec.json.encode(registry.export), filters=_SMALLEST))
    print(f"Wrote {path}: {path.stat().st_size:,} bytes of {registry.evidence} evidence")


if __name__ == "__main__":
    try:
        main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
    except HorizonError as error:
        sys.exit(str(error))
