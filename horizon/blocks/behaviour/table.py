"""Former names of what `survival` now holds."""

from horizon.blocks.behaviour.survival import SURVIVAL, rule_name

__all__ = ["rule_name", "rule_of"]

rule_of = SURVIVAL.of
