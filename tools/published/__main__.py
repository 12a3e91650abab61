"""Answers the published corpora, and writes a report for each one whose digest is matched."""

import argparse
import sys
from pathlib import Path

import msgspec

from horizon import HorizonError, form, paths
from horizon.parity.store import published, sources
from horizon.parity.store.files import combined_digest
from tools.published import corpus

MINECRAFT = "26.3"
_MODULES = {
    "geometry": ["horizon.geometry"],
    "face-support": ["horizon.geometry", "horizon.blocks"],
    "entity-obstruction": ["horizon.geometry", "horizon.world"],
}
_PROGRAMS = sorted(f"tools/published/{path.name}" for path in Path(__file__).parent.glob("*.py"))


def check(name: str, reports: Path, digests: dict[str, str]) -> bool:
    """Whether the library's reply is the published one. An earlier report outlives no attempt."""
    questions, expected = corpus.read(name)
    (reports / MINECRAFT / published.FOLDER / f"{name}.json").unlink(missing_ok=True)
    ours, theirs = corpus.reply(name, questions), (expected.lines, expected.output_sha256)
    if ours != theirs:
        print(f"{name}: MISMATCH; `horizon parity {name}` may find the fixture")
        print(f"  published: {expected.lines:,} lines, SHA-256 {expected.output_sha256}")
        print(f"  ours:      {ours.lines:,} lines, SHA-256 {ours.sha256}")
        return False
    sources.require_running(digests)
    now = published.sources_of(_MODULES[name], _PROGRAMS)
    sources.require_unchanged(sources.changed(digests, now))
    report = published.PublishedReport(
        corpus=name,
        minecraft=MINECRAFT,
        modules=_MODULES[name],
        programs=_PROGRAMS,
        sources=digests,
        sources_sha256=combined_digest(digests),
        **msgspec.structs.asdict(expected),
    )
    print(f"{name}: match, {ours.lines:,} lines; wrote {report.write(reports)}")
    return True


def main() -> int:
    """Returns 0 if all match, 1 for a mismatch, and 2 if a corpus could not be answered."""
    parser = argparse.ArgumentParser("python -m tools.published", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(corpus.ANSWERS)}; by default all")
    parser.add_argument("--reports", type=Path, default=paths.project() / "reports")
    options = parser.parse_args()
    names = options.names or list(corpus.ANSWERS)
    if unknown := set(names) - corpus.ANSWERS.keys():
        parser.error(f"there is no corpus {min(unknown)!r}; choose of {', '.join(corpus.ANSWERS)}")
    print(f"Python: {form.describe()}")
    digests = {name: published.sources_of(_MODULES[name], _PROGRAMS) for name in names}
    try:
        matched = [check(name, options.reports, digests[name]) for name in names]
    except (HorizonError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0 if all(matched) else 1


if __name__ == "__main__":
    sys.exit(main())
