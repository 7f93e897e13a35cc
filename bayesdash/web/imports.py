"""A reader's file, reduced to a tab's parameters. It is neither stored nor logged.

The browser keeps the file and sends it again with each answer. It comes as the raw body, as a
form upload would be spooled to disk; the answers come in a header, which proxies do not log.
"""

from typing import Any
from urllib.parse import unquote

from flask import abort, request
from pydantic import BaseModel, ValidationError

from bayesdash.i18n import LOCALES, InputError
from bayesdash.tab.links import query_string
from bayesdash.tables import ACCEPT, MAX_BYTES
from bayesdash.web.protocol import Step
from bayesdash.web.state import State
from bayesdash.web.steps import apply_step
from bayesdash.web.templating import macro

UPLOAD = {"accept": ACCEPT, "bytes": MAX_BYTES}


class Import(BaseModel):
    path: str
    view: str
    language: str
    answers: dict[str, str] = {}


def read_upload() -> dict[str, Any]:
    request.max_content_length = MAX_BYTES
    try:
        asked = Import.model_validate_json(unquote(request.headers.get("X-Import", "")))
        state = State.at(asked.path, "", asked.language).changed({"view": asked.view})
    except (ValidationError, InputError):
        abort(400)
    importer = state.view.importer
    if importer is None or asked.language not in LOCALES:
        abort(400)
    reading = importer.read(request.get_data(cache=False), asked.answers)
    problem, changes = reading.problem, None
    if reading.data is not None:
        try:
            changes = query_string(state.tab.params.as_texts(importer.changes(reading.data)))
            apply_step(state, Step(kind="load", value=changes))
        except InputError as error:
            problem, changes = error.message, None
    t = state.t
    return {
        "html": macro("dialogs", "reading")(reading, problem, changes is not None, t),
        "changes": changes,
        "notes": [t.say(note) for note in reading.notes],
    }
