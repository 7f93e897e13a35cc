"""What does a Beta look like, and where does it put its probability?"""

from collections.abc import Iterator

from bayesdash.charts import GUIDE
from bayesdash.charts.density import Curve, density_plot
from bayesdash.core import Beta
from bayesdash.i18n import N_, InputError, Locale
from bayesdash.tabkit import (
    TOOLBAR,
    Button,
    Cell,
    Changes,
    Figure,
    Group,
    Handle,
    Item,
    Preset,
    Result,
    Table,
    Uses,
    View,
)
from bayesdash.tabkit.summaries import modes_text, shape_notes
from bayesdash.tabs.beta import derivations, grips, programs
from bayesdash.tabs.beta.drawing import MAIN, companions, cumulative, shaded_density, span_of
from bayesdash.tabs.beta.params import PINS, BetaParams, distribution_group
from bayesdash.tabs.beta.questions import ANSWERS

_ASKED = {
    "central": ["mass"],
    "intervals": ["mass"],
    "range": ["lower", "upper"],
    "quantile": ["p"],
}


def controls(p: BetaParams, t: Locale) -> list[Group]:
    def pin() -> Changes:
        if (p.a, p.b) in zip(p.pin_a, p.pin_b, strict=True):
            return {}
        if len(p.pin_a) == PINS.most:
            raise InputError("At most {limit} curves can be pinned.", limit=PINS.most)
        return {"pin_a": (*p.pin_a, p.a), "pin_b": (*p.pin_b, p.b)}

    compare: list[Item] = [Button("pin", t("Pin this curve"), pin)]
    if p.pin_a:
        compare.append(Button("unpin", t("Clear pins"), lambda: {"pin_a": (), "pin_b": ()}))
    return [
        distribution_group(p, t),
        Group(t("Question"), ["ask", *_ASKED[p.ask]]),
        Group(
            t("Compare curves"),
            [*compare, "family", Uses(["pin_a", "pin_b"])],
            folded=not (p.pin_a or p.family),
        ),
        Group(TOOLBAR, ["curve", "zoom"]),
    ]


def result(p: BetaParams, t: Locale) -> Result:
    beta, name = Beta(p.a, p.b), t.call("Beta", p.a, p.b)
    answer = ANSWERS[p.ask](p, beta, t)
    curves = [Curve(beta, MAIN, name), *companions(p, t)]
    span = span_of(beta, p)
    if p.curve == "cdf":
        summary = t(
            "A curve that rises from 0 to 1 and passes ½ at {median}.",
            median=t.aloud.number(beta.median),
        )
        figure = Figure(
            t("Cumulative distribution"), cumulative(beta, curves, answer, span, t), summary
        )
    else:
        summary = t(
            "The higher the curve, the more plausible that value of θ. The mean is {mean}. "
            "Drag a grip on the curve to reshape it.",
            mean=t.aloud.number(beta.mean),
        )
        figure = Figure(t("Density"), shaded_density(beta, curves, answer, span, t), summary)
    return Result(
        answer.headline,
        figures=[figure],
        notes=shape_notes(beta, t, zoomed=p.zoom),
        tables=[
            Table(t("Summary"), [t("Quantity"), t("Value")], _summaries(beta, t)),
            answer.table,
        ],
        formulas=derivations.formulas(beta, t),
    )


def _summaries(beta: Beta, t: Locale) -> Iterator[list[Cell]]:
    yield [t("Mean"), t.number(beta.mean)]
    yield [t("Median"), t.logit(beta.quantile_logit(0.5))]
    yield [t("Modes") if beta.modes[1:] else t("Mode"), modes_text(beta, t)]
    yield [t("Variance"), t.number(beta.variance)]
    yield [t("Standard deviation"), t.number(beta.sd)]


def question(p: BetaParams, t: Locale) -> Result:
    curves = [Curve(Beta(1, 1), GUIDE, t.call("Beta", 1, 1))]
    curves += [each for each in companions(p, t) if each.distribution != Beta(p.a, p.b)]
    summary = t("Other Betas to compare with. The area under each one is 1.")
    headline = t("What will {beta} look like? Sketch it first.", beta=t.call("Beta", p.a, p.b))
    return Result(headline, [Figure(t("Density"), density_plot(curves, t), summary)])


def handles(p: BetaParams, t: Locale) -> list[Handle]:
    on_curve = grips.on_curve(p, t) if p.curve == "density" else []
    if p.ask == "range":
        return [*on_curve, *grips.range_ends(p, t)]
    return [*on_curve, grips.quantile(p, t)] if p.ask == "quantile" else on_curve


def _example(label: str, **values: object) -> Preset:
    """Examples ask the plainest question, although a link that names none shows both intervals."""
    return Preset(label, {"ask": "central", **values})


VIEW = View(
    "shape",
    N_("Shape"),
    controls=controls,
    result=result,
    question=question,
    worked=derivations.worked,
    handles=handles,
    snippet=programs.shape_in_library,
    scipy=programs.shape_in_scipy,
    r=programs.shape_in_r,
    presets=[
        _example(N_("The chapter's Beta(3, 9)")),
        _example(N_("Flat: Beta(1, 1)"), a=1, b=1),
        _example(
            N_("Same mean, more certainty"), form="mean", a=30, b=90, pin_a=(1, 3), pin_b=(3, 9)
        ),
        _example(N_("U shape: Jeffreys' prior"), a=0.5, b=0.5),
        _example(N_("The chapter's family, a = 0.1"), a=0.1, b=0.1, family=True),
        _example(N_("The chapter's family, a = 1"), a=1, b=3, family=True),
        _example(N_("The chapter's family, a = 8"), a=8, b=3, family=True),
        _example(N_("A million observations"), a=123457, b=876545, zoom=True),
    ],
    largest=lambda: {
        "a": 1e9,
        "b": 1e9,
        "curve": "cdf",
        "family": True,
        "pin_a": tuple(10.0**power for power in range(2, 10)),
        "pin_b": (1e9,) * PINS.most,
    },
)
