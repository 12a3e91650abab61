"""An oracle with all that it takes to ask it something. The public face of `run.session`."""

from horizon.parity.run.session import Session

__all__ = ["Session"]
