"""What belongs to one view does not reach into another."""

import html
import re
from urllib.parse import parse_qs

import pytest

from bayesdash.i18n import LOCALES
from bayesdash.tabkit.params import controls_of
from tests.asking import address_of, ask, each_view, state_at, text_of

POINTS = "x=1,2,3,4&y=2,4,5,9"
MODELS = "kind=point,point&theta=0.2,0.7"


def after(address, *steps):
    reply = ask(address, *steps)
    return state_at(f"/{reply['path']}?{reply['query']}")


def view(key):
    return {"kind": "set", "name": "view", "value": key}


@pytest.mark.slow
@each_view
def test_a_result_depends_only_on_the_parameters_that_its_view_names(tab, view):
    t = LOCALES["en"]
    for preset in view.presets:
        own = state_at(address_of(tab, view, preset.changes(t)))
        used = own.whole_tables(own.shown)
        for other in (each.changes(t) for there in tab.views for each in there.presets):
            texts = tab.params.completed(tab.params.as_texts(other))
            if foreign := {name: text for name, text in texts.items() if name not in used}:
                mixed = own.changed(foreign)
                assert not mixed.errors, (preset.label, foreign)
                ours, theirs = (view.result(each.params, t) for each in (own, mixed))
                assert ours.headline == theirs.headline, (preset.label, foreign)
                assert [list(each.rows) for each in ours.tables] == [
                    list(each.rows) for each in theirs.tables
                ], (preset.label, foreign)


def test_an_example_leaves_the_points_and_models_of_other_views():
    example = {"kind": "preset", "value": "1"}
    assert after(f"/models?view=compare&{POINTS}", example).params.y == (2, 4, 5, 9)
    assert after(f"/models?view=polynomials&{MODELS}", example).params.theta == (0.2, 0.7)


@pytest.mark.parametrize("bad", ["x=1,2,z&y=1,2,3", "max_degree=99", "x=1,2,3&y=1"])
def test_a_bad_value_blanks_only_the_views_that_use_it_and_is_kept(bad):
    reply = ask(f"/models?view=compare&successes=20&failures=40&{bad}")
    assert reply["valid"] and "4.509" in text_of(reply)
    kept = parse_qs(reply["query"])
    assert all(kept[name] == values for name, values in parse_qs(bad).items())
    assert not ask(f"/models?{reply['query']}", view("polynomials"))["valid"]


def test_a_bad_column_that_only_another_view_has_does_not_blank_its_table():
    address = "/dirichlet?counts=2,3,5&expected=1,x,2&view="
    assert ask(f"{address}simplex")["valid"] and not ask(f"{address}equal")["valid"]
    assert "expected=1,x,2" in ask(f"{address}simplex")["query"]


def test_share_gives_only_what_the_view_uses():
    reply = ask(f"/models?view=compare&successes=7&{POINTS}&projector=1", open=["share"])
    link = html.unescape(re.search(r'id="share-link" value="([^"]*)', reply["regions"]["share"])[1])
    assert "successes=7" in link and not parse_qs(link).keys() & {"x", "y", "projector"}
    assert POINTS in reply["address"]


@each_view
def test_a_view_opens_on_its_first_example(tab, view):
    switch = {"kind": "set", "name": "view", "value": view.key}
    tour = [switch | {"value": each.key} for each in tab.views]
    bare = ask(f"/{tab.key}?view={view.key}")
    for reply in (bare, ask(f"/{tab.key}", switch), ask(f"/{tab.key}", *tour, switch)):
        assert '<option value="0" selected>' in reply["regions"]["controls"]


@each_view
def test_what_the_reader_entered_outlasts_a_tour_of_the_views(tab, view):
    start = state_at(f"/{tab.key}?view={view.key}")
    counts = [name for name in ("successes", "positive", "counts", "a") if name in start.shown]
    typed = [
        {"kind": "set", "name": name, "value": "37"} | ({"row": 0} if is_column else {})
        for name in counts[:1]
        for is_column in [hasattr(controls_of(tab.params)[name], "rows")]
    ]
    tour = [{"kind": "set", "name": "view", "value": each.key} for each in (*tab.views, view)]
    address = f"/{tab.key}?{start.query}"
    entered, toured = after(address, *typed), after(address, *typed, *tour)
    assert all(toured.text(name) == entered.text(name) for name in entered.shown)


def test_a_step_applies_to_the_view_that_it_was_made_on():
    step = {"kind": "preset", "view": "polynomials", "value": "1"}
    assert ask("/models?view=compare", step) == ask("/models?view=polynomials", step)
