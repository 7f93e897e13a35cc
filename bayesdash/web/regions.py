"""The page around a result: header, controls, lesson, and what is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from bayesdash.i18n import LOCALES, InputError, Message
from bayesdash.tab import SEED, TOOLBAR, Column, Derived
from bayesdash.tab.params import controls_of
from bayesdash.tabs import TABS
from bayesdash.web.glossary import TERMS
from bayesdash.web.imports import UPLOAD
from bayesdash.web.lessons import PATH, lesson_html
from bayesdash.web.protocol import Update
from bayesdash.web.sharing import share
from bayesdash.web.state import Page, State
from bayesdash.web.templating import macro
from bayesdash.web.widgets import Panel


@dataclass(frozen=True)
class Problem:
    text: str
    reset: str | None  # a parameter that has no control here, so only a button can mend it


def frame(state: State) -> dict[str, str]:
    """What depends only on the tab, the view, the language and the modes."""
    t, lesson = state.t, ""
    if not (state.in_exercises or state.page.hide):
        text = lesson_html(state.tab.folder, state.view.key, t)
        place = next(index for index, (_, view) in enumerate(PATH) if view is state.view)
        lesson = macro("page", "lesson")(text, PATH, place, t)
    return {
        "header": macro("page", "header")(state, TABS.values(), LOCALES.values(), PATH, t),
        "lesson": lesson,
        "glossary": macro("page", "glossary")(TERMS, t),
        "phrases": macro("page", "phrases")(t),
        "import": macro("dialogs", "importer")(UPLOAD, t),
    }


def inputs(state: State, errors: Sequence[InputError], update: Update) -> dict[str, str]:
    t, panel = state.t, Panel(state, errors, update.page)
    regions = {"toolbar": ""}
    if "share" in update.open:
        ways = None if errors else share(state, update.base)
        regions["share"] = macro("dialogs", "share")(ways, state, t)
    if state.in_exercises:
        seed = panel.input("quiz", SEED, state.text("quiz"), slider=())
        return regions | {"controls": macro("exercises", "controls")(seed, state.page.quiz, t)}
    groups = [(group, panel.widgets(group)) for group in state.groups]
    regions["controls"] = macro("controls", "panel")(
        state.view, panel.current_preset(), [g for g in groups if g[0].title != TOOLBAR], t
    )
    tools = [tool for group, widgets in groups if group.title == TOOLBAR for tool in widgets]
    return regions | {"toolbar": macro("controls", "widgets")(tools, t)}


def alerts(state: State, errors: Sequence[InputError], notices: Sequence[Message]) -> str:
    if not errors and not notices:
        return ""
    problems = [_problem(state, error) for error in errors]
    return macro("page", "alerts")(problems, [state.t.say(notice) for notice in notices], state.t)


def _problem(state: State, error: InputError) -> Problem:
    t, name = state.t, error.field or ""
    derived = {item.key: item.control for item in state.items if isinstance(item, Derived)}
    control = (controls_of(Page) | controls_of(state.tab.params) | derived).get(name)
    if control is None:
        return Problem(t.say(error.message), None)
    label = t(control.label)
    if isinstance(control, Column) and error.row is not None:
        label = f"{t(control.rows.title, number=error.row + 1)}, {label}"
    if name not in derived and name not in label.lower().split():
        label += f" ({name})"
    has_control = name in state.shown or name in derived
    return Problem(f"{label}: {t.say(error.message)}", None if has_control else name)
