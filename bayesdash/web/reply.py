"""The one callback: an address and the reader's steps in, the page's new content out."""

from typing import Any

from pydantic import ValidationError

from bayesdash.i18n import LOCALES, InputError, Message
from bayesdash.tab import Result
from bayesdash.tab.links import query_string
from bayesdash.web.exercises import attempts
from bayesdash.web.protocol import Update
from bayesdash.web.regions import alerts, frame, inputs
from bayesdash.web.results import attachment, exported, headline, painted
from bayesdash.web.safety import log_fault
from bayesdash.web.sharing import address_of
from bayesdash.web.state import State
from bayesdash.web.steps import apply_step
from bayesdash.web.templating import macro


def answer(body: object, language: str) -> dict[str, Any]:
    """Never raises: what cannot be answered gets a `refusal`, and the browser keeps its state."""
    try:
        update = Update.model_validate(body)
        return reply_to(update, language)
    except ValidationError as failure:
        field = ".".join(map(str, failure.errors()[0]["loc"][:3]))[:60] or "body"
        refusal = Message("The request is not valid: see its “{field}”.", field=field)
    except InputError as error:
        refusal = error.message
    except Exception as error:
        log_fault(error)
        refusal = Message("The dashboard could not compute this. Try other values.")
    return {"refusal": LOCALES[language].say(refusal)}


def reply_to(update: Update, language: str) -> dict[str, Any]:
    state, errors, notices = _after_steps(update, language)
    t, page = state.t, state.page
    reply: dict[str, Any] = {"regions": {}}
    if not errors:
        try:
            reply = _content(state, update)
        except InputError as error:
            errors = [error]
    if errors or not update.dragging:
        reply["regions"] |= inputs(state, errors, update)
    reply["regions"]["alerts"] = alerts(state, errors, notices)
    if _download(update) == "sample" and (importer := state.view.importer):
        reply["download"] = attachment(state, "sample", importer.sample(t).encode("utf-8-sig"))
    modes = [mode for mode in ("embed", "projector", "lesson", "hide") if getattr(page, mode)]
    view = t("Exercises") if state.in_exercises else t(state.view.title)
    scene = f"{state.tab.key} {view}"
    frame_key = " ".join([scene, t.code, *modes])
    if frame_key != update.frame:
        reply["regions"] |= frame(state)
    return reply | {
        "path": state.tab.key,
        # A drag writes no address, so its query need not be canonical.
        "query": query_string(state.texts) if update.dragging else state.query,
        "address": None if state.errors or update.dragging else address_of(state),
        "valid": not errors,
        "scene": scene,
        "frame": frame_key,
        "title": f"{view} · {t(state.tab.title)} · bayesdash",
        "language": t.code,
        "modes": [*modes, "exercises"] if state.in_exercises else modes,
        "clickable": state.view.click is not None,
    }


def _after_steps(update: Update, language: str) -> tuple[State, list[InputError], list[Message]]:
    state = State.at(update.path, update.query, language)
    refused: list[InputError] = []
    for step in update.steps:
        try:
            state = apply_step(state, step)
            refused = [error for error in refused if error.field != step.name]
        except InputError as error:
            refused.append(error if step.kind == "set" else error.at(None))
    notices = [*state.notices, *(error.message for error in refused[-1:] if not error.field)]
    return state, [*state.errors, *(error for error in refused[-1:] if error.field)], notices


def _content(state: State, update: Update) -> dict[str, Any]:
    t = state.t
    if state.in_exercises:
        title = t("Predict, then reveal: commit to an answer before you look.")
        regions = {
            "headline": headline(title),
            "details": macro("exercises", "exercises")(attempts(state), state.page.quiz, t),
        }
        return {"regions": regions, "figures": [], "headline": title}
    if state.page.hide:
        title = t("What do you expect? Make your prediction first.")
        regions = {"headline": macro("result", "hidden")(title, t)}
        return {"regions": regions, "figures": [], "headline": title}
    content = painted(_result(state), state, update)
    if key := _download(update):
        # Computed afresh, as a table's rows may be a generator that the page has used up.
        content["download"] = exported(_result(state), state, key)
    return content


def _download(update: Update) -> str:
    return next((step.name for step in update.steps if step.kind == "download"), "")


def _result(state: State) -> Result:
    return state.view.result(state.params, state.t)
