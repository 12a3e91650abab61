"""Runs and records suites. This is the public face of `run.runner` and `run.recorder`."""

from horizon.parity.run.recorder import record
from horizon.parity.run.runner import Options, run

__all__ = ["Options", "record", "run"]
