"""The supported game versions."""

from typing import Final

from horizon.errors import UnsupportedVersionError

TARGET: Final = "26.3"
DATA_VERSIONS: Final = {"26.1.2": 4790, "26.3": 5023}


def data_version(minecraft: str) -> int:
    """The DataVersion of a supported release, which grows from one release to the next."""
    if minecraft not in DATA_VERSIONS:
        raise UnsupportedVersionError(
            f"Minecraft {minecraft} is not supported; choose {' or '.join(DATA_VERSIONS)}"
        )
    return DATA_VERSIONS[minecraft]


def at_least(minecraft: str, release: str) -> bool:
    """Whether `minecraft` is `release` or a later one."""
    return data_version(minecraft) >= data_version(release)
