"""Brings a version's pinned files into the cache: from this machine if it can, else by download."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from horizon.parity.errors import UsageError
from horizon.parity.game import oracles
from horizon.parity.game.artifacts import bundle, launchers
from horizon.parity.game.artifacts.download import Downloader, DownloadError
from horizon.parity.game.artifacts.pins import Artifact, HashError, active
from horizon.parity.store.files import locked, replacing, write_bytes
from horizon.versions import TARGET

EULA = "https://www.minecraft.net/eula"


def prepare(
    minecraft: str = TARGET,
    *,
    accept_eula: Callable[[], bool],
    folders: Sequence[Path] = (),
    downloader: Downloader | None = None,
    say: Callable[[str], None] = lambda _message: None,
) -> oracles.Oracle:
    """`accept_eula` is asked once, and only if something has to be downloaded."""
    pins, downloader = active(minecraft), downloader or Downloader()
    for folder in folders:
        if not folder.is_dir():
            raise UsageError(f"--from {folder} is not a folder; give the one that holds the JARs")
    if downloader.mirror and not downloader.mirror.startswith(("http://", "https://")):
        raise UsageError(f"--mirror {downloader.mirror} must begin with http:// or https://")

    with locked(pins.folder, wait=True):
        for leftover in pins.folder.rglob(".*.partial"):
            leftover.unlink()
        roots = [*folders, *launchers.roots()]
        missing = [each for each in pins.artifacts() if not _gather(each, minecraft, roots, say)]
        if missing and not accept_eula():
            raise UsageError(
                f"downloading the game means accepting Mojang's EULA ({EULA}); if you do, "
                f"run `horizon prepare --accept-eula`. {_by_hand(missing)}"
            )
        for done, artifact in enumerate(missing):
            try:
                downloader.fetch(artifact)
            except DownloadError as error:
                raise DownloadError(
                    f"cannot download {error}. {_by_hand(missing[done:])}"
                ) from error
        bundle.unpack(pins)
        write_bytes(pins.folder / oracles.PREPARED, b"")
        return oracles.prepared(pins)


def _gather(
    artifact: Artifact, minecraft: str, roots: list[Path], say: Callable[[str], None]
) -> bool:
    """Whether the file is in the cache, or could be copied there."""
    found = [path for root in roots for path in launchers.candidates(artifact, minecraft, root)]
    for path in [artifact.path, *found] if artifact.path.is_file() else found:
        try:
            artifact.check(path)
        except (HashError, OSError) as error:
            say(f"Passing over a file: {error}")
            continue
        if path != artifact.path:
            with replacing(artifact.path) as scratch:
                shutil.copyfile(path, scratch)
            say(f"Copied {artifact.path.name} from {path}")
        return True
    return False


def _by_hand(artifacts: list[Artifact]) -> str:
    steps = "".join(
        f"\n  {each.url()}\n    as {each.path} (SHA-1 {each.pin.sha1})" for each in artifacts
    )
    return f"Or save these files yourself, and run `horizon prepare` again:{steps}"
