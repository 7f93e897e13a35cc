"""One browser's connection, without the browser."""

import gzip
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

UPDATE = "_dash-update-component"
DROPPED = (OSError, HTTPException)


class Client:
    """`proof` is text that only a good reply to an update contains."""

    def __init__(self, url: str, proof: str) -> None:
        self._connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
        self._prefix, self._proof = urlsplit(url).path, proof.encode()

    def get(self, path: str) -> bytes:
        return self._send("GET", path, None)

    def post(self, body: str) -> bytes:
        return self._send("POST", UPDATE, body.encode())

    def update(self, body: str) -> None:
        reply = self.post(body)
        if self._proof not in (gzip.decompress(reply) if reply.startswith(b"\x1f") else reply):
            raise RuntimeError(f"no result for {body[:300]}")

    def _send(self, method: str, path: str, body: bytes | None) -> bytes:
        headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
        try:
            self._connection.request(method, self._prefix + path, body, headers)
            response = self._connection.getresponse()
            content = response.read()
        except DROPPED:
            self._connection.close()
            raise
        if response.status != 200:
            raise RuntimeError(f"status {response.status} for {path}")
        return content
