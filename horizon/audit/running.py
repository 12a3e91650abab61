"""Audits a file region by region, on every core if it is a save."""

import multiprocessing
import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor

import numpy as np
from numpy.typing import NDArray

from horizon.audit.cascade import Cascade
from horizon.audit.cells import Cells
from horizon.audit.report import DEFAULT_LIMIT, Report, Totals, Unknown
from horizon.audit.screen import Screen
from horizon.blocks.registry import names
from horizon.formats.anvil import Save
from horizon.formats.chunks import Chunk, is_uniform
from horizon.formats.errors import FormatError
from horizon.formats.files import BlockFile, Region
from horizon.formats.opening import open_file
from horizon.formats.palette import AIR, MAX_STATES, MISSING, encodable
from horizon.world.storage.sections import CELLS


def audit(
    source: BlockFile | str | os.PathLike[str],
    *,
    changes: bool = False,
    jobs: int = 1,
    limit: int = DEFAULT_LIMIT,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    """Says what will pop off or fall in a file, given its path or what `open_file` returned.

    With `changes`, it also lists the states that would only change. `jobs` processes share the
    regions of a save. No list of the report but `unknown` grows past `limit`.
    `progress` is given the chunks that are done and their total.
    """
    file = source if isinstance(source, BlockFile) else open_file(source)
    report = Report(
        path=encodable(str(file.path)),
        format=file.format,
        dimension=file.dimension if isinstance(file, Save) else None,
        minecraft=file.palette.registry.minecraft,
    )
    sizes: dict[Region, int] = {}
    for region in file.regions():
        try:
            if size := len(file.chunks_in(region)):
                sizes[region] = size
        except FormatError as error:
            report.add(Report(totals=Totals(unreadable=1), unreadable=[str(error)]), limit)
    done, total = 0, sum(sizes.values())

    def advance(chunks: int) -> None:
        nonlocal done
        done += chunks
        if progress is not None:
            progress(done, total)

    advance(0)
    auditor = _Auditor(file, changes, limit)
    if isinstance(file, Save) and min(jobs, len(sizes)) > 1:
        parts = _in_processes(auditor, list(sizes), min(jobs, len(sizes)))
        for part, size in zip(parts, sizes.values(), strict=True):
            report.add(part, limit)
            advance(size)
    else:
        for region in sizes:
            report.add(auditor.audit_region(region, advance), limit)
    return report


class _Auditor:
    """It audits one region after another, and keeps only what its screen has learnt."""

    def __init__(self, file: BlockFile, changes: bool, limit: int) -> None:
        self._file, self._changes, self._limit = file, changes, limit
        self._screen = Screen(file.palette, with_changes=changes)

    def audit_region(self, region: Region, advance: Callable[[int], object] = id) -> Report:
        cells, report = Cells(self._file, region), Report()
        cascade = Cascade(cells, self._screen.questions)
        counts = np.zeros(MAX_STATES, np.int64)
        for place in self._file.chunks_in(region):
            if chunk := cells.chunk(place):
                report.totals.chunks += 1
                _count(chunk, counts)
                cascade.settle(place, self._screen.suspects(cells, place, chunk))
            elif place in cells.errors:
                report.unreadable.append(encodable(cells.errors[place]))
            else:
                report.totals.unfinished_chunks += 1
            advance(1)
        self._add_counts(report, counts)
        findings, uncertain = cascade.findings(), cascade.uncertain()
        changes = cascade.changes() if self._changes else []
        totals = report.totals
        totals.findings, totals.uncertain = len(findings), len(uncertain)
        totals.changes = len(changes)
        totals.causes = sum(each.cause == each.position for each in findings)
        totals.unreadable = len(report.unreadable)
        totals.findings_by_block = Counter(names.short(f.state.partition("[")[0]) for f in findings)
        totals.uncertain_by_lack = Counter(each.depends_on for each in uncertain)
        report.findings, report.uncertain = findings[: self._limit], uncertain[: self._limit]
        report.changes = changes[: self._limit]
        return report

    def _add_counts(self, report: Report, counts: NDArray[np.int64]) -> None:
        palette = self._file.palette
        counts[MISSING] = 0
        for code in np.flatnonzero(counts).tolist():
            state, count = palette.states[code], int(counts[code])
            if state is None or not state.is_air:
                report.blocks += count
            if code in palette.unknown:
                name = palette.unknown[code]
                report.unknown.append(Unknown(name, "properties" if state else "block", count))


def _count(chunk: Chunk, counts: NDArray[np.int64]) -> None:
    for section in chunk.sections.values():
        if not is_uniform(section):
            found = np.bincount(section.ravel())
            counts[: len(found)] += found
        elif section.item(0) != AIR:
            counts[section.item(0)] += CELLS


_WORKERS_AUDITOR: list[_Auditor] = []


def _start_worker(auditor: _Auditor) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no trace
    _WORKERS_AUDITOR.append(auditor)


def _audit_in_worker(region: Region) -> Report:
    return _WORKERS_AUDITOR[0].audit_region(region)


def _in_processes(auditor: _Auditor, regions: list[Region], jobs: int) -> Iterator[Report]:
    """Yields the regions' reports in order. Only a few are under way, so that none pile up."""
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (auditor,))
    under_way: deque[Future[Report]] = deque()
    try:
        for region in regions:
            under_way.append(pool.submit(_audit_in_worker, region))
            if len(under_way) > 4 * jobs:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
