"""Which peers there are, and how each is installed outside the package and started."""

import json
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from horizon import paths
from horizon.parity.errors import UnavailableError

ADAPTERS = paths.DATA / "examples" / "peers"

NODE_PACKAGES = {
    "prismarine-physics": "1.11.1",
    "@nxg-org/mineflayer-physics-util": "1.9.10",
    # The second needs these two, and does not declare them.
    "prismarine-entity": "2.6.0",
    "prismarine-nbt": "2.8.0",
    # These supply the blocks, their shapes and the boxes, so they too decide the scores.
    "@nxg-org/mineflayer-util-plugin": "1.9.4",
    "minecraft-data": "3.119.0",
    "prismarine-block": "1.23.0",
    "prismarine-registry": "1.12.0",
    "vec3": "0.2.0",
}
PYTHON_PACKAGES = {"mineflex": "0.1.1"}


@dataclass(frozen=True)
class Peer:
    """Another implementation, and the file in `examples/peers` that makes it a candidate."""

    package: str
    adapter: str

    @property
    def name(self) -> str:
        """This is its package's name without the scope."""
        return self.package.rpartition("/")[2]

    @property
    def version(self) -> str:
        """This is the pinned version."""
        return (NODE_PACKAGES | PYTHON_PACKAGES)[self.package]

    @property
    def baseline(self) -> Path:
        """This file keeps its known scores."""
        return ADAPTERS / "baselines" / f"{self.name}.json"

    def install(self) -> Path:
        """Install it if need be, and return a script that starts it, for `--candidate`."""
        if self.package in NODE_PACKAGES:
            variable, program = f"NODE_PATH={node_modules()}", "node"
        else:
            variable, program = f"PYTHONPATH={_python_packages()}:{paths.DATA}", sys.executable
        command = shlex.join(["env", variable, program, str(ADAPTERS / self.adapter)])
        script = _folder() / self.name
        script.write_text(f"#!/bin/sh\nexec {command}\n", encoding="utf-8")
        script.chmod(0o755)
        return script


PEERS = [
    Peer("prismarine-physics", "prismarine-physics.js"),
    Peer("@nxg-org/mineflayer-physics-util", "mineflayer-physics-util.js"),
    Peer("mineflex", "mineflex_candidate.py"),
]


def _folder() -> Path:
    return paths.home() / "peers"


def node_modules() -> Path:
    """Install the Node packages if need be, and return the folder for `NODE_PATH`."""
    if not (shutil.which("node") and shutil.which("npm")):
        raise UnavailableError("this peer needs `node` and `npm`; install Node 20 or newer")
    folder = _folder() / "node"
    quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    pins = [f"{name}@{version}" for name, version in NODE_PACKAGES.items()]
    _install(folder, ["npm", "install", "--prefix", str(folder), *quietly], pins)
    return folder / "node_modules"


def _python_packages() -> Path:
    folder = _folder() / "python"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pins = [f"{name}=={version}" for name, version in PYTHON_PACKAGES.items()]
    _install(folder, [*pip, "--target", str(folder)], pins)
    return folder


def _install(folder: Path, installer: list[str], pins: list[str]) -> None:
    """The folder is made afresh unless an install of just these pins has finished in it."""
    receipt, wanted = folder / "pins.json", json.dumps(pins)
    if receipt.exists() and receipt.read_text(encoding="utf-8") == wanted:
        return
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    print(f"Installing into {folder}...", file=sys.stderr)
    if subprocess.run([*installer, *pins], stdout=sys.stderr, check=False).returncode:
        raise UnavailableError(f"could not install {', '.join(pins)}; see the installer's message")
    receipt.write_text(wanted, encoding="utf-8")
