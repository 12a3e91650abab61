"""Where a pinned file may already be on this machine. Only its hash decides whether it is."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from horizon.parity.game.artifacts.pins import Artifact

_THIRD_PARTY = ("PrismLauncher", "ModrinthApp", "com.modrinth.theseus")
_FLATPAKS = (
    "com.mojang.Minecraft/.minecraft",
    "org.prismlauncher.PrismLauncher/data/PrismLauncher",
    "com.modrinth.ModrinthApp/data/ModrinthApp",
)


def roots() -> list[Path]:
    """The data folders of the official launcher, Prism and Modrinth."""
    home = Path.home()
    if sys.platform == "win32":
        data = Path(os.environ.get("APPDATA") or home / "AppData/Roaming")
        own = [data / ".minecraft"]
    elif sys.platform == "darwin":
        data = home / "Library/Application Support"
        own = [data / "minecraft"]
    else:
        data = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
        own = [home / ".minecraft", *(home / ".var/app" / each for each in _FLATPAKS)]
    return [*own, *(data / name for name in _THIRD_PARTY)]


def candidates(artifact: Artifact, minecraft: str, root: Path) -> Iterator[Path]:
    """Files under a launcher's folder, or directly in any folder, that could be the artifact."""
    name = artifact.path.name
    patterns = [name, f"libraries/{artifact.route}", f"meta/libraries/{artifact.route}"]
    if name == "client.jar":
        patterns += [
            f"versions/{minecraft}/{minecraft}.jar",
            f"libraries/com/mojang/minecraft/{minecraft}/minecraft-{minecraft}-client.jar",
            f"meta/versions/{minecraft}/{minecraft}.jar",
            f"meta/versions/{minecraft}-*/{minecraft}-*.jar",
        ]
    named = [path for pattern in patterns for path in sorted(root.glob(pattern))]
    renamed = sorted(root.glob("*.jar"))
    for path in dict.fromkeys([*named, *renamed]):
        if path.is_file() and (path in named or path.stat().st_size == artifact.pin.size):
            yield path
