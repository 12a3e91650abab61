"""The former place of `survival_rules.attached`."""

from horizon.blocks.behaviour.survival_rules.attached import Always

__all__ = ["Always"]
