"""What the model selection tab says, at ordinary and at extreme inputs."""

import base64
import re

import numpy as np
import pytest

from bayesdash.i18n import LOCALES
from bayesdash.tabs.models import TAB
from bayesdash.tabs.models.params import ModelParams
from tests.asking import address_of, ask, result_at, state_at, text_at, text_of

*COUNT_VIEWS, POLYNOMIALS = TAB.views
UNFIT = re.compile(r"\b(nan|inf|None)\b|−0(?![.\d])")


def preset_address(view, index):
    return address_of(TAB, view, view.presets[index].changes(LOCALES["en"]))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("successes=20&failures=40", ["−5.617", "−4.111", "by 4.509", "81.85%", "−4.266"]),
        ("successes=0&failures=5000", ["by 2.824×10¹⁵⁰¹", "−3465.736", "1 − 3.541×10⁻¹⁵⁰²"]),
        ("successes=1e9&failures=1e9", ["“Fair coin” is the most probable", "−21.416", "−10.934"]),
        ("successes=0&failures=0", ["no data yet"]),
        ("successes=1&failures=0", ["tie as the most probable model, at 50% each"]),
        ("weight=9,1", ["“Fair coin” is still the most probable model (66.62%)"]),
        ("theta=1,0", ["only model left", "cannot happen under “θ = 1”, so its probability is 0"]),
        ("kind=point,point&theta=0,1", ["impossible under every model", "θ = 0: —; θ = 1: —"]),
        ("kind=beta,beta,beta", ["3 models tie as the most probable, at 33.33% each"]),
        ("kind=beta,beta", ["“Unknown bias (#1)” and “Unknown bias (#2)” tie"]),
        ("sequence=HHTH&successes=90", ["0.25", "0.2"]),
        ("view=average", ["mean 0.3680", "[0.2317, 0.5]"]),
        ("view=sequence&sequence=1111+0000&shown=50", ["At n = 4, with N₁ = 4", "76.19%"]),
        ("view=occam&successes=50350&failures=49650", ["Lindley", "0.02707", "21.77"]),
        ("view=occam&successes=1&failures=0", ["bet the same on the observed 1 of 1"]),
        ("view=map", ["No (a, b) is best", "−2.219"]),
        ("view=map&successes=0&failures=0", ["the map is flat"]),
        ("view=bic&successes=90&failures=10", ["−0.2866", "settles at −0.2850", "−2 times"]),
        ("view=bic&successes=9&failures=0", ["The MLE is at an edge"]),
        ("view=bic&successes=0&failures=0", ["BIC needs log N and does not exist"]),
        ("view=bic&model=1", ["its BIC is its log evidence exactly"]),
        ("view=polynomials&n=4&degree=9", ["more coefficients than there are distinct x (4)"]),
        ("view=polynomials&x=1,1,2,2&y=1,2,5,7&degree=2", ["distinct x (2)"]),
        ("view=polynomials&x=1,2,3&y=4,4,4", ["same y: degree 0 fits exactly"]),
        ("view=polynomials&x=2,2,2&y=1,4,3", ["same x"]),
        ("view=polynomials&x=1,2&y=1,5", ["cannot choose one", "Evidence: too few points"]),
        ("view=polynomials&n=1", ["No band is drawn"]),
        ("view=polynomials&noise=0", ["From degree 2 up the fit is exact"]),
        ("view=polynomials&degree=20", ["least squares passes through them all"]),
        ("view=polynomials&seed=1", ["BIC picks 19", "takes fitted noise for signal"]),
    ],
)
def test_the_page_says(query, expected):
    text = text_at(f"/models?{query}")
    assert [part for part in expected if part not in text] == []


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("weight=0,0", "at least one model a prior weight"),
        ("view=bic&kind=point,truncated&lower=0,0.6&upper=1,0.6", "must be above the lowest"),
        ("a=" + ",".join("1" * 11), "from 2 to 10"),
        ("view=polynomials&x=1,2,3&y=1,2", "has 2 entries"),
        ("view=polynomials&degree=21", "from 0 to 20"),
    ],
)
def test_bad_input_is_named(query, message):
    reply = ask(f"/models?{query}")
    assert not reply["valid"]
    assert message in text_of(reply, "alerts", "controls")


def test_a_line_wins_at_five_points_and_the_quadratic_at_thirty():
    few, many = (result_at(preset_address(POLYNOMIALS, i)).headline for i in (2, 3))
    assert few.startswith("Degree 1 is the most probable")
    assert many.startswith("Degree 2 is the most probable")


def test_calendar_years_and_other_units_change_no_verdict():
    cars = state_at(preset_address(POLYNOMIALS, 4)).params
    assert (len(cars.x), sum(cars.x), sum(cars.y)) == (50, 770, 2149)
    moved = {"x": [x + 1990 for x in cars.x], "y": [0.3048 * y - 7 for y in cars.y]}
    before, after = (
        [row[:4] for row in result_at(address).tables[0].rows]
        for address in (preset_address(POLYNOMIALS, 4), address_of(TAB, POLYNOMIALS, moved))
    )
    assert before == after


def test_exported_points_import_again():
    address = (
        "/models?"
        + ask("/models?view=polynomials&lang=es", {"kind": "press", "name": "edit"})["query"]
    )
    saved = ask(address, {"kind": "download", "name": "table-1"})["download"]
    reading = POLYNOMIALS.importer.read(base64.b64decode(saved["data"]), {})
    again = address_of(TAB, POLYNOMIALS, POLYNOMIALS.importer.changes(reading.data), "es")
    assert list(result_at(again).tables[0].rows) == list(result_at(address).tables[0].rows)


def test_a_click_on_the_map_moves_the_last_beta():
    view = next(view for view in TAB.views if view.click)
    assert view.click(ModelParams(), 12.34, 0.567) == {"a": (1, 12), "b": (1, 0.57)}


@pytest.mark.parametrize("view", COUNT_VIEWS, ids=lambda view: view.key)
def test_names_stay_text(view):
    reply = ask(address_of(TAB, view, {"names": ("<b>%{x}", "<i>@n {p}")}))
    everything = str([reply["regions"], reply["figures"]])
    assert "&lt;i&gt;@n {p}" in everything
    assert "<i>@n" not in everything and "<b>%{x}" not in everything


def random_models(rng):
    def some(*values):
        return rng.choice(values, size).tolist()

    size = rng.integers(2, 5)
    ones, zeros = rng.choice([0, 1, 7, 300, 5000, 10**9], 2).tolist()
    shapes = (0.001, 0.5, 1, 30, 1e9)
    return {
        "successes": ones,
        "failures": zeros,
        "kind": some("point", "beta", "truncated"),
        "theta": some(0, 1e-12, 0.5, 0.999999, 1),
        "a": some(*shapes),
        "b": some(*shapes),
        "lower": some(0, 0.2, 0.5),
        "upper": some(0.5001, 0.9, 1),
        "weight": [*some(0, 1e-9, 1, 1e9)[1:], 1],
        "trials": int(rng.choice([1, 70, 10_000])),
        "shown": float(rng.choice([0, 33, 100])),
        "model": int(rng.integers(1, 6)),
        "zoom": bool(rng.integers(2)),
        "log": bool(rng.integers(2)),
    }


def random_points(rng):
    size = rng.choice([1, 2, 3, 12, 40])

    def some():
        spread = rng.choice(
            [np.zeros(size), rng.integers(3, size=size), 9 ** rng.normal(0, 3, size)]
        )
        return (rng.choice([0, 2000, -1e15]) + rng.choice([1e-200, 1e-6, 1, 1e9]) * spread).tolist()

    return {
        "x": some(),
        "y": some(),
        "degree": int(rng.integers(21)),
        "max_degree": int(rng.choice([1, 20])),
        "by_hand": bool(rng.integers(2)),
        "scale": float(rng.choice([0.001, 1e6])),
    }


@pytest.mark.parametrize("view", TAB.views, ids=lambda view: view.key)
def test_extremes_give_readable_results_and_drawable_figures(view):
    rng = np.random.default_rng(0)
    for _ in range(60):
        values = random_points(rng) if view is POLYNOMIALS else random_models(rng)
        address = address_of(TAB, view, values)
        reply = ask(address, dragging=True)
        assert reply["valid"] and not UNFIT.search(text_of(reply)), address
        for figure in result_at(address).figures:
            for name in ("xaxis", "yaxis"):
                low, high = figure.plot["layout"][name].get("range", (0, 1))
                assert 0 < abs(high - low) < np.inf, address
            for trace in figure.plot["data"]:
                assert all(np.isfinite(trace.get(name, 0)).all() for name in "xyz"), address
