"""What can be given to a `Session` to be tested in the library's place."""

from horizon.parity.run.build_candidate import BuildCandidate
from horizon.parity.run.program_candidate import EngineCandidate, ProgramCandidate

__all__ = ["BuildCandidate", "EngineCandidate", "ProgramCandidate"]
