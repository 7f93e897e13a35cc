"""Limits on request bodies. They stand in front of Dash, which reads and unpacks any body whole."""

import asyncio

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bayesdash.page.protocol import LARGEST_UPDATE

BODY_SECONDS = 60
_BUDGET = 16 * LARGEST_UPDATE  # A worker holds this many bytes of large bodies at a time.
_SMALL = 16_000  # A body below this is let through even when the budget is spent.


class _Refusal(Exception):
    pass


class BodyLimits:
    """The route at the `exempt` path reads its own bodies, within limits of its own."""

    def __init__(self, app: ASGIApp, exempt: str) -> None:
        self._app, self._exempt = app, exempt
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] == self._exempt:
            await self._app(scope, receive, send)
            return
        body, is_read = bytearray(), False

        async def replay() -> Message:
            nonlocal is_read
            if is_read:
                return await receive()
            is_read = True
            return {"type": "http.request", "body": bytes(body)}

        try:
            # The page never compresses a body, and a small one can unpack to a huge one.
            if any(name == b"content-encoding" for name, _ in scope["headers"]):
                raise _Refusal("Compressed request bodies are not accepted.", 415)
            if await self._read(receive, body):
                await self._app(scope, replay, send)
        except _Refusal as refusal:
            await PlainTextResponse(*refusal.args)(scope, receive, send)
        finally:
            self._held -= len(body)

    async def _read(self, receive: Receive, body: bytearray) -> bool:
        """Fills `body`, and returns False if the client left before its end."""
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while (message := await receive())["type"] == "http.request":
                    body += (piece := message.get("body", b""))
                    self._held += len(piece)
                    if len(body) > LARGEST_UPDATE:
                        raise _Refusal("The request is too large.", 413)
                    if len(body) > _SMALL and self._held > _BUDGET:
                        raise _Refusal("The server is busy. Try again.", 503)
                    if not message.get("more_body"):
                        return True
        except TimeoutError:
            raise _Refusal("The request took too long to arrive.", 408) from None
        return False
