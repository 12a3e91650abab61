"""Whether what a report or a shard claims is still about the present tree."""

from horizon.parity import suites
from horizon.parity.store import recording, regressions, sources
from horizon.parity.store.files import file_digest
from horizon.parity.store.report import Claim


def changes_since(claim: Claim) -> list[str]:
    """Everything that a new run would find to be different."""
    edited = sources.changed(claim.sources, sources.suite_sources(claim.suite))
    changes = [f"{name} has" for name in edited]
    if claim.regressions != regressions.summary(claim.suite, claim.candidate):
        changes.append("the regression fixtures have")
    recorded = claim.recording_sha256
    if claim.minecraft and recorded and recorded != recording.digest(claim.minecraft, claim.suite):
        changes.append("the recording has")
    is_shipped = claim.registry == "sample" or (claim.registry and claim.recorded_evidence)
    if claim.minecraft and is_shipped:
        shipped = recording.registry_path(claim.minecraft, suites.load(claim.suite))
        if not shipped.is_file() or file_digest(shipped) != claim.registry_sha256:
            changes.append(f"the {claim.registry} registry has")
    return [f"{each} changed" for each in changes]
