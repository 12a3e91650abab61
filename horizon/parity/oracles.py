"""Chooses the other side of the comparison. This is the public face of `game.oracles`."""

from horizon.parity.game.oracles import Build, Evidence, Mode, Oracle, choose, given, recorded

__all__ = ["Build", "Evidence", "Mode", "Oracle", "choose", "given", "recorded"]
