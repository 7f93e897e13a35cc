"""Asking the dashboard as its page does."""

import base64
import html
import re

import pytest

from bayesdash.page.examples import opened
from bayesdash.page.protocol import Update
from bayesdash.page.rendering.chapter import PATH
from bayesdash.page.reply import reply_to
from bayesdash.page.state import State
from bayesdash.tabkit.links import query_string

UNFIT_TO_PRINT = re.compile(
    r"\b(nan|NaN|inf|None)\b|[−-]0(?![.,\d])|\\[a-z]{2,}|@\d|\{[^\W\d]\w*\}"
)

each_view = pytest.mark.parametrize(
    ("tab", "view"), PATH, ids=[f"{tab.key}-{view.key}" for tab, view in PATH]
)


def address_of(tab, view, values, language="en"):
    texts = {"view": view.key, "lang": language} | tab.params.as_texts(values)
    return f"/{tab.key}?{query_string(texts)}"


def ask(address, *steps, **options):
    """The reply to an address and steps such as {"kind": "press", "name": "flip"}."""
    path, _, query = address.partition("?")
    return reply_to(Update(path=path, query=query, steps=list(steps), **options), "en")


def after(address, *steps):
    """The address that these steps lead to."""
    reply = ask(address, *steps)
    return f"/{reply['path']}?{reply['query']}"


def params_after(address, *steps):
    return state_at(after(address, *steps)).params


def downloaded(address, name):
    """The bytes of a file such as "table-0"."""
    return base64.b64decode(ask(address, {"kind": "download", "name": name})["download"]["data"])


def state_at(address):
    path, _, query = address.partition("?")
    return opened(State.at(path, query, "en"))


def result_at(address):
    """What the view returns."""
    state = state_at(address)
    assert not state.errors, [str(error) for error in state.errors]
    return state.view.result(state.params, state.t)


def text_of(reply, *regions):
    """The words of some regions; by default, of the result with its alerts."""
    result = re.compile(r"alerts|headline|notes|details|caption|tools")
    regions = regions or [name for name in reply["regions"] if result.match(name)]
    markup = " ".join(reply["regions"][name] for name in regions)
    inline = re.sub(r'<button type="button" class="term"[^>]*>([^<]*)</button>', r"\1", markup)
    return re.sub(r"[ \n]+", " ", html.unescape(re.sub(r"<[^>]+>", " ", inline))).strip()


def text_at(address):
    return text_of(ask(address))


def callback_body(update):
    return {
        "output": "reply.data",
        "outputs": {"id": "reply", "property": "data"},
        "inputs": [{"id": "update", "property": "data", "value": update}],
        "changedPropIds": ["update.data"],
    }
