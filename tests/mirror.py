"""A stand-in for Mojang's hosts on loopback, with files in the real formats and pins to match."""

import hashlib
import io
import json
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

ICU = "com/ibm/icu/icu4j/78.3/icu4j-78.3.jar"


def zipped(entries):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def bundle(version, game, libraries, listed=None):
    """`listed` replaces the contents from which the libraries' hashes are taken."""

    def rows(files):
        return "".join(
            f"{hashlib.sha256(d).hexdigest()}\tid:{i}\t{p}\n"
            for i, (p, d) in enumerate(files.items())
        )

    games = {f"{version}/server-{version}.jar": game}
    return zipped(
        {
            "META-INF/main-class": "net.minecraft.server.Main",
            "META-INF/versions.list": rows(games),
            "META-INF/libraries.list": rows(listed or libraries),
            **{f"META-INF/versions/{path}": data for path, data in games.items()},
            **{f"META-INF/libraries/{path}": data for path, data in libraries.items()},
        }
    )


def pin(data):
    return {
        "sha1": hashlib.sha1(data).hexdigest(),
        "sha256": hashlib.sha256(data).hexdigest(),
        "size": len(data),
    }


class Mirror(ThreadingHTTPServer):
    """`faults` says what becomes of the next requests; after those, all is well."""

    def __init__(self, pins_folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.pins_folder = f"http://127.0.0.1:{self.server_port}", pins_folder
        self.files, self.faults, self.requests = {}, [], []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, version, client, server, icu, **more_pins):
        self.files = {
            f"/v1/objects/{pin(client)['sha1']}/client.jar": client,
            f"/v1/objects/{pin(server)['sha1']}/server.jar": server,
            f"/{ICU}": icu,
        }
        pins = {"kind": "horizon-pins", "schema": 1, "minecraft": version, **more_pins}
        pins |= {"client": pin(client), "server": pin(server)}
        pins["client_libraries"] = {ICU: {"sha1": pin(icu)["sha1"]}}
        self.pins_folder.mkdir(exist_ok=True)
        (self.pins_folder / f"{version}.json").write_text(json.dumps(pins))

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        fault = self.server.faults.pop(0) if self.server.faults else None
        if isinstance(fault, int):
            self.send_error(fault)
            return
        data = self.server.files[urlsplit(self.path).path]
        data = {"corrupt": b"X" + data[1:], "oversized": data * 2}.get(fault, data)
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[: len(data) // 2] if fault in ("truncated", "stalled") else data)
        if fault == "stalled":
            self.server.closing.wait(30)

    def log_message(self, *_):
        pass
