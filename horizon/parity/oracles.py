"""Chooses the other side of the comparison. This is the public face of `game.oracles`."""

from horizon.parity.game.oracles import Build, Mode, Oracle, choose, given, recorded
from horizon.parity.model.evidence import Evidence

__all__ = ["Build", "Evidence", "Mode", "Oracle", "choose", "given", "recorded"]
