"""Minecraft Java's collision geometry, block support and block survival, bit for bit.

The library is `horizon.geometry` and `horizon.blocks`; the harness is `horizon.parity`.
"""

from horizon import form
from horizon.errors import HorizonError

__all__ = ["HorizonError", "__version__"]
__version__ = "0.2.0"

form.activate()
