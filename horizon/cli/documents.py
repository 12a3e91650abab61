"""The files that a run is asked to write. This loads none of the library, which may be broken."""

import importlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from horizon.cli.terminal import show
from horizon.parity.errors import UsageError
from horizon.parity.store.files import write_bytes
from horizon.parity.views.text import near

if TYPE_CHECKING:
    from horizon.parity.store.outcome import Outcome


@dataclass(frozen=True)
class Documents:
    """The files that `--junit`, `--markdown` and `--html` ask for, by the name of their view."""

    paths: dict[str, Path]

    @staticmethod
    def cleared(**asked: Path | None) -> "Documents":
        """Remove old ones, which might pass for this run's, and check them before it is spent."""
        documents = Documents({view: path for view, path in asked.items() if path})
        for path in documents.paths.values():
            if not os.access(path, os.W_OK):
                continue
            if path.is_file() and path.is_symlink():
                path.write_bytes(b"")
            elif path.is_file():
                path.unlink()
        for path in documents.paths.values():
            nearest = next(each for each in (path, *path.absolute().parents) if each.exists())
            if path.is_dir() or not (nearest is path or nearest.is_dir()):
                raise UsageError(f"{path} cannot be a file; give the name of one to write")
            if not os.access(nearest, os.W_OK):
                raise UsageError(f"cannot write {path}; fix the permissions of {nearest}")
        return documents

    def write(self, outcomes: Sequence["Outcome"]) -> None:
        """A link or a pipe is written through, not replaced."""
        for view, path in self.paths.items():
            data = importlib.import_module(f"horizon.parity.views.{view}").render(outcomes)
            if path.is_symlink() or path.exists():
                path.write_bytes(data)
            else:
                write_bytes(path, data)
            show(f"Wrote {near(path)}")
