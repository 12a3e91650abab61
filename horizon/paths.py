"""Where Horizon finds its own data and keeps what it makes."""

import os
from pathlib import Path

from horizon.form import PACKAGE

IN_CHECKOUT = not (PACKAGE / "oracle").is_dir()
DATA = PACKAGE.parent if IN_CHECKOUT else PACKAGE
ORACLE = DATA / "oracle"


def corpora() -> Path:
    """The sample registries, recordings and regression fixtures."""
    return from_environment("HORIZON_CORPORA") or DATA / "corpora"


def home() -> Path:
    """The folder for exports, compiled adapters, checkpoints and fresh reports."""
    return from_environment("HORIZON_HOME") or project() / ".local"


def project() -> Path:
    """The checkout's root, else the working directory."""
    return DATA if IN_CHECKOUT else Path.cwd()


def cache() -> Path:
    """The folder for the JDK and the game's JARs, which checkouts share."""
    from platformdirs import user_cache_path  # noqa: PLC0415 - the library never needs it

    return from_environment("HORIZON_CACHE") or user_cache_path("horizon-parity", appauthor=False)


def from_environment(name: str) -> Path | None:
    value = os.environ.get(name)
    return Path(value).expanduser().absolute() if value else None
