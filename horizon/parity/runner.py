"""Runs and records suites. This is the public face of `run.runner`."""

from horizon.parity.run.runner import Options, record, run

__all__ = ["Options", "record", "run"]
