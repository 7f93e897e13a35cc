"""Checking a talk, and starting a class with it."""

import asyncio

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bayesdash.classroom import codes
from bayesdash.classroom.hub import Hub
from bayesdash.classroom.refusals import NotAllowed
from bayesdash.classroom.talk import Talk
from bayesdash.classroom.talks import built_in
from bayesdash.i18n import Message
from bayesdash.settings import Settings
from bayesdash.web.classroom.admission import Admission
from bayesdash.web.classroom.devices import check_own_page, device_of, secret_of, set_secret
from bayesdash.web.classroom.replies import answering, json_reply
from bayesdash.web.languages import locale_of


def router(hub: Hub, settings: Settings) -> APIRouter:
    routes, in_json, store = APIRouter(), answering(settings), hub.store
    admission = Admission(settings)

    async def talk_of(request: Request) -> Talk:
        """The built-in talk that the address names, or else the file in the body."""
        if (name := request.query_params.get("talk")) is not None:
            return built_in(name, locale_of(request, settings))
        return await asyncio.to_thread(Talk.read, await request.body())

    @routes.post("/class/talk")
    @in_json
    async def checked(request: Request) -> Response:
        return json_reply((await talk_of(request)).model_dump_json())

    @routes.post("/class/device")
    @in_json
    async def number_this_device(request: Request) -> Response:
        check_own_page(request)
        secret = secret_of(request) or codes.new_secret()
        number = codes.device_number(secret)
        classes = await store.run(store.classes.steered_by, number)
        reply = json_reply({"number": number, "classes": [each.code for each in classes]})
        set_secret(reply, secret, request, settings)
        return reply

    @routes.post("/class/start")
    @in_json
    async def start(request: Request) -> Response:
        """The same device, `id` and talk give the same class, so a lost reply does no harm.

        The device must have its secret already, since a cookie would be lost with the reply.
        """
        check_own_page(request)
        if not (secret := secret_of(request)):
            raise NotAllowed(Message("To start a class, let this site keep a cookie."))
        talk = await talk_of(request)
        admission.check(request)
        attempt = request.query_params.get("id", "")
        code = codes.class_code(secret, f"{attempt} {talk.model_dump_json()}")
        # The browser's regions decide the decimal mark.
        regions = request.headers.get("accept-language", "")[:200]
        language = f"{locale_of(request, settings).code},{regions}"
        await store.run(store.classes.start, code, talk, language, device_of(request))
        return json_reply({"code": code})

    return routes
