"""The one door to solids and contacts, which the game does not have.

Each name is imported when it is first used. So a program without them never loads them, and they
are not among the sources of a vanilla report. The stub beside this file gives their types.
"""

from importlib import import_module

_PACKAGES = {"Cover": "solids", "SolidIndex": "solids", "WorldContacts": "contacts"}


def __getattr__(name: str) -> type:
    if name not in _PACKAGES:
        raise AttributeError(f"{__name__} has no attribute {name!r}")
    found: type = getattr(import_module(f"horizon.world.{_PACKAGES[name]}"), name)
    return found
