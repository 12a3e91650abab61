"""Keeps what a live game answers, for runs that have no JAR."""

import lzma
import time
from collections.abc import Sequence
from pathlib import Path

import msgspec

from horizon import paths
from horizon.blocks.registry import importer
from horizon.blocks.registry.schema import Export
from horizon.errors import HorizonError
from horizon.parity import suites as all_suites
from horizon.parity.errors import UnavailableError, UsageError
from horizon.parity.model.mismatch import Finding
from horizon.parity.model.suite import Suite
from horizon.parity.run import suspects
from horizon.parity.run.job import prepare
from horizon.parity.run.runner import Options, progress_of
from horizon.parity.run.session import Session
from horizon.parity.store import excerpts, recording, standing
from horizon.parity.store.files import document_bytes, sha256, write_bytes, write_together
from horizon.parity.store.outcome import Outcome
from horizon.parity.store.recording import Provenance, RecordedBatch, Recording
from horizon.parity.workers import compare
from horizon.versions import data_version


def record(
    session: Session, suites: Sequence[Suite], options: Options | None = None
) -> list[Outcome]:
    """Record the game whatever the library answers, and report any mismatch between the two.

    If any suite cannot be recorded, no file of the corpora changes.
    """
    if not session.oracle.builds:
        raise UnavailableError("recording needs a live game; run `horizon prepare`, or give --jar")
    if session.candidate:
        raise UsageError("a recording is made beside the library; leave out the candidate")
    chosen = [suite for suite in suites if suite.needs_game]
    if not chosen:
        raise UsageError("the java suite always runs live, so it has no recording; name another")

    outcomes: list[Outcome] = []
    files: dict[Path, bytes] = {}
    with standing.locked():
        for suite in chosen:
            began = time.monotonic()
            try:
                registry = _registry(session, suite, chosen, files)
                outcome = _record(session, suite, registry, options or Options(), files)
            except (HorizonError, OSError) as error:
                outcome = Outcome.of_error(suite.name, error)
            outcome.seconds = round(time.monotonic() - began, 3)
            outcomes.append(outcome)
        _save(outcomes, files)
    return outcomes


def _save(outcomes: list[Outcome], files: dict[Path, bytes]) -> None:
    if failed := [each.suite for each in outcomes if not each.written]:
        for outcome in outcomes:
            outcome.written = None
            outcome.notes.append(f"nothing was saved, as {failed[0]} could not be recorded")
        return
    write_together(files)
    for outcome in outcomes:
        for path in set(Path(str(outcome.written)).glob("*.json")) - files.keys():
            path.unlink()
        if outcome.mismatches:
            standing.end(outcome, standing.RunKind())


def _record(
    session: Session,
    suite: Suite,
    registry: Path | None,
    options: Options,
    files: dict[Path, bytes],
) -> Outcome:
    """Adds the recording to `files`, and names its folder as written, if there is one to keep."""
    job = prepare(session, suite, registry=registry)
    minecraft, terms = session.oracle.minecraft, job.terms
    planned = {batch.operation for batch in terms.plan}
    if lacking := {each.name for each in suite.available(minecraft)} - planned:
        raise UnavailableError(f"no side can answer {', '.join(sorted(lacking))}; give the client")

    results, batches = [], dict[str, list[RecordedBatch]]()
    advance = progress_of(job, options, terms.plan)
    for result, recorded in job.spread(compare.compare_and_record, terms.plan, options.jobs):
        results.append(result)
        batches.setdefault(result.batch.operation, []).append(recorded)
        advance(result.batch)
    outcome = terms.conclude(results, [])
    outcome.mismatches = suspects.explained(job, outcome.mismatches, results)
    if any(each.finding is Finding.SIDES for each in outcome.mismatches):
        return outcome

    provenance = Provenance(
        terms.claim.evidence,
        minecraft,
        data_version(minecraft),
        session.toolchain.jdk.version,
        terms.sides,
        terms.claim.registry_sha256,
    )
    folder = recording.folder(minecraft, suite.name)
    for operation, kept in batches.items():
        kept.sort(key=lambda each: each.start)
        whole = Recording(
            suite=suite.name, operation=operation, provenance=provenance, batches=kept
        )
        files[folder / f"{operation}.json"] = document_bytes(whole)
    outcome.written = str(folder)
    return outcome


def _registry(
    session: Session, suite: Suite, chosen: list[Suite], files: dict[Path, bytes]
) -> Path | None:
    """The registry to draw from. A new one is added to `files`, and meanwhile kept elsewhere.

    The shipped one stays as it is while a recording that is not being replaced depends on it.
    """
    if not suite.needs_registry:
        return None
    minecraft = session.oracle.minecraft
    path = recording.registry_path(minecraft, suite)
    live = importer.decode(session.registries.exported.read_bytes())
    shipped = importer.load_registry(path).export if path.is_file() else None
    others = [
        each.name
        for each in all_suites.select([])
        if each.needs_registry
        and each not in chosen
        and recording.registry_path(minecraft, each) == path
        and recording.folder(minecraft, each.name).is_dir()
    ]
    if shipped and others:
        if not _numbering(shipped).items() <= _numbering(live).items():
            raise UsageError(
                f"this game numbers its states differently from {path}; "
                f"record {', '.join(others)} too"
            )
        return path
    if suite.recorded_registry == "bundled":
        files[path] = lzma.compress(msgspec.json.encode(live))
    else:
        names = [block.name for block in shipped.blocks] if shipped else excerpts.sample_names(live)
        files[path] = msgspec.json.encode(excerpts.subset(live, names, "sample"))
    scratch = paths.home() / "exports" / f"{sha256(files[path])[:16]}-{path.name}"
    write_bytes(scratch, files[path])
    return scratch


def _numbering(export: Export) -> dict[str, tuple[int, list[str]]]:
    return {block.name: (block.first_id, block.states) for block in export.blocks}
