"""Installs a conda-forge package: `python -m horizon.parity.game.jvm.conda SPEC PREFIX`.

It is a process of its own so that the installer's threads never share one with a run.
"""

import asyncio
import sys
from pathlib import Path

import rattler


async def install(spec: str, prefix: Path) -> None:
    downloads = prefix.parent / "downloads"
    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=downloads / "packages", show_progress=False)
    (prefix / "complete").touch()


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1], Path(sys.argv[2])))
