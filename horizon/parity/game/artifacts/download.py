"""Downloads one pinned file. Proxies come from the usual environment variables."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import httpx

from horizon import __version__
from horizon.parity.errors import UnavailableError
from horizon.parity.game.artifacts.pins import Artifact, HashError
from horizon.parity.store.files import replacing

ATTEMPTS = 4
MAX_BYTES_WITHOUT_SIZE = 64 << 20


class DownloadError(UnavailableError):
    """A file could not be had from its host."""


@dataclass(frozen=True)
class Downloader:
    mirror: str | None = None
    timeout: float = 30.0
    """The seconds of silence after which an attempt is given up."""
    pause: float = 0.5
    """The seconds before the second attempt; it doubles each time."""
    progress: Callable[[str, int, int], None] = lambda _name, _done, _total: None

    def fetch(self, artifact: Artifact) -> None:
        """The file appears whole and verified, or not at all."""
        url = artifact.url(self.mirror)
        for attempt in range(1, ATTEMPTS + 1):
            try:
                with replacing(artifact.path) as scratch:
                    self._stream(url, artifact, scratch)
                    artifact.check(scratch, "what arrived")
                return
            except (httpx.HTTPError, httpx.InvalidURL, HashError) as error:
                if attempt == ATTEMPTS or not _may_pass(error):
                    raise DownloadError(f"{url}: {_describe(error)} (attempt {attempt})") from error
            time.sleep(self.pause * 2 ** (attempt - 1))

    def _stream(self, url: str, artifact: Artifact, into: Path) -> None:
        limit, done = artifact.pin.size or MAX_BYTES_WITHOUT_SIZE, 0
        headers = {"User-Agent": f"horizon-parity/{__version__}", "Accept-Encoding": "identity"}
        request = httpx.stream(
            "GET", url, headers=headers, timeout=self.timeout, follow_redirects=True
        )
        with request as response, into.open("wb") as file:
            response.raise_for_status()
            length = response.headers.get("Content-Length", "")
            total = artifact.pin.size or (int(length) if length.isdecimal() else limit)
            for chunk in response.iter_bytes():
                if (done := done + len(chunk)) > limit:
                    raise HashError(f"more than the expected {limit:,} bytes arrived")
                file.write(chunk)
                self.progress(artifact.path.name, done, total)


def _may_pass(error: Exception) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.is_server_error or error.response.status_code in (408, 429)
    return not isinstance(error, httpx.InvalidURL | httpx.UnsupportedProtocol)


def _describe(error: Exception) -> str:
    if isinstance(error, httpx.HTTPStatusError):
        return f"HTTP {error.response.status_code}"
    return "it timed out" if isinstance(error, httpx.TimeoutException) else str(error)
