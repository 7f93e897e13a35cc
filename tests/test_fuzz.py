"""Seeded fuzzing of every view through the callback's endpoint.

The ordinary run is a quick slice; FULL=1 makes it over 10,000 cases.
"""

import re
import time

import pytest

from bayesdash.i18n import Locale
from bayesdash.page.reply import answer
from bayesdash.tabs import TABS
from tests.asking import UNFIT_TO_PRINT, callback_body, each_view, text_of
from tests.fuzzing import AWKWARD, LONG, long_updates, random_updates
from tests.runs import IS_FULL

CASES_A_VIEW = 400 if IS_FULL else 16
LONG_VALUES_A_PARAMETER = len(LONG) if IS_FULL else 2
FROZEN = 2  # seconds of CPU, where a sound answer takes hundredths


def finite_throughout(value):
    """JSON has no NaN or infinity: they arrive as null."""
    if isinstance(value, dict):
        return all(map(finite_throughout, value.values()))
    return all(map(finite_throughout, value)) if isinstance(value, list) else value is not None


@pytest.fixture
def untranslated(monkeypatch):
    """Texts that reach a Spanish page in English, having slipped past the extraction."""
    missing, translate = set(), Locale.__call__

    def watched(t, text, /, **values):
        known = t._translations
        is_known = text in known or text in known.values() or text in AWKWARD
        if t.code == "es" and re.search(r"[a-z]{4}", text) and not is_known:
            missing.add(text)
        return translate(t, text, **values)

    monkeypatch.setattr(Locale, "__call__", watched)
    return missing


@each_view
@pytest.mark.slow
def test_no_input_gives_a_fault_a_nan_or_markup(tab, view, client, caplog, untranslated):
    answered = 0
    for update in random_updates(tab, view, CASES_A_VIEW):
        response = client.post("/_dash-update-component", json=callback_body(update))
        reply = response.json()["response"]["reply"]["data"]
        assert "refusal" not in reply, (update, caplog.text[-1500:])
        shown = {key: html.split("<pre")[0] for key, html in reply["regions"].items()}
        words = text_of({"regions": shown})
        for typed in AWKWARD:
            words = words.replace(typed, "")
        assert not (reply["valid"] and UNFIT_TO_PRINT.search(words)), update
        assert not re.search(r"<img|<b>x", str(reply["regions"])), update
        for figure in filter(None, reply.get("figures", ())):
            assert finite_throughout(figure["plot"]["layout"]), update
            # Plotly reads markup in these. A handle's label is only ever an attribute's text.
            assert not re.search(r"<img|<b>x</b>", f"{figure['plot']} {figure['title']}"), update
        answered += reply["valid"]
    assert answered > CASES_A_VIEW / 4
    assert not untranslated


@pytest.mark.parametrize("tab", TABS.values(), ids=TABS)
@pytest.mark.slow
def test_no_long_value_freezes_the_server_or_causes_a_fault(tab, caplog):
    for update in long_updates(tab, LONG_VALUES_A_PARAMETER):
        started = time.thread_time()
        answer(update, "en")
        assert time.thread_time() - started < FROZEN, str(update)[:200]
        assert not caplog.text, str(update)[:200]
