"""How much of readers' files a worker holds, and for how long."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from bayesdash.importing import MAX_BYTES
from bayesdash.page.protocol import LARGEST_UPDATE

ARRIVAL_SECONDS = 120
KEPT_SECONDS = 120  # The dialog and the docs promise that a file is forgotten after this long.
_BYTES_IN_FLIGHT = 5 * MAX_BYTES
_BYTES_KEPT = 3 * MAX_BYTES
_LARGEST = MAX_BYTES + LARGEST_UPDATE  # The line before the file holds the page's address.
_SMALL = 50_000  # A body below this is let through even when the budget is spent.
_FILES_KEPT = 1_000


def busy() -> HTTPException:
    return HTTPException(503, "The server is busy with other files.", {"Retry-After": "2"})


class Budget:
    """The bytes of the uploads that are arriving, waiting or being read."""

    def __init__(self) -> None:
        self._held = 0

    @asynccontextmanager
    async def body(self, request: Request) -> AsyncIterator[tuple[bytes, bytes]]:
        """The body's first line and its rest. Only bytes that have arrived are charged."""
        declared = int(request.headers.get("content-length", 0))
        self._admit(declared, declared)
        pieces, size = [], 0
        try:
            try:
                async with asyncio.timeout(ARRIVAL_SECONDS):
                    async for piece in request.stream():
                        self._admit(size + len(piece), len(piece))
                        pieces.append(piece)
                        size += len(piece)
                        self._held += len(piece)
            except (TimeoutError, ClientDisconnect):
                raise HTTPException(408, "The file did not arrive in time.") from None
            line, _, file = b"".join(pieces).partition(b"\n")
            pieces.clear()
            yield line, file
        finally:
            self._held -= size

    def _admit(self, size: int, more: int) -> None:
        if size > _LARGEST:
            raise HTTPException(413, "The file is too large.")
        if size > _SMALL and self._held + more > _BYTES_IN_FLIGHT:
            raise busy()


class RecentFiles:
    """Files whose dialog may still be open, so that an answer need not bring the file again."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def add(self, file: bytes) -> str:
        ticket = secrets.token_urlsafe()
        self._files[ticket] = file
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self._files.pop, ticket, None)
        while len(self._files) > _FILES_KEPT or sum(map(len, self._files.values())) > _BYTES_KEPT:
            del self._files[next(iter(self._files))]
        return ticket

    def get(self, ticket: str) -> bytes | None:
        return self._files.get(ticket)
