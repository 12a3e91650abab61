"""Another build of the game as the candidate: `--candidate-jar PATH`.

Fixtures are drawn from the blocks that both builds have, and reach the candidate by name.
"""

from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from horizon import paths
from horizon.blocks.registry import importer
from horizon.blocks.registry.schema import Export
from horizon.parity import suites
from horizon.parity.errors import UnavailableError, UsageError
from horizon.parity.game import oracles
from horizon.parity.model.suite import Suite
from horizon.parity.run.session import Session
from horizon.parity.store import excerpts
from horizon.parity.store.files import sha256, write_bytes
from horizon.parity.store.report import CandidateId
from horizon.parity.workers.setups import OtherBuild, Setup
from horizon.versions import at_least


@dataclass(frozen=True)
class _Common:
    registry: Path
    renumbering: Path
    only_in_oracle: list[str]
    only_in_candidate: list[str]


@dataclass
class BuildCandidate:
    """A version later than the supported ones is driven as the latest of those."""

    jar: Path
    libs: Path | None = None
    """By default, the oracle's."""
    in_process = False
    _other: Session | None = field(default=None, init=False)
    _common: _Common | None = field(default=None, init=False)

    @property
    def options(self) -> list[str]:
        libs = ["--candidate-libs", str(self.libs)] if self.libs else []
        return ["--candidate-jar", str(self.jar), *libs]

    def suites(self, session: Session) -> list[str]:
        return [each.name for each in suites.select([]) if each.needs_game]

    def _session(self, session: Session) -> Session:
        """One that shares the workers, with the candidate where the oracle would be."""
        if not session.oracle.builds:
            raise UnavailableError(
                "--candidate-jar needs a live oracle; run `horizon prepare`, or give --jar"
            )
        if self._other is None:
            oracle = oracles.candidate(self.jar, self.libs, session.oracle.builds[0])
            self._other = replace(session, oracle=oracle, candidate=None)
        return self._other

    def added_to(self, session: Session, suite: Suite, setup: Setup) -> Setup:
        if not suite.needs_game:
            raise UsageError(f"{suite.name} does not ask the game, so it cannot compare two builds")
        other = self._session(session)
        (build,) = other.oracle.builds
        adapter = session.toolchain.adapter(suite, build)
        if setup.registry is None:
            return replace(setup, candidate=OtherBuild(adapter, None))
        if self._common is None:
            self._common = _in_common(setup.registry, other.registries.unchecked())
        candidate = OtherBuild(adapter, self._common.renumbering)
        return replace(setup, registry=self._common.registry, candidate=candidate)

    def identify(self, session: Session, suite: Suite, setup: Setup) -> CandidateId:
        oracle = self._session(session).oracle
        (build,), common = oracle.builds, self._common if setup.registry else None
        return CandidateId(
            "jar",
            f"{self.jar.name} ({oracles.version_file(self.jar).id})",
            sha256(f"{build.jar_sha256} {build.libraries_sha256}".encode()),
            [
                each.name
                for each in suite.available(setup.minecraft)
                if not at_least(oracle.minecraft, each.since)
                or (each.needs_client and not build.has_client)
            ],
            common.only_in_oracle if common else [],
            common.only_in_candidate if common else [],
        )


def _in_common(registry: Path, theirs: Export) -> _Common:
    """A block whose properties differ counts as two blocks, one on each side."""
    ours = importer.load_registry(registry).export
    others = {block.name: block for block in theirs.blocks}
    shared = [
        b for b in ours.blocks if b.name in others and set(others[b.name].states) == set(b.states)
    ]
    states = [0] * ours.total_states
    for block in shared:
        twin = others[block.name]
        ids = {name: twin.first_id + place for place, name in enumerate(twin.states)}
        for our_id, name in enumerate(block.states, block.first_id):
            states[our_id] = ids[name]
    fluids = {fluid.name: place for place, fluid in enumerate(theirs.fluids)}
    if missing := [fluid.name for fluid in ours.fluids if fluid.name not in fluids]:
        raise UnavailableError(
            f"the candidate has no fluid {missing[0]}; only geometry can be compared"
        )
    lines = (states, [fluids[each.name] for each in ours.fluids])
    table = "\n".join(" ".join(map(str, line)) for line in lines).encode()
    names = {block.name for block in shared}
    if len(shared) < len(ours.blocks):
        registry = _kept(msgspec.json.encode(excerpts.subset(ours, names, "excerpt")), "json")
    lone = (
        [block.name for block in each.blocks if block.name not in names] for each in (ours, theirs)
    )
    return _Common(registry, _kept(table, "ids"), *lone)


def _kept(data: bytes, suffix: str) -> Path:
    path = paths.home() / "exports" / f"common-{sha256(data)[:16]}.{suffix}"
    write_bytes(path, data)
    return path
