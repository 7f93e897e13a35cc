"""Who may start a class: whoever has the server's key, or else anyone, so many times an hour."""

import hmac
from urllib.parse import unquote

from starlette.requests import Request

from bayesdash.classroom.allowance import Allowance
from bayesdash.classroom.limits import STARTS_AN_HOUR
from bayesdash.classroom.refusals import NotAllowed, TooOften
from bayesdash.i18n import Message
from bayesdash.settings import Settings

_THIS_MACHINE = ("127.0.0.1", "::1")


class Admission:
    def __init__(self, settings: Settings) -> None:
        self._key, self._proxies = settings.class_key, settings.proxies
        self._starts = Allowance(STARTS_AN_HOUR, 3600)

    def check(self, request: Request) -> None:
        if self._key:
            given = unquote(request.headers.get("x-class-key", "")).strip()
            if not hmac.compare_digest(given.encode(), self._key.encode()):
                raise NotAllowed(Message("That is not this server's key. Ask whoever hosts it."))
        elif not self._starts.take(self._address_of(request)):
            raise TooOften(
                Message(
                    "One address can try to start {count} classes an hour. Try again later.",
                    count=STARTS_AN_HOUR,
                )
            )

    def _address_of(self, request: Request) -> str:
        """The visitor's IP address, as the outermost of the host's proxies saw it.

        Each proxy appends the address that it was reached from. Anything before those entries was
        written by the visitor, and is not believed.
        """
        peer = request.client.host if request.client else ""
        proxies = self._proxies or (1 if peer in _THIS_MACHINE else 0)
        lines = request.headers.getlist("x-forwarded-for")
        route = [*(entry.strip() for line in lines for entry in line.split(",")), peer]
        return route[max(len(route) - 1 - proxies, 0)]
