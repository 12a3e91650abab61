"""The differential harness. Start at `horizon.parity.runner`."""
