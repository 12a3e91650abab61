"""Downloads one pinned file. Proxies come from the usual environment variables."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.request import getproxies, proxy_bypass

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
    """Gets files from Mojang's hosts or a mirror, trying again when a failure may pass."""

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
                with _client_for(url) as client, replacing(artifact.path) as scratch:
                    self._stream(client, url, artifact, scratch)
                    artifact.check(scratch, "what arrived")
                return
            except (httpx.HTTPError, httpx.InvalidURL, HashError) as error:
                if attempt == ATTEMPTS or not _may_pass(error):
                    raise DownloadError(f"{url}: {_describe(error)} (attempt {attempt})") from error
            time.sleep(self.pause * 2 ** (attempt - 1))

    def _stream(self, client: httpx.Client, url: str, artifact: Artifact, into: Path) -> None:
        limit, done = artifact.pin.size or MAX_BYTES_WITHOUT_SIZE, 0
        headers = {"User-Agent": f"horizon-parity/{__version__}", "Accept-Encoding": "identity"}
        request = client.stream(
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


def _client_for(url: str) -> httpx.Client:
    """Only the proxy for this URL is looked at, where httpx would fail on any that it dislikes."""
    address, proxies = httpx.URL(url), getproxies()
    chosen = "" if proxy_bypass(address.netloc.decode()) else address.scheme
    variable = next((each for each in (chosen, "all") if chosen and each in proxies), "")
    proxy = proxies.get(variable)
    try:
        certificates = httpx.create_ssl_context()
    except OSError as error:
        raise DownloadError(
            f"{url}: cannot load certificates ({error}); correct SSL_CERT_FILE or SSL_CERT_DIR"
        ) from error
    try:
        with_scheme = proxy and (proxy if "://" in proxy else f"http://{proxy}")
        return httpx.Client(proxy=with_scheme, verify=certificates, trust_env=False)
    except (ValueError, httpx.InvalidURL) as error:
        raise DownloadError(
            f"{url}: {variable}_proxy is not an http://, https:// or socks5:// address; "
            "correct it or unset it"
        ) from error


def _may_pass(error: Exception) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.is_server_error or error.response.status_code in (408, 429)
    return not isinstance(error, httpx.InvalidURL | httpx.UnsupportedProtocol)


def _describe(error: Exception) -> str:
    if isinstance(error, httpx.HTTPStatusError):
        return f"HTTP {error.response.status_code}"
    return "it timed out" if isinstance(error, httpx.TimeoutException) else str(error)
